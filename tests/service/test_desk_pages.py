import re

import pandas as pd
import pytest
from playwright.sync_api import expect

MARKUP = '<img src=x onerror="document.title=1">'
STUCK = "@KLM we’re stuck at the gate, my mother needs her insulin now, please send help"
LOST = "@KLM you lost my bag and nobody answers, awful"
THREAD = pd.DataFrame(
    [
        (1, "dan", "2026-03-01 08:00", "@KLM thank you, lovely crew!", None),
        (2, "bob", "2026-03-02 09:00", f"{LOST} {MARKUP}", "javascript:alert(1)"),
        (3, "cat", "2026-03-01 09:00", "@Iberia habéis perdido mi maleta otra vez, fatal", None),
        (4, "ann", "2026-03-03 10:00", STUCK, "https://example.org/4"),
    ],
    columns=["id", "author", "date", "text", "url"],
)


@pytest.fixture(params=[390, 1280])
def screen(page, request):
    """A page that asks no other host for anything, and ends no wider than its window."""
    asked = []
    page.on("request", lambda it: asked.append(it.url))
    page.set_viewport_size({"width": request.param, "height": 800})
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= request.param
    assert all(url.startswith(("http://127.0.0.1:", "data:")) for url in asked)


def authors(page):
    return page.locator("#posts .about b")


def test_the_inbox(screen, desks):
    desks.add(THREAD)
    with desks.start() as desk:
        screen.goto(desk.url)
        expect(authors(screen)).to_have_text(["@ann", "@cat", "@bob", "@dan"])
        assert screen.locator("main img").count() == 0
        assert [
            it.get_attribute("href") for it in screen.get_by_text("Open the original").all()
        ] == ["https://example.org/4"]

        for name in ("Mark answered", "Undo", "Mark answered"):
            screen.locator("#posts li").first.get_by_role("button", name=name).click()
        expect(screen.locator("#posts li").first).to_contain_text("Undo")
        desks.add(
            {
                "id": [9],
                "author": "KLM",
                "date": "2026-03-04",
                "text": "@bob so sorry",
                "reply_to": 2,
            }
        )
        screen.reload()
        expect(authors(screen)).to_have_text(["@cat", "@dan", "@bob", "@ann"])

        for query, found in {
            "q=WE'RE+stuck": ["@ann"],
            "q=habeis": ["@cat"],
            "language=es&airline=Iberia": ["@cat"],
            "sentiment=positive": ["@dan"],
            "since=2026-03-02&until=2026-03-02": ["@bob"],
        }.items():
            screen.goto(f"{desk.url}/?{query}")
            expect(authors(screen)).to_have_text(found)
        screen.get_by_role("link", name="Thread and why").click()
        expect(screen.locator("blockquote")).to_contain_text(["you lost my bag", "so sorry"])
        assert screen.locator("#words .toward").count() and not screen.locator("main img").count()

        screen.goto(f"{desk.url}/?state=answered")
        screen.get_by_label("Topic").select_option("lost_bag")
        expect(authors(screen)).to_have_text(["@bob"])
        assert screen.url == f"{desk.url}/?topic=lost_bag&state=answered"
        with screen.expect_download() as saving:
            screen.get_by_role("link", name="CSV").click()
        assert pd.read_csv(saving.value.path())[["author", "answered"]].values.tolist() == [
            ["bob", True]
        ]


def test_labelling(screen, desks, posts):
    desks.add(posts)
    with desks.start() as desk:
        screen.goto(f"{desk.url}/label")
        assert not screen.locator("main .pill, [aria-pressed=true]").count()
        screen.get_by_text("Name your own categories").click()
        screen.get_by_label("Question").fill("team")
        screen.get_by_label("Its categories").fill("Bags, Care")
        screen.get_by_role("button", name="Add", exact=True).click()
        expect(screen.get_by_role("button", name="Care")).to_be_visible()
        screen.wait_for_load_state()
        first, author = screen.url, screen.locator("#offered b").inner_text()
        with screen.expect_navigation(url=lambda it: it != first):
            for key in ["2", "1", "u", "i", "a", "5", "Enter"]:
                screen.keyboard.press(key)
        expect(screen.get_by_text("on 1 label of the random sample")).to_be_visible()
        desk.process.kill()
        screen.get_by_role("button", name="Neutral").click()
        expect(screen.get_by_role("alert")).to_contain_text("Not saved")
        assert not screen.locator("[aria-pressed=true]").count()
    assert dict(desks.ask("SELECT question, value FROM labels WHERE kind = 'sample'")) == {
        "sentiment": "negative",
        "urgent": "true",
        "topics": "lost_bag;delay",
        "team": "Care",
    }
    with desks.start() as desk:
        screen.goto(f"{desk.url}/?category=team:Care")
        expect(authors(screen)).to_have_text([author])
        screen.goto(f"{desk.url}/label?kind=hard")
        screen.get_by_role("button", name="Positive").click()
        expect(screen.locator("#saved")).to_have_text("Saved.")
        assert desks.ask("SELECT value FROM labels WHERE kind = 'hard'") == [("positive",)]


