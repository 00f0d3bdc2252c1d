"""Texts in, prediction columns out."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.inference.columns import NOTES, schema_of
from airline_sentiment.inference.explanation import Explanation, explain
from airline_sentiment.inference.folder import Model, Packed, pack, unpack
from airline_sentiment.inference.inputs import as_column, as_series
from airline_sentiment.inference.reading import read
from airline_sentiment.inference.runtime import Network
from airline_sentiment.posts.labels import NEGATIVE, OTHER_LANGUAGE, SENTIMENTS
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
        self.schema = schema_of(model.manifest.heads)
        self.network = Network(model.onnx, model.manifest.length)

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (pack(self.model),)

    @cached_property
    def known(self) -> frozenset[str]:
        """The fingerprints of the texts that it was trained on."""
        return frozenset(self.model.trained_on.split())

    def predict(self, texts: "Iterable[str | None] | pd.Series") -> "pd.DataFrame":
        """The prediction columns, one row for each text. A Series keeps its index."""
        texts = as_series(texts)
        parts = [texts.iloc[n : n + ROWS_PER_CHUNK] for n in range(0, len(texts), ROWS_PER_CHUNK)]
        scored = in_order(lambda part: self.score(as_column(part)), parts)
        return pa.Table.from_batches(scored, self.schema).to_pandas().set_axis(texts.index)

    def score(self, texts: pa.Array, notes: pa.Array | None = None) -> pa.RecordBatch:
        """`predict` for an Arrow column, with any notes that the file's reader has made."""
        texts = pc.coalesce(pc.cast(texts, pa.string()), string(""))
        words = self.model.cleaner(texts)
        language, is_blank = self.manifest.head("language"), blanks(texts)
        ids, is_unknown, has_words = self.vocabulary.encode(words)
        outputs, is_wordy = self.network(ids), has_words if language else ~is_blank
        if language and OTHER_LANGUAGE in language.labels:
            named, other = (
                outputs[self.manifest.heads.index(language)],
                language.labels.index(OTHER_LANGUAGE),
            )
            is_other = named[:, other] >= (language.calibration.threshold or np.inf)
            # The network sees all unknown words as one, and not how much of a text they are.
            named[is_unknown | is_other, other] = np.inf
            is_unknown |= is_wordy & (named.argmax(1) == other)
        probabilities = outputs[0].astype(np.float64).round(6).T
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
        is_complaint = ~is_blank & (outputs[0].argmax(1) == NEGATIVE)
        asked = {"all": ~is_blank, "complaints": is_complaint, "words": is_wordy}
        columns = {
            "pred_confidence": from_numpy(confidence, is_blank),
            "pred_reason": pa.nulls(len(texts), pa.string()),
            "pred_review": from_numpy(note >= 0),
            "pred_note": strings(NOTES).take(from_numpy(note, note < 0)),
        }
        for name, values in zip(SENTIMENTS, probabilities, strict=True):
            columns[f"pred_{name}"] = from_numpy(values, is_blank)
        for head, output in zip(self.manifest.heads, outputs, strict=True):
            columns[head.column] = head.answers(output, asked[head.asked_of])
        return pa.record_batch([columns[name] for name in self.schema.names], schema=self.schema)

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
