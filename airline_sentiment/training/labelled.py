"""Reading a labelled file into rows with our own column names and label spellings."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd
import pyarrow as pa

from airline_sentiment.console import say
from airline_sentiment.errors import UserError
from airline_sentiment.labels import (
    MISSING_SPELLINGS,
    READABLE_REASONS,
    SENTIMENTS,
    TRUE_SPELLINGS,
    USUAL_SPELLINGS,
    plain_spelling,
)
from airline_sentiment.tables import TableReader, as_text, find_column, open_table
from airline_sentiment.tables.columns import AIRLINE_NAMES
from airline_sentiment.training.config import Data, Spellings

MAX_ROWS = 2_000_000
_LABEL_NAMES = ("sentiment", "airline sentiment", "label", "sentiment label", "class", "polarity")
_OPTIONAL_NAMES = {
    "reason": ("reason", "negative reason", "complaint reason"),
    "airline": AIRLINE_NAMES,
    "agreement": ("airline sentiment confidence", "agreement"),
    "sampled": ("review sample",),
}


def read_labelled(path: Path, data: Data, spellings: Mapping[str, str]) -> pd.DataFrame:
    """Every row's `text`, `sentiment`, `reason`, `airline`, `agreement`, `sampled` and `note`."""
    with open_table(path, text_column=data.text_column, encoding=data.encoding) as reader:
        columns = _find_columns(reader, data)
        rows = _read_columns(reader, columns)
        for problem in reader.problems:
            say(problem)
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


def _find_columns(reader: TableReader, data: Data) -> dict[str, str | None]:
    flag = "--label-column (in a config, data.label_column)"
    label = find_column(
        reader.columns, _LABEL_NAMES, given=data.label_column, flag=flag, required=True
    )
    given = {"reason": data.reason_column, "airline": data.airline_column}
    return {"sentiment": label} | {
        role: find_column(
            reader.columns, names, given=given.get(role), flag=f"data.{role}_column", required=False
        )
        for role, names in _OPTIONAL_NAMES.items()
    }


def _read_columns(reader: TableReader, columns: Mapping[str, str | None]) -> pd.DataFrame:
    batches, count = [], 0
    for chunk in reader:
        count += len(chunk.texts)
        if count > MAX_ROWS:
            raise UserError(
                f"A labelled file may have {MAX_ROWS:,} rows at most. Use a sample of it."
            )
        nothing = pa.nulls(len(chunk.texts), pa.string())
        values = {
            role: nothing if name is None else as_text(chunk.rows[name])
            for role, name in columns.items()
        }
        note = nothing if chunk.notes is None else chunk.notes
        batches.append(pa.record_batch({"text": chunk.texts, **values, "note": note}))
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
