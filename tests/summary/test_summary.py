import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from airline_sentiment import UserError
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.reports.summary_file import figures_of
from airline_sentiment.summary.shares import Share


def test_counts_equal_those_of_predict(summarize, classifier, sample_file):
    tweets = pd.read_csv(sample_file)
    scored = classifier.predict(tweets["text"]).query("pred_note != 'unknown_words'")
    expected = pd.crosstab(tweets["airline"], scored["pred_sentiment"])
    summary = summarize(sample_file)
    expected = expected.loc[summary.counts.airlines, list(SENTIMENTS)]
    assert summary.counts.posts.sum(0)[:-1, :3].tolist() == expected.to_numpy().tolist()


def test_the_command_finds_the_samples_outage(cli, sample_file, tmp_path):
    done = cli("summarize", sample_file, "--output", tmp_path / "page.html")
    assert "tweets: 902" in done.stderr and "spikes: 1" in done.stderr
    assert "Wed 11 Mar 2026, 17:00–" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_the_command_never_replaces_its_input(cli, tmp_path):
    path = tmp_path / "tweets.csv"
    path.write_text("text\nlate again\n")
    assert "input file itself" in cli("summarize", path, "--output", path, status=2).stderr
    assert path.read_text() == "text\nlate again\n"


def test_a_scored_file_reads_the_same_after_excel(summarize, fortnight, tmp_path):
    tweets, saved = fortnight(500), tmp_path / "excel.csv"
    flags = tweets["pred_review"].map({True: "TRUE", False: "FALSE"})
    layout = {"sep": ";", "decimal": ",", "date_format": "%d.%m.%Y %H:%M", "encoding": "utf-8-sig"}
    tweets.assign(pred_review=flags).to_csv(saved, index=False, **layout)
    summary = summarize(saved)
    assert summary.for_review == tweets["pred_review"].sum()
    assert figures_of(summary) == figures_of(summarize(tweets))


def test_an_unknown_prediction_is_refused_with_its_row(summarize):
    with pytest.raises(UserError, match="'angry' in row 2"):
        summarize({"text": ["a", "b"], "pred_sentiment": ["Negative", "angry"]})


def test_rows_without_a_prediction_are_scored_and_the_others_kept(figures, classifier, sample_file):
    tweets = pd.read_csv(sample_file)
    whole = figures(tweets[450:])
    half = figures(tweets.assign(pred_sentiment=["positive"] * 450 + [""] * 452))
    assert (half["tweets"], half["complaints"]) == (902, whole["complaints"])
    assert set(half["models"]) == {None, classifier.manifest.credit}


def test_posts_that_the_model_cannot_read_stay_out_and_can_cost_the_verdict(summarize, fortnight):
    tweets = fortnight(1000).assign(pred_note="")
    tweets.loc[:299, ["pred_sentiment", "pred_note"]] = ["negative", "unknown_words"]
    found = figures_of(summary := summarize(tweets))
    assert found["tweets"] == 1000 and "cannot read 300 of 1,000" in render_dashboard(summary)
    assert found["complaint_share"]["estimate"] == pytest.approx(
        (tweets["pred_sentiment"][300:] == "negative").mean()
    )
    tweets.loc[:599, "pred_note"] = "unknown_words"
    summary = summarize(tweets)
    assert figures_of(summary)["change"] is None and ">No verdict<" in render_dashboard(summary)


def test_three_times_the_complaints_at_the_same_share_is_worse(summarize, fortnight):
    more = fortnight(6000, seed=1)
    summary = summarize(pd.concat([fortnight(), more[more["created_at"] >= "2026-03-09"]]))
    assert figures_of(summary)["change"]["verdict"] == "worse"
    assert "Yes, more complaints" in render_dashboard(summary)


def test_another_mix_of_airlines_is_no_change_of_share(figures, fortnight):
    tweets, random = fortnight(20_000), np.random.default_rng(1)
    is_sour = random.random(len(tweets)) < np.where(tweets["created_at"] >= "2026-03-09", 0.7, 0.3)
    is_complaint = random.random(len(tweets)) < np.where(is_sour, 0.8, 0.2)
    columns = {
        "airline": np.where(is_sour, "Sour", "Sweet"),
        "pred_sentiment": np.where(is_complaint, "negative", "neutral"),
    }
    before, after = figures(tweets.assign(**columns))["change"]["share"]
    assert after == pytest.approx(before, abs=0.02)


