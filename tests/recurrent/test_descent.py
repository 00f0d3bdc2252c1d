import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from airline_sentiment.recurrent import Adam, clip


@given(st.floats(0.01, 100))
def test_clipping_keeps_the_direction_and_spares_a_short_gradient(limit):
    clipped = clip([np.array([3.0]), np.array([[0.0, -4.0]])], limit)
    expected = np.array([0.6, 0, -0.8]) * min(5, limit)
    assert_allclose(np.concatenate(clipped, axis=None), expected)


def test_adam_moves_as_that_of_keras_does():
    from airline_sentiment.training.framework import keras, tf

    ours, theirs = np.ones(5), keras.Variable(np.ones(5, "float32"))
    adam, oracle = Adam([ours], 0.1), keras.optimizers.Adam(0.1, epsilon=1e-8)
    for gradient in np.random.default_rng(0).normal(size=(10, 5)):
        adam.update([gradient])
        oracle.apply([tf.constant(gradient, "float32")], [theirs])
    assert_allclose(ours, theirs.numpy(), atol=1e-5)
