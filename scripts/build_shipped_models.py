"""Train the shipped models, teachers and all, and put them into the package.

Run it again after an interruption, and the teachers' finished stages are kept.
"""

import shutil
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument

from airline_sentiment.command import run
from airline_sentiment.inference.folder import (
    NOTICE,
    OPEN,
    PRETRAINED,
    SHIPPED,
    read_model,
    write_model,
)
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.output import MODEL
from airline_sentiment.training.pipeline import train
from airline_sentiment.training.results import summary_of


def main(names: Annotated[list[str] | None, Argument(metavar="[open|best]...")] = None) -> None:
    for name in names or (OPEN.name, SHIPPED.name):
        output = Path("runs", name)
        print(summary_of(train(read_config(name), output), output))
        with replacing_entries(PRETRAINED) as draft:
            model = read_model(output / MODEL)
            # `best` names its config. Beside other models it would read as a claim.
            shown = replace(model.manifest, name="default" if name == SHIPPED.name else name)
            write_model(replace(model, manifest=shown), draft / name)
            shutil.copy(PRETRAINED / name / NOTICE, draft / name)
        (PRETRAINED / ".lock").unlink(missing_ok=True)
        print(f"Shipped: {PRETRAINED / name}")


if __name__ == "__main__":
    run(main)
