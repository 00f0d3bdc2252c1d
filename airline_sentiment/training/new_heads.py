"""Teaching a finished model a team's own categories, and measuring how well it learnt them."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from airline_sentiment.datasets.corpus import LICENCE, NAME, read_corpus
from airline_sentiment.datasets.dataset import Dataset, labels_of
from airline_sentiment.datasets.questions import as_taught_by
from airline_sentiment.datasets.split import draw_of, fingerprint_of
from airline_sentiment.evaluation.head_figures import as_labels, measure_head, right_rows
from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.folder import Model
from airline_sentiment.inference.heads import BUILT_IN, Head
from airline_sentiment.inference.manifest import Manifest
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.vocabulary import UNKNOWN
from airline_sentiment.training.assembly import assembled, weights_in
from airline_sentiment.training.baselines import tfidf_probabilities
from airline_sentiment.training.config import Config
from airline_sentiment.training.model_building import calibrated
from airline_sentiment.training.regression import SETTINGS, Features, Regression, Setting
from airline_sentiment.training.targets import marks_of

FOLDS = 5
# With more rows than this, one fold of them is measure enough.
_FEW_ROWS = 5_000
_REMINDERS, _REMINDER_WEIGHT = 3_000, 0.1


@dataclass(frozen=True)
class Taught:
    """`answers` are for the rows that were held out in turn, and `figures` is their measure."""

    model: Model
    answers: pd.Series
    figures: dict[str, Any] | None
    remark: str | None = None


@dataclass(frozen=True)
class _Problem:
    """The user's rows, and then any reminders. Only the first have `folds`."""

    head: Head
    texts: pd.Series
    features: Features
    marks: np.ndarray
    folds: np.ndarray  # -1 for a row that is never held out.

    def fitted(self, setting: Setting, without: int | None = None) -> Regression:
        own = np.flatnonzero(self.folds != without)
        rows = np.r_[own, len(self.folds) : len(self.marks)]
        weights = np.where(rows < len(self.folds), 1, _REMINDER_WEIGHT)
        return Regression.fit(
            self.head, self.features.take(rows), self.marks[rows], weights, setting
        )

    def held_out(self, setting: Setting | None) -> np.ndarray:
        """The probabilities for each row that has a fold. With no setting, the baseline's."""
        answers = np.zeros((len(self.folds), len(self.head.labels)))
        for fold in np.unique(self.folds[self.folds >= 0]):
            held, rest = np.flatnonzero(self.folds == fold), np.flatnonzero(self.folds != fold)
            if setting:
                answers[held] = self.fitted(setting, fold).probabilities(
                    self.head, self.features.take(held)
                )
            else:
                texts = self.texts.iloc[rest], self.texts.iloc[held]
                answers[held] = tfidf_probabilities(self.head, texts[0], self.marks[rest], texts[1])
        return answers[self.folds >= 0]

    def brier_score(self, answers: np.ndarray) -> float:
        return float(np.square(answers - self.marks[np.flatnonzero(self.folds >= 0)]).sum())


