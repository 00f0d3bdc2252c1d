import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.labels import Label, save_labels

FIXTURE = Path(__file__).parents[1] / "fixtures" / "workspace_1"


def exported(cli, folder, path):
    cli("predict", folder, "--output", path)
    return pd.read_csv(path, dtype=str)


@pytest.fixture
def unseen(sample):
    """The small model was trained on the sample as it is."""
    return sample.assign(text=sample["text"] + " today")


def test_a_vendors_sentiment_is_no_label_and_a_queues_is(team, cli, unseen):
    team.add(unseen)
    assert (
        "has a label" in cli("evaluate", team.path, "--output", team.folder / "r", status=2).stderr
    )
    assert "Labels taken: 40." in team.add(unseen[:40].assign(review_sample="TRUE", reason=""))
    assert team.figures()["complaint_share"]["labels"] == team.posts()["is_readable"][:40].sum()


def test_a_vendors_topic_does_not_come_in_beside_a_named_label(team, cli):
    rows = team.save({"text": ["late"], "Human": "negative", "Topic": "Brand watch"})
    said = cli("add", rows, "--label-column", "Human", "--workspace", team.path).stderr
    assert "Labels taken: 1." in said and "Not taken for people's labels: 'Topic'" in said


def test_a_workspace_takes_any_model_until_it_has_posts(team, cli):
    vague = team.save({"text": ["late", "lost"], "date": ["01/02/2026", "02/01/2026"]})
    cli("add", vague, "--workspace", team.path, status=2)
    cli("add", vague, "--workspace", team.path, "--date-order", "day-first", "--model", "open")
    later = ["add", team.save({"text": ["thanks"]}), "--workspace", team.path]
    assert "keeps to the model open" in cli(*later, "--model", "default", status=2).stderr
    cli(*later)
    assert team.posts()["model"].tolist() == ["open"] * 3


def test_a_removed_authors_words_go_from_retweets_too(team, cli):
    original = {"full_text": "I am in 12A with my insulin", "user": {"screen_name": "Jane"}}
    posts = [
        {"id": 1, "full_text": "RT @Jane: I am in 12A…", "retweeted_status": original},
        {"id": 2, "full_text": "rt @jane my insulin"},
        {"id": 3, "full_text": "@jane get well"},
    ]
    (team.folder / "posts.json").write_text(json.dumps(posts))
    team.add(team.folder / "posts.json")
    cli("remove", "--author", "@jane", "--workspace", team.path)
    assert team.posts()["text"].tolist() == ["@jane get well"]


def test_a_flag_for_reading_files_is_not_ignored(team, cli):
    team.add({"text": ["late"]})
    flags = ["--time-column", "when", "--output", team.folder / "page.html"]
    assert "--time-column to `add`" in cli("summarize", team.path, *flags, status=2).stderr


def test_a_files_sample_says_nothing_of_posts_that_came_later(team, unseen):
    team.add(unseen[:400].assign(review_sample=unseen.index[:400] < 100))
    assert team.figures()["complaint_share"]["labels"] > 90
    team.add(unseen[400:])
    assert team.figures()["complaint_share"]["labels"] == 0


def test_labels_that_the_model_has_learnt_do_not_measure_it(team, sample):
    team.add(sample.assign(review_sample=True))
    assert 0.3 < team.figures()["complaint_share"]["labels"] / len(sample) < 0.5


def test_a_file_never_overrules_the_desk(team, cli, sample):
    team.add(sample[:2], label_column="sentiment")
    with Workspace.open(team.path).decisions() as database:
        save_labels(
            database, [Label(int(team.posts()["key"][0]), "sentiment", "neutral", "correction")]
        )
    team.add(sample[:2].assign(sentiment="positive"), label_column="sentiment")
    assert exported(cli, team.path, team.folder / "all.csv")["sentiment"].tolist() == [
        "neutral",
        "positive",
    ]


def test_a_new_model_scores_all_again_and_the_labels_stay(team, cli, sample):
    team.add(sample, label_column="sentiment")
    assert (
        "Scored again: 902"
        in cli("add", "--workspace", team.path, "--rescore", "--model", "open").stderr
    )
    cli("add", team.save({"text": ["late"]}), "--workspace", team.path)
    posts = team.posts()
    assert set(posts["model"]) == {"open"} and posts["pred_language"].notna().mean() > 0.99
    assert "Model: open" in cli("evaluate", team.path, "--output", team.folder / "report").stdout
    scored = pd.read_csv(team.folder / "report" / "predictions.csv")
    assert scored["sentiment"].tolist() == sample["sentiment"].tolist()


