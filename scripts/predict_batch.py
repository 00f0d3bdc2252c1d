"""Score a file of tweets: `python scripts/predict_batch.py FILE --output FILE`."""

from airline_sentiment.command import run
from airline_sentiment.predict import main

if __name__ == "__main__":
    run(main)
