"""Files that a report could mislead about."""

import pandas as pd
import pytest

from airline_sentiment.datasets.settings import Data
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.pipeline import train
from airline_sentiment.training.results import evaluate_file, summary_of


@pytest.fixture
def rows(sample_file):
    return pd.read_csv(sample_file)


@pytest.fixture
def evaluate(shipped, tmp_path):
    def run(rows):
        rows.to_csv(tmp_path / "rows.csv")
        metrics = evaluate_file(Data(source=tmp_path / "rows.csv"), shipped, tmp_path / "report")
        return metrics, (tmp_path / "report" / "report.html").read_text()

    return run


def test_a_class_that_the_file_lacks_is_not_measured(evaluate, rows):
    metrics, page = evaluate(rows.query("sentiment != 'neutral'"))
    split = metrics["splits"]["all"]
    assert sum(split["confusion"][1]) and split["classes"]["neutral"]["f1"] is None
    assert split["macro_f1"] > 0.85 and "not measured" in page


def test_other_answers_that_the_file_lacks_are_not_measured(evaluate, rows):
    rows = rows[:60].assign(language="en", urgent="no")
    rows.loc[0, "text"] = "mi madre necesita su insulina ahora, estamos atrapados en el avión"
    metrics, page = evaluate(rows)
    assert metrics["heads"]["language"]["labels"]["es"]["precision"] is None
    assert "than chance" not in page and "of the yeses" not in page


def test_no_wrong_answer_is_called_certain(evaluate):
    text = "worst airline ever, you lost my bag, rude awful staff, never again"
    _, page = evaluate(pd.DataFrame({"text": [text], "sentiment": "positive"}))
    assert "99%&nbsp;sure" in page


def test_one_class_is_not_set_against_guessing(evaluate, rows):
    _, page = evaluate(rows.query("sentiment == 'negative'"))
    assert "Every tweet here is negative" in page and "not clearly better" not in page


def test_a_teams_own_reasons_are_set_beside_ours(evaluate, rows, tmp_path):
    rows["reason"] = rows["reason"].map({"Lost Luggage": "Bags", "Late Flight": "Timing"})
    metrics, page = evaluate(rows)
    other = metrics["heads"]["reason"]["other_names"]
    assert (
        other["matched"] / other["rows"] > 0.7
        and next(iter(other["table"]["Bags"])) == "Lost Luggage"
    )
    assert "Right reason" not in page and "Lost luggage: " in page
    assert "0.0%" not in summary_of(metrics, tmp_path)


def test_part_of_the_sample_is_still_model_written(evaluate, rows):
    assert "These texts are model-written" in evaluate(rows[:50])[1]
    own = pd.DataFrame({"text": [f"late by {n} hours" for n in range(50)], "sentiment": "negative"})
    assert "of these texts are model-written" in evaluate(pd.concat([rows[:50], own]))[1]
    assert "texts are model-written" not in evaluate(own)[1]


def test_the_predictions_reproduce_a_queues_report(rows, tmp_path):
    rows.assign(review_sample=rows.index % 2 == 0).to_csv(tmp_path / "queue.csv")
    metrics = train(read_config("quickstart", source=tmp_path / "queue.csv"), tmp_path / "run")
    test = pd.read_csv(tmp_path / "run" / "predictions.csv").query(
        "part == 'test' and review_sample"
    )
    split = metrics["splits"]["test"]
    answers = {"pred_sentiment": split} | {
        f"baseline_{name}": it for name, it in split["baselines"].items()
    }
    for column, figures in answers.items():
        assert (test[column] == test["sentiment"]).mean() == pytest.approx(figures["accuracy"])
    assert len(answers) == 3 and "other text too" in (tmp_path / "run" / "report.html").read_text()
