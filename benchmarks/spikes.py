"""False alarms on shuffled times, and planted surges found: `python -m benchmarks.spikes`."""

import numpy as np
import pandas as pd

from airline_sentiment import load
from airline_sentiment.datasets.public_data import TWEETS
from airline_sentiment.posts.labels import NEGATIVE, SENTIMENTS
from airline_sentiment.summary.spikes import find_surges
from airline_sentiment.support.bundled import bundled

SHUFFLES, PLANTINGS = 1000, 100


class Trials:
    def __init__(self, tweets: pd.DataFrame, time_column: str) -> None:
        times = pd.to_datetime(tweets[time_column], utc=True).dt.floor("h")
        self.hours = ((times - times.min()) // pd.Timedelta("1h")).to_numpy()
        self.airlines = pd.factorize(tweets["airline"])[0]
        answers = load().predict(tweets["text"])["pred_sentiment"]
        self.sentiments = answers.map(SENTIMENTS.index).to_numpy()
        self.rng = np.random.default_rng(0)

    def false_alarm(self) -> bool:
        counts = self._counts(self.rng.permutation(self.hours), self.sentiments)
        return bool(find_surges(counts, 1)[0])

    def added(self, complaints: int) -> bool:
        counts = self._counts(self.rng.permutation(self.hours), self.sentiments)
        start = int(self.rng.integers(len(counts) - 3))
        airline = self.rng.choice(np.unique(self.airlines))
        hours = self.rng.integers(3, size=complaints)
        counts[start : start + 3, airline, NEGATIVE] += np.bincount(hours, minlength=3)
        return _is_found(counts, start, 3)

    def soured(self, length: int) -> bool:
        hours, start = (
            self.rng.permutation(self.hours),
            self.rng.integers(self.hours.max() - length),
        )
        turned = (hours >= start) & (hours < start + length) & (self.rng.random(len(hours)) < 0.9)
        return _is_found(
            self._counts(hours, np.where(turned, NEGATIVE, self.sentiments)), start, length
        )

    def _counts(self, hours: np.ndarray, sentiments: np.ndarray) -> np.ndarray:
        counts = np.zeros((hours.max() + 1, self.airlines.max() + 2, len(SENTIMENTS)), int)
        np.add.at(counts, (hours, self.airlines, sentiments), 1)
        return counts


def _is_found(counts: np.ndarray, start: int, length: int) -> bool:
    return any(s.start < start + length and s.end > start for s in find_surges(counts, 1)[0])


def main() -> None:
    files = {bundled("data") / "sample_tweets.csv": "created_at", TWEETS.fetch(): "tweet_created"}
    for path, time_column in files.items():
        trials = Trials(pd.read_csv(path), time_column)
        print(path.name, "alarms:", sum(trials.false_alarm() for _ in range(SHUFFLES)))
        for plant, sizes in ((trials.added, (20, 40, 80)), (trials.soured, (3, 6, 24))):
            found = {size: sum(plant(size) for _ in range(PLANTINGS)) for size in sizes}
            print(f"  found, {plant.__name__}: {found}")


if __name__ == "__main__":
    main()
