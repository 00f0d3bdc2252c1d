import resource
import shutil
import sqlite3
import subprocess
import sys
import time

import pandas as pd
import pytest

from airline_sentiment import UserError
from airline_sentiment.workspace.folder import Workspace

NOON = "2026-03-02 12:00"


def command(*args):
    return [sys.executable, "-m", "airline_sentiment.add", *map(str, args)]


def test_overlapping_files_give_what_their_union_does(team, sample, sample_file, classifier):
    assert team.add(sample[:500]) == "Read 500 posts: 500 new, 0 duplicates."
    assert team.add(sample[300:], sample[800:]) == "Read 704 posts: 402 new, 302 duplicates."
    posts = team.posts()
    assert posts["id"].tolist() == sample["tweet_id"].tolist()
    assert (
        posts["pred_negative"].tolist()
        == classifier.predict(sample["text"])["pred_negative"].tolist()
    )
    assert set(posts["model"]) == {classifier.manifest.credit}
    assert team.figures() | {"notices": []} == team.figures(sample_file) | {"notices": []}
    assert team.path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ({"id": [1], "text": ["late"]}, {"id": ["1.0"], "text": ["late"], "user": ["ann"]}, 1),
        ({"id": [1], "text": ["late"]}, {"id": [1], "text": ["thanks"]}, 2),
        ({"id": ["1.58E+18"] * 2, "text": "late", "user": ["ann", "bob"]}, {"text": []}, 2),
        (
            {"user": ["Ann"], "date": NOON, "text": "late"},
            {"user": ["@ann"], "date": "2026-03-02T13:00+01:00", "text": "late"},
            1,
        ),
        (
            {"user": ["ann"], "date": NOON, "text": "late"},
            {"user": ["bob"], "date": NOON, "text": "late"},
            2,
        ),
        ({"date": [NOON] * 2, "text": "late"}, {"date": [NOON] * 3, "text": "late"}, 3),
        ({"text": ["late"] * 2}, {"text": ["late"] * 3}, 5),
        ({"text": ["late"] * 2}, {"text": ["late"] * 2}, 2),
    ],
)
def test_what_is_a_duplicate(team, first, second, kept):
    team.add(first)
    team.add(second)
    assert len(team.posts()) == kept


def test_another_zone_makes_no_second_post_and_the_fuller_copy_is_kept(team):
    team.add({"user": ["ann"], "date": NOON, "text": "late"})
    assert "0 new" in team.add({"user": ["ann"], "date": NOON, "text": "late"}, time_zone="+05:30")
    post = {"id": [7], "text": "lost"}
    team.add(post | {"is_repost": True, "user": "fan"}, post, post | {"user": "bob"})
    assert team.posts()["author"].tolist() == ["ann", "fan", "bob"]


def test_a_later_export_brings_the_authors_and_times_that_the_first_lacked(team, cli):
    posts = {"id": [1, 2, 3], "text": ["@united late", "@united lost", "So sorry"]}
    team.add(posts | {"user": ["ann", None, None]})
    assert "0 new" in team.add(posts | {"user": ["renamed", "bob", "united"], "date": NOON})
    kept = team.posts()
    assert kept["author"].tolist() == ["ann", "bob", "united"]
    assert kept["time"].notna().all() and kept["is_own"].tolist() == [False, False, True]
    cli("remove", "--author", "bob", "--workspace", team.path)
    assert team.posts()["id"].tolist() == ["1", "3"]


def test_an_airline_that_one_file_named_is_known_to_later_adds(team):
    named = {"id": [1], "text": "late", "airline": "Moonhop"}
    team.add(named, {"id": [2], "text": "So sorry", "user": "moonhop"})
    team.add({"id": [1, 3], "text": ["late", "@Moonhop lost it"], "date": NOON})
    assert team.posts()["airline"].tolist() == ["Moonhop"] * 3
    assert team.posts()["is_own"].tolist() == [False, True, False]


def test_a_saved_copy_gives_way_to_the_export(team):
    export = {"id": [1], "text": "late", "user": "ann", "date": "2026-03-04 12:00:59"}
    team.add(export)
    copy = export | {"post_key": f"p{team.posts()['key'][0]:016x}", "date": "2026-03-04 12:00"}
    shutil.rmtree(team.path)
    team.add(copy, export)
    assert team.posts()["time"].dt.second.tolist() == [59]