def with_head(model: Model, asked: Head, dataset: Dataset, config: Config) -> Taught:
    """The model with this head added or replaced, fitted on every row that has a label for it."""
    rows = dataset.rows[labels_of(dataset.rows, asked).notna()]
    labels, earlier = labels_of(rows, asked), model.manifest.head(asked.name)
    reminders = _reminders(model, earlier, dataset, labels)
    known = pd.concat([labels, reminders["label"]])
    head = replace(as_taught_by(asked, known), weighs_words=True)
    outline = _with_words(model, rows["text"].tolist())
    weights = weights_in(model, outline.vocabulary)
    features = Features.of([*rows["text"], *reminders["text"]], outline, weights)
    folds = _folds(rows["text"], config.data.split.seed)
    problem = _Problem(head, rows["text"], features, marks_of(head, known), folds)

    tried = {setting: problem.held_out(setting) for setting in SETTINGS}
    setting = min(tried, key=lambda it: problem.brier_score(tried[it]))
    checked = rows[folds >= 0]
    head, answers = _answers(head, tried[setting], checked, config.target_accuracy)
    if earlier and _is_worse(model, earlier, answers, checked):
        remark = (
            f"The model's own answers for {head.name!r} were better on your rows, so they stay."
        )
        return Taught(model, answers[:0], None, remark)
    baseline = _answers(head, problem.held_out(None), checked, config.target_accuracy)[1]
    figures = measure_head(head, labels_of(checked, head), answers, baseline) or {}
    figures["method"] = "cross-validation" if len(rows) <= _FEW_ROWS else "a held-out fifth"

    final = problem.fitted(setting)
    weights.pop(head.layer, None)
    weights |= {
        f"{head.layer}_dense": [final.kernel, final.bias],
        f"{head.layer}_words": [final.table],
    }
    outline = replace(outline, manifest=_with_head(outline.manifest, head))
    return Taught(
        assembled(outline, weights, rows["text"], {dataset.name: dataset.licence, NAME: LICENCE}),
        answers,
        figures,
    )


def _reminders(
    model: Model, earlier: Head | None, dataset: Dataset, labels: pd.Series
) -> pd.DataFrame:
    """Corpus messages with the model's answers, which keep a built-in head's other labels alive.

    There are none if the rows bring a whole scheme of their own, which then replaces the old.
    """
    nothing = pd.DataFrame({"text": [], "label": []}, dtype="str")
    if earlier is None or earlier.name not in BUILT_IN:
        return nothing
    asked = dataset.rows
    if earlier.asked_of == "complaints":
        asked = asked[asked["sentiment"].fillna("negative") == "negative"]
    is_new = marks_of(earlier, labels).sum(1) == 0
    if len(labels) > len(asked) / 2 and is_new[labels != ""].mean() > 0.5:
        return nothing
    texts = read_corpus().query("part == 'train'")["text"].sample(_REMINDERS, random_state=0)
    scored = Classifier(model).predict(texts)
    scored = scored[scored["pred_note"] != "unknown_words"]
    answers = as_labels(earlier, scored[earlier.column])
    return pd.DataFrame({"text": texts, "label": answers}).dropna()


def _with_words(model: Model, texts: list[str]) -> Model:
    """A new word reads as the unknown one to the network, and so changes none of its answers."""
    if UNKNOWN not in model.vocabulary:
        return model
    counts = model.cleaner(strings(texts)).counts()
    return replace(
        model, vocabulary=model.vocabulary.extended(w for w, n in counts.items() if n > 1)
    )


def _folds(texts: pd.Series, seed: int) -> np.ndarray:
    """Each row's fold, the same for copies of a text, or -1 for one that is never held out."""
    order = texts.map(lambda text: draw_of(text, seed)).rank(method="dense").to_numpy(int)
    return order % FOLDS if len(texts) <= _FEW_ROWS else -np.sign(order % FOLDS)


def _answers(
    head: Head, probabilities: np.ndarray, rows: pd.DataFrame, target: float
) -> tuple[Head, pd.Series]:
    head = calibrated(head, probabilities, rows, target)
    answers = head.answers(probabilities, np.ones(len(rows), bool)).to_pandas()
    return head, answers.set_axis(rows.index)


def _is_worse(model: Model, earlier: Head, answers: pd.Series, rows: pd.DataFrame) -> bool:
    """Judged on the rows that the earlier head never learnt from, and has an answer for."""
    unseen = rows[~rows["text"].map(fingerprint_of).isin(model.trained_on.split())]
    before = as_labels(earlier, Classifier(model).predict(unseen["text"])[earlier.column]).dropna()
    truth, after = labels_of(rows, earlier)[before.index], as_labels(earlier, answers)[before.index]
    return bool(right_rows(earlier, truth, after).sum() < right_rows(earlier, truth, before).sum())


def _with_head(manifest: Manifest, head: Head) -> Manifest:
    return replace(manifest, heads=list({it.name: it for it in [*manifest.heads, head]}.values()))
