"""Reading a labelled file into rows with our own column names and label spellings."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa

from airline_sentiment.datasets.questions import label_column, labels_for, own_head, sentiments
from airline_sentiment.datasets.settings import Data, Spellings
from airline_sentiment.errors import UserError
from airline_sentiment.inference.heads import BUILT_IN, Head
from airline_sentiment.posts.labels import TRUE_SPELLINGS, plain_spelling
from airline_sentiment.posts.reader import PostReader, open_posts
from airline_sentiment.posts.roles import find_column, given_columns, named, with_role
from airline_sentiment.support.console import tell
from airline_sentiment.tables.table import Sheet
from airline_sentiment.workspace.export import as_file

MAX_ROWS = 2_000_000


def read_labelled(
    path: Path,
    data: Data,
    asked: Sequence[Head],
    spellings: Mapping[str, str],
    needs_sentiment: bool,
) -> tuple[pd.DataFrame, list[Head]]:
    """Every row, and the heads among those `asked` and in `data.learn` that it has a column for.

    The rows have `text`, `sentiment`, `reason`, `airline`, `agreement`, `sampled` and `note`.
    """
    reading = {"text_column": data.text_column, "sheet": data.sheet, "encoding": data.encoding}
    with as_file(path, labelled=True) as file, open_posts(file, **reading) as reader:
        found = _label_columns(reader, data, asked, needs_sentiment)
        columns = dict.fromkeys(["sentiment", "reason"]) | _other_columns(reader, data)
        rows = _read_columns(
            reader, columns | {label_column(name): it for name, it in found.items()}
        )
        tell(reader.notices)
    heads = [head for head in asked if head.name in found and head.name not in data.learn]
    heads += [own_head(name, rows[label_column(name)]) for name in data.learn]
    for head in heads:
        cells = rows[label_column(head.name)].where(rows["note"] != "unreadable")
        where = f"Column {found[head.name]!r} of {path}"
        labels = (
            sentiments(cells, spellings, where)
            if head.name == "sentiment"
            else labels_for(head, cells, where)
        )
        rows[label_column(head.name)] = labels
    agreement = pd.to_numeric(rows["agreement"].str.replace(",", "."), errors="coerce")
    return rows.assign(
        text=rows["text"].fillna(""),
        reason=rows["reason"].where(rows["sentiment"].fillna("negative") == "negative"),
        airline=rows["airline"].str.strip().replace("", None),
        agreement=agreement.where(agreement.between(0, 1)),
        sampled=rows["sampled"].fillna("").map(plain_spelling).isin(TRUE_SPELLINGS),
    ), heads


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


def _label_columns(
    reader: PostReader, data: Data, asked: Sequence[Head], needs_sentiment: bool
) -> dict[str, str]:
    sheet, given = reader.sheet, {"reason": data.reason_column}
    own = {name: given_columns([sheet], name, "learn")[0] for name in data.learn}
    if reader.text_column in own.values():
        raise UserError(
            f"{reader.text_column!r} is the column of texts. Give --learn the column of categories."
        )
    found = {
        name: find_column(sheet, name, given.get(name), f"data.{name}_column")
        if name in BUILT_IN
        else next(iter(named(sheet.sample, [name])), None)
        for name in (head.name for head in asked if head.name != "sentiment")
    } | own
    if any(head.name == "sentiment" for head in asked):
        # A team's own column may be called `label` or `class`.
        others = Sheet(
            {name: it for name, it in sheet.sample.items() if name not in found.values()}
        )
        is_there = bool(data.label_column or with_role(others.sample, "sentiment"))
        if needs_sentiment or is_there or not any(found.values()):
            found["sentiment"] = find_column(
                others, "sentiment", data.label_column, "label_column", required=True
            )
    return {name: column for name, column in found.items() if column is not None}


def _other_columns(reader: PostReader, data: Data) -> dict[str, str | None]:
    return {
        "airline": find_column(reader.sheet, "airline", data.airline_column, "data.airline_column"),
        "agreement": find_column(reader.sheet, "agreement", None, ""),
        "sampled": find_column(reader.sheet, "sampled", None, ""),
    }


def _read_columns(reader: PostReader, columns: Mapping[str, str | None]) -> pd.DataFrame:
    batches = []
    for posts in reader:
        if posts.first_row + len(posts.texts) - 1 > MAX_ROWS:
            raise UserError(
                f"A labelled file may have {MAX_ROWS:,} rows at most. Use a sample of it."
            )
        nothing = pa.nulls(len(posts.texts), pa.string())
        values = {
            key: nothing if it is None else posts.fields.at(it) for key, it in columns.items()
        }
        note = nothing if posts.notes is None else posts.notes
        batches.append(pa.record_batch({"text": posts.texts, **values, "note": note}))
    return pa.Table.from_batches(batches).to_pandas()
