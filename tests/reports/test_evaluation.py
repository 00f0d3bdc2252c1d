import base64
import re

import pandas as pd
import pytest

from airline_sentiment.evaluation.metrics import measure
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.reports.evaluation_page import write_report
from airline_sentiment.reports.findings import findings

MARKUP = r"<script>alert(1)</script> $\frac$ {{ 7 * 7 }}"
HISTORY = {"loss": [1, 0.5], "accuracy": [0.5, 0.7], "val_loss": [1, 1], "val_accuracy": [0.5, 0.6]}


def score(classifier, texts, **columns):
    """Real predictions, labelled so that all are right unless `columns` says otherwise."""
    predicted = classifier.predict(texts)
    plain = {"part": "all", "reason": None, "airline": None, "agreement": None, "sampled": False}
    return predicted.assign(text=texts, sentiment=predicted["pred_sentiment"], **plain).assign(
        **columns
    )


def another_class(rows):
    return [SENTIMENTS[SENTIMENTS.index(name) - 1] for name in rows["pred_sentiment"]]


def report(folder, scored, classifier, **extras):
    write_report(folder, measure(scored, classifier) | extras, scored, classifier)
    return " ".join((folder / "report.html").read_text(encoding="utf-8").split())


@pytest.fixture(scope="module")
def training_report(classifier, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    texts = ["lost my bag", "great crew", "where is gate 4?", MARKUP]
    scored = score(
        classifier,
        texts,
        part=["train", "validation", "test", "test"],
        sentiment=another_class,
        airline=MARKUP,
        baseline_naive_bayes=another_class,
    )
    data = {"name": MARKUP, "rows": 7, "repeats": 0, "is_sample": True, "written_rows": 3}
    return folder, report(
        folder, scored, classifier, history=HISTORY, data=data, set_aside={"no text": 3}
    )


def test_the_page_holds_each_saved_plot_and_needs_nothing_else(training_report):
    folder, page = training_report
    saved = {path.name: path.read_bytes() for path in folder.glob("*.png")}
    assert {name.removesuffix(".png") for name in saved} == {
        *("confusion_train", "confusion_validation", "confusion_test"),
        *("learning_loss", "learning_accuracy", "reliability", "coverage"),
    }
    addresses = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(address.startswith(("data:", "#")) for address in addresses)
    embedded = {base64.b64decode(each.split(",")[1]) for each in addresses if "image/png" in each}
    assert embedded == set(saved.values())


def test_users_text_stays_text(training_report):
    _, page = training_report
    assert "<script>" not in page
    assert r"&lt;script&gt;alert(1)&lt;/script&gt; $\frac$ {{ 7 * 7 }}" in page


def test_the_page_leads_with_the_test_part_and_accounts_for_its_data(training_report):
    _, page = training_report
    assert "0.0% of the 2 tweets in the test part" in page
    assert "These texts are model-written" in page
    assert "after setting aside 3 rows" in page
    assert "Set aside: no text" in page
    assert "Naive Bayes scores 100.0%, too close to the model to call" in page


def test_one_right_row_makes_a_report_without_undefined_figures(classifier, tmp_path):
    page = report(tmp_path, score(classifier, ["thanks"]), classifier)
    assert "100.0% of the 1 tweet in the labelled file" in page
    assert "It made none" in page
    assert "A demonstration" not in page
    assert not re.search(r"\b(nan|None)\b", re.sub(r"<style>.*</style>|<[^>]*>", " ", page))


def test_a_review_queue_and_a_missing_test_part_are_pointed_out(classifier, tmp_path):
    scored = score(classifier, ["late", "thanks"], part="validation", sampled=[True, False])
    page = report(tmp_path, scored, classifier)
    assert "it has 1 hard row" in page
    assert "No test part was scored" in page


def test_findings_say_when_a_baseline_wins_and_the_target_is_missed(classifier):
    scored = pd.concat([score(classifier, ["late again"], sentiment=another_class)] * 20)
    scored = scored.assign(baseline_tfidf_logistic=scored["sentiment"], pred_review=False)
    metrics = measure(scored, classifier)
    metrics["calibration"]["threshold"] = 0.3
    text = " ".join(findings(metrics).values())
    assert "Every tweet here is positive" in text
    assert "clearly ahead of the model" in text
    assert "which it misses here" in text
