import json

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment.evaluation.metrics import measure
from airline_sentiment.posts.labels import SENTIMENTS

RIGHT = {
    "text": "my bag is lost",
    "sentiment": "negative",
    "part": "all",
    "reason": None,
    "airline": None,
    "agreement": None,
    "sampled": False,
    "pred_sentiment": "negative",
    "pred_confidence": 0.9,
    "pred_reason": None,
    "pred_review": False,
}
WRONG = {"pred_sentiment": "neutral"}


def scored(*changes):
    """A row for each change to a right answer. The index repeats, as after a concatenation."""
    return pd.DataFrame([RIGHT | change for change in changes], index=[7] * len(changes))


def groups(breakdown):
    return [(group["group"], group["rows"], group["accuracy"]) for group in breakdown]


def test_parts_are_measured_apart_and_the_least_used_one_leads(classifier):
    rows = scored({"part": "test"}, {"part": "train"}, {"part": "validation"} | WRONG)
    found = measure(rows, classifier)
    accuracies = {part: split["accuracy"] for part, split in found["splits"].items()}
    assert accuracies == {"train": 1, "validation": 0, "test": 1}
    assert (found["headline"], found["hard_rows"]) == ("test", None)
    assert measure(rows.iloc[1:], classifier)["headline"] == "validation"


def test_a_review_queue_is_estimated_from_its_random_rows_alone(classifier):
    found = measure(scored({"sampled": True}, WRONG, WRONG), classifier)
    split = found["splits"]["all"]
    assert (split["rows"], split["accuracy"]) == (1, 1)
    assert split["calibration_error"] == pytest.approx(0.1)
    assert (found["hard_rows"]["rows"], found["hard_rows"]["accuracy"]) == (2, 0)


def test_hard_rows_that_were_trained_on_stay_in_the_training_part(classifier):
    rows = scored({"part": "train"}, {"part": "test", "sampled": True}, {"part": "test"} | WRONG)
    found = measure(rows, classifier)
    assert (found["splits"]["train"]["rows"], found["hard_rows"]["accuracy"]) == (1, 0)


def test_answers_sent_to_review_count_in_accuracy_but_not_as_answered(classifier):
    split = measure(scored({}, {}, {}, WRONG | {"pred_review": True}), classifier)["splits"]["all"]
    assert split["accuracy"] == split["answered"]["share"] == 0.75
    assert split["answered"]["accuracy"] == 1


def test_reasons_are_scored_on_true_complaints_that_are_called_negative(classifier):
    late = {"reason": "Late Flight", "pred_reason": "Late Flight"}
    counted = [late, late | {"reason": "Lost Luggage"}]
    left_out = [late | WRONG, late | {"sentiment": "neutral"}, late | {"reason": None}]
    reason = measure(scored(*counted, *left_out), classifier)["splits"]["all"]["reason"]
    assert (reason["rows"], reason["accuracy"]) == (2, 0.5)
    assert groups(reason["by_reason"]) == [("Late Flight", 1, 1), ("Lost Luggage", 1, 0)]


def test_breakdowns_leave_out_rows_without_a_value(classifier):
    long = {"airline": "Alder", "agreement": 0.67, "text": "word " * 6} | WRONG
    rows = scored(long, {"airline": "Birch", "agreement": 1.0}, {"airline": "Birch"}, {})
    found = measure(rows, classifier)["splits"]["all"]["breakdowns"]
    assert groups(found["airline"]) == [("Birch", 2, 1), ("Alder", 1, 0)]
    assert groups(found["length"]) == [("Up to 5 words", 3, 1), ("6 to 10 words", 1, 0)]
    assert groups(found["agreement"]) == [("50% to 95%", 1, 0), ("95% or more", 1, 1)]


def test_a_baseline_is_paired_with_the_model_row_by_row(classifier):
    rows = scored({}, {}, WRONG).assign(baseline_naive_bayes=["neutral", "neutral", "negative"])
    baseline = measure(rows, classifier)["splits"]["all"]["baselines"]["naive_bayes"]
    assert baseline["accuracy"] == pytest.approx(1 / 3)
    assert (baseline["only_lstm_right"], baseline["only_baseline_right"]) == (2, 1)


def test_unknown_words_are_counted(classifier):
    found = measure(scored({"text": "flight zyxwv flight zyxwv"}), classifier)["vocabulary"]
    assert (found["unknown_share"], found["commonest_unknown"]) == (0.5, {"zyxwv": 2})
    assert found["words_kept"] + found["words_dropped"] == classifier.manifest.words_seen


ANY_ROW = st.fixed_dictionaries(
    {
        "text": st.sampled_from(["@handle", "🙌", "so late"]),
        "sentiment": st.sampled_from(SENTIMENTS),
        "part": st.sampled_from(["train", "test"]),
        "reason": st.sampled_from([None, "Late Flight"]),
        "agreement": st.none() | st.floats(0, 1),
        "sampled": st.booleans(),
        "pred_sentiment": st.sampled_from(SENTIMENTS),
        "pred_confidence": st.floats(1 / 3, 1),
        "pred_reason": st.sampled_from([None, "Late Flight"]),
        "pred_review": st.booleans(),
    }
)


@settings(max_examples=12, derandomize=True, deadline=None)
@given(rows=st.lists(ANY_ROW, min_size=1, max_size=6))
def test_any_rows_are_all_counted_and_make_strict_json(classifier, rows):
    found = json.loads(json.dumps(measure(scored(*rows), classifier), allow_nan=False))
    counted = [*found["splits"].values(), found["hard_rows"] or {"rows": 0}]
    assert sum(each["rows"] for each in counted) == len(rows)
