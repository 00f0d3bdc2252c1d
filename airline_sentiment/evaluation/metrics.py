"""Everything that is measured about a model: the content of `metrics.json`."""

from collections import Counter
from dataclasses import asdict
from typing import Any

import pandas as pd

from airline_sentiment.datasets.dataset import labels_of
from airline_sentiment.evaluation.behaviour import check_behaviour
from airline_sentiment.evaluation.breakdowns import breakdowns, reason_accuracy
from airline_sentiment.evaluation.calibration import calibration_error, coverage, reliability
from airline_sentiment.evaluation.head_figures import measure_head
from airline_sentiment.evaluation.parts import fair_parts, hard_rows, headline_part, is_right
from airline_sentiment.evaluation.statistics import (
    accuracy_of,
    confusion_of,
    confusion_statistics,
    paired_test,
    ratio,
)
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.text.vocabulary import UNKNOWN

_BASELINE_PREFIX = "baseline_"
_UNKNOWN_WORDS_LISTED = 15


def measure(scored: pd.DataFrame, classifier: Classifier) -> dict[str, Any]:
    """Measure one or more labelled, predicted rows. The result is strict JSON: it has no NaN.

    Beside the prediction columns, `scored` has `text`, `part`, `sampled`, the nullable `sentiment`,
    `reason`, `airline` and `agreement`, any other head's labels, and
    a column `baseline_NAME` for each baseline, if any.
    """
    manifest, parts, hard = classifier.manifest, fair_parts(scored), hard_rows(scored)
    judged = {
        name: it for name, rows in parts.items() if len(it := rows.dropna(subset="sentiment"))
    }
    headline, hard = headline_part(judged or parts), hard.dropna(subset="sentiment")
    rows = parts[headline]
    heads = {
        it.name: measure_head(it, labels_of(rows, it), rows[it.column]) for it in manifest.heads[1:]
    }
    return {
        "parameters": manifest.parameters,
        "headline": headline,
        "splits": {
            name: _measure_part(rows, manifest.labels("reason")) for name, rows in judged.items()
        },
        "heads": {name: figures for name, figures in heads.items() if figures},
        "hard_rows": _statistics(hard) if len(hard) else None,
        "behaviour": check_behaviour(classifier.predict),
        "vocabulary": _vocabulary(parts[headline], classifier),
        "calibration": asdict(manifest.calibration),
        "model": {
            "name": manifest.name,
            "architecture": asdict(manifest.architecture),
            "cleaning": list(manifest.cleaning),
            "length": manifest.length,
            "credit": manifest.credit,
            "data_licence": manifest.data_licence,
            "sources": manifest.sources,
        },
    }


def _measure_part(rows: pd.DataFrame, reasons: list[str]) -> dict[str, Any]:
    right, confidence = is_right(rows), rows["pred_confidence"].to_numpy(dtype=float)
    answered = ~rows["pred_review"].to_numpy(dtype=bool)
    return _statistics(rows) | {
        "calibration_error": calibration_error(confidence, right),
        "answered": {"share": float(answered.mean())} | accuracy_of(right[answered]),
        "reason": reason_accuracy(rows, reasons),
        "baselines": {
            column.removeprefix(_BASELINE_PREFIX): _baseline(rows, column)
            for column in rows.columns
            if column.startswith(_BASELINE_PREFIX)
        },
        "breakdowns": breakdowns(rows),
        "reliability": reliability(confidence, right),
        "coverage": coverage(confidence, right),
    }


def _statistics(rows: pd.DataFrame, column: str = "pred_sentiment") -> dict[str, Any]:
    return confusion_statistics(confusion_of(rows[column], rows["sentiment"]))


def _baseline(rows: pd.DataFrame, column: str) -> dict[str, Any]:
    return _statistics(rows, column) | paired_test(is_right(rows), is_right(rows, column))


def _vocabulary(rows: pd.DataFrame, classifier: Classifier) -> dict[str, Any]:
    seen = classifier.manifest.words_seen
    kept = len(classifier.vocabulary) - (UNKNOWN in classifier.vocabulary)  # That id is no word.
    counts = Counter(word for words in classifier.clean(rows["text"].tolist()) for word in words)
    unknown = Counter({word: n for word, n in counts.items() if word not in classifier.vocabulary})
    return {
        "words_seen": seen,
        "words_kept": kept,
        "words_dropped": max(seen - kept, 0),
        "unknown_share": ratio(unknown.total(), counts.total()),
        "commonest_unknown": dict(unknown.most_common(_UNKNOWN_WORDS_LISTED)),
    }
