import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.special import softmax

from airline_sentiment.evaluation.calibration import (
    calibrate,
    calibrate_labels,
    calibration_error,
    coverage,
    reliability,
)


def honest_logits(rows, seed=0, spread=3.0):
    """Logits, and classes drawn with exactly the probabilities that they state."""
    rng = np.random.default_rng(seed)
    logits = rng.normal(scale=spread, size=(rows, 3))
    return logits, (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)


def answered_right(calibration, logits, truth):
    confidence = softmax(logits / calibration.temperature, axis=1).max(axis=1)
    return (logits.argmax(axis=1) == truth)[confidence >= calibration.threshold]


@pytest.mark.parametrize("exaggeration", [0.5, 1, 3])
def test_the_temperature_undoes_exaggeration(exaggeration):
    logits, truth = honest_logits(5000)
    found = calibrate(logits * exaggeration, truth, 0.95)
    assert found.temperature == pytest.approx(exaggeration, rel=0.08)


def test_the_threshold_holds_on_new_rows_and_wastes_no_answers():
    found = calibrate(*honest_logits(3000), 0.95)
    assert answered_right(found, *honest_logits(50_000, seed=1)).mean() == pytest.approx(
        0.95, abs=0.012
    )
    assert "95%" in found.note


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 1000), st.integers(600, 1500), st.floats(0.6, 0.93))
@example(seed=1, rows=1492, target=0.875)  # Its ties differ in the last bit.
def test_answers_reach_the_target_even_with_tied_confidences(seed, rows, target):
    logits, truth = honest_logits(rows, seed)
    logits = logits.round()
    assert answered_right(calibrate(logits, truth, target), logits, truth).mean() >= target


@pytest.mark.parametrize("rows", [0, 1, 99])
def test_a_small_part_promises_nothing(rows):
    found = calibrate(*honest_logits(rows, spread=20), 0.95)
    assert (found.temperature, found.threshold) == (1, None)
    assert "too small" in found.note


@pytest.mark.parametrize(("rows", "cause"), [(100, "too small"), (3000, "out of this model's")])
def test_a_lucky_tail_promises_nothing(rows, cause):
    logits = np.zeros((rows, 3))
    logits[:, 0] = np.linspace(3, 1, rows)
    truth = np.arange(rows) % 2
    truth[:20] = 0
    found = calibrate(logits, truth, 0.95)
    assert found.threshold is None
    assert cause in found.note


def test_calibration_error_weighs_each_bin_by_its_rows():
    confidence, right = np.array([0.55, 0.95, 1.0, 0.96]), np.array([True, True, False, True])
    assert [each["rows"] for each in reliability(confidence, right)] == [1, 3]
    assert calibration_error(confidence, right) == pytest.approx((0.45 + 3 * (0.97 - 2 / 3)) / 4)


def test_coverage_answers_the_most_confident_first_and_keeps_ties_together():
    curve = coverage(np.array([0.5, 0.7, 0.9, 0.7]), np.array([False, True, True, False]))
    assert [(each["share"], each["accuracy"]) for each in curve] == [
        (0.25, 1),
        (0.75, 2 / 3),
        (1, 0.5),
    ]


def test_a_large_easy_source_does_not_set_the_threshold_alone():
    easy, subtle = np.repeat([0.9, 0.3], 1000), np.repeat([0.2, 0.01], 30)
    probabilities = np.concatenate([easy, subtle])
    truth = np.isin(probabilities, [0.9, 0.2])
    pooled = calibrate_labels(probabilities, truth, 4).threshold
    alone = calibrate_labels(subtle, truth[2000:], 4).threshold
    both = calibrate_labels(probabilities, truth, 4, np.split(np.arange(2060), [2000])).threshold
    assert alone < pooled and both == pytest.approx((alone + pooled) / 2)
