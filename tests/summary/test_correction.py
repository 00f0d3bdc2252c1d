import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ppi_py import ppi_mean_ci

from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.summary.correction import Guesses, estimate_share
from airline_sentiment.summary.shares import Share


def biased_model(random, posts, noise=0.25):
    """People call 32% complaints, and the model about half."""
    truth = (random.random(posts) < 0.32).astype(float)
    return truth, random.normal(0.37 + 0.55 * truth, noise).clip(0, 1)


def corrected(truth, guesses, labels):
    everyone = Guesses(len(guesses), guesses.sum(), guesses @ guesses, (guesses > 0.5).sum())
    return estimate_share(everyone, truth[:labels], guesses[:labels])


@given(st.integers(0, 1000), st.integers(100, 500), st.integers(50, 5000), st.floats(0.2, 2))
def test_the_interval_is_that_of_ppi_python(seed, labels, others, noise):
    truth, guesses = biased_model(np.random.default_rng(seed), labels + others, noise)
    share = corrected(truth, guesses, labels)
    expected = ppi_mean_ci(truth[:labels], guesses[:labels], guesses[labels:], alpha=0.05)
    assert [share.low, share.high] == pytest.approx(np.ravel(expected), abs=1e-6)


@pytest.mark.parametrize("labels", [100, 400])
def test_it_covers_the_truth_and_is_narrower_than_the_labels_alone(labels):
    random, covered, widths = np.random.default_rng(0), [], []
    for _ in range(2000):
        truth, guesses = biased_model(random, 10_000)
        share, alone = (
            corrected(truth, guesses, labels),
            Share(truth[:labels].sum(), labels).interval(),
        )
        covered.append(share.low <= truth.mean() <= share.high)
        widths.append((share.high - share.low) / (alone[1] - alone[0]))
    print(f"{labels} labels: covers {np.mean(covered):.1%}, {np.mean(widths):.2f} times as wide")
    assert 0.93 <= np.mean(covered) <= 0.97 and np.mean(widths) < 0.8


def test_only_a_files_sampled_rows_correct_its_share(summarize, figures, fortnight):
    truth, guesses = biased_model(np.random.default_rng(0), 3000)
    tweets = fortnight().assign(
        pred_negative=guesses,
        pred_sentiment=np.where(guesses > 0.5, "negative", "neutral"),
        sentiment=np.where(truth, "negative", "positive"),
    )
    assert figures(tweets)["complaint_share"]["labels"] == 0
    assert "labels of a random sample would settle it" in render_dashboard(summarize(tweets))
    share, expected = (
        figures(tweets.assign(review_sample=tweets.index < 300))["complaint_share"],
        corrected(truth, guesses, 300),
    )
    assert [share[it] for it in ("low", "high", "labels")] == pytest.approx(
        [expected.low, expected.high, 300]
    )
