"""Making sure that results replace nothing but earlier results of their kind."""

from pathlib import Path

from airline_sentiment.atomic import refuse_to_replace
from airline_sentiment.errors import UserError
from airline_sentiment.inference.folder import FILES, MANIFEST

MODEL = "model"
CONFIG = "config.yaml"
METRICS = "metrics.json"
PREDICTIONS = "predictions.csv"


def check_run_output(output: Path, source: str | Path) -> None:
    _check_results(output, source, [CONFIG, PREDICTIONS])
    model = output / MODEL
    if model.is_file() or not {entry.name for entry in model.glob("[!.]*")} <= {MANIFEST, *FILES}:
        raise _in_the_way(model)


def check_evaluation_output(output: Path, source: str | Path) -> None:
    _check_results(output, source, [PREDICTIONS])
    if all((output / name).exists() for name in (MODEL, CONFIG, METRICS)):
        raise UserError(
            f"{output} holds a training run, whose report would be lost. Choose another --output."
        )


def _check_results(output: Path, source: str | Path, names: list[str]) -> None:
    refuse_to_replace(source, output / PREDICTIONS)
    for name in names:
        if (output / name).exists() and not (output / METRICS).exists():
            raise _in_the_way(output / name)


def _in_the_way(path: Path) -> UserError:
    return UserError(
        f"{path} is not an earlier run's, and would be replaced. "
        "Move it, or choose another --output."
    )
