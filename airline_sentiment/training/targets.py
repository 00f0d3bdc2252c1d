"""Labels as rows of probabilities, for the teacher and the LSTM alike."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from airline_sentiment.posts.labels import SENTIMENTS


def one_hot(labels: pd.Series, names: Sequence[str]) -> np.ndarray:
    """A label that is missing, or not among the names, gives a row of zeros: it teaches nothing."""
    codes = pd.Index(names, dtype=object).get_indexer(pd.Index(labels))
    return (codes[:, None] == np.arange(len(names))).astype(np.float32)


def softened(rows: pd.DataFrame) -> np.ndarray:
    """Where the labellers disagreed, part of the weight moves to the neighbouring classes."""
    neighbours = np.array([[0, 0.8, 0.2], [0.6, 0, 0.4], [0.25, 0.75, 0]], dtype=np.float32)
    truth = one_hot(rows["sentiment"], SENTIMENTS)
    doubt = 0.6 * (1 - rows["agreement"].fillna(1).to_numpy(np.float32))[:, None]
    return truth * (1 - doubt) + truth @ neighbours * doubt
