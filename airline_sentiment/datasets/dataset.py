"""A data set, checked and split, with an account of every row that is set aside."""

import filecmp
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from airline_sentiment.datasets import corpus, public_data
from airline_sentiment.datasets.labelled import read_labelled, spellings_of
from airline_sentiment.datasets.parts import parts_of
from airline_sentiment.datasets.questions import (
    as_taught_by,
    check_learnable,
    check_own_name,
    label_column,
)
from airline_sentiment.datasets.settings import Data
from airline_sentiment.datasets.split import PARTS, fingerprint_of, key_of
from airline_sentiment.errors import UserError
from airline_sentiment.inference.heads import BUILT_IN, Head
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.support.arrays import strings
from airline_sentiment.support.bundled import bundled
from airline_sentiment.support.console import say
from airline_sentiment.text.patterns import blanks

SET_ASIDE = "set_aside"
SMALLEST_CLASS = 5
SAMPLE = bundled("data") / "sample_tweets.csv"
_LEARNT = ("train", corpus.PRACTICE)
_BESIDE = ["text", "part", "source", *BUILT_IN]
USUAL_HEADS = (BUILT_IN["sentiment"], BUILT_IN["reason"])


@dataclass(frozen=True)
class Dataset:
    """`table` has every row of the file, under `part`; one set aside has its cause in `why`."""

    name: str
    table: pd.DataFrame
    licence: str
    spellings: dict[str, str]
    asked: list[Head]  # The heads that it has labels for.
    # Rows of other sources, which are learnt from and calibrated on, and are in no report.
    beside: pd.DataFrame = field(default_factory=lambda: pd.DataFrame(columns=_BESIDE, dtype="str"))

    @property
    def rows(self) -> pd.DataFrame:
        return self.table[self.table["part"] != SET_ASIDE]

    def part(self, name: str) -> pd.DataFrame:
        return self.table[self.table["part"] == name]

    def further(self, part: str) -> pd.DataFrame:
        rows = self.beside[self.beside["part"] == part]
        return rows[~rows["text"].map(key_of).isin(self.held_out_keys)] if part in _LEARNT else rows

    @property
    def learnt_beside(self) -> pd.DataFrame:
        """The rows of other sources that the network learns from."""
        return pd.concat(map(self.further, _LEARNT))

    @cached_property
    def held_out_keys(self) -> set[str]:
        held_out = (
            rows["text"][~rows["part"].isin([*_LEARNT, SET_ASIDE])]
            for rows in (self.table, self.beside)
        )
        return {key_of(text) for texts in held_out for text in texts}

    @property
    def network_heads(self) -> list[Head]:
        """The built-in heads that the training rows can teach, with their labels."""
        train = pd.concat([self.part("train"), self.further("train")], ignore_index=True)
        taught = [
            as_taught_by(it, labels_of(train, it)) for it in self.asked if it.name in BUILT_IN
        ]
        return [it for it in taught if it.labels and labels_of(train, it).notna().any()]

    @property
    def small_classes(self) -> dict[str, int]:
        """The sentiments with too few distinct texts to learn and check, and their numbers."""
        keys = self.rows["text"].map(key_of).groupby(self.rows["sentiment"]).nunique()
        return {
            name: keys.get(name, 0) for name in SENTIMENTS if keys.get(name, 0) < SMALLEST_CLASS
        }

    def setting_aside(self, wanted: pd.Series | np.ndarray, why: str) -> "Dataset":
        wanted = (self.table["part"] != SET_ASIDE) & wanted
        part, cause = (
            self.table["part"].mask(wanted, SET_ASIDE),
            self.table["why"].mask(wanted, why),
        )
        return replace(self, table=self.table.assign(part=part, why=cause))

    def as_one_part(self, name: str) -> "Dataset":
        part = self.table["part"].where(self.table["part"] == SET_ASIDE, name)
        return replace(self, table=self.table.assign(part=part))

    def without_known(self, fingerprints: Collection[str], why: str) -> "Dataset":
        """Set aside the rows that would flatter a model which has learnt from their texts."""
        known = self.table["text"].map(fingerprint_of).isin(fingerprints)
        return self.setting_aside(known & (self.table["part"] != "train"), why)

    def summary(self) -> dict[str, Any]:
        keys = self.rows["text"].map(key_of)
        written = _written_rows(keys)
        facts = {
            "name": self.name,
            "rows": len(self.table),
            "repeats": int(keys.duplicated().sum()),
            "conflicts": int((self.rows["sentiment"].groupby(keys).nunique() > 1).sum()),
            "written_rows": written,
            "is_sample": written == len(keys),
        }
        return {"data": facts, "set_aside": self.table["why"].value_counts().to_dict()}

    def describe(self) -> None:
        facts = self.summary()["data"]
        sizes = self.rows["part"].value_counts()
        parts = ", ".join(f"{sizes[name]:,} {name}" for name in PARTS if name in sizes)
        say(f"{self.name}: {facts['rows']:,} rows" + (f" ({parts})." if parts else "."))
        if facts["repeats"]:
            say(
                f"  {facts['repeats']:,} repeat an earlier text, and stay with it; "
                f"{facts['conflicts']:,} such texts have conflicting labels."
            )
        for why, rows in self.table.groupby("why"):
            numbers = ", ".join(str(row + 1) for row in rows.index[:5])
            more = ", ..." if len(rows) > 5 else ""
            say(f"  {len(rows):,} set aside. {why} (data rows {numbers}{more}).")


