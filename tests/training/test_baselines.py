from hypothesis import given, settings
from hypothesis import strategies as st

from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.training.baselines import baseline_predictions


def predictions(examples, texts):
    train, labels = map(list, zip(*examples, strict=True))
    found = baseline_predictions(train, train, labels, texts, texts)
    return {name: list(classes) for name, classes in found.items()}


def test_both_learn_the_words_of_each_class():
    examples = [("awful trip", "negative"), ("which trip", "neutral"), ("lovely trip", "positive")]
    found = predictions(examples * 3, ["awful crew", "which crew", "lovely crew"])
    assert found == {"naive_bayes": list(SENTIMENTS), "tfidf_logistic": list(SENTIMENTS)}


def test_naive_bayes_reads_cleaned_words_and_the_regression_raw_text():
    labels = ["negative", "positive"]
    found = baseline_predictions(["😡", "😍"], ["angry", "glad"], labels, ["😡"], ["glad"])
    assert (found["naive_bayes"][0], found["tfidf_logistic"][0]) == ("positive", "negative")


def test_naive_bayes_ignores_short_and_rare_words():
    examples = [("trip", "negative")] * 1500 + [("trip ok", "positive")] * 400
    examples += [("trip seldom", "neutral"), *[("trip often", "neutral")] * 2]
    found = predictions(examples, ["trip ok", "trip seldom", "trip often"])
    assert found["naive_bayes"] == ["negative", "negative", "neutral"]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(["", " ", "a", "?", "late bag"]), st.sampled_from(SENTIMENTS)),
        min_size=1,
        max_size=5,
    )
)
def test_tiny_or_wordless_data_still_gives_a_known_class_for_each_text(examples):
    for classes in predictions(examples, ["", "late", "unheard of"]).values():
        assert len(classes) == 3
        assert set(classes) <= {label for _, label in examples}