@pytest.mark.parametrize("screen", [390], indirect=True)
def test_retraining(screen, desks, posts):
    # This team sees things otherwise, so there is something to learn.
    own = posts["sentiment"].replace({"positive": "neutral", "neutral": "positive"})
    desks.add(posts)
    with desks.start() as desk:
        screen.goto(f"{desk.url}/retrain")
        screen.get_by_role("button", name="Retrain").click()
        expect(screen.get_by_role("alert")).to_contain_text("Label some posts first")
        assert desk.client.post(
            "/categories", json={"question": "team", "values": ["Bags", "Care"]}
        ).is_success
        teams = posts["text"].str.contains("bag|case").map({True: "Bags", False: "Care"})
        desks.add(posts.assign(sentiment=own, team=teams), label_column="sentiment")
        screen.get_by_role("button", name="Retrain").click()
        expect(screen.locator("#task")).to_contain_text("Epoch", timeout=300_000)
        row = screen.locator("#comparison tr", has_text="Sentiment")
        expect(row).to_be_visible(timeout=300_000)
        old, new = map(float, re.findall(r"([\d.]+)%", row.inner_text()))
        assert new > old + 10 and desk.client.get("/health").json()["model"] == "open"

        screen.get_by_role("button", name="Adopt it").click()
        expect(screen.get_by_role("button", name="Go back")).to_be_visible()
        scored = pd.read_parquet(desks.path / "posts")
        assert set(scored["model"]) == {desk.client.get("/health").json()["model"]} != {"open"}
        assert (scored["pred_team"] == teams).mean() > 0.9
        screen.get_by_role("button", name="Go back").click()
        expect(screen.locator("#in-use")).to_have_text("open")
        expect(screen.get_by_role("button", name="Retrain")).to_be_visible()
        assert set(pd.read_parquet(desks.path / "posts")["model"]) == {"open"}
        assert desks.ask("SELECT count(*) FROM labels WHERE question = 'sentiment'") == [(902,)]
        screen.get_by_role("button", name="Adopt it").click()
        expect(screen.get_by_role("button", name="Go back")).to_be_visible()
        assert pd.read_parquet(desks.path / "posts").equals(scored)


def test_each_figure_of_the_overview_leads_to_its_posts(screen, desks, posts):
    desks.add(posts)
    with desks.start("--time-zone", "Asia/Kolkata") as desk:
        for figure, link in [
            (".spike .figure b", ".spike >> text=See its posts"),
            (".heat tbody td a", ".heat tbody td a"),
            (".chart.volume .count", ".chart.volume a:has(.bin)"),
        ]:
            screen.goto(f"{desk.url}/overview")
            count = screen.locator(figure).first.inner_text()
            screen.locator(link).first.click()
            shown = int(screen.locator("#totals b").inner_text().split()[0])
            assert 0 <= shown - int(count) <= ("volume" in link)  # A bar leaves out unread posts.
        screen.goto(f"{desk.url}/overview")
        screen.get_by_label("Our airline").select_option("Zipwren")
        expect(screen.locator("#us")).to_contain_text("to Zipwren and to the other airlines")


def test_several_files_can_be_dropped_on_any_page(screen, desks, drop):
    with desks.start() as desk:
        screen.goto(f"{desk.url}/label")
        files = {
            "a.csv": THREAD.to_csv(),
            "b.csv": "text,date\nlate,03/04/2026\n",
            "c.csv": "<html>",
        }
        drop(screen, **files)
        screen.get_by_role("button", name="Day first").click()
        expect(screen.locator("#uploads li")).to_contain_text(["4 new", "1 new", "a web page"])
        screen.goto(f"{desk.url}/?since=2026-04-03")
        expect(screen.locator("#posts .tweet")).to_have_text(["late"])
        screen.goto(f"{desk.url}/try")
        screen.get_by_label("Tweet", exact=True).fill(LOST)
        expect(screen.locator("#sentiment")).to_have_text("negative")
        screen.goto(f"{desk.url}/arrivals")
        assert screen.locator(".pill.positive").count() == 2
