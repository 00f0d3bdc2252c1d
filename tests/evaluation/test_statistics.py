import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, f1_score, precision_recall_fscore_support

from airline_sentiment.evaluation.statistics import confusion_of, confusion_statistics, paired_test
from airline_sentiment.posts.labels import SENTIMENTS

# What caret printed for the study's four tables: the table, then accuracy, its interval, the
# no-information rate, kappa and McNemar's p, then a line for each class in BY_CLASS's order.
BY_CLASS = (
    "sensitivity",
    "specificity",
    "pos_pred_value",
    "neg_pred_value",
    "prevalence",
    "detection_rate",
    "detection_prevalence",
    "balanced_accuracy",
)
CARET = {
    "lstm_train": (
        [[5024, 412, 158], [365, 1353, 125], [99, 131, 1062]],
        "0.8522 0.8446 0.8596 0.6287 0.7203 0.0008835",
        "0.9155 0.8241 0.8981 0.8520 0.6287 0.5756 0.6409 0.8698",
        "0.7136 0.9283 0.7341 0.9211 0.2172 0.1550 0.2111 0.8209",
        "0.7896 0.9689 0.8220 0.9619 0.1541 0.1217 0.1480 0.8792",
    ),
    "lstm_validation": (
        [[1603, 164, 92], [163, 359, 62], [60, 60, 347]],
        "0.7935 0.7783 0.808 0.6275 0.6113 0.07951",
        "0.8779 0.7638 0.8623 0.7878 0.6275 0.5509 0.6388 0.8209",
        "0.6158 0.9033 0.6147 0.9037 0.2003 0.1234 0.2007 0.7595",
        "0.6926 0.9502 0.7430 0.9370 0.1722 0.1192 0.1605 0.8214",
    ),
    "lstm_test": (
        [[1612, 154, 87], [161, 389, 58], [45, 54, 350]],
        "0.8079 0.7931 0.8221 0.6247 0.6396 0.003403",
        "0.8867 0.7793 0.8699 0.8051 0.6247 0.5540 0.6368 0.8330",
        "0.6516 0.9053 0.6398 0.9096 0.2052 0.1337 0.2089 0.7785",
        "0.7071 0.9590 0.7795 0.9411 0.1701 0.1203 0.1543 0.8330",
    ),
    "naive_bayes_test": (
        [[1514, 125, 75], [192, 387, 54], [95, 82, 386]],
        "0.7859 0.7706 0.8007 0.6189 0.6155 5.708e-05",
        "0.8406 0.8197 0.8833 0.7600 0.6189 0.5203 0.5890 0.8302",
        "0.6515 0.8938 0.6114 0.9091 0.2041 0.1330 0.2175 0.7726",
        "0.7495 0.9261 0.6856 0.9450 0.1770 0.1326 0.1935 0.8378",
    ),
}


@pytest.mark.parametrize("name", CARET)
def test_every_figure_matches_caret_to_its_digits(name):
    table, overall, *by_class = CARET[name]
    found = confusion_statistics(table)
    figures = [found["accuracy"], *found["accuracy_ci95"]]
    figures += [found[key] for key in ("no_information_rate", "kappa", "mcnemar_p")]
    assert [f"{figure:.4g}" for figure in figures] == overall.split()
    assert found["p_accuracy_above_nir"] < 2e-16
    for sentiment, printed in zip(SENTIMENTS, by_class, strict=True):
        assert [f"{found['classes'][sentiment][key]:.4f}" for key in BY_CLASS] == printed.split()


def test_rows_are_predictions():
    table = confusion_of(["negative", "negative"], ["positive", "neutral"])
    assert table.tolist() == [[0, 1, 1], [0, 0, 0], [0, 0, 0]]


def test_the_test_against_the_commonest_class_is_one_sided():
    found = confusion_statistics([[2, 0, 0], [0, 2, 0], [0, 0, 0]])
    assert found["p_accuracy_above_nir"] == pytest.approx(0.5**4)


def test_undefined_figures_are_none():
    found = confusion_statistics([[5, 0, 0], [0, 0, 0], [0, 0, 0]])
    assert (found["accuracy"], found["macro_f1"]) == (1, 1)
    assert found["kappa"] is found["mcnemar_p"] is found["classes"]["neutral"]["recall"] is None
    assert confusion_statistics(confusion_of([], []))["accuracy"] is None


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.sampled_from(SENTIMENTS)] * 2), min_size=1, max_size=25))
def test_any_rows_agree_with_scikit_learn_and_make_strict_json(pairs):
    predicted, truth = zip(*pairs, strict=True)
    found = json.loads(
        json.dumps(confusion_statistics(confusion_of(predicted, truth)), allow_nan=False)
    )
    assert found["accuracy"] == pytest.approx(accuracy_score(truth, predicted))
    assert found["macro_f1"] == pytest.approx(
        f1_score(truth, predicted, labels=sorted(set(truth)), average="macro")
    )
    expected = precision_recall_fscore_support(
        truth, predicted, labels=SENTIMENTS, zero_division=np.nan
    )
    for key, values in zip(("precision", "recall", "f1", "rows"), expected, strict=True):
        ours = np.array([found["classes"][name][key] for name in SENTIMENTS], dtype=float)
        is_measured = (expected[3] > 0) | (key == "rows")
        np.testing.assert_allclose(ours, np.where(is_measured, values, np.nan))


def test_the_paired_test_counts_only_rows_on_which_the_two_differ():
    lstm = np.array([True] * 8 + [False] + [True] * 50 + [False] * 20)
    baseline = np.array([False] * 8 + [True] + [True] * 50 + [False] * 20)
    assert paired_test(lstm, baseline) == {
        "only_lstm_right": 8,
        "only_baseline_right": 1,
        "paired_p": pytest.approx(2 * (1 + 9) / 2**9),
    }
    assert paired_test(lstm, lstm)["paired_p"] == 1
