import json

import pandas as pd
import pyarrow as pa
import pytest
from playwright.sync_api import expect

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
    assert answers(show(tweets))[:3] == ["No clear change", "None stands out", "Delays"]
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
    tweets = pd.concat([tweets, surge, surge[:1].assign(created_at=MARKUP)]).assign(
        text=MARKUP, author=f"by {MARKUP}", id=lambda it: range(len(it)), url="javascript:alert(1)"
    )
    page = show(tweets.rename(columns={"created_at": MARKUP}), name=MARKUP, time_column=MARKUP)
    assert page.locator("img, a[href^=javascript]").count() == 0
    for place in ("h1", "#spikes .tweet", "#complaints .tweet", "#queue .tweet"):
        assert page.locator(place).first.inner_text() == MARKUP


def test_a_filter_gives_the_true_total_and_examples_of_every_kind(show, fortnight):
    tweets = fortnight(20_000)
    rare = {
        "airline": "Birch",
        "pred_sentiment": "negative",
        "pred_reason": "Flight Booking Problems",
    }
    tweets.loc[:107, [*rare, "pred_confidence"]] = [*rare.values(), 0.4]
    section = show(tweets).locator("#complaints")
    section.get_by_label("Airline").select_option("Birch")
    section.get_by_label("Topic").select_option(label="Booking")
    assert section.locator(".count").inner_text().startswith("Complaints in all: 108. Showing 5 ")
    assert set(section.locator(".tweet").all_inner_texts()) <= set(tweets["text"][:108])


def test_urgent_posts_come_first_with_their_author_and_link(show, fortnight):
    tweets = fortnight(300).assign(author="ann", id=range(300), pred_urgent=False, url="")
    urgent = {
        "text": "We’re stuck",
        "pred_urgent": True,
        "pred_confidence": 0.4,
        "url": "https://example.org/7",
    }
    tweets.loc[7, list(urgent)] = list(urgent.values())
    section = show(tweets).locator("#complaints")
    assert all(it in section.locator("li").first.inner_text() for it in ("stuck", "@ann", "id 7"))
    assert section.get_by_role("link", name="Open").get_attribute("href") == urgent["url"]
    section.get_by_label("Search").fill("WE'RE")
    assert section.locator(".tweet").all_inner_texts() == ["We’re stuck"]


def test_fourteen_airlines_fit_a_sheet_of_a4_and_the_screen_may_be_dark(show, fortnight):
    tweets = fortnight().assign(
        airline=lambda it: [f"Long-Named Airways {n % 14}" for n in it.index]
    )
    page = show(tweets)
    paper = "getComputedStyle(document.querySelector('.card')).backgroundColor"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(paper) != "rgb(255, 255, 255)"
    page.set_viewport_size({"width": 703, "height": 1000})  # A4, less its margins.
    page.emulate_media(media="print")
    assert page.evaluate(paper) == "rgb(255, 255, 255)"
    assert page.evaluate("document.documentElement.scrollWidth") == 703
    assert page.locator(".heat thead th").count() == 14


def test_labels_stay_in_the_browser_and_a_saved_queue_can_be_loaded(show, fortnight, tmp_path):
    page = show(fortnight(100).assign(text=lambda it: it["text"] + ', "late"\nagain'))
    for place in range(2):
        page.locator("#queue li").nth(place).get_by_role("button", name="neutral").click()
    page.reload()
    assert page.locator("#labelled").inner_text().startswith("2 of")
    cells = pd.read_csv(saved_queue(page, tmp_path / "queue.csv"))
    cells.loc[5, "sentiment"] = "Positive"
    cells.to_csv(tmp_path / "excel.csv", sep=";", index=False)
    page.evaluate("localStorage.clear()")
    page.reload()
    page.set_input_files("#saved", tmp_path / "excel.csv")
    expect(page.locator("#kept")).to_have_text("Labels loaded: 3.")
    assert page.locator("#queue [aria-pressed=true]").all_inner_texts() == [
        "neutral",
        "neutral",
        "positive",
    ]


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
    cells = pd.read_csv(saved)
    assert cells["pred_sentiment"].isna().equals(cells["review_sample"])
    assert cells["time"].str.endswith("+0000").all()
    cli("evaluate", saved, "--model", small_model, "--output", tmp_path / "report")
    metrics = json.loads((tmp_path / "report" / "metrics.json").read_text())
    assert metrics["splits"]["all"]["rows"] == 2  # The sampled rows alone measure accuracy.