def test_a_download_of_the_workspace_is_all_duplicates(team, cli):
    team.add({"text": ["late", "late", "=1+1"]})
    exported(cli, team.path, team.folder / "all.csv")
    assert team.add(team.folder / "all.csv") == "Read 3 posts: 0 new, 3 duplicates."


def test_new_handles_apply_to_old_posts(team, cli):
    team.add({"text": ["@QuillonCare late", "@ann sorry"], "user": ["ann", "QuillonCare"]})
    cli(
        "add",
        "--workspace",
        team.path,
        "--airlines",
        team.save({"name": ["Quillon"], "handles": ["QuillonCare"]}),
    )
    found = team.figures()
    assert (found["airlines"][0]["name"], found["set_aside"]["own"]) == ("Quillon", 1)


def test_an_authors_posts_go_for_good(team, cli, sample):
    hers = {"id": [1, 2], "user": ["Zyxwann", "fan"], "text": ["qzjxkvbw", "RT @zyxwann: qzjxkvbw"]}
    export = team.save(hers | {"sentiment": "negative", "reason": "jqvzwkxb", "review_sample": ""})
    team.add(export, sample[:1], label_column="sentiment")
    assert team.holds(b"qzjxkvbw") and team.holds(b"jqvzwkxb")
    assert "removed: 2" in cli("remove", "--workspace", team.path, "--author", "@ZYXWANN").stderr
    assert "0 new, 0 duplicates, 2 removed earlier" in team.add(export, label_column="sentiment")
    assert not any(map(team.holds, (b"qzjxkvbw", b"jqvzwkxb", b"yxwann")))
    assert len(team.posts()) == 1


def test_old_posts_go(team, cli, sample):
    team.add(sample[:100])
    team.add(sample[100:], {"text": ["no time"]})
    cli("remove", "--workspace", team.path, "--before", "2026-03-09")
    assert team.figures()["tweets"] == (sample["created_at"] >= "2026-03-09").sum() + 1


@pytest.mark.parametrize("flags", [[], ["--author", "@"], ["--before", "soon"]])
def test_an_unclear_removal_removes_nothing(team, cli, sample, flags):
    team.add(sample[:3])
    cli("remove", "--workspace", team.path, *flags, status=2)
    assert len(team.posts()) == 3


def test_a_workspace_of_format_1_opens_whole(team, cli):
    shutil.copytree(FIXTURE / "workspace", team.path)
    expected = pd.read_csv(FIXTURE / "expected.csv", dtype=str)
    assert exported(cli, team.path, team.folder / "all.csv")[expected.columns].equals(expected)
    figures = json.loads((FIXTURE / "expected.json").read_text())
    assert {key: team.figures()[key] for key in figures} == figures
    assert "0 new" in cli("add", *FIXTURE.glob("export-*.csv"), "--workspace", team.path).stderr
    assert len(Workspace.open(team.path).ask("SELECT * FROM answered")) == 1


def test_samples_of_unlike_density_are_brought_to_one(team):
    def export(name, posts, sampled, complaints):
        rows = pd.DataFrame({"id": [f"{name}{it}" for it in range(posts)], "text": "late"})
        labels = ["negative" if it % 10 < complaints else "neutral" for it in rows.index]
        return team.save(
            rows.assign(
                pred_sentiment="negative", sentiment=labels, review_sample=rows.index < sampled
            )
        )

    share = team.figures(export("a", 400, 400, 2), export("b", 8000, 400, 9))["complaint_share"]
    assert share["labels"] == 420 and share["low"] < 0.867 < share["high"]


def test_one_days_queue_is_no_sample_of_all_days(team, cli, sample):
    team.add(sample)
    day = exported(cli, team.path, team.folder / "all.csv").query(
        "created_at.str.contains('03-11')"
    )
    team.add(day.assign(sentiment="negative", review_sample=True))
    assert team.figures()["complaint_share"]["labels"] == 0
