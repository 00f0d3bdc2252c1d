"""Scoring a whole file, a chunk at a time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.columns import NOTES, with_predictions
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.posts.reader import PostReader, Posts, open_posts
from airline_sentiment.support.atomic import refuse_to_replace
from airline_sentiment.support.console import file_progress
from airline_sentiment.support.notices import Notice
from airline_sentiment.support.parallel import in_order
from airline_sentiment.tables import TableWriter, write_table
from airline_sentiment.tables.writers.sinks import Encoded


@dataclass
class Tally:
    rows: int = 0
    counts: Counter[str | None] = field(default_factory=Counter)

    def add(self, predictions: pa.RecordBatch) -> None:
        self.rows += len(predictions)
        for column in ("pred_sentiment", "pred_note"):
            for entry in pc.value_counts(predictions[column]).to_pylist():
                self.counts[entry["values"]] += entry["counts"]

    def __str__(self) -> str:
        classes = ", ".join(f"{self.counts[name]:,} {name}" for name in SENTIMENTS)
        notes = ", ".join(f"{self.counts[name]:,} {name}" for name in NOTES if self.counts[name])
        return f"{self.rows:,} rows: {classes}. For review: {notes or 'none'}."


def predict_file(
    source: str | Path,
    output: str | Path,
    classifier: Classifier,
    *,
    format: str | None = None,
    verbatim: bool = False,
    bom: bool = False,
    also: Callable[[pa.RecordBatch], object] = lambda _: None,
    **reading: str | None,
) -> list[Notice]:
    """Score a file. `reading` is for `open_posts`, and `also` gets each chunk's predictions.

    The last notice has the totals.
    """
    refuse_to_replace(source, output)
    with (
        open_posts(source, **reading) as reader,
        write_table(output, verbatim=verbatim, format=format, bom=bom) as writer,
    ):
        tally = _score(classifier, reader, writer, also)
    return [*reader.notices, *writer.notices(), Notice("totals", f"Scored {tally}")]


def _score(
    classifier: Classifier,
    reader: PostReader,
    writer: TableWriter,
    also: Callable[[pa.RecordBatch], object],
) -> Tally:
    """Write every row with its predictions. This thread reads and writes while others score."""

    def score(posts: Posts) -> tuple[pa.RecordBatch, Encoded]:
        predictions = classifier.score(posts.texts, posts.notes)
        return predictions, writer.encode(with_predictions(posts.rows, predictions))

    tally = Tally()
    with file_progress("Scoring") as show:
        for predictions, encoded in in_order(score, reader):
            writer.write(encoded)
            tally.add(predictions)
            also(predictions)
            show(tally.rows, reader.fraction_read)
    return tally
