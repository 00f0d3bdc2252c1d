import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from airline_sentiment.support.arrays import strings
from airline_sentiment.text.cleaner import Cleaner
from airline_sentiment.text.padding import like_lengths, pad
from airline_sentiment.text.vocabulary import Vocabulary

clean = Cleaner.fit(["symbols"], [])
TEXTS = st.lists(
    st.lists(st.text("abC", min_size=1, max_size=2), max_size=9).map(" ".join), min_size=1
)


def ids_of(vocabulary, texts):
    return vocabulary.encode(clean(strings(texts)))[0]


def test_the_recipes_worked_example():
    words = clean(strings(["Well done!", "Good work", "Great effort", "nice work", "Excellent!"]))
    assert Vocabulary.fit(words, None).words[:4] == ["work", "well", "done", "good"]
    assert len(Vocabulary.fit(words, None)) == 8
    texts = ["Excellent!", "Good job bro, keep hard work", "well done"]
    padded = pad(ids_of(Vocabulary.fit(words, 4), texts), 5)
    assert padded.tolist() == [[0, 0, 0, 0, 0], [0, 0, 0, 0, 1], [0, 0, 0, 2, 3]]


@given(TEXTS, TEXTS, st.none() | st.integers(2, 14), st.integers(1, 10), st.booleans())
def test_ids_equal_tensorflows(train, texts, num_words, length, unknown_id):
    from airline_sentiment.training.framework import tf

    oracle = tf.keras.preprocessing.text.Tokenizer(num_words, oov_token="?" if unknown_id else None)
    oracle.fit_on_texts(train)
    expected = tf.keras.utils.pad_sequences(oracle.texts_to_sequences(texts), length)
    vocabulary = Vocabulary.fit(clean(strings(train)), num_words, unknown_id=unknown_id)
    np.testing.assert_array_equal(pad(ids_of(vocabulary, texts), length), expected)


@given(TEXTS, st.integers(1, 10), st.integers(1, 30))
def test_batches_hold_every_text_once(texts, length, words):
    ids = ids_of(Vocabulary.fit(clean(strings(texts)), None), texts)
    rebuilt = np.full((len(texts), length), -1)
    for rows, batch in like_lengths(ids, length, words):
        assert (rebuilt[rows] == -1).all()
        rebuilt[rows] = np.pad(batch, ((0, 0), (length - batch.shape[1], 0)))
    np.testing.assert_array_equal(rebuilt, pad(ids, length))
