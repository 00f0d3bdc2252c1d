import io
import json
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pandas as pd
import pytest

from airline_sentiment.datasets.corpus import read_corpus

STUCK = "@KLM we are stuck at the gate, my mother needs her insulin now, please send help"


def label_next(client, sentiment=lambda post: "neutral"):
    post = client.get("/label").url.params["post"]
    choice = {"post": post, "kind": "sample", "question": "sentiment", "values": [sentiment(post)]}
    assert client.post("/labels", json=choice).is_success
    return post


def downloaded(client):
    return pd.read_csv(io.BytesIO(client.get("/download").content), dtype=str).set_index("post_key")


def test_two_people_labelling_beside_an_add_and_a_kill_lose_nothing(desks, posts):
    desks.add(posts)
    more = pd.concat([posts] * 40).assign(tweet_id=lambda it: range(len(it)))
    more.to_csv(desks.folder / "more.csv")
    add = [
        sys.executable,
        "-m",
        "airline_sentiment.add",
        desks.folder / "more.csv",
        "--workspace",
        desks.path,
    ]
    with desks.start() as desk, subprocess.Popen(add) as adding, ThreadPoolExecutor(2) as people:

        def work(_):
            done = [label_next(desk.client)]
            while adding.poll() is None:
                done.append(label_next(desk.client))
            return [*done, label_next(desk.client)]

        confirmed = [post for done in people.map(work, "ab") for post in done]
        desk.process.kill()
    with desks.start() as desk:
        kept = downloaded(desk.client)
    assert sorted(kept.dropna(subset="sentiment").index) == sorted(confirmed)
    assert len(kept) == 41 * len(posts)


def test_the_sample_stays_random_as_posts_arrive(desks, posts):
    desks.add(posts[:450])
    with desks.start() as desk:
        for _ in range(30):
            label_next(desk.client)
        assert "corrected by 30 of your labels" in desk.client.get("/overview").text
        desks.add(posts[450:])
        assert "corrected by" not in desk.client.get("/overview").text
        later = [label_next(desk.client) for _ in range(40)]
        assert "corrected by 70 of your labels" in desk.client.get("/overview").text
        kept = downloaded(desk.client)
    is_new = kept["id"].isin(posts["tweet_id"][450:])
    assert is_new[later].sum() == pytest.approx(35, abs=10)


def test_the_sample_and_corrections_are_kept_apart(desks):
    desks.add({"text": ["@KLM the blue suitcase with a llama sticker never came"]})
    with desks.start() as desk:
        [post] = downloaded(desk.client).index
        correction = {
            "post": post,
            "kind": "correction",
            "question": "sentiment",
            "values": ["positive"],
        }
        assert desk.client.post("/labels", json=correction).is_success
        assert 'aria-pressed="true"' not in desk.client.get("/label").text
        label_next(desk.client)
        assert desk.client.post("/labels", json=correction).status_code == 409
        assert "1 post</b>" in desk.client.get("/?predicted=negative&sentiment=neutral").text
    assert desks.ask("SELECT value, kind FROM labels") == [("neutral", "sample")]


def test_no_text_that_the_model_was_trained_on_is_offered(desks):
    known = read_corpus().query("part == 'train' and language == 'en'")["text"][:300]
    desks.add({"text": [*known, "@KLM the blue suitcase with a llama sticker never came"]})
    with desks.start() as desk:
        assert "llama" in desk.client.get("/label").text
        label_next(desk.client)
        assert "nothing left to label" in desk.client.get("/label").text


def test_bad_requests_are_refused_and_removed_posts_are_gone(desks, posts, cli):
    desks.add(posts[:5])
    with desks.start() as desk:
        client = desk.client
        choice = {
            "post": downloaded(client).query("author == 'flyer0'").index[0],
            "kind": "hard",
            "question": "sentiment",
        }
        assert client.post("/labels", json=choice | {"values": ["angry"]}).status_code == 422
        for question in ("Sentiment", "text", 'a"b'):
            assert (
                client.post(
                    "/categories", json={"question": question, "values": ["a", "b"]}
                ).status_code
                == 422
            )
        assert [client.get(it).status_code for it in ("/?since=soon", "/?page=0", "/posts/1")] == [
            422,
            422,
            404,
        ]
        assert (
            "No post matches" in client.get("/", params={"q": "' OR 1 --", "category": '":x'}).text
        )
        cli("remove", "--workspace", desks.path, "--author", "flyer0")
        assert client.post("/labels", json=choice | {"values": ["neutral"]}).status_code == 404
        assert len(downloaded(client)) == 4


