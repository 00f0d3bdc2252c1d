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
import pytest


@dataclass
class Service:
    """A real `serve` process on a free loopback port."""

    process: subprocess.Popen
    port: int
    scratch: Path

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
    def start(model=small_model, program=("-m", "airline_sentiment.serve")):
        scratch = tmp_path_factory.mktemp("scratch")
        with subprocess.Popen(
            [sys.executable, *program, "--port=0", f"--model={model}"],
            env=os.environ | {"TMPDIR": str(scratch)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            try:
                greeting = process.stdout.readline()
                address = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
                assert address, greeting
                yield Service(process, int(address[1]), scratch)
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
