"""A file's rows, scored and put aside in a temporary file, to be gone through more than once.

The date order, the main airlines and the spikes are known only after the last row, and memory
must not grow with the file.
"""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, strings
from airline_sentiment.console import file_progress
from airline_sentiment.errors import UserError
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.labels import SENTIMENTS
from airline_sentiment.parallel import in_order
from airline_sentiment.summary.airlines import airlines_of
from airline_sentiment.summary.cells import shortened
from airline_sentiment.summary.names import numbers_or
from airline_sentiment.summary.scored import is_scored, stored_predictions
from airline_sentiment.summary.times import TimeColumns
from airline_sentiment.tables import Chunk, TableReader

# A longer text is kept with one character more, which tells that it was cut.
MAX_KEPT_CHARACTERS = 4_000
NO_LABEL = len(SENTIMENTS)


class Rows:
    def __init__(self, file: IO[bytes], batches: Iterator[pa.RecordBatch]) -> None:
        first = next(batches)
        self._file, self._names, self.count = file, first.schema.names, 0
        options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        with pa.ipc.new_file(file, first.schema, options=options) as writer:
            for batch in chain([first], batches):
                writer.write_batch(batch)
                self.count += len(batch)

    def batches(self, *names: str) -> Iterator[pa.RecordBatch]:
        """Every row again: the named columns, or all of them."""
        wanted = [self._names.index(name) for name in names]
        options = pa.ipc.IpcReadOptions(included_fields=wanted, use_threads=False)
        reader = pa.ipc.open_file(self._file, options=options)
        return map(reader.get_batch, range(reader.num_record_batches))

    def column(self, name: str) -> Iterator[pa.Array]:
        return (batch[name] for batch in self.batches(name))


@contextmanager
def scored_rows(
    reader: TableReader, classifier: Classifier, times: TimeColumns, airline_column: str | None
) -> Iterator[Rows]:
    def prepare(numbered: tuple[int, Chunk]) -> pa.RecordBatch:
        first_row, chunk = numbered
        if is_scored(reader.columns):
            predictions = stored_predictions(chunk.rows, first_row)
        else:
            predictions = classifier.score(chunk.texts, chunk.notes)
        context = {"airline": airlines_of(chunk, airline_column), **times.read(chunk.rows)}
        return _joined(chunk.texts, predictions, context, first_row)

    with _temporary_file() as file:
        yield Rows(file, in_order(prepare, _numbered(reader)))


def _joined(
    texts: pa.Array, predictions: pa.RecordBatch, context: dict[str, pa.Array], first_row: int
) -> pa.RecordBatch:
    labels = pc.index_in(predictions["pred_sentiment"], strings(SENTIMENTS))
    own = {
        "row": from_numpy(np.arange(first_row, first_row + len(texts))),
        "text": shortened(texts, MAX_KEPT_CHARACTERS + 1),
        "label": from_numpy(numbers_or(labels, NO_LABEL).astype(np.int8)),
        # Seeded by position, so that the same file gives the same samples.
        "lot": from_numpy(np.random.default_rng(first_row).random(len(texts), np.float32)),
    }
    scores = dict(zip(predictions.schema.names, predictions.columns, strict=True))
    return pa.record_batch(own | context | scores)


def _numbered(reader: TableReader) -> Iterable[tuple[int, Chunk]]:
    done = 0
    with file_progress("Summarizing") as show:
        for chunk in reader:
            yield done + 1, chunk
            done += len(chunk.texts)
            show(done, reader.fraction_read)


@contextmanager
def _temporary_file() -> Iterator[IO[bytes]]:
    try:
        with tempfile.TemporaryFile() as file:
            yield file
    except OSError as error:
        raise UserError(
            f"Cannot put the rows aside in a temporary file: {error.strerror or error}. "
            "Free some space, or name another folder in TMPDIR."
        ) from error