def test_the_desk_refuses_other_hosts_and_other_sites(desks):
    with desks.start() as desk:
        client, body = desk.client, {"question": "team", "values": ["a", "b"]}
        assert client.get("/", headers={"Host": "elsewhere.test"}).status_code == 400
        for headers in (
            {"Sec-Fetch-Site": "same-site"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
        ):
            assert client.post("/categories", json=body, headers=headers).status_code == 403
        assert client.post("/categories", json=body, headers={"Origin": desk.url}).is_success
        for page in ("/", "/label", "/retrain", "/overview", "/arrivals"):
            assert (
                "script-src 'self'"
                in client.get(page).raise_for_status().headers["Content-Security-Policy"]
            )
    assert desks.path.stat().st_mode & 0o077 == 0


def test_a_desk_that_others_can_reach_needs_its_secret(desks):
    with desks.start("--allow-host", "desk.test") as desk:
        client, secret = desk.client, re.search(r"secret=(\S+)", desk.greeting)[1]
        for page in ("/", "/download", "/overview", "/retrain/progress", "/?secret=wrong"):
            assert client.get(page).status_code == 401
        assert client.post("/arrivals", content="text\nlate\n").status_code == 401
        assert client.post("/predict", json={"texts": ["late"]}).is_success
        assert client.get(
            "/", headers={"Authorization": f"Bearer {secret}", "Host": "desk.test"}
        ).is_success
        assert "secret" not in str(client.get(f"/?secret={secret}").url)
        assert client.get("/download").is_success


def test_off_loopback_there_is_always_a_secret():
    from airline_sentiment.service.desk.guard import Guard

    assert [bool(Guard(None, it, it, []).secret) for it in ("0.0.0.0", "::", "::1")] == [
        True,
        True,
        False,
    ]


def test_search_goes_by_the_text_as_it_is_shown(desks):
    desks.add(pd.DataFrame({"text": ["stuck in a B&amp;B tonight", "stuck in a hotel"]}))
    with desks.start() as desk:
        page = desk.client.get("/", params={"q": "b&b"}).text
    assert "tonight" in page and "in a hotel" not in page


def test_a_watched_file_is_added_once_it_is_whole(desks, until):
    (folder := desks.folder / "in").mkdir()
    with desks.start("--watch", folder) as desk:
        with (folder / "a.csv").open("w") as slow:
            print("text\nlate", file=slow, flush=True)
            (folder / "b.csv").write_text("text,date\nlost bag,soon\n")
            (folder / "c.csv").write_text("<html>\n")
            until(lambda: "a web page" in desk.client.get("/arrivals").text)
            assert downloaded(desk.client)["text"].tolist() == ["lost bag"]
            assert "could not be read" in desk.client.get("/arrivals").text
            print("late again", file=slow)
        until(lambda: len(desks.ask("SELECT 1 FROM arrivals")) == 3)
    (folder / "d.csv").write_text("text\nthanks\n")
    with desks.start("--watch", folder) as desk:
        until(lambda: len(desks.ask("SELECT 1 FROM arrivals WHERE name LIKE '%d.csv'")))
        assert len(desks.ask("SELECT 1 FROM arrivals WHERE is_added")) == 3
        assert len(downloaded(desk.client)) == 4


@pytest.fixture
def hook():
    """A webhook on loopback, which first answers with the statuses in `failures`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
            status = server.failures.pop(0) if server.failures else 200
            server.texts += [text] * (status == 200)
            self.send_response(status)
            self.send_header("Location", "/")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.failures, server.texts, server.url = (
            [],
            [],
            f"http://127.0.0.1:{server.server_port}/",
        )
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_the_webhook_tells_of_each_new_thing_once(desks, posts, hook, until, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    now = pd.Timestamp.now("UTC").floor("min")
    times = pd.to_datetime(posts["created_at"])
    desks.add(posts.assign(created_at=times - times.max() + now - pd.Timedelta(hours=25)))
    desks.add({"text": [STUCK], "date": now - pd.Timedelta(days=3)})

    def all_sent(count):
        until(lambda: desks.ask("SELECT count(*), count(due) FROM alerts") == [(count, 0)])

    def lost_bags(first):
        texts = [
            f"@Zipwren you lost my suitcase last month, tag {n}" for n in range(first, first + 40)
        ]
        desks.add({"text": texts, "airline": "Zipwren", "date": now - pd.Timedelta(minutes=first)})

    hook.failures += [500, 302]
    with desks.start("--webhook", hook.url):
        desks.add({"text": [f"{STUCK} <!channel> & @here"], "date": now, "author": "ann"})
        all_sent(1)
        lost_bags(70)
        all_sent(2)
    with desks.start("--webhook", hook.url):
        lost_bags(10)
        desks.add({"text": [STUCK], "date": now, "author": "bob"})
        all_sent(3)
    urgent, spike, other = hook.texts
    assert "@ann" in urgent and "&lt;!channel&gt; &amp; @\u200bhere" in urgent and "@bob" in other
    assert spike.startswith("Spike at Zipwren: Lost bags.")
