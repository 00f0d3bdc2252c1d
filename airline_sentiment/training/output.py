"""Making sure that results replace nothing but earlier results of their own kind."""

import json
from pathlib import Path

from airline_sentiment.errors import UserError
from airline_sentiment.inference.folder import FILES, MANIFEST, NOTICE
from airline_sentiment.support.atomic import refuse_to_replace

MODEL = "model"
CONFIG = "config.yaml"
METRICS = "metrics.json"
PREDICTIONS = "predictions.csv"
REPORT = "report.html"
BEST_CONFIG = "best.yaml"
STUDY = "study.db"

_WRITES = {
    "train": (CONFIG, METRICS, PREDICTIONS, REPORT),
    "evaluate": (METRICS, PREDICTIONS, REPORT),
    "tune": (BEST_CONFIG, REPORT),
}


def check_output(command: str, output: Path, source: str | Path) -> None:
    earlier = _written_by(output)
    if earlier not in (None, command):
        raise UserError(
            f"{output} holds the results of `{earlier}`, whose report would be lost. "
            "Choose another --output."
        )
    in_the_way = [] if earlier else [output / name for name in _WRITES[command]]
    if command == "train" and not _is_just_a_model(output / MODEL):
        in_the_way.append(output / MODEL)
    for path in filter(Path.exists, in_the_way):
        raise UserError(
            f"{path} is not an earlier run's, and would be replaced. "
            "Move it, or choose another --output."
        )
    refuse_to_replace(source, output / PREDICTIONS)


def _written_by(output: Path) -> str | None:
    if (output / STUDY).exists():
        return "tune"
    try:
        headline = json.loads((output / METRICS).read_bytes())["headline"]
        return "evaluate" if headline == "all" else "train"
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _is_just_a_model(path: Path) -> bool:
    return path.is_dir() and {entry.name for entry in path.glob("[!.]*")} <= {
        MANIFEST,
        NOTICE,
        *FILES,
    }
