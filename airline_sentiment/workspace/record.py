"""A post as it is kept: what its file said, whose it is, and what a model made of it."""

import hashlib
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.columns import schema_of
from airline_sentiment.inference.heads import BUILT_IN, SEPARATOR
from airline_sentiment.posts.airlines import Airlines
from airline_sentiment.posts.labels import OTHER_LANGUAGE, TOPICS_OF_REASONS
from airline_sentiment.support.arrays import string, strings

TIME = pa.timestamp("us", "UTC")
PREDICTIONS = schema_of(list(BUILT_IN.values()))
_TEXTS = "id author text link reply_to reply_to_author named_airline airline source topic"
SCHEMA = pa.schema(
    [
        ("key", pa.int64()),
        ("time", TIME),
        *[(name, pa.string()) for name in _TEXTS.split()],
        *[(f"is_{name}", pa.bool_()) for name in ("repost", "outbound", "own", "readable")],
        ("row", pa.int64()),
        ("added", TIME),
        ("model", pa.string()),
        ("model_checksum", pa.string()),
        *PREDICTIONS,
    ]
)
_UNREAD = ("empty", "unreadable", "unknown_words")
Columns = dict[str, pa.Array]


class Scorer:
    """A model, and the columns of the posts that it scores. A team's own heads come last."""

    def __init__(self, classifier: Classifier) -> None:
        self.classifier = classifier
        own = [field for field in classifier.schema if field.name not in SCHEMA.names]
        self.schema = pa.schema([*SCHEMA, *own])

    @cached_property
    def checksum(self) -> str:
        model = self.classifier.model
        return hashlib.sha256(model.onnx + repr(model.manifest.heads).encode()).hexdigest()[:12]

    def score(self, texts: pa.StringArray, notes: pa.Array | None) -> Columns:
        return self.signed(columns_of(self.classifier.score(texts, notes)))

    def signed(self, predictions: Columns) -> Columns:
        rows = len(predictions["pred_sentiment"])
        marks = {"model": self.classifier.manifest.credit, "model_checksum": self.checksum}
        return predictions | {name: pa.repeat(string(it), rows) for name, it in marks.items()}


def columns_of(batch: pa.RecordBatch) -> Columns:
    return dict(zip(batch.schema.names, batch.columns, strict=True))


def filled(columns: Columns, schema: pa.Schema) -> Columns:
    """Just the schema's columns. One that is missing is null."""
    rows = len(next(iter(columns.values())))
    return {
        it.name: columns[it.name] if it.name in columns else pa.nulls(rows, it.type)
        for it in schema
    }


def completed(columns: Columns, airlines: Airlines, schema: pa.Schema) -> pa.RecordBatch:
    """The record, with the columns that follow from the others."""
    post = filled(columns, schema)
    writer = airlines.owning(post["author"])
    is_own = pc.or_(post["is_outbound"], writer.is_valid())
    airline = pc.coalesce(post["named_airline"], writer, airlines.owning(post["reply_to_author"]))
    if airline.null_count:
        is_open = pc.and_not(airline.is_null(), is_own)
        addressed = airlines.addressed(post["text"].filter(is_open))
        airline = pc.replace_with_mask(airline, is_open, addressed)
    is_unread = pc.or_(
        pc.is_in(post["pred_note"], strings(_UNREAD)),
        pc.is_in(post["pred_language"], strings([OTHER_LANGUAGE])),
    )
    post |= {"airline": airline, "is_own": is_own, "topic": _main_topics(post)}
    post["is_readable"] = pc.and_not(post["pred_sentiment"].is_valid(), is_unread)
    return pa.record_batch(list(post.values()), schema=schema)


def _main_topics(post: Columns) -> pa.StringArray:
    """The likeliest topic, or else the reason's. A team's own reason stands as it is."""
    topics, reasons = (pc.dictionary_encode(post[it]) for it in ("pred_topics", "pred_reason"))
    firsts = [it.split(SEPARATOR)[0].strip() for it in topics.dictionary.to_pylist()]
    implied = [TOPICS_OF_REASONS.get(it, it) for it in reasons.dictionary.to_pylist()]
    return pc.coalesce(strings(firsts).take(topics.indices), strings(implied).take(reasons.indices))
