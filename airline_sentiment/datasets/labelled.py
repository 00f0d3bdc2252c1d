"""Reading a labelled file into rows with our own column names and label spellings."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd
import pyarrow as pa

from airline_sentiment.datasets.settings import Data, Spellings
from airline_sentiment.errors import UserError
from airline_sentiment.posts.labels import (
    MISSING_SPELLINGS,
    READABLE_REASONS,
    SENTIMENTS,
    TRUE_SPELLINGS,
    USUAL_SPELLINGS,
    plain_spelling,
)
from airline_sentiment.posts.reader import PostReader, open_posts
from airline_sentiment.posts.roles import find_column
from airline_sentiment.support.console import tell

MAX_ROWS = 2_000_000


def read_labelled(path: Path, data: Data, spellings: Mapping[str, str]) -> pd.DataFrame:
    """Every row's `text`, `sentiment`, `reason`, `airline`, `agreement`, `sampled` and `note`."""
    with open_posts(
        path, text_column=data.text_column, sheet=data.sheet, encoding=data.encoding
    ) as reader:
        columns = _find_columns(reader, data)
        rows = _read_columns(reader, columns)
        tell(reader.notices)
    labels = rows["sentiment"].where(rows["note"] != "unreadable")
    rows = rows.assign(
        text=rows["text"].fillna(""),
        sentiment=_sentiments(labels, spellings, f"Column {columns['sentiment']!r} of {path}"),
        reason=_reasons(rows["reason"]),
        airline=rows["airline"].str.strip().replace("", None),
        agreement=pd.to_numeric(rows["agreement"].str.replace(",", "."), errors="coerce"),
        sampled=rows["sampled"].fillna("").map(plain_spelling).isin(TRUE_SPELLINGS),
    )
    return rows.assign(
        reason=rows["reason"].where(rows["sentiment"] == "negative"),
        agreement=rows["agreement"].where(rows["agreement"].between(0, 1)),
    )


def spellings_of(labels: Spellings) -> dict[str, str]:
    """The class that each of a config's own spellings means."""
    meanings: dict[str, str] = {}
    for name, typed in labels:
        for spelling in map(plain_spelling, typed if isinstance(typed, list) else [typed]):
            if meanings.setdefault(spelling, name) != name:
                raise UserError(
                    f"The label {spelling!r} is listed as both {meanings[spelling]} and {name}. "
                    "Keep it under one of them."
                )
    return meanings


def _find_columns(reader: PostReader, data: Data) -> dict[str, str | None]:
    sheet = reader.sheet
    return {
        "sentiment": find_column(
            sheet, "sentiment", data.label_column, "label_column", required=True
        ),
        "reason": find_column(sheet, "reason", data.reason_column, "data.reason_column"),
        "airline": find_column(sheet, "airline", data.airline_column, "data.airline_column"),
        "agreement": find_column(sheet, "agreement", None, ""),
        "sampled": find_column(sheet, "sampled", None, ""),
    }


def _read_columns(reader: PostReader, columns: Mapping[str, str | None]) -> pd.DataFrame:
    batches, count = [], 0
    for posts in reader:
        count += len(posts.texts)
        if count > MAX_ROWS:
            raise UserError(
                f"A labelled file may have {MAX_ROWS:,} rows at most. Use a sample of it."
            )
        nothing = pa.nulls(len(posts.texts), pa.string())
        values = {
            role: nothing if name is None else posts.fields.at(name)
            for role, name in columns.items()
        }
        note = nothing if posts.notes is None else posts.notes
        batches.append(pa.record_batch({"text": posts.texts, **values, "note": note}))
    return pa.Table.from_batches(batches).to_pandas()


def _sentiments(labels: pd.Series, spellings: Mapping[str, str], where: str) -> pd.Series:
    meanings = USUAL_SPELLINGS | dict(spellings)
    plain = labels.fillna("").map(plain_spelling)
    unknown = labels[~plain.isin([*meanings, *MISSING_SPELLINGS])]
    if len(unknown):
        listed = ", ".join(repr(label[:30]) for label in unknown.unique()[:6])
        raise UserError(
            f"{where} has labels that are not {', '.join(SENTIMENTS)}: {listed} (in "
            f"{len(unknown):,} rows, the first being data row {unknown.index[0] + 1}). Correct "
            "them, or say what they mean: --labels=NEG,NEU,POS (in a config, data.labels)."
        )
    return plain.map(meanings).astype("str")


def _reasons(reasons: pd.Series) -> pd.Series:
    """One name for each reason: the public data's where it has one, else the first one typed."""
    names = dict.fromkeys(MISSING_SPELLINGS, None) | {
        plain_spelling(spelling): name
        for name, readable in READABLE_REASONS.items()
        for spelling in (name, readable)
    }
    for typed in reasons.dropna().unique():
        names.setdefault(plain_spelling(typed), typed.strip())
    return reasons.fillna("").map(plain_spelling).map(names).astype("str")
