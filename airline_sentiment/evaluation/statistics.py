"""What caret's `confusionMatrix` prints, and a paired test. An undefined figure is None."""

from itertools import combinations
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import binomtest, chi2

from airline_sentiment.posts.labels import SENTIMENTS


def confusion_of(predicted: ArrayLike, truth: ArrayLike) -> np.ndarray:
    """Count pairs of class names. As in caret, rows are predictions and columns the truth."""
    return _indicators(predicted).T @ _indicators(truth)


def confusion_statistics(confusion: ArrayLike) -> dict[str, Any]:
    table = np.asarray(confusion)
    rows, right = int(table.sum()), int(table.trace())
    commonest = ratio(table.sum(axis=0).max(), rows)
    classes = {name: _class_statistics(table, index) for index, name in enumerate(SENTIMENTS)}
    f1_scores = [each["f1"] for each in classes.values() if each["f1"] is not None]
    return _accuracy(right, rows) | {
        "macro_f1": fmean(f1_scores) if f1_scores else None,
        "confusion": table.tolist(),
        "no_information_rate": commonest,
        "p_accuracy_above_nir": _p_above(right, rows, commonest),
        "kappa": _kappa(table),
        "mcnemar_p": _symmetry_p(table),
        "classes": classes,
    }


def accuracy_of(is_right: np.ndarray) -> dict[str, Any]:
    """The number of rows, their accuracy and its Clopper-Pearson interval."""
    return _accuracy(int(is_right.sum()), len(is_right))


def paired_test(lstm_right: np.ndarray, baseline_right: np.ndarray) -> dict[str, Any]:
    """McNemar's exact test: where just one of the two is right, is it a coin's toss which?"""
    wins = int((lstm_right & ~baseline_right).sum())
    losses = int((baseline_right & ~lstm_right).sum())
    p = float(binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0
    return {"only_lstm_right": wins, "only_baseline_right": losses, "paired_p": p}


def ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def _accuracy(right: int, rows: int) -> dict[str, Any]:
    interval = [float(end) for end in binomtest(right, rows).proportion_ci()] if rows else None
    return {"rows": rows, "accuracy": ratio(right, rows), "accuracy_ci95": interval}


def _indicators(names: ArrayLike) -> np.ndarray:
    return (np.asarray(names, dtype=str)[:, None] == np.array(SENTIMENTS)).astype(np.int64)


def _class_statistics(table: np.ndarray, index: int) -> dict[str, Any]:
    rows, found = table.sum(), table[index, index]
    called, actual = table[index].sum(), table[:, index].sum()
    rightly_rejected = rows - called - actual + found
    recall, specificity = ratio(found, actual), ratio(rightly_rejected, rows - actual)
    balanced = None if recall is None or specificity is None else (recall + specificity) / 2
    # Without a row of its own, a class could only ever be called wrongly.
    precision = ratio(found, called) if actual else None
    return {
        "rows": int(actual),
        "precision": precision,
        "recall": recall,
        "f1": ratio(2 * found, called + actual) if actual else None,
        "sensitivity": recall,
        "specificity": specificity,
        "pos_pred_value": precision,
        "neg_pred_value": ratio(rightly_rejected, rows - called),
        "prevalence": ratio(actual, rows),
        "detection_rate": ratio(found, rows),
        "detection_prevalence": ratio(called, rows),
        "balanced_accuracy": balanced,
    }


def _p_above(right: int, rows: int, rate: float | None) -> float | None:
    if rate is None:
        return None
    return float(binomtest(right, rows, rate, alternative="greater").pvalue)


def _kappa(table: np.ndarray) -> float | None:
    rows, by_chance = table.sum(), table.sum(axis=0) @ table.sum(axis=1)
    return ratio(rows * table.trace() - by_chance, rows**2 - by_chance)


def _symmetry_p(table: np.ndarray) -> float | None:
    """Bowker's test, which caret calls McNemar's."""
    pairs = [(table[i, j], table[j, i]) for i, j in combinations(range(len(table)), 2)]
    if any(above + below == 0 for above, below in pairs):
        return None
    statistic = sum((above - below) ** 2 / (above + below) for above, below in pairs)
    return float(chi2.sf(statistic, df=len(pairs)))
