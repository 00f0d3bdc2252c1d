import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from airline_sentiment.inference.heads import Calibration, Head

LABELS = list("abcde")


@given(
    arrays(
        np.float32, st.tuples(st.integers(0, 6), st.just(5)), elements=st.floats(0, 1, width=32)
    ),
    st.integers(0, 1),
    st.sampled_from([None, 3]),
)
def test_any_of_gives_the_labels_that_pass_likeliest_first(probabilities, fewest, most):
    head = Head("tags", "any_of", LABELS, Calibration(threshold=0.25), fewest=fewest, most=most)
    is_asked = np.arange(len(probabilities)) != 1
    expected = []
    for row, asked in zip(probabilities, is_asked, strict=True):
        ranked = sorted(LABELS, key=lambda label: -row[LABELS.index(label)])
        given = ranked[: max(int((row >= 0.25).sum()), fewest)][:most]
        expected.append(";".join(given) if asked and given else None)
    assert head.answers(probabilities, is_asked).to_pylist() == expected
