"""Accuracy within groups of rows, which shows where a model is weak."""

from typing import Any

import numpy as np
import pandas as pd

from airline_sentiment.evaluation.parts import is_right
from airline_sentiment.evaluation.statistics import accuracy_of

# Each band's name, and the value at which it starts.
_LENGTHS = {
    "Up to 5 words": 0,
    "6 to 10 words": 6,
    "11 to 20 words": 11,
    "21 to 30 words": 21,
    "Over 30 words": 31,
}
_AGREEMENTS = {"Under 50%": 0, "50% to 95%": 0.5, "95% or more": 0.95}


def breakdowns(rows: pd.DataFrame) -> dict[str, list[dict[str, Any]]]:
    """A row without an airline or an agreement is left out of that breakdown."""
    right = is_right(rows)
    words = rows["text"].map(lambda text: len(text.split()))
    agreement = pd.to_numeric(rows["agreement"], errors="coerce").astype(float)
    return {
        "airline": _largest_first(_by_group(rows["airline"], right)),
        "length": _by_group(_banded(words, _LENGTHS), right),
        "agreement": _by_group(_banded(agreement, _AGREEMENTS), right),
    }


def reason_accuracy(rows: pd.DataFrame, known: list[str]) -> dict[str, Any] | None:
    """On true complaints that are called negative, where both name one of the `known`."""
    complaints = rows[(rows["sentiment"] == "negative") & (rows["pred_sentiment"] == "negative")]
    named = complaints[["reason", "pred_reason"]].replace("", None).dropna()
    named = named[named["reason"].isin(known)]
    if named.empty:
        return None
    right = (named["reason"] == named["pred_reason"]).to_numpy(dtype=bool)
    return accuracy_of(right) | {"by_reason": _largest_first(_by_group(named["reason"], right))}


def _banded(values: pd.Series, bands: dict[str, Any]) -> pd.Series:
    return pd.cut(values, [*bands.values(), np.inf], right=False, labels=list(bands))


def _by_group(groups: pd.Series, right: np.ndarray) -> list[dict[str, Any]]:
    grouped = pd.Series(right).groupby(groups.reset_index(drop=True), observed=True)
    return [{"group": str(name)} | accuracy_of(members.to_numpy()) for name, members in grouped]


def _largest_first(groups: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return sorted(groups, key=lambda group: -group["rows"])
