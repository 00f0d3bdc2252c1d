"""What the teacher leaves for the LSTM, in plain files that need no PyTorch to read."""

import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from airline_sentiment.errors import UserError
from airline_sentiment.posts.labels import SENTIMENTS

TRANSFORMER = "transformer"
SOFT_LABELS = "soft_labels.jsonl"
WORD_VECTORS = "word_vectors.npz"


@dataclass(frozen=True)
class Teaching:
    """`soft_labels` has `text`, `altered`, and a probability for each label of each head."""

    soft_labels: pd.DataFrame
    words: list[str]
    vectors: np.ndarray
    is_of_corpus: bool = False

    @classmethod
    def read(cls, folder: Path) -> "Teaching":
        soft_labels = read_soft_labels(folder)
        try:
            with np.load(folder / WORD_VECTORS) as saved:
                return cls(soft_labels, saved["words"].tolist(), saved["vectors"])
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise _damaged(folder / WORD_VECTORS) from error

    def vectors_of(self, words: Sequence[str]) -> np.ndarray:
        """A row for padding, then one for each word: zeros where the teacher has none."""
        table = np.vstack([self.vectors, np.zeros_like(self.vectors[:1])])
        rows = {word: row for row, word in enumerate(self.words)}
        return table[[-1, *(rows.get(word, -1) for word in words)]].astype(np.float32)


def read_soft_labels(folder: Path) -> pd.DataFrame:
    try:
        table = pd.read_json(folder / SOFT_LABELS, lines=True, dtype=False)
        return table.astype({"text": "str", "altered": bool} | dict.fromkeys(SENTIMENTS, float))
    except (ValueError, KeyError) as error:
        raise _damaged(folder / SOFT_LABELS) from error


def write_soft_labels(table: pd.DataFrame, folder: Path) -> None:
    table.to_json(
        folder / SOFT_LABELS, orient="records", lines=True, double_precision=5, force_ascii=False
    )


def _damaged(path: Path) -> UserError:
    return UserError(f"{path} is damaged. Delete it, and the teacher will write it again.")
