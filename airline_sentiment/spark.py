"""The prediction columns for a Spark DataFrame."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment import load
from airline_sentiment.arrays import from_numpy, string
from airline_sentiment.errors import UserError, needs_extra
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.columns import SCHEMA, users_columns
from airline_sentiment.inference.folder import FILES, MANIFEST, locate, read_model
from airline_sentiment.tables.columns import find_text_column
from airline_sentiment.tables.full_text import context_columns, full_texts
from airline_sentiment.tables.table import TRUNCATED

with needs_extra("spark"):
    from pyspark.sql import Column, DataFrame
    from pyspark.sql import functions as sql
    from pyspark.sql.pandas.types import from_arrow_schema


@dataclass(frozen=True)
class _PackedModel:
    """A model folder's bytes. The manifest holds the others' checksums, so it names the model."""

    manifest: bytes
    files: dict[str, bytes] = field(compare=False, repr=False)


def predict(
    frame: DataFrame, text_column: str | None = None, model: str | os.PathLike[str] | None = None
) -> DataFrame:
    """`frame` with the prediction columns, which replace those of an earlier scoring.

    `model` is a folder on the driver, by default the shipped model. It is read before this returns.
    """
    if not hasattr(frame, "sparkSession"):
        raise TypeError("predict takes a Spark DataFrame. For pandas, use load().predict(texts).")
    names, kept = frame.columns, users_columns(frame.columns)
    predictions = _predictions(names, _text_column(names, text_column), _packed(model))
    # Columns go by position, since a name may repeat, or hold dots and backticks.
    numbered = frame.toDF(*map(_numbered, range(len(names))))
    scored = numbered.withColumn("scored", predictions).select(*map(_numbered, kept), "scored.*")
    return scored.toDF(*[names[place] for place in kept], *SCHEMA.names)


def _text_column(names: Sequence[str], given: str | None) -> str:
    found = find_text_column(names, given, flag="text_column")
    if names.count(found) > 1:
        raise UserError(f"More than one column is named {found!r}. Rename or drop all but one.")
    return found


def _predictions(names: Sequence[str], text_column: str, model: _PackedModel) -> Column:
    """Spark broadcasts the function to the workers, and with it the model that it closes over."""
    # Only the columns that bear on the text leave the JVM, so the rest can be of any type.
    others = {name: _numbered(names.index(name)) for name in context_columns(names, text_column)}
    sent_names = [text_column, *others]

    def score(*columns: pa.Array) -> pa.Array:
        texts, is_cut = full_texts(pa.record_batch(list(columns), sent_names), text_column)
        notes = pc.if_else(from_numpy(is_cut), string(TRUNCATED), string(None))
        return _classifier(model).score(texts, notes).to_struct_array()

    # Spark's strings may hold any bytes, and Arrow's only UTF-8.
    text = sql.make_valid_utf8(sql.col(_numbered(names.index(text_column))).cast("string"))
    return sql.arrow_udf(score, from_arrow_schema(SCHEMA))(text, *others.values())


def _numbered(place: int) -> str:
    return f"column_{place}"


def _packed(folder: str | os.PathLike[str] | None) -> _PackedModel:
    read_model(folder)  # A damaged model is refused here, and not by every task.
    path = locate(folder)
    files = {name: (path / name).read_bytes() for name in (MANIFEST, *FILES)}
    return _PackedModel(files[MANIFEST], files)


@lru_cache(maxsize=4)
def _classifier(model: _PackedModel) -> Classifier:
    """Spark keeps a worker's process from task to task, and so this cache."""
    with TemporaryDirectory() as folder:
        for name, content in model.files.items():
            Path(folder, name).write_bytes(content)
        return load(folder)
