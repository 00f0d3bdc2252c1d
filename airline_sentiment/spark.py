"""The prediction columns for a Spark DataFrame."""

import os
from collections.abc import Sequence

import pyarrow as pa

from airline_sentiment import load
from airline_sentiment.errors import UserError, needs_extra
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.columns import users_columns
from airline_sentiment.posts.reader import Posts
from airline_sentiment.posts.text_column import choose_text
from airline_sentiment.posts.whole_text import context_columns
from airline_sentiment.support.notices import Notices
from airline_sentiment.tables.table import Part, Sheet

with needs_extra("spark"):
    from pyspark.sql import Column, DataFrame
    from pyspark.sql import functions as sql
    from pyspark.sql.pandas.types import from_arrow_schema


def predict(
    frame: DataFrame, text_column: str | None = None, model: str | os.PathLike[str] | None = None
) -> DataFrame:
    """`frame` with the prediction columns, which replace those of an earlier scoring.

    `model` is a folder on the driver, by default the shipped model. It is read before this returns.
    """
    if not hasattr(frame, "sparkSession"):
        raise TypeError("predict takes a Spark DataFrame. For pandas, use load().predict(texts).")
    classifier = load(model)
    names, kept = frame.columns, users_columns(frame.columns, classifier.schema)
    predictions = _predictions(names, _text_column(names, text_column), classifier)
    # Columns go by position, since a name may repeat, or hold dots and backticks.
    numbered = frame.toDF(*map(_numbered, range(len(names))))
    scored = numbered.withColumn("scored", predictions).select(*map(_numbered, kept), "scored.*")
    return scored.toDF(*[names[place] for place in kept], *classifier.schema.names)


def _text_column(names: Sequence[str], given: str | None) -> str:
    """By name alone, since looking at the cells would start a job."""
    _, found = choose_text([Sheet({name: [] for name in names})], given, None, Notices())
    if names.count(found) > 1:
        raise UserError(f"More than one column is named {found!r}. Rename or drop all but one.")
    return found


def _predictions(names: Sequence[str], text_column: str, classifier: Classifier) -> Column:
    """Spark broadcasts the function to the workers, and with it the model that it closes over."""
    # Only the columns that bear on the text leave the JVM, so the rest can be of any type.
    others = {name: _numbered(names.index(name)) for name in context_columns(names, text_column)}
    sent_names = [text_column, *others]

    def score(*columns: pa.Array) -> pa.Array:
        posts = Posts.of(Part(pa.record_batch(list(columns), sent_names), 1.0), text_column)
        return classifier.score(posts.texts, posts.notes).to_struct_array()

    # Spark's strings may hold any bytes, and Arrow's only UTF-8.
    text = sql.make_valid_utf8(sql.col(_numbered(names.index(text_column))).cast("string"))
    return sql.arrow_udf(score, from_arrow_schema(classifier.schema))(text, *others.values())


def _numbered(place: int) -> str:
    return f"column_{place}"
