"""False alarms on shuffled times, and planted complaints found: `python -m benchmarks.spikes`."""

import numpy as np
import pandas as pd

from airline_sentiment import load
from airline_sentiment.datasets.public_data import TWEETS, mended_texts
from airline_sentiment.posts.labels import NEGATIVE, SENTIMENTS, TOPICS, TOPICS_OF_REASONS
from airline_sentiment.summary.counts import UNREAD, Counts
from airline_sentiment.summary.events import Spike
from airline_sentiment.summary.gaps import find_gaps
from airline_sentiment.summary.period import Period
from airline_sentiment.summary.spikes import find_spikes
from airline_sentiment.support.bundled import bundled

SHUFFLES, PLANTINGS = 1000, 300
# The reasons that people gave, which stand for one topic each.
PLANTED = ("Late Flight", "Cancelled Flight", "Lost Luggage")


class Trials:
    """Planted complaints are the file's own, with the model's answers."""

    def __init__(self, tweets: pd.DataFrame) -> None:
        times = pd.to_datetime(tweets["time"], utc=True).dt.floor("h")
        answers = load().predict(mended_texts(tweets["text"]))
        topics = answers["pred_topics"].str.split(";").str[0]
        topics = topics.fillna(answers["pred_reason"].map(TOPICS_OF_REASONS))
        airlines, self.names = pd.factorize(tweets["airline"])
        self.posts = tweets[["reason"]].assign(
            step=(times - times.min()) // pd.Timedelta("1h"),
            airline=airlines,
            sentiment=answers["pred_sentiment"].map(SENTIMENTS.index),
            topic=topics.map(lambda it: TOPICS.index(it) if it in TOPICS else len(TOPICS)),
        )
        self.period = Period(times.min().hour, 1, self.posts["step"].max() + 1)
        self.rng = np.random.default_rng(0)

    def false_alarm(self) -> bool:
        return bool(self.spikes(self.posts.assign(step=self.rng.permutation(self.posts["step"]))))

    def planted(self, complaints: int, hours: int, by_people: bool = False) -> bool:
        """Found with its topic, and with both its ends within an hour.

        `by_people` goes by the reason that they gave, which the model misses in some.
        """
        places = np.argwhere(self.is_collected(hours))
        step, airline = places[self.rng.integers(len(places))]
        start, reason = step + self.rng.random(), self.rng.choice(PLANTED)
        topic = TOPICS.index(str(TOPICS_OF_REASONS[reason]))
        pool = self.posts[self.posts["reason"] == reason]
        if not by_people:
            pool = self.posts[self.posts["sentiment"] == NEGATIVE]
            topic = self.rng.choice(np.unique(pool["topic"])[:-1])
            pool = pool[pool["topic"] == topic]
        added = pool.sample(complaints, replace=True, random_state=self.rng).assign(
            airline=airline, step=(start + hours * self.rng.random(complaints)).astype(int)
        )
        return any(
            it.topic == topic and max(abs(it.start - start), abs(it.end - start - hours)) <= 1
            for it in self.spikes(pd.concat([self.posts, added]))
        )

    def is_collected(self, hours: int) -> np.ndarray:
        is_covered = find_gaps(self.counts(self.posts))[1][:, :-1]
        return is_covered[: -hours - 1] & is_covered[hours + 1 :]

    def spikes(self, posts: pd.DataFrame) -> list[Spike]:
        counts = self.counts(posts)
        return find_spikes(counts, find_gaps(counts)[1])[0]

    def counts(self, posts: pd.DataFrame) -> Counts:
        shape = self.period.length + 1, len(self.names) + 1
        cubes = np.zeros((*shape, UNREAD + 1), int), np.zeros((*shape, len(TOPICS) + 1), int)
        np.add.at(cubes[0], (posts["step"], posts["airline"], posts["sentiment"]), 1)
        posts = posts[posts["sentiment"] == NEGATIVE]
        np.add.at(cubes[1], (posts["step"], posts["airline"], posts["topic"]), 1)
        return Counts(self.period, list(self.names), list(TOPICS), *cubes)


def files() -> dict[str, pd.DataFrame]:
    names = {"created_at": "time", "tweet_created": "time", "negativereason": "reason"}
    paths = bundled("data") / "sample_tweets.csv", TWEETS.fetch()
    return {path.name: pd.read_csv(path).rename(columns=names) for path in paths}


def main() -> None:
    for name, tweets in files().items():
        trials = Trials(tweets)
        alarms = sum(trials.false_alarm() for _ in range(SHUFFLES))
        print(f"{name}: an alarm in {alarms} of {SHUFFLES:,} runs with shuffled times")
        for plan in ((40, 1), (40, 3), (40, 6), (20, 3), (40, 3, True)):
            found = np.mean([trials.planted(*plan) for _ in range(PLANTINGS)])
            print(f"  complaints, hours, by people's reason {plan}: {found:.1%} found")


if __name__ == "__main__":
    main()
