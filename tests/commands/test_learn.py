"""A team's own categories, and the heads that a file's other columns teach."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import yaml

import airline_sentiment
from airline_sentiment.datasets.corpus import read_corpus
from airline_sentiment.inference.columns import SCHEMA
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.pipeline import train

TEAMS = {
    "Late Flight": "Operations",
    "Cancelled Flight": "Recovery",
    "Lost Luggage": "Bags",
    "Damaged Luggage": "Bags",
    "Customer Service Issue": "Care",
    "Flight Booking Problems": "Sales",
}


@pytest.fixture(scope="module")
def rows(sample_file):
    tweets = pd.read_csv(sample_file).sample(frac=1, random_state=0)
    tweets["Our team"] = tweets["reason"].map(TEAMS)
    tags = [
        tweets["text"].str.contains(rf"\b{word}\b").map({True: word, False: ""})
        for word in ("my", "the")
    ]
    tweets["tags"] = (tags[0] + ";" + tags[1]).str.strip(";").replace("", "none")
    tweets["luck"] = np.random.default_rng(0).choice(["a", "b", "c"], len(tweets))
    return tweets.dropna(subset="Our team")


@pytest.fixture(scope="module")
def run(cli, rows, tmp_path_factory):
    folder = tmp_path_factory.mktemp("learn")
    known = rows[:200][["text", "Our team", "tags", "luck"]]
    known.loc[known.index[:3], "Our team"] = [" legal", "Legal", None]
    known.to_csv(folder / "mine.csv", index=False)
    flags = ["--learn", "Our team", "--learn", "tags", "--learn", "luck", "--output", "run"]
    done = cli("train", "--config", "finetune", "--data", "mine.csv", *flags, cwd=folder)
    return folder / "run", done.stdout


def test_categories_are_learnt_and_the_other_answers_stay(run, rows, shipped):
    unseen = rows[200:]
    scored = airline_sentiment.load(run[0]).predict(unseen["text"])
    assert (scored["pred_Our team"] == unseen["Our team"]).mean() > 0.7
    tags = scored["pred_tags"].fillna("none").map(lambda it: ";".join(sorted(it.split(";"))))
    assert (tags == unseen["tags"]).mean() > 0.65
    before = shipped.predict(unseen["text"]).drop(columns=["pred_note", "pred_review"])
    pd.testing.assert_frame_equal(scored[before.columns], before, atol=1e-5)


def test_the_report_is_frank(run):
    heads = json.loads((run[0] / "metrics.json").read_text())["heads"]
    team = heads["Our team"]
    assert (team["rows"], team["method"], team["labels"]["legal"]["rows"]) == (
        199,
        "cross-validation",
        2,
    )
    assert team["accuracy"] > team["baseline"]["accuracy"] > team["guessing"]
    assert "legal" in team["needs_rows"] and "Bags" not in team["needs_rows"]
    assert [name for name in heads if not heads[name]["has_learnt"]] == ["luck"]
    for told in (run[1], (run[0] / "report.html").read_text()):
        assert told.count("learnt nothing") == 1 and "need more rows" in told
    assert "model-written" in (run[0] / "report.html").read_text()
    held_out = pd.read_csv(run[0] / "predictions.csv").dropna(subset="Our team")
    assert (held_out["pred_Our team"] == held_out["Our team"]).mean() == pytest.approx(
        team["accuracy"]
    )


def test_evaluate_scores_each_head_that_the_file_labels(run, rows, cli, tmp_path):
    rows[200:][["text", "Our team"]].to_csv(tmp_path / "more.csv", index=False)
    cli("evaluate", tmp_path / "more.csv", "--model", run[0], "--output", tmp_path / "out")
    metrics = json.loads((tmp_path / "out" / "metrics.json").read_text())
    assert (list(metrics["heads"]), metrics["splits"]) == (["Our team"], {})
    assert metrics["heads"]["Our team"]["accuracy"] > 0.7


def test_scoring_again_replaces_the_columns(run, cli, tmp_path):
    once = cli("predict", "-", "--model", run[0], input="text\nmy bag is lost\n").stdout
    assert once.split("\n")[0].endswith('"pred_Our team",pred_tags,pred_luck')
    assert cli("predict", "-", "--model", run[0], input=once).stdout == once


def test_tuning_the_sentiment_later_keeps_the_categories(run, rows, sample_file, tmp_path):
    config = read_config("finetune", source=sample_file).model_copy(update={"start_from": run[0]})
    train(config, tmp_path)
    unseen = rows[200:]
    answers = airline_sentiment.load(tmp_path).predict(unseen["text"])["pred_Our team"]
    assert (answers == unseen["Our team"]).mean() > 0.7


@pytest.mark.parametrize("columns", [["text", "reason"], ["text", "reason", "sentiment"]])
def test_own_reasons_are_learnt_as_well(rows, tmp_path, columns):
    rows[:200].assign(reason=rows["Our team"])[columns].to_csv(tmp_path / "mine.csv", index=False)
    metrics = train(read_config("finetune", source=tmp_path / "mine.csv"), tmp_path / "run")
    assert metrics["heads"]["reason"]["accuracy"] > 0.7
    scored = rows[200:].join(airline_sentiment.load(tmp_path / "run").predict(rows["text"][200:]))
    scored = scored.dropna(subset="pred_reason")
    assert (scored["pred_reason"] == scored["Our team"]).mean() > 0.7


@pytest.mark.parametrize(
    ("column", "message"),
    [
        ("same", "only the value 'x'"),
        ("tweet_id", "free text or an id"),
        ("text", "the column of texts"),
        ("Note", "pred_note"),
        ("sentiment", "pred_sentiment"),
        ("nowhere", "--learn: 'tweet_id'"),
    ],
)
def test_a_bad_column_is_refused_before_tensorflow_loads(rows, tmp_path, column, message):
    rows[:80].assign(same="x", Note=rows["luck"]).to_csv(tmp_path / "a.csv", index=False)
    command = [sys.executable, "-X", "importtime", "-m", "airline_sentiment.train"]
    flags = ["--config", "finetune", "--data", "a.csv", "--learn", column]
    done = subprocess.run(
        command + flags, cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (done.returncode, "tensorflow" in done.stderr) == (2, False)
    assert message in done.stderr.splitlines()[-1]


def test_a_file_teaches_every_head_from_rows_that_each_label_some(tmp_path):
    corpus = read_corpus().query("batch.str.endswith('01') and batch != 'xx-01'")
    labelled = corpus.assign(
        topics=corpus["topics"].replace("", "none"), urgent=corpus["urgent"] != ""
    )
    for place, column in enumerate(["sentiment", "topics", "urgent", "language"]):
        labelled[column] = labelled[column].where(labelled.index % 8 != place)
    labelled.drop(columns="part").to_csv(tmp_path / "mine.csv", index=False)
    fields = yaml.safe_load(read_config("quickstart").model_dump_json()) | {"lessons": 0}
    fields["fitting"] |= {"epochs": 8, "batch_size": 32}
    (tmp_path / "all.yaml").write_text(yaml.safe_dump(fields))
    heads = train(
        read_config(tmp_path / "all.yaml", source=tmp_path / "mine.csv"), tmp_path / "run"
    )["heads"]
    assert heads["language"]["accuracy"] > 0.85 and heads["topics"]["has_learnt"]
    assert heads["urgent"]["rows"] > 500
    scored = airline_sentiment.load(tmp_path / "run").predict(
        ["mein Koffer ist nicht angekommen", "@air 😡", ""]
    )
    assert list(scored.columns) == [*SCHEMA.names, "pred_topics", "pred_urgent", "pred_language"]
    assert scored["pred_language"].fillna("").tolist() == ["de", "", ""]
    assert scored["pred_urgent"].dtype == bool
