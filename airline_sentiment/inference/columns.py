"""The prediction columns, which are the same in every interface."""

from collections.abc import Sequence

import pyarrow as pa

from airline_sentiment.posts.labels import SENTIMENTS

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
# Where several apply, a row gets the first.
NOTES = ("empty", "unreadable", "truncated", "unknown_words", "low_confidence")


def users_columns(names: Sequence[str]) -> list[int]:
    """The positions of all but an earlier scoring's columns."""
    return [place for place, name in enumerate(names) if name.strip().lower() not in SCHEMA.names]


def with_predictions(rows: pa.RecordBatch, predictions: pa.RecordBatch) -> pa.RecordBatch:
    kept = rows.select(users_columns(rows.schema.names))
    schema = pa.schema([*kept.schema, *predictions.schema], rows.schema.metadata)
    return pa.RecordBatch.from_arrays([*kept.columns, *predictions.columns], schema=schema)
