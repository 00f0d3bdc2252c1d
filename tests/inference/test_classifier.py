import pickle

import numpy as np
import pandas as pd
import polars
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from airline_sentiment.inference.classifier import ROWS_PER_CHUNK
from airline_sentiment.inference.columns import SCHEMA

PROBABILITIES = ["pred_negative", "pred_neutral", "pred_positive"]
WORDS = st.sampled_from(["late", "thanks", "not", "crew", "😡", "#fail", "?", "@air", "zzqx"])
TEXTS = st.lists(WORDS, max_size=30).map(" ".join) | st.text(max_size=20)


def test_a_series_keeps_its_index_and_a_blank_gets_no_label(classifier):
    texts = pd.Series(["lost my bag", None, " \n\u00a0", float("nan"), 42], index=list("aabcd"))
    result = classifier.predict(texts)
    assert list(result.columns) == SCHEMA.names
    assert result.index.equals(texts.index)
    assert result["pred_sentiment"].isna().tolist() == [False, True, True, True, False]
    assert result["pred_confidence"].isna().equals(result["pred_sentiment"].isna())
    assert (result["pred_note"].iloc[1:4] == "empty").all()
    assert result["pred_review"].iloc[1:4].all()


def test_no_texts_one_text_and_half_an_emoji(classifier):
    assert classifier.predict([]).shape == (0, 8)
    assert len(classifier.predict("one whole text")) == 1
    assert classifier.predict(["cut \ud83d"])["pred_sentiment"].notna().all()


def test_rows_keep_their_order_across_chunks(classifier):
    texts = ["worst flight ever", "lovely crew", ""]
    repeats = ROWS_PER_CHUNK
    expected = pd.concat([classifier.predict(texts)] * repeats, ignore_index=True)
    pd.testing.assert_frame_equal(classifier.predict(texts * repeats), expected, atol=1e-5)


@given(texts=st.lists(TEXTS, min_size=1, max_size=6))
def test_an_answer_does_not_depend_on_its_neighbours(texts, shipped):
    together = shipped.predict(texts)
    alone = pd.concat([shipped.predict([text]) for text in texts], ignore_index=True)
    pd.testing.assert_frame_equal(together, alone, atol=1e-5)
    answered = together.dropna(subset="pred_sentiment")
    np.testing.assert_allclose(answered[PROBABILITIES].sum(axis=1), 1, atol=1e-5)
    assert together["pred_reason"].notna().equals(together["pred_sentiment"] == "negative")
    assert together["pred_review"].equals(together["pred_note"].notna())


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("@air", "unknown_words"),
        ("@air https://t.co/abc 123 ...", "unknown_words"),
        ("zzqx vvkj", "unknown_words"),
        ("@air mój lot znowu jest opóźniony i nikt nie odpowiada", "unknown_words"),
        ("@air min väska har varit borta i tre dagar 😡", "unknown_words"),
        ("@air 飛行機が遅れて困っています", "unknown_words"),
        ("@air рейс снова задержали!", "unknown_words"),
        ("@air penerbangan saya ditunda lagi tanpa kabar", "unknown_words"),
        pytest.param("worst flight ever " * 6000, "truncated", id="very long"),
    ],
)
def test_an_answer_that_cannot_be_trusted_goes_to_review(text, note, shipped):
    [row] = shipped.predict([text]).itertuples()
    assert (row.pred_note, row.pred_review) == (note, True)
    assert row.pred_sentiment in ("negative", "neutral", "positive")


@pytest.mark.parametrize("text", ["thank you Oluwaseun, wonderful crew", "😡" * 280, "ok " * 300])
def test_names_and_long_tweets_are_read_whole(text, shipped):
    assert shipped.predict([text])["pred_note"][0] not in ("unknown_words", "truncated")


def test_review_follows_the_threshold(shipped, sample_file):
    result = shipped.predict(pd.read_csv(sample_file)["text"])
    plain = result[result["pred_note"].fillna("low_confidence") == "low_confidence"]
    is_unsure = plain["pred_confidence"] < shipped.manifest.calibration.threshold
    assert plain["pred_review"].equals(is_unsure)
    assert 0 < is_unsure.mean() < 1


@pytest.mark.parametrize(
    "column",
    [
        pa.array,
        lambda it: pa.chunked_array([it]),
        lambda it: list(pa.array(it)),
        polars.Series,
        tuple,
    ],
)
def test_any_librarys_column_is_read_with_its_nulls(classifier, column):
    texts = ["lost my bag", None]
    pd.testing.assert_frame_equal(classifier.predict(column(texts)), classifier.predict(texts))


@pytest.mark.parametrize("table", [dict, pa.table, polars.DataFrame, pd.DataFrame, lambda it: [it]])
def test_a_table_is_not_taken_for_a_column(classifier, table):
    with pytest.raises(TypeError, match="one column"):
        classifier.predict(table({"text": ["lost my bag", "thanks"]}))


def test_a_classifier_can_be_sent_to_another_process(classifier):
    sent = pickle.loads(pickle.dumps(classifier))
    pd.testing.assert_frame_equal(
        sent.predict(["lost my bag"]), classifier.predict(["lost my bag"])
    )


def test_a_model_without_a_language_head_takes_only_english(classifier):
    texts = ["@air mi vuelo fue cancelado y nadie me ayuda con la maleta", "my flight is late"]
    assert (classifier.predict(texts)["pred_note"] == "unknown_words").tolist() == [True, False]


@pytest.mark.parametrize("text", ["@air 飛行機が遅れて困っています", "@air min väska är borta 😡"])
def test_unknown_words_are_another_language(text, shipped):
    assert shipped.predict([text])["pred_language"][0] == "other"
