import numpy as np
import pandas as pd
import pytest

from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.reports.summary_file import figures_of
from airline_sentiment.summary import summarize_table
from airline_sentiment.tables import open_table


@pytest.fixture(scope="session")
def summarize(classifier, tmp_path_factory):
    """Summarize a file, or a table of columns saved as one."""
    folder = tmp_path_factory.mktemp("summaries")

    def run(table, **options):
        path = table
        if isinstance(table, dict | pd.DataFrame):
            path = folder / "tweets.csv"
            pd.DataFrame(table).to_csv(path, index=False)
        with open_table(path) as reader:
            return summarize_table(reader, classifier, **{"name": "tweets.csv"} | options)

    return run


@pytest.fixture(scope="session")
def figures(summarize):
    return lambda table, **options: figures_of(summarize(table, **options))


@pytest.fixture
def show(page, summarize, tmp_path):
    """Open a table's dashboard as a file, as someone who got it by mail would."""

    def run(table, **options):
        path = tmp_path / "dashboard.html"
        path.write_text(render_dashboard(summarize(table, **options)), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    return run


@pytest.fixture(scope="session")
def fortnight():
    """Scored tweets of two uneventful weeks, whose evenings are both busier and angrier."""

    def make(rows=3000, seed=0):
        random = np.random.default_rng(seed)
        weights = np.repeat([1, 4, 5, 10], 6)
        hours = random.choice(24, rows, p=weights / weights.sum())
        minutes = 60 * (24 * random.integers(14, size=rows) + hours) + random.integers(
            60, size=rows
        )
        is_complaint = random.random(rows) < np.where(hours >= 18, 0.7, 0.3)
        reasons = random.choice(["Late Flight", "Lost Luggage"], rows, p=[0.8, 0.2])
        columns = {
            "text": [f"tweet {number}" for number in range(1, rows + 1)],
            "created_at": pd.Timestamp("2026-03-02") + pd.to_timedelta(minutes, "min"),
            "airline": random.choice(["Alder", "Birch", "Cedar"], rows, p=[0.5, 0.3, 0.2]),
            "pred_sentiment": np.where(is_complaint, "negative", "positive"),
            "pred_confidence": random.uniform(0.4, 1, rows).round(4),
            "pred_reason": np.where(is_complaint, reasons, ""),
        }
        return pd.DataFrame(columns).assign(pred_review=lambda it: it["pred_confidence"] < 0.55)

    return make
