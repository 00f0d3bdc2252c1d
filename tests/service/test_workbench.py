import pandas as pd
import pytest
from playwright.sync_api import expect

from airline_sentiment.posts.labels import READABLE_REASONS

MARKUP = '<img src=x onerror="document.title=1">'


@pytest.fixture
def workbench(page, service):
    """The page, which may ask for nothing that is not the service's own."""
    expect.set_options(timeout=30_000)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(service.url)
    yield page
    assert all(url.removeprefix("blob:").startswith((service.url, "data:")) for url in asked)


def test_a_typed_tweet_is_explained(workbench, classifier):
    text = f"you lost my bag and the flight is delayed again {MARKUP}"
    expected = classifier.explain(text).to_json()
    workbench.get_by_label("Tweet", exact=True).fill(text)
    expect(workbench.locator("#sentiment")).to_have_text("negative")
    expect(workbench.locator("#reason")).to_have_text(READABLE_REASONS[expected["pred_reason"]])
    expect(workbench.locator("#words")).to_have_text(text)
    strongest = max(expected["words"], key=lambda word: word["weight"])["word"]
    assert strongest in workbench.locator("#words .toward").all_inner_texts()
    assert not workbench.locator("img").count()

    workbench.get_by_label("Tweet", exact=True).fill("")
    expect(workbench.locator("#answer")).to_be_hidden()


def test_a_chosen_file_comes_back_with_its_dashboard(workbench, sample_file, classifier):
    workbench.set_viewport_size({"width": 360, "height": 740})
    workbench.set_input_files("#file", sample_file)
    expect(workbench.frame_locator("#dashboard").locator("body")).to_contain_text("Zipwren")
    dashboard = workbench.frame_locator("#dashboard")
    dashboard.locator("nav a[href='#queue']").click()
    expect(dashboard.locator("#queue")).to_be_in_viewport()
    with workbench.expect_download() as saving:
        workbench.get_by_role("link", name="Download scored file").click()
    assert saving.value.suggested_filename == "sample_tweets-scored.csv"
    expected = classifier.predict(pd.read_csv(sample_file)["text"])["pred_sentiment"]
    assert list(pd.read_csv(saving.value.path())["pred_sentiment"]) == list(expected)
    assert workbench.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_page_asks_for_the_column_and_the_date_order(workbench, drop):
    column = "<b>said</b>"
    rows = "03/04/2026 10:00,late again,a\n04/04/2026 11:00,lovely crew,b\n"
    drop(workbench, **{"<i>.csv": f"created_at,{column},other\n{rows}"})
    expect(workbench.locator("#file-name")).to_have_text("<i>.csv")
    workbench.get_by_role("button", name=column).click()
    with workbench.expect_response(lambda answer: "date_order=day-first" in answer.url) as second:
        workbench.get_by_role("button", name="Day first").click()
    assert second.value.ok
    expect(workbench.locator("#dashboard")).to_be_visible()
    expect(workbench.locator("#question")).to_be_hidden()


def test_a_file_that_cannot_be_read_is_explained(workbench, drop):
    drop(workbench, **{"page.html": "<html><p>Sign in to download"})
    expect(workbench.get_by_role("alert")).to_contain_text(
        "Cannot read page.html: it is a web page"
    )
    expect(workbench.get_by_role("link", name="Download scored file")).to_be_hidden()


def test_one_upload_gives_a_download_and_a_dashboard_that_agree(workbench, drop):
    uploads = []
    workbench.on("request", lambda request: request.method == "POST" and uploads.append(request))
    drop(workbench, **{"old.tsv": "Body\tpred_sentiment\n" + "you lost my bag 😡\tpositive\n" * 3})
    expect(workbench.frame_locator("#dashboard").locator(".totals")).to_contain_text(
        "100% negative"
    )
    expect(workbench.locator("#messages")).to_contain_text("The text is in column 'Body'")
    with workbench.expect_download() as saving:
        workbench.get_by_role("link", name="Download scored file").click()
    assert (saving.value.suggested_filename, len(uploads)) == ("old-scored.tsv", 1)
    assert saving.value.path().read_text().startswith("\ufeffBody\t")
    assert set(pd.read_csv(saving.value.path(), sep="\t")["pred_sentiment"]) == {"negative"}


def test_the_page_asks_for_the_time_column_and_keeps_labels_when_it_scores_again(workbench, drop):
    rows = "".join(f"late {day},2026-03-1{day} 10:00,2026-04-1{day} 11:00\n" for day in range(5))
    drop(workbench, **{"a.csv": f"text,Eins,Zwei\n{rows}"})
    expect(workbench.get_by_role("alert")).to_contain_text("Which column says when")
    dashboard = workbench.frame_locator("#dashboard")
    workbench.get_by_role("button", name="Zwei").click()
    expect(dashboard.locator(".lead")).to_contain_text("Apr 2026")
    workbench.locator("#more summary").click()
    dashboard.locator("#queue li").first.get_by_role("button", name="positive").click()
    with workbench.expect_response(lambda answer: "files/both" in answer.url):
        workbench.get_by_role("button", name="Score again").click()
    expect(workbench.locator("#working")).to_be_hidden()
    expect(dashboard.locator("#queue [aria-pressed=true]")).to_have_text("positive")


def test_a_file_that_changed_on_disk_is_not_blamed_on_the_service(workbench, tmp_path):
    (path := tmp_path / "a.csv").write_text("text\nlate\n")
    workbench.set_input_files("#file", path)
    expect(workbench.locator("#dashboard")).to_be_visible()
    path.unlink()
    workbench.locator("#more summary").click()
    workbench.get_by_role("button", name="Score again").click()
    expect(workbench.get_by_role("alert")).to_contain_text("a.csv has changed or moved")