def test_a_folder_is_searched_for_exports(team, cli, sample):
    (team.folder / "in" / "march").mkdir(parents=True)
    sample[:5].to_csv(team.folder / "in" / "a.csv.gz")
    sample[5:9].to_json(team.folder / "in" / "march" / "b.json", orient="records")
    (team.folder / "in" / "notes.txt").write_text("x")
    said = cli("add", team.folder / "in", "--workspace", team.folder / "in" / "work").stderr
    assert "9 new" in said and "notes.txt" in said
    assert (
        "0 new" in cli("add", team.folder / "in", "--workspace", team.folder / "in" / "work").stderr
    )


def test_one_bad_file_keeps_the_whole_add_out(team, sample):
    team.add(sample[:5])
    with pytest.raises(UserError, match=r"export-3\.csv.*`date_order`"):
        team.add(sample, {"text": ["late"], "date": ["03/04/2026"]})
    assert len(team.posts()) == 5
    team.add({"text": ["late"], "date": ["03/04/2026"]}, date_order="day-first")
    team.add({"text": ["late"], "date": ["04/05/2026"]})
    assert team.posts()["time"].dt.month.tolist()[5:] == [4, 5]


def test_a_folder_of_other_things_is_left_alone(team, sample):
    team.path = team.folder
    with pytest.raises(UserError, match="holds other things"):
        team.add(sample)


@pytest.fixture
def large(team, sample):
    return team.save(pd.concat([sample] * 150).assign(tweet_id=lambda it: range(len(it))))


def test_a_killed_add_is_absent_and_its_litter_is_cleared(team, sample, large):
    team.add(sample)
    with subprocess.Popen(command(large, "--workspace", team.path)) as process:
        while not any(team.path.glob(".work/*/draft")):
            assert process.poll() is None
            time.sleep(0.005)
        process.kill()
    assert team.figures()["tweets"] in (902, 902 * 151)
    assert not any(team.path.glob(".work/scratch-*"))


@pytest.mark.parametrize("megabytes", [1, 4])
def test_an_add_that_runs_out_of_room_is_absent(team, cli, sample, large, megabytes):
    team.add(sample)

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (megabytes << 20,) * 2)

    assert (
        "free space"
        in cli("add", large, "--workspace", team.path, status=2, preexec_fn=limit).stderr
    )
    assert len(team.posts()) == 902


def test_adds_that_run_at_once_keep_each_post_once(team, large):
    rows = pd.read_csv(large)
    files = [team.save(rows[start : start + 60_000]) for start in (0, 20_000, 40_000)]
    processes = [
        subprocess.Popen(command(it, "--workspace", team.path), stderr=subprocess.PIPE, text=True)
        for it in files
    ]
    said = [process.communicate()[1] for process in processes]
    assert [process.returncode for process in processes] == [0, 0, 0], said
    assert sorted(team.posts()["id"].astype(int)) == list(range(100_000))


def test_many_small_adds_are_merged_and_a_merge_that_was_cut_short_doubles_nothing(team, sample):
    for row in range(25):
        team.add(sample[row : row + 1])
    parts = shutil.copytree(team.path / "posts", team.folder / "parts")
    team.add(sample[25:26])
    assert len(list((team.path / "posts").iterdir())) == 2
    shutil.copytree(parts, team.path / "posts", dirs_exist_ok=True)
    assert team.figures()["tweets"] == 26
    team.add(sample[26:27])
    assert team.posts()["id"].tolist() == sample["tweet_id"][:27].tolist()


def test_a_damaged_or_newer_workspace_is_explained(team, sample):
    team.add(sample)
    next((team.path / "posts").iterdir()).write_bytes(b"PAR1 cut short")
    with pytest.raises(UserError, match="backup"):
        team.figures()
    sqlite3.connect(team.path / "decisions.sqlite").execute(
        "PRAGMA user_version = 99"
    ).connection.close()
    with pytest.raises(UserError, match="Upgrade"):
        Workspace.open(team.path)
