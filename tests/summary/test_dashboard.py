import json

import pandas as pd
import pyarrow as pa
import pytest

from airline_sentiment.posts.reader import open_posts
from airline_sentiment.tables import write_table

MARKUP = "</script><img src=x onerror=\"document.title='run'\"><!--<script>"
AWKWARD = [
    "=1+1 and late",
    "@SUM(1+1)",
    "'=looks guarded",
    "-5 hours late",
    '@Alder plain, with "quotes"\nand a break 😡 &amp; more',
    "long " * 700 + "end",
]


def answers(page):
    return page.locator(".answer .value").all_inner_texts()


def saved_queue(page, path):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as CSV").click()
    download.value.save_as(path)
    return path


def test_the_top_says_what_is_getting_worse_and_for_whom(show, fortnight):
    tweets = fortnight()
    assert answers(show(tweets))[:3] == ["No clear change", "None stands out", "Late flight"]
    turned = (tweets["airline"] == "Birch") & (tweets["created_at"] >= "2026-03-09")
    tweets.loc[turned, "pred_sentiment"] = "negative"
    assert answers(show(tweets))[:2] == ["Yes, worse", "Birch"]
    tweets.loc[turned, "pred_sentiment"] = "neutral"
    assert answers(show(tweets))[0] == "No, better"


def test_a_small_sample_is_no_finding(show, fortnight):
    tweets = fortnight()
    tweets.loc[:2, ["airline", "pred_sentiment"]] = ["Tiny", "negative"]
    page = show(tweets)
    assert answers(page)[1] == "None stands out"
    assert "100% 44–100%" in page.locator("#airlines tr", has_text="Tiny").inner_text()


def test_each_reason_has_the_models_error_rate(show, classifier, sample_file):
    checked = classifier.manifest.validation["reasons"]["Late Flight"]
    row = show(sample_file).locator(".reasons tr", has_text="Late flight")
    assert (
        row.locator(".error")
        .inner_text()
        .startswith(f"{1 - checked['right'] / checked['called']:.0%}")
    )


@pytest.mark.parametrize("width", [360, 1280])
def test_the_page_fits_the_screen_and_fetches_nothing(page, show, sample_file, width):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": width, "height": 800})
    assert show(sample_file).evaluate("document.documentElement.scrollWidth") == width
    assert requests == [page.url]


def test_markup_stays_text_everywhere(show, fortnight):
    tweets = fortnight(600).replace({"Alder": MARKUP, "Late Flight": MARKUP})
    surge = tweets[tweets["pred_reason"] == MARKUP].assign(created_at="2026-03-05 09:00")
    tweets = pd.concat([tweets, surge, surge[:1].assign(created_at=MARKUP)]).assign(text=MARKUP)
    page = show(tweets.rename(columns={"created_at": MARKUP}), name=MARKUP, time_column=MARKUP)
    assert page.locator("img").count() == 0
    for place in ("h1", "#spikes blockquote", "#complaints .tweet", "#queue .tweet"):
        assert page.locator(place).first.inner_text() == MARKUP


def test_complaints_can_be_filtered_and_searched(show, fortnight):
    tweets = fortnight(300)
    section = show(tweets).locator("#complaints")
    section.get_by_label("Airline").select_option("Birch")
    section.get_by_label("Reason").select_option(label="Late flight")
    wanted = tweets.query("airline == 'Birch' and pred_reason == 'Late Flight'")
    surest = wanted.sort_values("pred_confidence", ascending=False, kind="stable")["text"].tolist()
    assert section.locator(".tweet").all_inner_texts() == surest[:8]
    section.get_by_role("button", name="Show more").click()
    assert section.locator(".tweet").all_inner_texts() == surest[:33]
    section.get_by_label("Search").fill("TWEET 2")
    assert section.locator(".tweet").all_inner_texts() == [it for it in surest if "2" in it][:8]


def test_the_saved_queue_is_whole_and_guarded_as_predict_would(show, tmp_path):
    source = tmp_path / "source.csv"
    with write_table(source) as writer:
        writer.write(pa.record_batch({"text": AWKWARD}))
    saved = saved_queue(show(source), tmp_path / "queue.csv")
    assert saved.read_bytes().startswith(b"\xef\xbb\xbftext,sentiment,reason,review_sample,")
    cells = pd.read_csv(saved).sort_values("row")
    assert cells["text"].tolist() == pd.read_csv(source)["text"].tolist() != AWKWARD
    assert cells["sentiment"].isna().all()
    with open_posts(saved) as reader:
        assert sorted(next(iter(reader)).texts.to_pylist()) == sorted(AWKWARD)


def test_labels_set_in_the_page_reach_evaluate(show, fortnight, cli, small_model, tmp_path):
    page = show(fortnight().assign(text=lambda it: [f"late {'z' * n}" for n in range(len(it))]))
    rows = page.locator("#queue li")
    for place, label in enumerate(["negative", "neutral", "positive", "negative", "positive"]):
        rows.nth(place).get_by_role("button", name=label).click()
    rows.first.get_by_label("True reason").select_option(label="Lost luggage")
    assert page.locator("#labelled").inner_text() == "5 of 800 labelled"
    saved = saved_queue(page, tmp_path / "queue.csv")
    first = pd.read_csv(saved).loc[:1, ["sentiment", "reason", "review_sample"]].fillna("")
    assert first.to_numpy().tolist() == [["negative", "Lost Luggage", False], ["neutral", "", True]]
    cli("evaluate", saved, "--model", small_model, "--output", tmp_path / "report")
    metrics = json.loads((tmp_path / "report" / "metrics.json").read_text())
    assert metrics["splits"]["all"]["rows"] == 2  # The sampled rows alone measure accuracy.
