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
    counts, start_of = summary.counts, summary.counts.period.start_of
    return sorted(
        (start_of(it.start), start_of(it.end), counts.airline(it.airline)) for it in summary.spikes
    )


def test_added_complaints_are_found_with_their_topic_and_examples(summarize, fortnight):
    summary = summarize(added(fortnight(), 40, airline="Cedar", **CANCELLED))
    assert spikes_in(summary) == [(START, END, "Cedar")]
    (spike,) = summary.spikes
    assert (summary.counts.topic(spike.topic), spike.complaints) == ("cancellation", 40)
    assert [post["text"] for post in summary.quotes.of_spikes[0]] == ["cancelled"]


@pytest.mark.parametrize("hours", [8, 21, 24])
def test_two_spikes_within_a_day_or_so_stay_two(summarize, fortnight, hours):
    later = pd.Timedelta(hours=hours)
    tweets = added(fortnight(), 60, airline="Cedar", **CANCELLED)
    tweets = added(tweets, 60, START + later, END + later, airline="Cedar", **CANCELLED)
    assert spikes_in(summarize(tweets)) == [
        (START, END, "Cedar"),
        (START + later, END + later, "Cedar"),
    ]


def test_one_topic_can_spike_while_all_complaints_do_not(figures, fortnight):
    tweets = fortnight(30_000)
    turned = tweets["created_at"].between(START, END, "left") & (tweets["pred_reason"] != "")
    tweets.loc[turned, "pred_reason"] = "Lost Luggage"
    assert [(it["topic"], it["start"][:13]) for it in figures(tweets)["spikes"]] == [
        ("lost_bag", "2026-03-11T13")
    ]


def test_a_late_start_of_collection_is_a_gap_and_no_spike_or_change(figures, fortnight):
    late = fortnight(9000, seed=1).assign(airline="Dogwood")
    late.loc[::2, ["pred_sentiment", "pred_reason"]] = ["negative", "Late Flight"]
    stray = late[:1].assign(created_at=pd.Timestamp("2026-03-04 12:00"))
    found = figures(pd.concat([fortnight(), late[late["created_at"] >= "2026-03-12 15:00"], stray]))
    assert found["gaps"] == [
        {
            "airline": "Dogwood",
            "start": "2026-03-02T00:00:00+00:00",
            "end": "2026-03-12T15:00:00+00:00",
        }
    ]
    assert (found["spikes"], found["change"]["verdict"]) == ([], "unchanged")


def test_quiet_days_before_a_crisis_are_no_gap_and_a_late_post_hides_no_rise(figures, fortnight):
    crisis = fortnight(8400, seed=1).query("created_at >= '2026-03-11'")
    late = crisis[:1].assign(created_at=pd.Timestamp("2026-03-25"))
    found = figures(pd.concat([fortnight(140), crisis, late]))
    assert (found["gaps"], found["change"]["verdict"]) == ([], "worse")


def test_days_with_nothing_collected_are_one_gap_and_no_fall(figures, fortnight):
    tweets = fortnight(8000)
    found = figures(tweets[~tweets["created_at"].between("2026-03-10", "2026-03-13")])
    assert [(it["airline"], it["end"][:10]) for it in found["gaps"]] == [(None, "2026-03-13")]
    assert found["change"]["verdict"] == "unchanged"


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
    _, lesser = render_dashboard(summary).split("Lesser spikes (2)")
    assert (
        "Wed 11 Mar 2026, 13:00–16:00" in lesser
        and "Cancellations" in lesser
        and ">cancelled<" in lesser
    )


def test_the_daily_rhythm_is_no_spike(summarize, fortnight):
    summary = summarize(fortnight(40_000))
    assert not summary.spikes and not summary.rushes


def test_a_rush_in_the_usual_mix_is_noted_without_an_alarm(summarize, fortnight):
    tweets = fortnight()
    daytime = tweets[tweets["created_at"].dt.hour < 18]
    summary = summarize(pd.concat([added(daytime, 150), tweets.drop(daytime.index)]))
    assert not summary.spikes and "Busy times" in render_dashboard(summary)
    assert [summary.counts.period.start_of(rush.start) for rush in summary.rushes] == [START]


def test_shuffled_times_seldom_raise_an_alarm(summarize, fortnight):
    tweets = added(fortnight(1000), 100, airline="Cedar", **CANCELLED)
    assert summarize(tweets).spikes
    random = np.random.default_rng(0)
    shuffles = (
        tweets.assign(created_at=random.permutation(tweets["created_at"])) for _ in range(60)
    )
    assert sum(bool(summarize(shuffled).spikes) for shuffled in shuffles) <= 1


@given(st.integers(1, 300), st.integers(0, 300), st.integers(0, 3000), st.integers(1, 3000))
def test_the_p_value_is_fishers_or_slightly_above(a, b, c, d):
    assume(a * d > 2 * b * c)
    exact = fisher_exact([[a, b], [c, d]], alternative="greater").pvalue
    assume(exact > 1e-250)
    assert 0.999 < np.exp(log_fisher_p(*np.array([a, b, c, d], float))) / exact < 1.2
