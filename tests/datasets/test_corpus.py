import pytest
import yaml

from airline_sentiment.datasets.corpus import FOLDER, read_corpus, read_labels
from airline_sentiment.datasets.dataset import split_dataset
from airline_sentiment.datasets.settings import Data
from airline_sentiment.posts.labels import LANGUAGES, SENTIMENTS, TOPICS


def test_it_covers_every_language_and_topic():
    rows = read_corpus()
    languages = rows["language"].value_counts()
    assert languages["en"] >= 15_000 and languages[list(LANGUAGES)].min() >= 2_500
    topics = rows["topics"].str.get_dummies(";").sum().drop("", errors="ignore")
    assert set(topics.index) == set(TOPICS) and topics.min() >= 500
    assert set(rows["sentiment"]) == set(SENTIMENTS)
    assert set(rows["batch"]) == set(yaml.safe_load((FOLDER / "briefs.yaml").read_text("utf-8")))


def test_whole_batches_are_held_out():
    rows = split_dataset(Data(source="corpus")).rows
    assert rows.groupby("batch")["part"].nunique().max() == 1
    assert (rows["part"] == "validation").mean() == pytest.approx(0.1, abs=0.01)
    assert rows.groupby(rows["text"].str.lower())["part"].nunique().max() == 1


def test_the_turns_are_labelled_without_their_texts():
    tables = [read_labels(path) for path in (FOLDER / "turns").glob("*.tsv")]
    assert sum(map(len, tables)) == len({it for rows in tables for it in rows["hash"]}) == 10_000
    assert not any("text" in rows for rows in tables)
