import json
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import yaml

import airline_sentiment
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.padding import pad
from airline_sentiment.training.config import Fitting
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.pipeline import train

SMALL = {
    "data": {"source": "sample"},
    "cleaning": [
        "urls",
        "usernames",
        "punctuation",
        "contractions",
        "symbols",
        "stop_words",
        "stem",
    ],
    "tokenizer": {"num_words": 400},
    "network": {"embedding": 16, "units": 16},
    "fitting": {
        "epochs": 30,
        "batch_size": 32,
        "learning_rate": 0.01,
        "patience": 1,
        "class_weights": True,
        "clip_norm": 1,
    },
}


@pytest.fixture(scope="module")
def run(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("train")
    (folder / "small.yaml").write_text(yaml.safe_dump(SMALL))
    done = cli("train", "--config", "small.yaml", cwd=folder)
    assert "Epoch 1/30" in done.stderr
    assert "Epoch" not in done.stdout
    return folder / "runs" / "small"


def metrics_of(folder):
    return json.loads((folder / "metrics.json").read_text())


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_run_learns_and_stops_early(run):
    metrics = metrics_of(run)
    assert sum(part["rows"] for part in metrics["splits"].values()) == 902
    assert metrics["splits"]["train"]["accuracy"] > 0.7
    assert len(metrics["history"]["loss"]) < 30
    assert set(metrics["splits"]["test"]["baselines"]) == {"naive_bayes", "tfidf_logistic"}
    assert (run / "learning_loss.png").read_bytes().startswith(b"\x89PNG")


def test_the_saved_model_repeats_the_score_and_equals_keras(run):
    from airline_sentiment.training.framework import keras

    rows = pd.read_csv(run / "predictions.csv").query("part == 'test'")
    classifier = airline_sentiment.load(run / "model")
    result = classifier.predict(rows["text"])
    accuracy = (result["pred_sentiment"] == rows["sentiment"]).mean()
    assert accuracy == pytest.approx(metrics_of(run)["splits"]["test"]["accuracy"])
    ids, *_ = classifier.vocabulary.encode(classifier.model.cleaner(strings(rows["text"].tolist())))
    network = keras.saving.load_model(run / "model" / "model.keras")
    expected = network(pad(ids, classifier.manifest.length))[0]
    np.testing.assert_allclose(result.iloc[:, 2:5], expected, atol=1e-4)


def test_the_vocabulary_comes_from_the_training_part(run):
    classifier = airline_sentiment.load(run)
    texts = pd.read_csv(run / "predictions.csv").query("part == 'train'")["text"].tolist()
    assert len(classifier.vocabulary) == 399
    assert set(classifier.vocabulary.words) <= {
        w for words in classifier.clean(texts) for w in words
    }


def test_the_resolved_config_gives_the_same_model_again(run, tmp_path):
    train(read_config(run / "config.yaml"), tmp_path)
    for name in ("model/model.onnx", "predictions.csv"):
        assert (tmp_path / name).read_bytes() == (run / name).read_bytes()


def test_evaluate_leaves_out_what_was_trained_on(run, cli, sample_file, tmp_path):
    done = cli("evaluate", "-", "--model", run, "--output", tmp_path, input=sample_file.read_text())
    parts, metrics = metrics_of(run)["splits"], metrics_of(tmp_path)
    assert f"{parts['train']['rows']} set aside" in done.stderr
    expected = np.add(parts["validation"]["confusion"], parts["test"]["confusion"])
    assert metrics["splits"]["all"]["confusion"] == expected.tolist()
    assert (tmp_path / "report.html").exists()


def test_evaluate_does_not_replace_a_training_runs_report(run, cli, sample_file):
    before = snapshot(run)
    assert "results of `train`" in cli("evaluate", sample_file, "--output", run, status=2).stderr
    assert snapshot(run) == before


def test_an_interrupted_run_leaves_the_earlier_one_whole(run):
    before = snapshot(run)
    command = [sys.executable, "-m", "airline_sentiment.train", "--config", "quickstart"]
    with subprocess.Popen(
        [*command, "--output", run], stderr=subprocess.PIPE, text=True
    ) as process:
        next(line for line in process.stderr if line.startswith("Epoch 1/"))
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
    assert snapshot(run) == before


def test_bad_data_is_refused_before_tensorflow_loads(tmp_path):
    (tmp_path / "bad.csv").write_text("text,sentiment\nfine,great\n")
    command = [sys.executable, "-X", "importtime", "-m", "airline_sentiment.train"]
    arguments = ["--config", "reference", "--data", "bad.csv"]
    done = subprocess.run(
        command + arguments, cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 2
    assert "'great'" in done.stderr.splitlines()[-1]
    assert "tensorflow" not in done.stderr
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize("name", ["model/thesis.txt", "metrics.json", "config.yaml", "study.db"])
def test_a_users_own_files_are_not_replaced(name, tmp_path):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("{}")
    with pytest.raises(airline_sentiment.UserError, match="another --output"):
        train(read_config("quickstart"), tmp_path)
    assert (tmp_path / name).read_text() == "{}"


def test_fine_tuning_adds_words_and_beats_starting_from_nothing(
    run, shipped, sample_file, tmp_path
):
    rows = pd.read_csv(sample_file).drop(columns="reason")
    rows.loc[::3, "text"] += " zorbfare"
    rows.loc[::3, "sentiment"] = "neutral"
    rows.to_csv(tmp_path / "mine.csv", index=False)
    config = read_config("finetune", source=tmp_path / "mine.csv", licence="ours")
    config = config.model_copy(
        update={"fitting": Fitting(epochs=12, batch_size=32, learning_rate=0.02)}
    )
    tuned = train(config, tmp_path / "tuned")["splits"]["test"]["accuracy"]
    assert tuned > metrics_of(run)["splits"]["test"]["accuracy"] + 0.1
    classifier = airline_sentiment.load(tmp_path / "tuned")
    marked = [f"the crew were lovely on flight {number} zorbfare" for number in range(5)]
    assert set(classifier.predict(marked)["pred_sentiment"]) == {"neutral"}
    assert set(shipped.predict(marked)["pred_sentiment"]) == {"positive"}
    assert classifier.manifest.data_licence == f"{shipped.manifest.data_licence}; ours"
    assert classifier.vocabulary.words[: len(shipped.vocabulary)] == shipped.vocabulary.words
    assert "zorbfare" in classifier.vocabulary
    assert "zorbfare" not in shipped.vocabulary
    assert classifier.predict(["you lost my suitcase"])["pred_reason"][0] == "Lost Luggage"


def test_a_new_reason_joins_the_first_models_and_an_essay_sets_no_length(sample_file, tmp_path):
    rows = pd.read_csv(sample_file)
    rows["reason"] = np.where(rows.index % 10, None, "Wifi")
    rows.loc[:5, "text"] = [f"essay {'x' * n} " + "late " * 2000 for n in range(6)]
    rows.to_csv(tmp_path / "mine.csv", index=False)
    config = read_config("finetune", source=tmp_path / "mine.csv")
    train(config.model_copy(update={"fitting": Fitting(epochs=1)}), tmp_path / "tuned")
    classifier = airline_sentiment.load(tmp_path / "tuned")
    assert {"Late Flight", "Lost Luggage", "Wifi"} <= set(classifier.manifest.labels("reason"))
    assert classifier.predict(["you lost my suitcase"])["pred_reason"][0] == "Lost Luggage"
    assert classifier.manifest.length == 512


def test_tuning_that_does_harm_hands_back_the_first_model(shipped, sample_file, tmp_path):
    config = read_config("finetune", source=sample_file)
    metrics = train(
        config.model_copy(update={"fitting": Fitting(epochs=1, learning_rate=1)}), tmp_path
    )
    assert airline_sentiment.load(tmp_path).model.onnx == shipped.model.onnx
    assert "stay as they were" in metrics["remarks"][0]
    assert "stay as they were" in (tmp_path / "report.html").read_text()
    assert (tmp_path / "model" / "NOTICE").is_file()
