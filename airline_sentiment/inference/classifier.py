"""Texts in, prediction columns out."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.inference.columns import NOTES, SCHEMA
from airline_sentiment.inference.explanation import Explanation, explain
from airline_sentiment.inference.folder import Model, Packed, pack, unpack
from airline_sentiment.inference.inputs import as_column, as_series
from airline_sentiment.inference.reading import read
from airline_sentiment.inference.runtime import Network
from airline_sentiment.posts.labels import NEGATIVE
from airline_sentiment.support.arrays import from_numpy, string, strings, to_numpy
from airline_sentiment.support.parallel import in_order
from airline_sentiment.text.patterns import blanks

if TYPE_CHECKING:
    import pandas as pd

ROWS_PER_CHUNK = 20_000


class Classifier:
    """Get one from `airline_sentiment.load()`. Any number of threads may share it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.manifest = model.manifest
        self.vocabulary = model.vocabulary
        self.network = Network(model.onnx, model.manifest.length)

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (pack(self.model),)

    def predict(self, texts: "Iterable[str | None] | pd.Series") -> "pd.DataFrame":
        """The prediction columns, one row for each text. A Series keeps its index."""
        texts = as_series(texts)
        parts = [texts.iloc[n : n + ROWS_PER_CHUNK] for n in range(0, len(texts), ROWS_PER_CHUNK)]
        scored = in_order(lambda part: self.score(as_column(part)), parts)
        return pa.Table.from_batches(scored, SCHEMA).to_pandas().set_axis(texts.index)

    def score(self, texts: pa.Array, notes: pa.Array | None = None) -> pa.RecordBatch:
        """`predict` for an Arrow column, with any notes that the file's reader has made."""
        texts = pc.coalesce(pc.cast(texts, pa.string()), string(""))
        ids, is_unknown = self.vocabulary.encode(self.model.cleaner(texts))
        sentiment, *reason = self.network(ids)
        is_blank = blanks(texts)
        chosen = sentiment.argmax(1)
        probabilities = sentiment.astype(np.float64).round(6).T
        confidence = probabilities.max(0)
        threshold = self.manifest.calibration.threshold
        causes = {
            "empty": is_blank,
            "unreadable": _noted(notes, "unreadable"),
            "truncated": _noted(notes, "truncated") | (ids.lengths > self.manifest.length),
            "unknown_words": is_unknown,
            "low_confidence": confidence < (np.inf if threshold is None else threshold),
        }
        note = np.select([causes[name] for name in NOTES], range(len(NOTES)), -1)
        has_reason = (chosen == NEGATIVE) & ~is_blank & bool(reason)
        columns = [
            _named(self.manifest.labels, chosen, is_blank),
            *[from_numpy(values, is_blank) for values in (confidence, *probabilities)],
            _named(self.manifest.reasons, reason[0].argmax(1) if reason else chosen, ~has_reason),
            from_numpy(note >= 0),
            _named(NOTES, note, note < 0),
        ]
        return pa.RecordBatch.from_arrays(columns, schema=SCHEMA)

    def explain(self, text: str) -> Explanation:
        """The prediction for one text, and the pull of each of its words on it."""
        if not isinstance(text, str):
            raise TypeError(f"explain takes one text as a str, not {type(text).__name__}.")
        column = strings([text])
        [prediction] = self.score(column).to_pylist()
        [text] = column.to_pylist()  # Now free of lone surrogates, which no output could encode.
        return explain(text, prediction, read(self.model, text), self.network)

    def clean(self, texts: Sequence[str]) -> list[list[str]]:
        """The words that cleaning makes of each text."""
        return self.model.cleaner(strings(texts)).to_lists()


@lru_cache(maxsize=4)
def _unpickled(packed: Packed) -> Classifier:
    """Spark, Dask and joblib send the classifier again with each task, to workers that stay."""
    return Classifier(unpack(packed))


def _noted(notes: pa.Array | None, note: str) -> np.ndarray:
    return np.array(False) if notes is None else to_numpy(pc.is_in(notes, strings([note])))


def _named(names: Sequence[str], codes: np.ndarray, missing: np.ndarray) -> pa.StringArray:
    return strings(names).take(from_numpy(codes, missing))
