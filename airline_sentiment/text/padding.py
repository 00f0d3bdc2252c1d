"""Rows of ids as the rectangles that a network takes."""

from collections.abc import Iterator

import numpy as np

from airline_sentiment.text.words import Ragged


def pad(ids: Ragged, length: int, rows: np.ndarray | None = None) -> np.ndarray:
    """Pad with 0, or cut, at the front, as Keras's `pad_sequences` does."""
    chosen = slice(None) if rows is None else rows
    starts, ends = ids.offsets[:-1][chosen, None], ids.offsets[1:][chosen, None]
    places = ends + np.arange(-length, 0)
    if not len(ids.values):
        return np.zeros(places.shape, np.int32)
    return ids.values.take(places, mode="clip") * (places >= starts)


def like_lengths(ids: Ragged, length: int, words: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Batches of about `words` ids with next to no padding, each with the rows that it holds."""
    lengths = ids.lengths.clip(1, length)
    order = np.argsort(lengths, kind="stable")
    batch_numbers = np.cumsum(lengths[order], dtype=np.int64) // words
    # A very long text must not make all the short ones in its batch as wide as itself.
    widths = np.log2(lengths[order]).astype(int)
    for rows in np.split(order, np.flatnonzero(np.diff(batch_numbers + widths)) + 1):
        if len(rows):
            yield rows, pad(ids, lengths[rows[-1]], rows)
