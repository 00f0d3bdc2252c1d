"""The prediction columns, which are the same in every interface."""

from collections.abc import Sequence

import pyarrow as pa

from airline_sentiment.inference.heads import BUILT_IN, Head
from airline_sentiment.posts.labels import SENTIMENTS

# Every model gives these. Each further head adds a column after them.
SCHEMA = pa.schema(
    [
        ("pred_sentiment", pa.string()),
        ("pred_confidence", pa.float64()),
        *[(f"pred_{name}", pa.float64()) for name in SENTIMENTS],
        ("pred_reason", pa.string()),
        ("pred_review", pa.bool_()),
        ("pred_note", pa.string()),
    ]
)
OUR_COLUMNS = {*SCHEMA.names, *(head.column for head in BUILT_IN.values())}
# Where several apply, a row gets the first.
NOTES = ("empty", "unreadable", "truncated", "unknown_words", "low_confidence")


def schema_of(heads: Sequence[Head]) -> pa.Schema:
    more = [pa.field(it.column, it.type) for it in heads if it.column not in SCHEMA.names]
    return pa.schema([*SCHEMA, *more])


def users_columns(names: Sequence[str], schema: pa.Schema) -> list[int]:
    """The positions of all but an earlier scoring's columns."""
    replaced = OUR_COLUMNS | {name.lower() for name in schema.names}
    return [place for place, name in enumerate(names) if name.strip().lower() not in replaced]


def with_predictions(rows: pa.RecordBatch, predictions: pa.RecordBatch) -> pa.RecordBatch:
    kept = rows.select(users_columns(rows.schema.names, predictions.schema))
    schema = pa.schema([*kept.schema, *predictions.schema], rows.schema.metadata)
    return pa.RecordBatch.from_arrays([*kept.columns, *predictions.columns], schema=schema)
