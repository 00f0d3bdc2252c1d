import re
from collections import Counter

import pandas as pd
import pytest

from airline_sentiment.evaluation.behaviour import CASES_PER_FAMILY, cases, check_behaviour


def check(answer):
    return check_behaviour(lambda texts: pd.DataFrame({"pred_sentiment": map(answer, texts)}))


def pairs(family):
    return [case.texts for case in cases() if case.family == family]


def test_cases_are_whole_and_distinct():
    changed = [case for case in cases() if case.variant]
    assert set(Counter(case.family for case in set(changed)).values()) == {CASES_PER_FAMILY}
    assert not [text for case in changed for text in case.texts if re.search(r"[][{}|]", text)]
    assert all(case.text != case.variant for case in cases())


def test_a_perfect_reader_fails_nothing():
    key = {case.text: case.expected for case in cases() if case.expected}
    found = check(lambda text: key.get(text, "neutral"))
    assert found["failure_rate"] == 0
    assert not any(family["examples"] for family in found["families"].values())


def test_a_constant_answer_is_invariant_and_half_wrong():
    found = check(lambda text: "negative")
    rates = {name: family["failure_rate"] for name, family in found["families"].items()}
    assert rates["sarcasm"] == pytest.approx(0.5, abs=0.1)
    assert found["invariance_failure_rate"] == 0
    assert found["labelled_failure_rate"] > found["failure_rate"]
    assert found["failure_rate"] == pytest.approx(sum(rates.values()) / len(rates))


def test_a_reader_swayed_by_a_city_is_caught_with_examples():
    found = check(lambda text: "negative" if "Tulsa" in text else "neutral")["families"]
    assert found["other_city"]["failures"] == sum("Tulsa" in a + b for a, b in pairs("other_city"))
    assert found["other_airline"]["failures"] == found["other_number"]["failures"] == 0
    example = found["other_city"]["examples"][0]
    assert example["predicted"] != example["variant_predicted"]


@pytest.mark.parametrize(
    ("family", "without_the_change"),
    [
        ("letter_case", str.lower),
        ("apostrophe", lambda text: re.sub("['’]", "", text)),
        ("other_number", lambda text: re.sub(r"\d+", "", text)),
        ("typo", lambda text: [word[0] + word[-1] for word in text.split()]),
    ],
)
def test_a_pair_differs_only_in_what_its_family_names(family, without_the_change):
    texts, variants = zip(*pairs(family), strict=True)
    assert list(map(without_the_change, texts)) == list(map(without_the_change, variants))
