import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from airline_sentiment import UserError
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.summary.shares import Share


def tweets_by_airline(summary):
    names = [*summary.axes.airlines.listed, None]
    return dict(zip(names, summary.tallies.sentiments.sum(1).tolist(), strict=True))


def test_counts_equal_those_of_predict(summarize, classifier, sample_file):
    tweets = pd.read_csv(sample_file)
    expected = pd.crosstab(tweets["airline"], classifier.predict(tweets["text"])["pred_sentiment"])
    summary = summarize(sample_file)
    expected = expected.loc[summary.axes.airlines.listed, list(SENTIMENTS)]
    assert summary.tallies.sentiments[:-1].tolist() == expected.to_numpy().tolist()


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
    assert summary.tallies.for_review == tweets["pred_review"].sum()
    assert render_dashboard(summary) == render_dashboard(summarize(tweets))


def test_an_unknown_prediction_is_refused_with_its_row(summarize):
    with pytest.raises(UserError, match="'angry' in row 2"):
        summarize({"text": ["a", "b"], "pred_sentiment": ["Negative", "angry"]})


def test_error_rates_are_not_claimed_for_a_file_scored_earlier(summarize, fortnight, sample_file):
    caveat = "perhaps by another model"
    assert caveat in render_dashboard(summarize(fortnight(100)))
    assert caveat not in render_dashboard(summarize(sample_file))


def test_the_airline_falls_back_on_the_handle_addressed(summarize):
    texts = ["@AlderAir late", ".@alderair hi", "RT @fan: @AlderAir wow", "@pal hi", "me@Birch.com"]
    assert tweets_by_airline(summarize({"text": texts})) == {"@AlderAir": 3, None: 2}
    named = {"text": texts, "Carrier": ["Alder Air", "Alder Air", "", "Birch", " birch"]}
    assert tweets_by_airline(summarize(named)) == {"Alder Air": 3, "Birch": 2, None: 0}


def test_an_airline_that_comes_after_thousands_of_others_is_listed(summarize):
    airlines = [f"name {number}" for number in range(20_000)] + ["Birch"] * 50
    summary = summarize({"text": "late", "airline": airlines, "pred_sentiment": "negative"})
    assert next(iter(tweets_by_airline(summary).items())) == ("Birch", 50)


def test_phrases_are_those_that_tell_reasons_apart(summarize):
    texts = [f"@Alder my {it} again today {n}" for n in range(20) for it in ("lost bag", "delay")]
    reasons = ["Lost Luggage", "Late Flight"] * 20
    summary = summarize({"text": texts, "pred_sentiment": "negative", "pred_reason": reasons})
    phrases = dict(zip(summary.axes.reasons.listed, summary.phrases, strict=True))
    assert phrases == {"Lost Luggage": ["lost bag"], "Late Flight": ["delay"]}


def test_the_queue_holds_the_hardest_rows_and_a_fair_sample_of_all(summarize, fortnight):
    tweets = fortnight(40_000)
    queue = pd.DataFrame(summarize(tweets).queue.tweets)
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
    assert summary.queue.too_long == 500
    assert len(render_dashboard(summary).encode()) < 5_000_000


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"text": ["late"]}, "Name one with --time-column"),
        ({"text": ["late"]}, "Name a column with --airline-column"),
        ({"text": ["late"], "date": ["soon"]}, "No tweet has a readable time"),
        ({"text": ["late"], "date": ["2026-03-01"]}, "span fewer than"),
        ({"text": ["late"], "pred_sentiment": ["negative"]}, "have no pred_reason"),
        ({"text": ["fine"], "pred_sentiment": ["positive"]}, "No tweet is a complaint"),
        ({"text": [" "], "date": ["2026-03-01"]}, "no tweet with a label"),
        ({"text": [], "date": []}, "no tweet with a label"),
    ],
)
def test_a_section_without_data_says_why(summarize, table, reason):
    assert reason in render_dashboard(summarize(table))


@given(st.integers(0, 500), st.integers(1, 500))
def test_intervals_are_wilsons(part, rest):
    expected = binomtest(part, part + rest).proportion_ci(method="wilson")
    assert Share(part, part + rest).interval() == pytest.approx(tuple(expected), abs=1e-9)
