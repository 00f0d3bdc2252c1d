"""A data set, checked and split, with an account of every row that is set aside."""

import filecmp
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from airline_sentiment.datasets import public_data
from airline_sentiment.datasets.labelled import read_labelled, spellings_of
from airline_sentiment.datasets.settings import Data, Split
from airline_sentiment.datasets.split import PARTS, fingerprint_of, key_of, part_of
from airline_sentiment.errors import UserError
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.support.arrays import strings
from airline_sentiment.support.bundled import bundled
from airline_sentiment.support.console import say
from airline_sentiment.text.patterns import blanks

SET_ASIDE = "set_aside"
_SMALLEST_CLASS = 5
_MOST_REASONS = 100
# A review queue has hard rows to learn from, and few random ones to set a threshold by.
_QUEUE_SHARES = {"train": 0.15, "validation": 0.6}


@dataclass(frozen=True)
class Dataset:
    """`table` has every row of the file, under `part`; one set aside has its cause in `why`."""

    name: str
    table: pd.DataFrame
    licence: str
    spellings: dict[str, str]
    is_sample: bool

    @property
    def rows(self) -> pd.DataFrame:
        return self.table[self.table["part"] != SET_ASIDE]

    def part(self, name: str) -> pd.DataFrame:
        return self.table[self.table["part"] == name]

    @property
    def held_out_keys(self) -> set[str]:
        return set(map(key_of, self.table.loc[self.table["part"].isin(PARTS[1:]), "text"]))

    @property
    def reasons(self) -> list[str]:
        return sorted(self.part("train")["reason"].dropna().unique())

    def setting_aside(self, wanted: pd.Series | np.ndarray, why: str) -> "Dataset":
        wanted = (self.table["part"] != SET_ASIDE) & wanted
        part, cause = (
            self.table["part"].mask(wanted, SET_ASIDE),
            self.table["why"].mask(wanted, why),
        )
        return replace(self, table=self.table.assign(part=part, why=cause))

    def without_known(self, fingerprints: Collection[str], why: str) -> "Dataset":
        """Set aside the rows that would flatter a model which has learnt from their texts."""
        known = self.table["text"].map(fingerprint_of).isin(fingerprints)
        return self.setting_aside(known & (self.table["part"] != "train"), why)

    def summary(self) -> dict[str, Any]:
        keys = self.rows["text"].map(key_of)
        facts = {
            "name": self.name,
            "rows": len(self.table),
            "repeats": int(keys.duplicated().sum()),
            "conflicts": int((self.rows["sentiment"].groupby(keys).nunique() > 1).sum()),
            "is_sample": self.is_sample,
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


def open_dataset(data: Data, spellings: Mapping[str, str] | None = None) -> Dataset:
    """All usable rows, as one part named `all`."""
    sample = bundled("data") / "sample_tweets.csv"
    path = public_data.TWEETS.fetch() if data.source == "public" else data.source
    path = sample if path == "sample" else Path(path)
    own_spellings = dict(spellings or {}) | spellings_of(data.labels)
    table = read_labelled(path, data, own_spellings).assign(part="all", why=None)
    licence = data.licence or "not stated"
    is_sample = path.is_file() and filecmp.cmp(path, sample, shallow=False)
    if (is_public := public_data.among_the_tweets(table["text"])).any():
        table = table.mask(is_public, public_data.repaired(table), axis=0)
        licence = "; ".join(dict.fromkeys(filter(None, [public_data.LICENCE, data.licence])))
    dataset = (
        Dataset(path.name, table, "MIT" if is_sample else licence, own_spellings, is_sample)
        .setting_aside(table["note"] == "unreadable", "The line is broken")
        .setting_aside(blanks(strings(table["text"].tolist())), "The text is blank")
        .setting_aside(table["sentiment"].isna(), "The label is empty")
    )
    if dataset.rows.empty:
        raise UserError(
            f"{path} has no row with both a text and a label. Fill in the labels first."
        )
    if table["sampled"].any() and not dataset.rows["sampled"].any():
        raise UserError(
            f"{path} is a review queue, and none of its review_sample rows has a label. "
            "Label those too: accuracy is estimated from them alone."
        )
    return dataset


def split_dataset(data: Data, seen_before: Collection[str] = ()) -> Dataset:
    """The data in its three parts. `seen_before` are the fingerprints of a model to start from."""
    dataset = open_dataset(data)
    parts = _parts(dataset.table, data.split)
    table = dataset.table.assign(part=parts.where(dataset.table["why"].isna(), SET_ASIDE))
    dataset = replace(dataset, table=table)
    if seen_before:
        dataset = dataset.without_known(seen_before, "The first model was trained on the text")
    _check_sizes(dataset)
    return dataset


def _parts(table: pd.DataFrame, split: Split) -> pd.Series:
    """In a review queue, hard rows would drag every estimate down, so they are all for training."""
    if not table["sampled"].any():
        return table["text"].map(lambda text: part_of(text, **split.model_dump()))
    keys = table["text"].map(key_of)
    parts = table["text"].map(lambda text: part_of(text, split.seed, **_QUEUE_SHARES))
    return parts.where(keys.isin(keys[table["sampled"]]), "train")


def _check_sizes(dataset: Dataset) -> None:
    for name in SENTIMENTS:
        rows = dataset.rows[dataset.rows["sentiment"] == name]
        distinct = rows["text"].map(key_of).nunique()
        if distinct < _SMALLEST_CLASS or not (rows["part"] == "train").any():
            raise UserError(
                f"The class '{name}' is too small to split: {dataset.name} has {distinct} distinct "
                f"texts of it. Label more; each class needs at least {_SMALLEST_CLASS}."
            )
    for name in PARTS:
        if dataset.part(name).empty:
            raise UserError(f"The {name} part is empty. Label more rows, or change data.split.")
    if len(dataset.reasons) > _MOST_REASONS:
        raise UserError(
            f"The reason column has {len(dataset.reasons):,} values, so it looks like free text. "
            f"Use at most {_MOST_REASONS} names, or rename the column to train without it."
        )
