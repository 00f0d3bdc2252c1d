"""Any number of distinct tweets of real length, so that no cache flatters a figure."""

import random
import string
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa

from airline_sentiment.datasets.dataset import open_dataset
from airline_sentiment.datasets.settings import Data
from airline_sentiment.posts.reader import open_posts
from airline_sentiment.tables import write_table

FOLDER = Path("runs", "benchmarks")
_ROWS_AT_A_TIME = 100_000


def distinct_tweets(count: int, seed: int) -> list[str]:
    """Halves of two public tweets, joined. Each has a new word, and every third a new link."""
    real = _real_words()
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


def tweet_file(count: int, suffix: str = "csv") -> Path:
    """An export with an id, a time, an airline and a text. It is made once, and kept."""
    path = FOLDER / f"tweets_{count}.{suffix}"
    if not path.exists():
        with write_table(path) as writer:
            if suffix == "csv":
                for start in range(0, count, _ROWS_AT_A_TIME):
                    writer.write(_rows(start, min(_ROWS_AT_A_TIME, count - start)))
            else:
                with open_posts(tweet_file(count)) as reader:
                    for chunk in reader:
                        writer.write(chunk.rows)
    return path


def _rows(start: int, count: int) -> pa.RecordBatch:
    rng = np.random.default_rng(start)
    times = np.datetime64("2026-03-01T00:00:00") + rng.integers(0, 28 * 86_400, count)
    return pa.record_batch(
        {
            "id": (2 * 10**18 + np.arange(start, start + count)).astype(str),
            "created_at": times.astype(str),
            "airline": rng.choice(["Quillon Air", "Zipwren", "Tolmara Airways"], count),
            "text": distinct_tweets(count, seed=start),
        }
    )


@cache
def _real_words() -> list[list[str]]:
    return [text.split() for text in open_dataset(Data()).rows["text"]]
