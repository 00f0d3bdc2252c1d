"""Make a confidence mean what it says, and find the confidence that can be acted on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, softmax
from scipy.stats import beta

from airline_sentiment.inference.heads import Calibration

BINS = 10
_FEWEST_ROWS = 100
FEWEST_LABELS = 20
_TEMPERATURES = (0.2, 10.0)
# A threshold counts only if its answers rule out, at 95%, an accuracy this far below the target.
_TOLERANCE = 0.03
# A target that is met on fewer rows than this share is out of reach, rather than unproven.
_USEFUL_SHARE = 0.1
# Predictions have six decimals, so confidences closer than this count as equal.
_ROUNDING = 2e-6


@dataclass(frozen=True)
class _Cuts:
    """Each way to answer the most confident rows and review the rest, fewest answers first."""

    threshold: np.ndarray
    answered: np.ndarray
    right: np.ndarray

    @property
    def accuracy(self) -> np.ndarray:
        return self.right / self.answered


def calibrate(logits: np.ndarray, truth: np.ndarray, target: float) -> Calibration:
    """Fit a temperature to validation rows, then the lowest threshold that reaches `target`.

    `truth` holds each row's class as a column number of `logits`.
    """
    rows = len(truth)
    if rows < _FEWEST_ROWS:
        return Calibration(1.0, target, None, _too_small(rows, target))
    logits = np.asarray(logits, dtype=np.float64)
    temperature = _fit_temperature(logits, truth)
    confidence = softmax(logits / temperature, axis=1).max(axis=1)
    cuts = _cuts(confidence, logits.argmax(axis=1) == truth)
    return Calibration(temperature, target, *_choose_threshold(cuts, target))


def calibrate_labels(
    probabilities: np.ndarray,
    truth: np.ndarray,
    recall_weight: float,
    sources: Iterable[np.ndarray] = (),
) -> Calibration:
    """The threshold with the best F-score, for a head that gives each label a yes or a no.

    Given the rows of each source, it is the mean of theirs, or a large, easy one would decide.
    """
    if truth.sum() < FEWEST_LABELS:
        return Calibration(
            threshold=0.5, note="There were too few labels to choose a threshold by."
        )
    groups = [it for it in sources if truth[it].sum() >= FEWEST_LABELS] or [np.arange(len(truth))]
    thresholds = [_best_threshold(probabilities[it], truth[it], recall_weight) for it in groups]
    threshold = float(np.mean(thresholds))
    said = truth[probabilities.astype(np.float64) >= threshold]
    found, right = said.sum() / truth.sum(), said.mean()
    note = f"On held-out rows, its recall was {found:.1%} and its precision {right:.1%}."
    return Calibration(threshold=threshold, note=note)


def _best_threshold(probabilities: np.ndarray, truth: np.ndarray, recall_weight: float) -> float:
    cuts = _cuts(probabilities.ravel().astype(np.float64), truth.ravel())
    scores = cuts.right / (recall_weight**2 * truth.sum() + cuts.answered)
    return cuts.threshold[scores.argmax()]


def reliability(confidence: np.ndarray, is_right: np.ndarray) -> list[dict[str, Any]]:
    """The rows, mean confidence and accuracy of each tenth of the confidence scale that is used."""
    bins = np.digitize(confidence, np.arange(1, BINS) / BINS, right=True)
    return [
        {
            "rows": int(members.sum()),
            "confidence": float(confidence[members].mean()),
            "accuracy": float(is_right[members].mean()),
        }
        for members in (bins == number for number in np.unique(bins))
    ]


def calibration_error(confidence: np.ndarray, is_right: np.ndarray) -> float | None:
    """The gap between confidence and accuracy, averaged over the rows of the ten bins."""
    bins = reliability(confidence, is_right)
    gaps = sum(each["rows"] * abs(each["confidence"] - each["accuracy"]) for each in bins)
    return gaps / len(confidence) if bins else None


def coverage(confidence: np.ndarray, is_right: np.ndarray, points: int = 50) -> list[dict]:
    """Accuracy against the share answered, most confident first, at about equal steps."""
    rows = len(confidence)
    if not rows:
        return []
    cuts = _cuts(confidence, is_right)
    steps = np.unique(np.searchsorted(cuts.answered, np.linspace(0, rows, points + 1)[1:]))
    return [
        {"share": float(answered / rows), "accuracy": float(accuracy)}
        for answered, accuracy in zip(cuts.answered[steps], cuts.accuracy[steps], strict=True)
    ]


def _fit_temperature(logits: np.ndarray, truth: np.ndarray) -> float:
    def loss(temperature: float) -> float:
        return -log_softmax(logits / temperature, axis=1)[np.arange(len(truth)), truth].mean()

    return float(minimize_scalar(loss, bounds=_TEMPERATURES, method="bounded").x)


def _cuts(confidence: np.ndarray, is_right: np.ndarray) -> _Cuts:
    order = np.argsort(-confidence)
    falling = confidence[order]
    # No threshold can part equal confidences, as those of a repeated tweet are.
    last = np.flatnonzero(np.append(np.diff(falling) < -_ROUNDING, True))
    # Halfway to the next row, so that rounding moves neither across the threshold.
    halfway = (falling + np.append(falling[1:], 0)) / 2
    return _Cuts(halfway[last], last + 1, np.cumsum(is_right[order])[last])


def _choose_threshold(cuts: _Cuts, target: float) -> tuple[float | None, str]:
    rows = int(cuts.answered[-1])
    reached = cuts.accuracy >= target
    at_least = beta.ppf(0.05, cuts.right, cuts.answered - cuts.right + 1)
    proven = np.flatnonzero(reached & (at_least >= target - min(_TOLERANCE, 1 - target)))
    if len(proven):
        best = proven[-1]
        return float(cuts.threshold[best]), (
            f"On the validation part, the most confident {cuts.answered[best] / rows:.1%} of "
            f"answers were {cuts.accuracy[best]:.1%} right, for a target of {_percent(target)}."
        )
    if (reached & (cuts.answered >= _USEFUL_SHARE * rows)).any():
        return None, _too_small(rows, target)
    return None, (
        f"An accuracy of {_percent(target)} is out of this model's reach on the validation part, "
        "so nothing is promised and every answer goes to review."
    )


def _too_small(rows: int, target: float) -> str:
    return (
        f"The validation part ({rows:,} rows) is too small to tell which answers are "
        f"{_percent(target)} right, so nothing is promised and every answer goes to review."
    )


def _percent(share: float) -> str:
    return f"{100 * share:g}%"
