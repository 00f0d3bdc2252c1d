"""`airline-sentiment teach`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from airline_sentiment.command import (
    ConfigName,
    DataFile,
    Encoding,
    LabelColumn,
    Labels,
    Sheet,
    TextColumn,
    data_flags,
    run,
    text_option,
)


def main(
    config: ConfigName,
    data: DataFile = None,
    output: Annotated[Path | None, text_option("DIR", "The run's folder, as for train.")] = None,
    stage: Annotated[
        Literal["finetune", "label", "vectors"] | None,
        Option(help="Run this stage, even if it is done."),
    ] = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    labels: Labels = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Run a config's teacher alone. Training runs whichever of its stages are missing."""
    from airline_sentiment.training.config_file import read_config
    from airline_sentiment.training.sources import dataset_of
    from airline_sentiment.training.teacher.stages import teach

    flags = data_flags(
        data,
        labels,
        text_column=text_column,
        label_column=label_column,
        sheet=sheet,
        encoding=encoding,
    )
    settings = read_config(config, **flags)
    output = output or Path("runs", settings.name)
    for folder in teach(settings, dataset_of(settings), output, stage):
        print(f"Teacher: {folder}")


if __name__ == "__main__":
    run(main)
