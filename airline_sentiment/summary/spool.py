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

from airline_sentiment.errors import UserError
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.posts.fields import shortened
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.posts.reader import PostReader, Posts
from airline_sentiment.posts.times import Times
from airline_sentiment.summary.names import numbers_or
from airline_sentiment.summary.stored_predictions import is_scored, stored_predictions
from airline_sentiment.support.arrays import from_numpy, strings, to_numpy
from airline_sentiment.support.console import file_progress
from airline_sentiment.support.parallel import in_order

# A longer text is kept with one character more, which tells that it was cut.
MAX_KEPT_CHARACTERS = 4_000
NO_LABEL = len(SENTIMENTS)


class Rows:
    def __init__(self, file: IO[bytes], batches: Iterator[pa.RecordBatch]) -> None:
        first = next(batches)
        self._file, self._names, self.count = file, first.schema.names, 0
        self._clock: tuple[str, Times] | None = None
        options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        with pa.ipc.new_file(file, first.schema, options=options) as writer:
            for batch in chain([first], batches):
                writer.write_batch(batch)
                self.count += len(batch)

    def settle(self, date_order: str, times: Times) -> None:
        """From now on the rows have a `minute`, on the clocks of the zone to show."""
        self._clock = date_order, times

    def batches(self, *names: str) -> Iterator[pa.RecordBatch]:
        """Every row again: the named columns, or all of them."""
        clock = self._clock if "minute" in names or not names else None
        stored = {clock[0] if clock and name == "minute" else name for name in names}
        wanted = [self._names.index(name) for name in stored]
        options = pa.ipc.IpcReadOptions(included_fields=wanted, use_threads=False)
        reader = pa.ipc.open_file(self._file, options=options)
        for batch in map(reader.get_batch, range(reader.num_record_batches)):
            minutes = clock and from_numpy(clock[1].local_minutes(to_numpy(batch[clock[0]])))
            yield batch.append_column("minute", minutes) if clock else batch

    def column(self, name: str) -> Iterator[pa.Array]:
        return (batch[name] for batch in self.batches(name))


@contextmanager
def scored_rows(
    reader: PostReader, classifier: Classifier, times: Times, airline_column: str | None
) -> Iterator[Rows]:
    def prepare(posts: Posts) -> pa.RecordBatch:
        if is_scored(reader.columns):
            predictions = stored_predictions(posts.fields, posts.first_row)
        else:
            predictions = classifier.score(posts.texts, posts.notes)
        context = {"airline": posts.airlines(airline_column), **times.read(posts.fields)}
        return _joined(posts.texts, predictions, context | posts.details(), posts.first_row)

    with _temporary_file() as file:
        yield Rows(file, in_order(prepare, _with_progress(reader)))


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


def _with_progress(reader: PostReader) -> Iterable[Posts]:
    with file_progress("Summarizing") as show:
        for posts in reader:
            yield posts
            show(posts.first_row + len(posts.texts) - 1, reader.fraction_read)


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