def labels_of(rows: pd.DataFrame, head: Head) -> pd.Series:
    missing = pd.Series(index=rows.index, dtype="str")
    return rows.get(label_column(head.name), missing)


def open_dataset(
    data: Data,
    asked: Sequence[Head] = USUAL_HEADS,
    spellings: Mapping[str, str] | None = None,
    needs_sentiment: bool = True,
) -> Dataset:
    """All usable rows, as one part named `all`. The corpus's rows keep their own parts."""
    for name in data.learn:
        check_own_name(name)
    own_spellings = dict(spellings or {}) | spellings_of(data.labels)
    if data.source == "corpus":
        return _corpus(asked)
    path = public_data.TWEETS.fetch() if data.source == "public" else data.source
    path = SAMPLE if path == "sample" else Path(path)
    table, heads = read_labelled(path, data, asked, own_spellings, needs_sentiment)
    table = table.assign(part="all", why=None)
    is_sample = path.is_file() and filecmp.cmp(path, SAMPLE, shallow=False)
    licence = "MIT" if is_sample else data.licence or "not stated"
    if (is_public := public_data.among_the_tweets(table["text"])).any():
        table = table.mask(is_public, public_data.repaired(table), axis=0)
        licence = "; ".join(dict.fromkeys(filter(None, [public_data.LICENCE, data.licence])))
    is_labelled = table[[label_column(head.name) for head in heads]].notna().any(axis=1)
    dataset = (
        Dataset(path.name, table, licence, own_spellings, heads)
        .setting_aside(table["note"] == "unreadable", "The line is broken")
        .setting_aside(blanks(strings(table["text"].tolist())), "The text is blank")
        .setting_aside(~is_labelled, "The label is empty")
    )
    _check_labels(dataset, path)
    return dataset


def split_dataset(
    data: Data, asked: Sequence[Head] = USUAL_HEADS, from_nothing: bool = True
) -> Dataset:
    """The data in its three parts. A model that starts from another can do with fewer labels."""
    dataset = open_dataset(data, asked, needs_sentiment=from_nothing)
    for head in dataset.asked:
        check_learnable(head, labels_of(dataset.rows, head), f"The {head.name!r} column")
    if dataset.rows["sentiment"].isna().all():
        dataset = dataset.as_one_part("train")  # Other heads are measured as they are learnt.
    elif data.source != "corpus":
        parts = parts_of(dataset.rows, data.split).reindex(
            dataset.table.index, fill_value=SET_ASIDE
        )
        dataset = replace(dataset, table=dataset.table.assign(part=parts))
    if from_nothing:
        _check_sizes(dataset)
    return dataset


def _corpus(asked: Sequence[Head]) -> Dataset:
    rows = corpus.read_corpus().replace({"part": {"behaviour": "test"}})
    nothing = pd.Series(index=rows.index, dtype="str")
    table = rows.assign(airline=nothing, agreement=np.nan, sampled=False, why=None)
    heads = [head for head in asked if head.name in rows]
    is_practice = table["part"] == corpus.PRACTICE
    beside = rows[is_practice].assign(source=corpus.NAME)
    return Dataset(corpus.NAME, table[~is_practice], corpus.LICENCE, {}, heads, beside)


def _written_rows(keys: pd.Series) -> int:
    """How many are our own model-written texts. Anyone may write a short one, such as a thanks."""
    is_ours = keys.isin(_written_keys())
    is_proof = is_ours & (keys.str.len() >= public_data.TELLING_LENGTH)
    return int((is_ours if is_ours.mean() > 0.9 and is_proof.any() else is_proof).sum())


@cache
def _written_keys() -> set[str]:
    return {*map(key_of, pd.read_csv(SAMPLE)["text"]), *map(key_of, corpus.read_corpus()["text"])}


def _check_labels(dataset: Dataset, path: Path) -> None:
    if dataset.rows.empty:
        raise UserError(
            f"{path} has no row with both a text and a label. Fill in the labels first."
        )
    if dataset.table["sampled"].any() and not dataset.rows["sampled"].any():
        raise UserError(
            f"{path} is a review queue, and none of its review_sample rows has a label. "
            "Label those too: accuracy is estimated from them alone."
        )


def _check_sizes(dataset: Dataset) -> None:
    for name, distinct in dataset.small_classes.items():
        raise UserError(
            f"The class '{name}' is too small to split: {dataset.name} has {distinct} distinct "
            f"texts of it. Label more; each class needs at least {SMALLEST_CLASS}."
        )
    for name in PARTS:
        if dataset.part(name)["sentiment"].isna().all():
            raise UserError(f"The {name} part is empty. Label more rows, or change data.split.")
