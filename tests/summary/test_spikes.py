import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.stats import fisher_exact

from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.summary.windows import log_fisher_p

START = pd.Timestamp("2026-03-11 13:00")
END = START + pd.Timedelta(hours=3)
CANCELLED = {"pred_sentiment": "negative", "pred_reason": "Cancelled Flight", "text": "cancelled"}


def added(tweets, rows, start=START, end=END, **columns):
    times = pd.date_range(start, end, rows + 1)[:-1].floor("min")
    extra = tweets.sample(rows, random_state=0).assign(created_at=times, **columns)
    return pd.concat([tweets, extra], ignore_index=True)


def spikes_in(summary):
    period, airlines = summary.axes.period, summary.axes.airlines.listed
    surges = [spike.surge for spike in summary.spikes]
    names = {None: None, **dict(enumerate(airlines))}
    return [
        (period.start_of(it.start), period.start_of(it.end), names[it.airline]) for it in surges
    ]


def test_added_complaints_are_found_with_their_reason_and_examples(summarize, fortnight):
    summary = summarize(added(fortnight(), 40, airline="Cedar", **CANCELLED))
    assert spikes_in(summary) == [(START, END, "Cedar")]
    (spike,) = summary.spikes
    assert (spike.reason, spike.with_reason) == ("Cancelled Flight", 40)
    assert [tweet["text"] for tweet in spike.examples] == ["cancelled"]


@pytest.mark.parametrize("airline", [None, "Cedar"])
def test_a_shift_in_share_is_found_without_any_added_tweet(summarize, fortnight, airline):
    tweets = fortnight(15_000)
    turned = tweets["created_at"].between(START, END, "left")
    if airline:
        turned &= tweets["airline"] == airline
    tweets.loc[turned, list(CANCELLED)] = list(CANCELLED.values())
    assert spikes_in(summarize(tweets)) == [(START, END, airline)]


def test_a_surge_of_days_in_a_file_of_bare_dates(summarize, fortnight):
    start, end = pd.Timestamp("2026-03-10"), pd.Timestamp("2026-03-12")
    tweets = added(fortnight(), 500, start, end, **CANCELLED)
    assert spikes_in(summarize(tweets.assign(created_at=tweets["created_at"].dt.date))) == [
        (start, end, None)
    ]


def test_a_spike_is_listed_even_among_many_clearer_ones(summarize, fortnight):
    tweets = added(fortnight(), 40, airline="Cedar", **CANCELLED)
    for hour, start in enumerate(pd.date_range("2026-03-02", periods=6)):
        start += pd.Timedelta(hours=hour)
        tweets = added(
            tweets, 90, start, start + pd.Timedelta(hours=1), airline="Birch", **CANCELLED
        )
    summary = summarize(tweets)
    assert {end - start for start, end, _ in spikes_in(summary)} == {pd.Timedelta(hours=1)}
    _, lesser = render_dashboard(summary).split("Lesser spikes (2)")
    assert "Wed 11 Mar 2026, 13:00–16:00" in lesser


def test_the_daily_rhythm_is_no_spike(summarize, fortnight):
    summary = summarize(fortnight(40_000))
    assert not summary.spikes and not summary.rushes


def test_a_rush_in_the_usual_mix_is_noted_without_an_alarm(summarize, fortnight):
    tweets = fortnight()
    daytime = tweets[tweets["created_at"].dt.hour < 18]
    summary = summarize(pd.concat([added(daytime, 150), tweets.drop(daytime.index)]))
    assert not summary.spikes and "Busy times" in render_dashboard(summary)
    assert [summary.axes.period.start_of(rush.start) for rush in summary.rushes] == [START]


def test_shuffled_times_raise_an_alarm_in_at_most_one_run_of_twenty(summarize, fortnight):
    tweets = added(fortnight(1000), 100, airline="Cedar", **CANCELLED)
    assert summarize(tweets).spikes
    random = np.random.default_rng(0)
    shuffles = (
        tweets.assign(created_at=random.permutation(tweets["created_at"])) for _ in range(100)
    )
    assert sum(bool(summarize(shuffled).spikes) for shuffled in shuffles) <= 5


@given(st.integers(1, 300), st.integers(0, 300), st.integers(0, 3000), st.integers(1, 3000))
def test_the_p_value_is_fishers_or_slightly_above(a, b, c, d):
    assume(a * d > 2 * b * c)
    exact = fisher_exact([[a, b], [c, d]], alternative="greater").pvalue
    assume(exact > 1e-250)
    assert 0.999 < np.exp(log_fisher_p(*np.array([a, b, c, d], float))) / exact < 1.2
