"""Train the `best` config, teacher and all, and put its model into the package."""

import shutil
from pathlib import Path

from airline_sentiment.command import run
from airline_sentiment.inference.folder import SHIPPED
from airline_sentiment.support.atomic import replacing_entries
from airline_sentiment.training.config_file import read_config
from airline_sentiment.training.output import MODEL
from airline_sentiment.training.pipeline import train
from airline_sentiment.training.results import summary_of

RUN = Path("runs", "best")


def main() -> None:
    print(summary_of(train(read_config("best"), RUN), RUN))
    with replacing_entries(SHIPPED.parent) as draft:
        shutil.copytree(RUN / MODEL, draft / SHIPPED.name)
        shutil.copy(SHIPPED / "NOTICE", draft / SHIPPED.name)
    (SHIPPED.parent / ".lock").unlink(missing_ok=True)
    print(f"Shipped model: {SHIPPED}")


if __name__ == "__main__":
    run(main)
