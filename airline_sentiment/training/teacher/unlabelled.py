"""Choosing the rows that the teacher learns from, and the texts that it labels."""

from collections.abc import Collection, Iterable
from pathlib import Path

import pandas as pd

from airline_sentiment.datasets.dataset import Dataset
from airline_sentiment.datasets.public_data import CONVERSATIONS, customer_turns
from airline_sentiment.datasets.split import key_of
from airline_sentiment.posts.reader import open_posts
from airline_sentiment.support.console import say, tell
from airline_sentiment.training.config import Teacher

# Enough for a teacher to know the languages that it cannot read when it sees them.
_SHARE_OF_OTHER_LANGUAGES = 0.06


def further_rows(settings: Teacher, dataset: Dataset) -> pd.DataFrame:
    """The training rows beside the data's own, shuffled."""
    rows = dataset.further("train").sample(frac=1, random_state=0)
    others = rows[~_is_readable(settings, rows)]
    return rows.drop(others.index[int(_SHARE_OF_OTHER_LANGUAGES * len(others)) :])


def labelled_rows(settings: Teacher, dataset: Dataset) -> pd.DataFrame:
    """The `text` and any `language` of the training rows that the teacher can read."""
    further = dataset.further("train")
    rows = pd.concat([dataset.part("train"), further[_is_readable(settings, further)]])
    return rows[["text", "language"]]


def real_texts(settings: Teacher, dataset: Dataset) -> list[str]:
    """The labelled texts, then the unlabelled ones that may be learnt from."""
    labelled, found = labelled_rows(settings, dataset)["text"], _read(settings.unlabelled)
    texts = distinct_wordings([*labelled, *found], dataset.held_out_keys)
    say(f"{len(texts):,} texts for the teacher, less those worded like a held-out row.")
    return texts


def distinct_wordings(texts: Iterable[str], held_out: Collection[str]) -> list[str]:
    """Each text once, less blank ones and any whose key a validation or test row has."""
    return [text for text in dict.fromkeys(texts) if text.strip() and key_of(text) not in held_out]


def _is_readable(settings: Teacher, rows: pd.DataFrame) -> pd.Series:
    return (
        rows["language"].isin(settings.languages)
        | rows["language"].isna()
        | (not settings.languages)
    )


def _read(source: str | Path | None) -> list[str]:
    if source is None:
        return []
    if source == "public":
        return customer_turns(CONVERSATIONS.fetch())
    if CONVERSATIONS.is_at(Path(source)):
        return customer_turns(Path(source))
    with open_posts(source) as reader:
        texts = [text or "" for posts in reader for text in posts.texts.to_pylist()]
        tell(reader.notices)
    return texts
