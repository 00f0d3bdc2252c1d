"""Which scored rows an estimate may rest on."""

import numpy as np
import pandas as pd

_PART_ORDER = ("train", "validation", "test", "all")


def fair_parts(scored: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The rows of each part that has any, without the hard rows of a review queue."""
    fair = scored[~_is_hard(scored)]
    parts = {name: fair[fair["part"] == name] for name in _PART_ORDER}
    return {name: rows for name, rows in parts.items() if len(rows)}


def headline_part(parts: dict[str, pd.DataFrame]) -> str:
    """Of `fair_parts`, the one that had the least say in the model."""
    return list(parts)[-1]


def hard_rows(scored: pd.DataFrame) -> pd.DataFrame:
    """The rows that a review queue chose for their doubt. They would bias every estimate."""
    return scored[_is_hard(scored)]


def is_right(rows: pd.DataFrame, column: str = "pred_sentiment") -> np.ndarray:
    return (rows[column] == rows["sentiment"]).to_numpy(dtype=bool)


def _is_hard(scored: pd.DataFrame) -> np.ndarray:
    sampled = scored["sampled"].to_numpy(dtype=bool)
    # The training part estimates nothing, and its rows would flatter the other hard ones.
    return ~sampled & sampled.any() & (scored["part"] != "train").to_numpy(dtype=bool)
