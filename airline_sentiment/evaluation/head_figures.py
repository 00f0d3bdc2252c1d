"""How well a head other than the sentiment answers, label by label, and what that means."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import binomtest, hypergeom

from airline_sentiment.datasets.questions import MOST_LABELS, each_label
from airline_sentiment.evaluation.statistics import accuracy_of, ratio
from airline_sentiment.inference.heads import SEPARATOR, YES, Head

_SIGNIFICANCE = 0.05
# A label needs more rows if it has fewer than the first, or than the second and is mostly missed.
_FEWEST_ROWS, _AMPLE_ROWS, _POOR_F1 = 10, 100, 0.5


def as_labels(head: Head, answers: pd.Series) -> pd.Series:
    """A prediction column as labels are spelt. It is missing where the head was not asked."""
    if head.kind == "yes_no":
        return answers.map({True: YES, False: ""}).astype("str")
    return answers.astype("str").fillna("") if head.kind == "any_of" else answers.astype("str")


def right_rows(head: Head, truth: pd.Series, given: pd.Series) -> np.ndarray:
    """Of several labels, the first that is given must be among the true ones."""
    if head.kind != "any_of":
        return (truth == given).to_numpy(bool)
    pairs = zip(truth, given, strict=True)
    return np.array(
        [ours.split(SEPARATOR)[0] in true.split(SEPARATOR) for true, ours in pairs], bool
    )


def measure_head(
    head: Head, truth: pd.Series, answers: pd.Series, baseline: pd.Series | None = None
) -> dict[str, Any] | None:
    """On the rows that have both a label and an answer, or None if there are none.

    Rows under names that the model lacks cannot be right, so they are only set beside its answers.
    """
    both = pd.DataFrame({"truth": truth.array, "given": as_labels(head, answers).array})
    is_judged = both.notna().all(axis=1).to_numpy()
    if not is_judged.any():
        return None
    each = each_label(head, both["truth"][is_judged])
    unknown = each[~each.isin(head.labels)]
    is_foreign = both.index.isin(unknown.index.difference(each.index[each.isin(head.labels)]))
    names = {"kind": head.kind, "other_names": _beside(head, both[is_foreign])}
    if not (is_judged := is_judged & ~is_foreign).any():
        return names | {"rows": 0, "accuracy": None, "labels": {}}
    truth, given = both["truth"][is_judged], both["given"][is_judged]
    figures = _figures(head, truth, given)
    guesses = [*each_label(head, truth).value_counts().index[:1], ""]
    guessing = max(right_rows(head, truth, pd.Series(it, truth.index)).mean() for it in guesses)
    weak = [
        name
        for name, it in figures["labels"].items()
        if it["rows"] and it["rows"] < (_AMPLE_ROWS if it["f1"] < _POOR_F1 else _FEWEST_ROWS)
    ]
    others = baseline is not None and _figures(
        head, truth, as_labels(head, baseline)[is_judged].set_axis(truth.index)
    )
    return (
        names
        | figures
        | {
            "guessing": float(guessing),
            "has_learnt": _has_learnt(figures, guessing),
            "needs_rows": weak,
            "baseline": others or None,
        }
    )


def _beside(head: Head, rows: pd.DataFrame) -> dict[str, Any] | None:
    """`matched` rows would be right if each of our labels stood for their commonest under it."""
    if rows.empty:
        return None
    theirs, ours = (
        rows[it].str.split(SEPARATOR).str[0] if head.kind == "any_of" else rows[it] for it in rows
    )
    return {
        "rows": len(rows),
        "matched": int(pd.crosstab(ours, theirs).max(axis=1).drop("", errors="ignore").sum()),
        "table": {
            name: ours[theirs == name].value_counts().to_dict()
            for name in theirs.value_counts().index[:MOST_LABELS]
        },
    }


def _figures(head: Head, truth: pd.Series, given: pd.Series) -> dict[str, Any]:
    true, ours = each_label(head, truth), each_label(head, given)
    found = pd.merge(true.rename("label").reset_index(), ours.rename("label").reset_index())
    rows, called, right = (it.value_counts() for it in (true, ours, found["label"]))
    labels: dict[str, dict[str, Any]] = {}
    for name in dict.fromkeys([*rows.index, *called.index]):
        actual, said, hits = (int(it.get(name, 0)) for it in (rows, called, right))
        labels[name] = {
            "rows": actual,
            "precision": ratio(hits, said) if actual else None,
            "recall": ratio(hits, actual),
            "f1": 2 * hits / (actual + said) if actual else None,
            "false_alarm_rate": ratio(said - hits, len(truth) - actual),
        }
    f1_scores = [it["f1"] for it in labels.values() if it["rows"]]
    figures = accuracy_of(right_rows(head, truth, given))
    return figures | {"macro_f1": ratio(sum(f1_scores), len(f1_scores)), "labels": labels}


def _has_learnt(figures: dict[str, Any], guessing: float) -> bool:
    """Whether it clearly beats the commonest answer, or else finds rare labels beyond chance."""
    right = round(figures["accuracy"] * figures["rows"])
    if binomtest(right, figures["rows"], guessing, alternative="greater").pvalue < _SIGNIFICANCE:
        return True
    finds = [
        it
        for it in figures["labels"].values()
        if it["recall"] and it["false_alarm_rate"] is not None
    ]
    chances = (
        hypergeom.sf(hits - 1, figures["rows"], it["rows"], round(hits / it["precision"]))
        for it in finds
        if (hits := round(it["recall"] * it["rows"]))
    )
    return bool(min(chances, default=1) < _SIGNIFICANCE / 10 / max(len(figures["labels"]), 1))
