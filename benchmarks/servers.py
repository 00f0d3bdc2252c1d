"""Servers for the benchmark to measure. Run as a module, this is the app on plain Keras."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from airline_sentiment import load
from airline_sentiment.command import Model as ModelFlag
from airline_sentiment.command import run
from airline_sentiment.errors import UserError
from airline_sentiment.inference.folder import KERAS, Model
from airline_sentiment.inference.runtime import Network
from airline_sentiment.service.server import serve
from airline_sentiment.text.padding import pad
from airline_sentiment.text.words import Ragged

MODULES = {"ours": "airline_sentiment.serve", "keras": "benchmarks.servers"}


@dataclass(frozen=True)
class Server:
    port: int
    pid: int


@contextmanager
def running(name: str, model: Path | None) -> Iterator[Server]:
    """One of `MODULES` on a free loopback port."""
    flags = ["--port=0", *([f"--model={model}"] if model else [])]
    command = [sys.executable, "-m", MODULES[name], *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Server(_announced_port(process), process.pid)
        finally:
            process.terminate()
            process.communicate(timeout=60)


def _announced_port(process: subprocess.Popen[str]) -> int:
    line = ""
    for line in process.stderr or []:
        if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
            return int(found[1])
    raise UserError(f"The server did not start. It said: {line.strip()}")


class PlainKeras(Network):
    """What most people write: pad to the model's length, and call `predict` as it comes."""

    def __init__(self, model: Model) -> None:
        from airline_sentiment.training.framework import keras

        with tempfile.TemporaryDirectory() as folder:
            Path(folder, KERAS).write_bytes(model.keras)
            self._keras = keras.saving.load_model(Path(folder, KERAS), compile=False)
        self._length = model.manifest.length

    def __call__(self, ids: Ragged) -> list[np.ndarray]:
        heads = self._keras.predict(pad(ids, self._length), verbose=0)
        return list(heads) if isinstance(heads, list | tuple) else [heads]


def main(model: ModelFlag = None, port: int = 0) -> None:
    classifier = load(model)
    classifier.network = PlainKeras(classifier.model)
    serve(classifier, "127.0.0.1", port)


if __name__ == "__main__":
    run(main)
