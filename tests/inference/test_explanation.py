import json
from dataclasses import FrozenInstanceError, replace
from itertools import combinations
from math import comb

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from airline_sentiment import Classifier
from airline_sentiment.inference.columns import SCHEMA
from airline_sentiment.inference.explanation import probabilities_so_far
from airline_sentiment.inference.reading import read
from airline_sentiment.support.arrays import strings

PIECES = "late great isn't Thanks!! @Zipwren #lostbag http://t.co/x 😡 :( 45 xqzt soooo &amp; <3 >"
TAG_PIECES = ["<a", 'href="late', 'bad">rude</a>', "<br", "/>"]
tweets = st.lists(st.sampled_from(PIECES.split() + TAG_PIECES), min_size=1, max_size=12).map(
    " ".join
)
plain_tweets = st.lists(st.sampled_from(PIECES.split()), min_size=2, max_size=8).map(" ".join)


def log_odds(classifier, texts, sentiment):
    probability = classifier.predict(texts)[f"pred_{sentiment}"].to_numpy()
    return np.log(probability / (1 - probability))


def shapley_values(classifier, words, sentiment):
    """Exactly, from every subset of the words. A word that cleaning drops stands for no text."""
    subsets = [
        frozenset(it)
        for size in range(len(words) + 1)
        for it in combinations(range(len(words)), size)
    ]
    texts = [" ".join(["@nobody", *(words[n] for n in sorted(it))]) for it in subsets]
    worth = dict(zip(subsets, log_odds(classifier, texts, sentiment), strict=True))
    return [
        sum(
            (worth[it | {n}] - worth[it]) / comb(len(words) - 1, len(it))
            for it in subsets
            if n not in it
        )
        / len(words)
        for n in range(len(words))
    ]


@given(text=plain_tweets)
def test_the_weights_add_up_and_are_near_the_shapley_values(classifier, text):
    explanation = classifier.explain(text)
    exact, weights = (
        shapley_values(classifier, text.split(), explanation.sentiment),
        [it.weight for it in explanation.words],
    )
    assert sum(weights) == pytest.approx(sum(exact), abs=0.02)
    assert weights == pytest.approx(exact, abs=0.02 + 0.15 * np.abs(exact).max())


def test_words_that_cover_for_each_other_share_the_credit(shipped):
    words = shipped.explain("rude staff, lost bag, awful service. never again").words
    assert all(it.weight > 0.3 for it in words if it.word in ("rude", "lost", "awful", "never"))


@given(text=tweets)
@example(text='so <a href="late bad">rude</a> <3 you > them <br />')
def test_the_words_read_one_by_one_are_the_words_of_the_whole_text(classifier, text):
    cleaned = read(classifier.model, text).cleaned
    assert [word for parts in cleaned for word in parts] == classifier.clean([text])[0]


@given(text=st.text() | tweets)
@example(text="")
@example(text=" \n\u200b")
def test_any_text_keeps_its_words_and_its_prediction(classifier, text):
    found = json.loads(json.dumps(classifier.explain(text).to_json(), allow_nan=False))
    assert list(found) == ["text", *SCHEMA.names, "words"]
    assert [word["word"] for word in found.pop("words")] == text.split()
    assert found == {"text": text} | classifier.score(strings([text])).to_pylist()[0]


def test_words_that_cleaning_drops_weigh_nothing(classifier):
    words = classifier.explain("@Zipwren rude crew http://t.co/x").words
    assert [word.weight != 0 for word in words] == [False, True, True, False]


def test_a_long_text_asks_about_no_more_words_than_the_model_reads(classifier):
    watched, asked = Classifier(classifier.model), []
    watched.network = lambda ids: asked.append(len(ids)) or classifier.network(ids)
    explanation = watched.explain("late " * 20_000)
    length = classifier.manifest.length
    assert sum(asked) <= 64 * (length + 2)
    assert explanation.words_cut == 20_000 - length
    assert not any(word.weight for word in explanation.words[:-length])


def test_words_still_rank_when_the_probability_has_saturated(classifier):
    import onnx

    graph = onnx.load_from_string(classifier.model.onnx)
    head = next(node for node in graph.graph.node if node.op_type == "Gemm")
    for tensor in graph.graph.initializer:
        if tensor.name in head.input:
            sharper = onnx.numpy_helper.to_array(tensor) * 12
            tensor.CopyFrom(onnx.numpy_helper.from_array(sharper, tensor.name))
    certain = Classifier(replace(classifier.model, onnx=graph.SerializeToString()))
    explanation = certain.explain("delayed again and the worst rude crew lost my bag for hours")
    assert explanation.prediction["pred_confidence"] == 1
    assert len({word.weight for word in explanation.words}) == len(explanation.words)


def test_the_answer_so_far_is_that_of_the_text_up_to_the_word(classifier):
    so_far = probabilities_so_far(
        classifier.network, read(classifier.model, "@Zipwren isn't great")
    )
    expected = classifier.predict(["isn't", "isn't great"]).iloc[:, 2:5].to_numpy()
    assert list(so_far) == [1, 2]
    assert np.array(list(so_far.values())) == pytest.approx(expected, abs=1e-5)


def test_half_an_emoji_can_be_written_out(classifier):
    assert classifier.explain("late \ud83d").text == "late ?"


def test_an_explanation_is_frozen_and_is_of_one_text(classifier):
    with pytest.raises(FrozenInstanceError):
        classifier.explain("late").text = "early"
    with pytest.raises(TypeError, match="one text"):
        classifier.explain(["late"])
