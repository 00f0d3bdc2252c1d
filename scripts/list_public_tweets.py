"""Rewrite the fingerprints by which the public tweets are known in any file."""

import pandas as pd

from airline_sentiment.datasets.public_data import KNOWN_DIGITS, KNOWN_TWEETS, TWEETS, mended_texts
from airline_sentiment.datasets.split import fingerprint_of

if __name__ == "__main__":
    texts = mended_texts(pd.read_csv(TWEETS.fetch())["text"])
    starts = sorted({fingerprint_of(text)[:KNOWN_DIGITS] for text in texts})
    KNOWN_TWEETS.write_text("".join(f"{start}\n" for start in starts), encoding="ascii")
