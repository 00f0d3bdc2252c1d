"""The manual's commands and code, run as a reader would. The service, Spark and the guide to the
cells are run by their own tests."""

import gzip
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import yaml

from airline_sentiment.datasets.settings import Section
from airline_sentiment.text.cleaner import STEPS
from airline_sentiment.training.config import Config
from airline_sentiment.training.config_file import config_fields, read_config, validated

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]
RUN_ELSEWHERE = ("docs/service.md", "docs/spark.md", "docs/how-it-works.md")
# These need the public data or run until stopped, so only their flags are checked.
NOT_RUN = re.compile(r"--config (reference|best)|^airline-sentiment serve")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / page).read_text())


@pytest.fixture
def desk(tmp_path, sample_file):
    """A folder with the files that the manual speaks of."""
    for name in ("data", "scripts"):
        (tmp_path / name).symlink_to(ROOT / name)
    for name in ("labelled.csv", "export.csv"):
        shutil.copy(sample_file, tmp_path / name)
    rows = pd.read_csv(sample_file)
    lines = rows.to_json(orient="records", lines=True)
    (tmp_path / "tweets.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    mood = rows["sentiment"].map({"negative": "Bad", "neutral": "okay", "positive": "good"})
    pd.DataFrame({"Your remarks": rows["text"], "Mood": mood}).to_csv(tmp_path / "survey.csv")
    rows.to_csv(tmp_path / "tweets.csv")
    rows[["text"]].assign(team=rows["reason"]).to_csv(tmp_path / "tickets.csv")
    return tmp_path


@pytest.mark.parametrize(
    "page", [p for p in PAGES if p not in RUN_ELSEWHERE and blocks(p, "(?:sh|python)")]
)
def test_commands_and_code_run(page, desk, cli):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    ours = [line for line in lines if re.match("airline-sentiment|python scripts/predict", line)]
    commands = [shlex.split(line, comments=True) for line in ours if not NOT_RUN.search(line)]
    commands.append([sys.executable, "-c", "".join(blocks(page, "python"))])
    for command in commands:
        done = subprocess.run(
            command, cwd=desk, env=os.environ | {"PATH": path}, capture_output=True, check=False
        )
        assert done.returncode == 0, (command, done.stderr.decode())
    for line in filter(NOT_RUN.search, ours):
        usage = cli(line.split()[1], "--help").stdout
        assert all(flag in usage for flag in re.findall(r"--[\w-]+", line))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", (ROOT / page).read_text()):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_config_page_covers_every_key_and_step():
    page = (ROOT / "docs" / "config.md").read_text()
    fields = config_fields(read_config("best"))
    keys = [key for name in fields if isinstance(fields[name], dict) for key in fields[name]]
    plain = [name for name in fields if not isinstance(getattr(Config(), name), Section)]
    assert [key for key in [*keys, *plain, *STEPS] if not re.search(rf"[`.]{key}`", page)] == []
    for text in blocks("docs/config.md", "yaml"):
        validated(yaml.safe_load(text), "the manual")
