import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pandas as pd
import pytest
from playwright.sync_api import expect

from airline_sentiment.workspace.files import add_files
from airline_sentiment.workspace.folder import Workspace
from airline_sentiment.workspace.staging import Reading


@dataclass
class Service:
    """A real `serve` process on a free loopback port."""

    process: subprocess.Popen
    port: int
    scratch: Path
    greeting: str

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def begin(self, path, length, sent=b""):
        """A request that declares `length` bytes, of which only `sent` have gone."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("POST", path, sent, {"Content-Length": str(length)})
        return connection

    def wait_for_files(self, pattern, count):
        """Clean-up follows the answer, so the folder has to be watched."""
        for _ in range(1000):
            if len(list(self.scratch.glob(pattern))) == count:
                return
            time.sleep(0.02)
        pytest.fail(f"Expected {count} of {pattern}: {list(self.scratch.rglob('*'))}")


@pytest.fixture(scope="session")
def start_service(small_model, tmp_path_factory):
    @contextmanager
    def start(model=small_model, program=("-m", "airline_sentiment.serve"), flags=()):
        scratch = tmp_path_factory.mktemp("scratch")
        with subprocess.Popen(
            [
                sys.executable,
                *program,
                "--port=0",
                *[f"--model={model}"] * bool(model),
                *map(str, flags),
            ],
            env=os.environ | {"TMPDIR": str(scratch)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            try:
                greeting = process.stdout.readline()
                address = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
                assert address, greeting
                yield Service(process, int(address[1]), scratch, greeting)
            finally:
                process.kill()

    return start


@pytest.fixture(scope="session")
def service(start_service):
    with start_service() as running:
        yield running


@pytest.fixture
def client(service):
    with httpx.Client(base_url=service.url, timeout=120, trust_env=False) as session:
        yield session


@pytest.fixture(scope="session")
def posts(sample_file):
    """The sample, with authors and links."""
    rows = pd.read_csv(sample_file, dtype=str)
    return rows.assign(author=[f"flyer{it}" for it in rows.index])


class Desks:
    """A workspace that `open` scores, and real desks on it."""

    def __init__(self, folder, start_service):
        self.folder, self.path, self.start_service = folder, folder / "work", start_service

    def add(self, table, **reading):
        pd.DataFrame(table).to_csv(self.folder / "export.csv", index=False)
        add_files([self.folder / "export.csv"], self.path, Reading(**reading), model=Path("open"))

    def ask(self, query):
        return Workspace.open(self.path).ask(query)

    @contextmanager
    def start(self, *flags):
        with (
            self.start_service(None, flags=["--workspace", self.path, *flags]) as desk,
            httpx.Client(
                base_url=desk.url, timeout=120, trust_env=False, follow_redirects=True
            ) as client,
        ):
            desk.client = client
            yield desk


@pytest.fixture
def desks(tmp_path, start_service):
    expect.set_options(timeout=60_000)
    return Desks(tmp_path, start_service)


@pytest.fixture(scope="session")
def drop():
    """Drop files, given by name and content, on a page."""

    def on(page, **files):
        transfer = page.evaluate_handle(
            """(files) => {
                const transfer = new DataTransfer();
                for (const [name, content] of files) transfer.items.add(new File([content], name));
                return transfer;
            }""",
            [list(it) for it in files.items()],
        )
        page.dispatch_event("main", "drop", {"dataTransfer": transfer})

    return on


@pytest.fixture(scope="session")
def until():
    def wait(condition):
        for _ in range(2400):
            if found := condition():
                return found
            time.sleep(0.05)
        pytest.fail("It never happened.")

    return wait
