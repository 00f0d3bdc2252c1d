"""Any number of distinct tweets of real length, so that no cache flatters a figure."""

import random
import string

from airline_sentiment.training.config import Data
from airline_sentiment.training.dataset import open_dataset


def distinct_tweets(count: int, seed: int) -> list[str]:
    """Halves of two public tweets, joined. Each has a new word, and every third a new link."""
    real = [text.split() for text in open_dataset(Data()).rows["text"]]
    rng = random.Random(seed)
    tweets = []
    for number in range(count):
        first, second = rng.choice(real), rng.choice(real)
        words = first[: (len(first) + 1) // 2] + second[(len(second) + 1) // 2 :]
        new_word = "".join(rng.choices(string.ascii_lowercase, k=rng.randint(6, 10)))
        words[rng.randrange(len(words))] = new_word
        if number % 3 == 0:
            words.append("https://t.co/" + "".join(rng.choices(string.ascii_letters, k=10)))
        tweets.append(" ".join(words))
    return tweets