def test_the_top_names_the_topic_of_the_spike_that_it_names(summarize, fortnight):
    tweets = fortnight()
    surge = {"airline": "Cedar", "pred_sentiment": "negative", "pred_reason": "Lost Luggage"}
    early = tweets[:30].assign(created_at=pd.Timestamp("2026-03-03 09:10"), **surge)
    summary = summarize(pd.concat([tweets, early]))
    focus, counts = summary.focus, summary.counts
    assert (focus.why, counts.airline(focus.airline), counts.topic(focus.topic)) == (
        "spike",
        "Cedar",
        "lost_bag",
    )
    assert counts.topics[0] == "delay"


def test_we_are_set_against_the_rest_by_topic(figures, fortnight):
    tweets = fortnight(6000)
    tweets.loc[tweets["airline"] == "Cedar", "pred_reason"] = "Lost Luggage"
    us = figures(tweets, airline="@cedar")["us"]
    assert us["name"] == "Cedar"
    assert {it["topic"]: it["direction"] for it in us["topics"]} == {"lost_bag": 1, "delay": -1}
    with pytest.raises(UserError, match=r"`airline`.*'Alder', 'Birch', 'Cedar'"):
        figures(tweets, airline="Elm")


def test_both_named_days_are_included(figures, fortnight):
    tweets = fortnight()
    found = figures(tweets, since="2026-03-04", until="2026-03-05")
    assert found["tweets"] == tweets["created_at"].dt.day.isin([4, 5]).sum()
    assert found["tweets"] + sum(found["set_aside"].values()) == len(tweets)
    with pytest.raises(UserError, match="`since`"):
        figures(tweets, since="last week")


def test_an_airline_that_comes_after_thousands_of_others_is_listed(summarize):
    airlines = [f"name {number}" for number in range(20_000)] + ["Birch"] * 50
    summary = summarize({"text": "late", "airline": airlines, "pred_sentiment": "negative"})
    assert (summary.airlines[0]["name"], summary.airlines[0]["tweets"]) == ("Birch", 50)


def test_phrases_are_those_that_tell_topics_apart(summarize):
    texts = [f"@Alder my {it} again today {n}" for n in range(20) for it in ("lost bag", "delay")]
    reasons = ["Lost Luggage", "Late Flight"] * 20
    summary = summarize({"text": texts, "pred_sentiment": "negative", "pred_reason": reasons})
    phrases = dict(zip(summary.counts.topics, summary.quotes.phrases, strict=True))
    assert phrases == {"lost_bag": ["lost bag"], "delay": ["delay"]}


def test_the_queue_holds_the_hardest_rows_and_a_fair_sample_of_all(summarize, fortnight):
    tweets = fortnight(40_000)
    queue = pd.DataFrame(summarize(tweets).quotes.queue)
    sample, hard = queue[queue["review_sample"]], queue[~queue["review_sample"]]
    assert len(sample) == len(hard) == 400 and queue["row"].is_unique
    assert queue["text"].tolist() == tweets["text"][queue["row"] - 1].tolist()
    assert hard["pred_confidence"].max() <= tweets["pred_confidence"].nsmallest(420).max()
    assert sample["pred_review"].mean() == pytest.approx(tweets["pred_review"].mean(), abs=0.07)
    assert np.histogram(sample["row"], 4, (0, len(tweets)))[0].min() > 70


def test_the_page_stays_small_whatever_the_file_holds(summarize, fortnight):
    tweets = fortnight(1000)
    tweets["text"] += ["😡" * 3000, "<" * 5000] * 500
    tweets["airline"] = tweets["pred_reason"] = tweets["text"]
    tweets["created_at"] = pd.date_range("1975", "2095", len(tweets))
    summary = summarize(tweets)
    assert summary.quotes.too_long > 150
    assert len(render_dashboard(summary).encode()) < 5_000_000


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"text": ["late"]}, "Name the column with --time-column"),
        ({"text": ["late"]}, "Name a column with --airline-column"),
        ({"text": ["late"], "date": ["soon"]}, "No post has a readable time"),
        ({"text": ["late"], "date": ["2026-03-01"]}, "span fewer than"),
        ({"text": ["late"], "pred_sentiment": ["negative"]}, "have no topic or reason"),
        ({"text": ["fine"], "pred_sentiment": ["positive"]}, "No post is a complaint"),
        ({"text": [" "], "date": ["2026-03-01"]}, "post that the model can read"),
        ({"text": [], "date": []}, "post that the model can read"),
    ],
)
def test_a_section_without_data_says_why(summarize, table, reason):
    assert reason in render_dashboard(summarize(table))


@given(st.integers(0, 500), st.integers(1, 500))
def test_intervals_are_wilsons(part, rest):
    expected = binomtest(part, part + rest).proportion_ci(method="wilson")
    assert Share(part, part + rest).interval() == pytest.approx(tuple(expected), abs=1e-9)
