import csv
import json

import pandas as pd
import pytest

from airline_sentiment import UserError
from airline_sentiment.posts.airlines import TABLE, Airline, Airlines, read_airlines


def by_airline(found):
    return {it["name"]: it["tweets"] for it in found["airlines"]}


def test_no_handle_or_name_in_the_table_is_two_airlines():
    with TABLE.open(encoding="utf-8") as file:
        listed, table = [Airline.typed(**row) for row in csv.DictReader(file)], Airlines()
    assert len({table.identity(it.name) for it in listed}) == len(listed) >= 150
    for airline in listed:
        assert {table.identity(it) for it in (*airline.handles, *airline.other_names)} == {
            table.identity(airline.name)
        }


def test_a_post_counts_for_the_airline_wherever_its_handle_stands(figures):
    texts = ["@pal @mum look what @UNITED did", ".@united hi", "ask @DeltaAssist, not @united"]
    texts += ["me@united.com", "@united_fan hi", *["@pal hi"] * 50]
    found = figures({"text": texts})
    assert (by_airline(found), found["tweets"]) == (
        {"United Airlines": 2, "Delta Air Lines": 1},
        55,
    )


def test_a_column_is_believed_and_its_spelling_kept(figures):
    texts = ["@JetBlue late", "@Delta late", "@AlderAir hi", "hi", "hi"]
    table = {"text": texts, "Carrier": ["Delta", "", "", "Alder Air", " alder air"]}
    assert by_airline(figures(table)) == {"Delta": 2, "Alder Air": 3}


def test_own_posts_retweets_and_duplicates_are_set_aside_and_replies_timed(figures):
    columns = ["tweet_id", "author_id", "inbound", "created_at", "text", "in_response_to_tweet_id"]
    rows = [
        (1, "101", True, "10:00", "@AmericanAir late", None),
        (2, "AmericanAir", False, "10:30", "@101 sorry", 1),
        (3, "101", True, "10:40", "still late", 2),
        (4, "AmericanAir", False, "12:30", "@101 so sorry", 1),
        (5, "PhoneHelp", False, "11:00", "@102 try @AmericanAir", None),
        (6, "103", True, "11:00", "RT @101: @AmericanAir late", None),
        (2, "AmericanAir", False, "10:30", "@101 sorry", 1),
    ]
    table = pd.DataFrame(rows, columns=columns).assign(
        created_at=lambda it: "2026-03-02 " + it["created_at"], pred_sentiment="negative"
    )
    found = figures(table)
    assert found["set_aside"] == {"duplicates": 1, "own": 3, "retweets": 1}
    [american] = found["airlines"]
    assert (american["tweets"], american["answered"], american["median_seconds_to_answer"]) == (
        2,
        0.5,
        1800,
    )


def test_a_thread_says_whose_a_post_is(figures):
    table = {
        "id": [1, 2, 3],
        "author": ["ann", "AmericanAir", "ann"],
        "text": ["@115900 late", "@ann sorry", "should have flown @Delta"],
        "reply_to": [None, 1, 2],
        "airline": "N/A",
    }
    assert by_airline(figures(table)) == {"American Airlines": 2}


def test_a_handle_may_be_a_domain(figures):
    texts = ["sorry", "@united.com late", "@united.Why so late", "@united-fans.bsky.social goal"]
    found = figures({"author": ["united.com", "a", "b", "c"], "text": texts})
    assert (by_airline(found), found["set_aside"]["own"]) == ({"United Airlines": 2}, 1)


def test_a_reply_without_an_id_answers_the_customer_that_it_addresses(figures):
    table = {
        "author": ["Ann", "bob", "KLM", "united"],
        "text": ["@KLM late", "@KLM late", "@ann sorry", "@bob sorry"],
        "date": [f"2026-03-02 1{hour}:00" for hour in range(4)],
    }
    [klm] = figures(table | {"pred_sentiment": "negative"})["airlines"]
    assert (klm["answered"], klm["median_seconds_to_answer"]) == (0.5, 7200)


def test_users_can_add_airlines_and_handles(cli, small_model, tmp_path):
    (tmp_path / "a.csv").write_text(
        "text\n@QuillonCare late\n@KLMcargo late\n@KLM hi\n@Zipwren hi\n"
    )
    (tmp_path / "ours.csv").write_text(
        "Name;Handles\nQuillon Air;@QuillonAir, @quilloncare\nklm;https://x.com/KLMcargo\n"
    )
    flags = ["--airlines", "ours.csv", "--airline", "@Zipwren", "--model", small_model]
    cli("summarize", "a.csv", "--output", "a.json", *flags, cwd=tmp_path)
    assert by_airline(json.loads((tmp_path / "a.json").read_text())) == {
        "KLM": 2,
        "Quillon Air": 1,
        "Zipwren": 1,
    }
    with pytest.raises(UserError, match="`name` and `handles`"):
        read_airlines(tmp_path / "a.csv")
