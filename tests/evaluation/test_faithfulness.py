import csv
from dataclasses import replace

import pytest

from airline_sentiment import Classifier, UserError
from airline_sentiment.evaluation.faithfulness import faithfulness


@pytest.fixture(scope="module")
def texts(sample_file):
    with sample_file.open(encoding="utf-8") as file:
        return [row["text"] for row in csv.DictReader(file)][:100]


def test_the_strongest_words_matter_three_times_as_much_as_any(classifier, texts):
    assert faithfulness(classifier, texts).ratio >= 3


def test_an_explanation_that_points_at_the_wrong_words_is_found_out(classifier, texts):
    class Misleading(Classifier):
        def explain(self, text):
            honest = super().explain(text)
            return replace(honest, words=[replace(w, weight=-w.weight) for w in honest.words])

    found = faithfulness(Misleading(classifier.model), texts)
    assert found.strongest < found.random


def test_texts_that_would_be_left_empty_are_not_counted(classifier):
    assert faithfulness(classifier, ["", "late again today", "you lost my bag again"]).rows == 1
    with pytest.raises(UserError, match="more than 3 words"):
        faithfulness(classifier, ["late again today"])
