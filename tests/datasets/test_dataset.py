import hashlib
import http.server
import threading

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from airline_sentiment import UserError
from airline_sentiment.datasets import public_data
from airline_sentiment.datasets.dataset import split_dataset
from airline_sentiment.datasets.public_data import PublicFile, repaired
from airline_sentiment.datasets.settings import Data
from airline_sentiment.datasets.split import PARTS, fingerprint_of, key_of, part_of


@pytest.fixture
def sample(sample_file):
    return pd.read_csv(sample_file, dtype=str)


def split(table, folder, **settings):
    table.to_csv(folder / "mine.csv", index=False)
    return split_dataset(Data(source=folder / "mine.csv", **settings))


@given(st.text("ab c", min_size=1).filter(str.strip), st.integers(0, 999))
def test_copies_of_a_tweet_share_a_part(text, seed):
    assert part_of(text, seed) == part_of(f"@Someone {text.upper()}! https://t.co/x", seed)


def test_emoji_alone_are_their_own_key():
    assert (key_of("@air 🙌"), key_of("@air Thank you!")) == ("@air 🙌", "thankyou")


def test_own_columns_and_spellings_give_the_same_rows(sample, tmp_path):
    own = pd.DataFrame({"Note": sample["text"], "Mood": sample["sentiment"]})
    own["Mood"] = own["Mood"].map({"negative": "-1.0", "neutral": " NEU", "positive": "Happy "})
    labels = {"negative": -1, "positive": ["happy", "glad"]}
    dataset = split(own, tmp_path, text_column="note", label_column="mood", labels=labels)
    columns = ["text", "sentiment", "part"]
    assert dataset.rows[columns].equals(split_dataset(Data(source="sample")).rows[columns])
    assert [head.name for head in dataset.network_heads] == ["sentiment"]


def test_labels_and_reasons_as_an_editor_leaves_them(sample, tmp_path):
    typed = sample.replace({"Can't Tell": "can’t tell", "negative": "Negative."})
    columns = ["sentiment", "reason"]
    assert split(typed, tmp_path).rows[columns].equals(split(sample, tmp_path).rows[columns])


def test_every_row_is_accounted_for(sample, tmp_path):
    sample.loc[0, "text"] = " \u200b"
    sample.loc[[1, 2], ["sentiment", "reason"]] = None
    sample.loc[3, ["text", "sentiment"]] = sample.loc[4, "text"].upper(), "positive"
    sample.loc[4, "sentiment"] = "negative"
    dataset = split(sample, tmp_path)
    summary = dataset.summary()
    assert summary["set_aside"] == {"The label is empty": 2, "The text is blank": 1}
    assert len(dataset.rows) == summary["data"]["rows"] - 3 == len(sample) - 3
    assert summary["data"]["conflicts"] >= 1
    assert dataset.table["part"][3] == dataset.table["part"][4]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda rows: rows.drop(columns="sentiment"), "`label_column`"),
        (lambda rows: rows.replace("neutral", "meh"), "'meh'"),
        (lambda rows: rows[(rows["sentiment"] != "neutral") | (rows.index < 9)], "too small"),
        (lambda rows: rows.assign(sentiment=None, reason=None), "no row with both"),
        (lambda rows: rows.assign(reason=rows["text"]), "free text"),
    ],
)
def test_unusable_data_is_refused(spoil, message, sample, tmp_path):
    with pytest.raises(UserError, match=message):
        split(spoil(sample), tmp_path)


@pytest.mark.parametrize("part", PARTS)
def test_a_file_that_is_one_part_of_another_still_splits(sample, tmp_path, part):
    rows = split(sample[sample["text"].map(lambda text: part_of(text, 100)) == part], tmp_path).rows
    shares = rows["part"].value_counts(normalize=True)[list(PARTS)]
    assert shares.tolist() == pytest.approx([0.6, 0.2, 0.2], abs=0.03)


@given(st.integers(0, 10_000))
def test_any_file_with_five_of_each_class_splits(sample_file, tmp_path_factory, seed):
    rows = pd.read_csv(sample_file).groupby("sentiment").sample(5, random_state=seed)
    dataset = split(pd.concat([rows, rows]), tmp_path_factory.mktemp("split"))
    assert set(dataset.rows["part"]) == set(PARTS)
    assert dataset.part("train")["sentiment"].nunique() == 3
    assert dataset.rows.groupby("text")["part"].nunique().max() == 1


def test_a_queues_hard_rows_are_for_training_and_its_sample_mostly_for_validation(sample, tmp_path):
    rows = split(sample.assign(review_sample=sample.index < 400), tmp_path).rows
    assert set(rows.loc[~rows["sampled"], "part"]) == {"train"}
    assert (rows["part"] == "validation").sum() > 200


def test_the_public_sets_damage_is_undone_there_alone(sample, tmp_path):
    damaged = "Cancelled Flightled my chocoLate Flight Flight Booking Problems, late flight"
    rows = repaired(pd.DataFrame({"text": [damaged], "airline": ["Delta"]}))
    assert rows.iloc[0].tolist() == ["cancelled my chocolate booking, late flight", "JetBlue"]
    sample.loc[0, "text"] = damaged
    assert split(sample, tmp_path).table["text"][0] == damaged


def test_the_public_tweets_are_known_by_their_content(sample, tmp_path, monkeypatch):
    texts = ["@air you cancelled my flight and then you lost all my bags", *sample["text"][1:]]
    known = "".join(f"{fingerprint_of(text)[: public_data.KNOWN_DIGITS]}\n" for text in texts)
    (tmp_path / "known.txt").write_text(known)
    monkeypatch.setattr(public_data, "KNOWN_TWEETS", tmp_path / "known.txt")
    sample.loc[0, "text"] = texts[0].replace("cancel", "Cancelled Flight")
    dataset = split(sample[:500][::-1], tmp_path)
    assert (dataset.table["text"].iloc[-1], dataset.licence) == (texts[0], "CC BY-NC-SA 4.0")


@pytest.fixture
def hosted(tmp_path, monkeypatch):
    """A public file on a loopback server, and the list of requests that it gets."""
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(404 if self.path == "/gone" else 200)
            self.end_headers()
            self.wfile.write(b"right" if self.path == "/right" else b"wrong")

    monkeypatch.setenv("AIRLINE_SENTIMENT_DATA", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address, digest = f"http://127.0.0.1:{server.server_port}", hashlib.sha256(b"right")
        yield lambda path: PublicFile("set.csv", address + path, digest.hexdigest()), requests
        server.shutdown()


def test_a_download_is_cached_and_repaired(hosted):
    file, requests = hosted
    path = file("/right").fetch()
    assert file("/right").fetch().read_bytes() == b"right"
    assert len(requests) == 1
    path.write_bytes(b"rig")
    assert file("/right").fetch().read_bytes() == b"right"


@pytest.mark.parametrize("path", ["/gone", "/tampered"])
def test_a_failed_download_says_which_file_to_put_where(path, hosted, tmp_path):
    file = hosted[0](path)
    with pytest.raises(UserError) as error:
        file.fetch()
    assert file.url in str(error.value)
    assert str(tmp_path / "cache" / "set.csv") in str(error.value)
    assert not list((tmp_path / "cache").iterdir())
