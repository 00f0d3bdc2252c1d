"""Choosing the rows that the teacher learns from, and the texts that it labels."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from airline_sentiment.datasets import corpus
from airline_sentiment.datasets.dataset import Dataset, labels_of
from airline_sentiment.datasets.public_data import CONVERSATIONS, customer_turns
from airline_sentiment.datasets.split import key_of
from airline_sentiment.inference.heads import BUILT_IN
from airline_sentiment.posts.reader import open_posts
from airline_sentiment.support.console import say, tell
from airline_sentiment.training.config import Config, Teacher

# Enough for a teacher to know the languages that it cannot read when it sees them.
_SHARE_OF_OTHER_LANGUAGES = 0.06


@dataclass(frozen=True)
class Duty:
    """What one teacher labels: `labelled` rows and other `texts`, less what others teach."""

    settings: Teacher
    labelled: pd.DataFrame  # Each `text`, and any `language`.
    texts: list[str]
    others_languages: list[str]

    def covers(self, rows: pd.DataFrame) -> pd.Series:
        return _is_readable(self.settings, rows) & ~_languages(rows).isin(self.others_languages)


def duty_of(config: Config, settings: Teacher, dataset: Dataset) -> Duty:
    written = dataset.learnt_beside
    is_ours = not (config.corpus and config.corpus.taught_by)
    rows = pd.concat([dataset.part("train"), written[(written["source"] == corpus.NAME) & is_ours]])
    labelled = rows[["text", "language"]][_is_readable(settings, rows)]
    texts = distinct_wordings(
        [*labelled["text"], *_read(settings.unlabelled)], dataset.held_out_keys
    )
    say(f"{len(texts):,} texts for the teacher, less those worded like a held-out row.")
    firsts = config.teacher.languages if config.teacher else []
    return Duty(settings, labelled, texts, [it for it in firsts if it not in settings.languages])


def study_rows(settings: Teacher, dataset: Dataset) -> tuple[pd.DataFrame, pd.DataFrame]:
    """What it is fine-tuned on: the data's own training rows, and those beside them."""
    own, further = dataset.part("train"), dataset.further("train").sample(frac=1, random_state=0)
    if settings.own_rows_only:
        further = further[:0]
    own_surplus = _surplus(settings, own.sample(frac=1, random_state=0))
    return own.drop(own_surplus), further.drop(_surplus(settings, further))


def _surplus(settings: Teacher, rows: pd.DataFrame) -> pd.Index:
    others = rows[~_is_readable(settings, rows)]
    return others.index[int(_SHARE_OF_OTHER_LANGUAGES * len(others)) :]


def distinct_wordings(texts: Iterable[str], held_out: Collection[str]) -> list[str]:
    """Each text once, less blank ones and any whose key a validation or test row has."""
    return [text for text in dict.fromkeys(texts) if text.strip() and key_of(text) not in held_out]


def _languages(rows: pd.DataFrame) -> pd.Series:
    return labels_of(rows, BUILT_IN["language"])


def _is_readable(settings: Teacher, rows: pd.DataFrame) -> pd.Series:
    languages = _languages(rows)
    return languages.isin(settings.languages) | languages.isna() | (not settings.languages)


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
