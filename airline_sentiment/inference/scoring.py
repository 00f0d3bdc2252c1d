"""Scoring a whole file, a chunk at a time."""

from collections import Counter
from dataclasses import dataclass, field

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.console import file_progress
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.columns import NOTES, with_predictions
from airline_sentiment.labels import SENTIMENTS
from airline_sentiment.parallel import in_order
from airline_sentiment.tables import Chunk, TableReader, TableWriter
from airline_sentiment.tables.sinks import Encoded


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


def score_file(classifier: Classifier, reader: TableReader, writer: TableWriter) -> Tally:
    """Write every row with its predictions. This thread reads and writes while others score."""

    def score(chunk: Chunk) -> tuple[pa.RecordBatch, Encoded]:
        predictions = classifier.score(chunk.texts, chunk.notes)
        return predictions, writer.encode(with_predictions(chunk.rows, predictions))

    tally = Tally()
    with file_progress("Scoring") as show:
        for predictions, encoded in in_order(score, reader):
            writer.write(encoded)
            tally.add(predictions)
            show(tally.rows, reader.fraction_read)
    return tally
