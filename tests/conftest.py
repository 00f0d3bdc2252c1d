import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pytest
from hypothesis import settings

import airline_sentiment
from airline_sentiment.posts.reader import open_posts
from airline_sentiment.reports.summary_file import figures_of
from airline_sentiment.summary.build import Scope
from airline_sentiment.summary.sources import summarize_sources
from airline_sentiment.tables import write_table
from airline_sentiment.workspace.staging import Reading

ROOT = Path(__file__).parents[1]

# A shell's background job ignores Ctrl-C, and would pass that on to the commands under test.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def cli():
    """Run `airline-sentiment ARGS` as a user would, and check the exit status."""

    def run(*args, status=0, **options):
        command = [sys.executable, "-m", "airline_sentiment", *map(str, args)]
        done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def sample_file():
    return ROOT / "data" / "sample_tweets.csv"


@pytest.fixture(scope="session")
def small_model():
    """A stored model folder, trained on the sample, with a reason head."""
    return ROOT / "tests" / "fixtures" / "format_1" / "model"


@pytest.fixture(scope="session")
def classifier(small_model):
    return airline_sentiment.load(small_model)


@pytest.fixture(scope="session")
def figures_in(classifier):
    """What `summarize` says of some files, or of a workspace."""
    return lambda *paths: figures_of(summarize_sources(paths, classifier, Reading(), Scope()))


@pytest.fixture(scope="session")
def shipped():
    return airline_sentiment.load()


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, driven by Playwright, with its own traffic turned off."""
    executable = shutil.which("chromium")
    if executable is None:
        pytest.skip("Chromium is missing: put `chromium` on PATH to test the pages.")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=quiet)


@pytest.fixture
def page(browser):
    """A fresh tab. An uncaught error in a page's script fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        tab = context.new_page()
        tab.on("pageerror", lambda error: errors.append(error))
        yield tab
    assert not errors


def pytest_addoption(parser):
    parser.addoption(
        "--forbid-skips", action="store_true", help="fail a test that would be skipped"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--forbid-skips"):
        report.outcome, report.longrepr = "failed", f"A skip is not allowed: {report.longrepr}"
    return report


@dataclass
class Read:
    table: pa.Table
    text_column: str
    texts: list
    notes: list
    problems: str
    details: list

    @property
    def columns(self):
        return self.table.column_names

    @property
    def rows(self):
        return [list(row.values()) for row in self.table.to_pylist()]


class Files:
    def __init__(self, folder):
        self.folder = folder

    def save(self, content, name="tweets.csv"):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, content, name="tweets.csv", **options):
        return self.open(self.save(content, name), **options)

    def open(self, path, **options):
        with open_posts(path, **options) as reader:
            chunks = list(reader)
        assert reader.fraction_read == 1
        table = pa.Table.from_batches([chunk.rows for chunk in chunks])
        assert table.column_names == reader.columns
        texts = [text for chunk in chunks for text in chunk.texts.to_pylist()]
        notes = [
            note
            for chunk in chunks
            for note in (chunk.notes.to_pylist() if chunk.notes else [None] * len(chunk.rows))
        ]
        assert len(texts) == len(notes) == len(table)
        told = "\n".join(it.worded() for it in reader.notices if it.kind != "text_column")
        details = [
            row
            for it in chunks
            for row in pa.table(it.details())
            .drop_columns(["reply_to_author", "is_outbound"])
            .to_pylist()
        ]
        return Read(table, reader.text_column, texts, notes, told, details)

    def write(self, table, name, **options):
        path = self.folder / name
        table = pa.table(table)
        with write_table(path, **options) as writer:
            for batch in table.to_batches() or [pa.RecordBatch.from_pylist([], table.schema)]:
                writer.write(batch)
        return path


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    """Saves, writes and reads files. One folder serves all, as hypothesis reuses fixtures."""
    return Files(tmp_path_factory.mktemp("tables"))
