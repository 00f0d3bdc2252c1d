"""Keeping the few best of any number of rows."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.summary.names import numbers_or
from airline_sentiment.support.arrays import from_numpy, to_numpy

Tweet = dict[str, Any]


class Shortlist:
    """The `size` rows of lowest rank. With `distinct`, a text that repeats is kept once."""

    def __init__(self, size: int, *, distinct: bool = True) -> None:
        self._size, self._distinct = size, distinct
        self._kept: list[pa.RecordBatch] = []
        self._ranks = np.empty(0)

    def offer(self, batch: pa.RecordBatch, wanted: np.ndarray, ranks: np.ndarray) -> None:
        if len(self._ranks) == self._size:
            wanted = wanted & (ranks < self._ranks[-1])
        if not wanted.any():
            return
        pool = pa.concat_batches([*self._kept, batch.filter(from_numpy(wanted))])
        ranks = np.concatenate([self._ranks, ranks[wanted]])
        order = np.argsort(ranks, kind="stable")
        if self._distinct:
            texts = to_numpy(pc.dictionary_encode(pool["text"]).indices)
            order = order[np.sort(np.unique(texts[order], return_index=True)[1])]
        best = order[: self._size]
        self._kept, self._ranks = [pool.take(from_numpy(best))], ranks[best]

    def tweets(self) -> list[Tweet]:
        return [tweet for batch in self._kept for tweet in batch.to_pylist()]


def confidence_of(batch: pa.RecordBatch) -> np.ndarray:
    return numbers_or(batch["pred_confidence"], 0)
