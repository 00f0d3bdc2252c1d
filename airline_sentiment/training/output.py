"""Making sure that a run replaces nothing but an earlier run."""

from pathlib import Path

from airline_sentiment.errors import UserError
from airline_sentiment.inference.folder import FILES, MANIFEST

MODEL = "model"
CONFIG = "config.yaml"
PREDICTIONS = "predictions.csv"


def check_output(output: Path, source: object) -> None:
    if isinstance(source, Path) and source.resolve() == (output / PREDICTIONS).resolve():
        raise UserError(
            f"The results would replace {source}, their own data. Choose another --output."
        )


def check_run_output(output: Path, source: object) -> None:
    check_output(output, source)
    model = output / MODEL
    entries = {entry.name for entry in model.glob("[!.]*")}
    is_a_run = (output / "metrics.json").exists()
    in_the_way = [model] if model.is_file() or not entries <= {MANIFEST, *FILES} else []
    in_the_way += [output / name for name in (CONFIG, PREDICTIONS) if not is_a_run]
    for path in in_the_way:
        if path.exists():
            raise UserError(
                f"{path} is not just an earlier run's, and training would replace it. "
                "Move it, or choose another --output."
            )
