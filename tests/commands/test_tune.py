import html
import signal
import subprocess
import sys

import optuna
import pandas as pd
import pytest
import yaml

from airline_sentiment import UserError
from airline_sentiment.datasets.split import part_of
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.pipeline import train
from airline_sentiment.training.tuning.search import tune

CONFIG = {
    "data": {"source": "sample"},
    "network": {"embedding": 8, "cell": "gru", "reasons": False},
    "fitting": {"epochs": 4, "batch_size": 64},
    "search": {
        "units": {"low": 4, "high": 16},
        "num_words": [200, 500],
        "learning_rate": {"low": 0.003, "high": 0.05, "log": True},
        "cleaning": ["stop_words"],
    },
}


@pytest.fixture
def config_file(tmp_path):
    (tmp_path / "small.yaml").write_text(yaml.safe_dump(CONFIG))
    return tmp_path / "small.yaml"


def finished(folder):
    study = optuna.load_study(study_name=None, storage=f"sqlite:///{folder}/study.db")
    return [trial for trial in study.trials if trial.value is not None]


def test_a_search_resumes_and_its_config_repeats_its_score(config_file, tmp_path):
    output = tmp_path / "my search"
    command = [sys.executable, "-m", "airline_sentiment.tune", "--config", config_file]
    with subprocess.Popen([*command, "--output", output], stderr=subprocess.PIPE, text=True) as run:
        next(line for line in run.stderr if line.startswith("Trial 2 "))
        run.send_signal(signal.SIGINT)
        assert "Traceback" not in run.stderr.read()
    [first] = finished(output)

    best = tune(read_config(config_file), 4, output)
    assert len(finished(output)) == 4
    assert finished(output)[0] == first
    page = html.unescape((output / "report.html").read_text())
    untuned = train(read_config(config_file), tmp_path / "untuned")["history"]["val_accuracy"]
    assert f"against {max(untuned):.1%} untuned" in page and "model-written" in page
    assert f"--config '{output / 'best.yaml'}'" in page and "fANOVA" not in page
    metrics = train(read_config(output / "best.yaml"), tmp_path / "run")
    assert metrics["splits"]["validation"]["accuracy"] == pytest.approx(best.value)
    with pytest.raises(UserError, match="another config"):
        tune(read_config("quickstart"), 5, output)


def test_the_test_part_has_no_say(config_file, sample_file, tmp_path):
    rows = pd.read_csv(sample_file)
    rows.loc[rows["text"].map(lambda text: part_of(text, 100)) == "test", "sentiment"] = "positive"
    rows.to_csv(tmp_path / "spoilt.csv", index=False)
    plain = tune(read_config(config_file), 1, tmp_path / "plain")
    spoilt = tune(read_config(config_file, source=tmp_path / "spoilt.csv"), 1, tmp_path / "spoilt")
    assert plain.intermediate_values == spoilt.intermediate_values
