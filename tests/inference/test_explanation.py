import json
from dataclasses import FrozenInstanceError, replace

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


@given(text=plain_tweets)
@example(text="great crew " * 50 + "but my bag isn't here")
def test_a_weight_is_the_fall_in_log_odds_when_the_word_is_deleted(classifier, text):
    explanation, words = classifier.explain(text), text.split()
    places = range(explanation.words_cut, len(words))
    shortened = [" ".join(words[:n] + words[n + 1 :]) for n in places]
    whole, *without = log_odds(classifier, [text, *shortened], explanation.sentiment)
    weights = [explanation.words[n].weight for n in places]
    # The columns have six decimals, which is coarse for odds of thousands to one.
    rounding = 2e-6 * np.exp(np.abs([whole, *without]).max())
    assert weights == pytest.approx(whole - np.array(without), abs=2e-3 + rounding)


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
    assert sum(asked) <= length + 2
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
