"""Labels as rows of weighted probabilities, for the teacher and the LSTM alike.

A one-of head has a column for each label. The others have one for each label's yes, and then one
for each label's no. A row of zeros teaches the head nothing.
"""

import numpy as np
import pandas as pd

from airline_sentiment.datasets.questions import each_label
from airline_sentiment.inference.heads import Head

LOSS_WEIGHTS = {"sentiment": 1.0, "reason": 0.2, "topics": 0.4, "urgent": 1.0, "language": 0.2}
# So that the label which was given first comes out likeliest.
_OF_A_LATER_LABEL = 0.7


def width_of(head: Head) -> int:
    return len(head.labels) * (1 if head.kind == "one_of" else 2)


def marks_of(head: Head, labels: pd.Series) -> np.ndarray:
    """Above 0 for each of a row's labels that the head has."""
    each = each_label(head, labels.reset_index(drop=True))
    columns = pd.Index(head.labels, dtype=object).get_indexer(pd.Index(each))
    marks = np.zeros((len(labels), len(head.labels) + 1), np.float32)
    marks[each.index, columns] = np.where(each.index.duplicated(), _OF_A_LATER_LABEL, 1)
    return marks[:, :-1]


def targets_of(head: Head, labels: pd.Series) -> np.ndarray:
    return as_targets(head, marks_of(head, labels)) * labels.notna().to_numpy()[:, None]


def as_targets(head: Head, probabilities: np.ndarray) -> np.ndarray:
    """A row of NaN is one without a label."""
    both = probabilities if head.kind == "one_of" else np.hstack([probabilities, 1 - probabilities])
    return np.nan_to_num(both).astype(np.float32)


def softened(truth: np.ndarray, agreement: pd.Series) -> np.ndarray:
    """Where the labellers disagreed, part of the weight moves to the neighbouring sentiments."""
    neighbours = np.array([[0, 0.8, 0.2], [0.6, 0, 0.4], [0.25, 0.75, 0]], dtype=np.float32)
    doubt = 0.6 * (1 - agreement.fillna(1).to_numpy(np.float32))[:, None]
    return truth * (1 - doubt) + truth @ neighbours * doubt
