"""One contract, for all three cells."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from airline_sentiment.recurrent import CELLS, LSTM

INPUTS, UNITS = 3, 4
KERAS_NAMES = {"rnn": "SimpleRNN", "gru": "GRU", "lstm": "LSTM"}
each_cell = pytest.mark.parametrize("name", CELLS)
sizes, seeds = st.integers(1, 4), st.integers(0, 1000)


def example(name, seed=0, batch=2, steps=6, inputs=INPUTS, units=UNITS):
    """A cell with biases that count, its inputs, and a weight in the loss for each output."""
    rng = np.random.default_rng(seed)
    cell = CELLS[name].random(inputs, units, 0.7, seed)
    cell.b += rng.normal(size=cell.b.shape)
    return cell, rng.normal(size=(batch, steps, inputs)), rng.normal(size=(batch, steps, units))


@each_cell
def test_outputs_and_gradients_equal_those_of_keras(name):
    from airline_sentiment.training.framework import keras, tf

    source, inputs, d_h = example(name, steps=12)
    layer = getattr(keras.layers, KERAS_NAMES[name])(UNITS, return_sequences=True)
    layer.build(inputs.shape)
    layer.set_weights(source.weights)
    variable = tf.Variable(inputs, dtype="float32")
    with tf.GradientTape() as tape:
        outputs = layer(variable)
        loss = tf.reduce_sum(outputs * d_h)

    cell = CELLS[name](*layer.get_weights())
    trace = cell.forward(inputs)
    assert_allclose(trace["h"], outputs, atol=1e-5, rtol=0)
    ours = cell.backward(trace, d_h)
    theirs = tape.gradient(loss, [*layer.weights, variable])
    for found, expected in zip([*ours.weights, ours.inputs], theirs, strict=True):
        assert_allclose(found, expected, atol=1e-5, rtol=1e-5)


@each_cell
@given(seed=seeds, batch=sizes, steps=sizes, inputs=sizes, units=sizes)
def test_gradients_equal_finite_differences(name, seed, batch, steps, inputs, units):
    cell, x, d_h = example(name, seed, batch, steps, inputs, units)
    gradients = cell.backward(cell.forward(x), d_h)
    rng = np.random.default_rng(seed + 1)
    for values, found in zip(
        [*cell.weights, x], [*gradients.weights, gradients.inputs], strict=True
    ):
        nudge = rng.normal(size=values.shape) * 1e-6
        losses = []
        for move in (nudge, -2 * nudge):
            values += move
            losses.append(np.sum(cell.forward(x)["h"] * d_h))
        values += nudge
        assert (losses[0] - losses[1]) / 2 == pytest.approx(np.sum(found * nudge), 1e-5, 1e-13)


@each_cell
def test_a_step_keeps_its_state_until_it_is_reset(name):
    cell, inputs, _ = example(name)
    trace = cell.forward(inputs)
    for row, sequence in enumerate(inputs):
        states = [cell.step(x) for x in sequence]
        for place, letter in enumerate(cell.STATE):
            assert_allclose([state[place] for state in states], trace[letter][row])
        cell.reset()


@each_cell
@pytest.mark.parametrize("steps", [0, 5])
def test_a_pass_returns_every_gate_and_huge_inputs_do_not_overflow(name, steps):
    cell, inputs, _ = example(name, steps=steps)
    with np.errstate(all="raise"):
        trace = cell.forward(inputs * 1e6)
    for letter in [*cell.GATES, "h"]:
        assert trace[letter].shape == (2, steps, UNITS)
        assert np.all(np.abs(trace[letter]) <= 1)


def test_a_new_cell_has_small_weights_and_no_bias():
    cell = LSTM.random(30, 40)
    assert [cell.W.std(), cell.U.std()] == pytest.approx([0.01, 0.01], rel=0.05)
    assert not cell.b.any()
