"""`airline-sentiment tune`."""

from pathlib import Path
from typing import Annotated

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
from airline_sentiment.errors import needs_extra


def main(
    config: ConfigName,
    output: Annotated[Path, text_option("DIR", "The folder for the search.")],
    trials: Annotated[int, Option(min=1, metavar="N", help="In all, earlier ones too.")] = 20,
    data: DataFile = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    labels: Labels = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Search a config's `search` section for better settings. Run it again to go on."""
    from airline_sentiment.training.config_file import read_config
    from airline_sentiment.training.output import REPORT

    flags = data_flags(
        data,
        labels,
        text_column=text_column,
        label_column=label_column,
        sheet=sheet,
        encoding=encoding,
    )
    settings = read_config(config, **flags)
    with needs_extra("tune"):
        from airline_sentiment.training.tuning.search import train_command, tune

    best = tune(settings, trials, output)
    print(f"Best accuracy on the validation part: {best.value:.4f}")
    print(f"Report: {output / REPORT}")
    print(f"Train it with: {train_command(output)}")


if __name__ == "__main__":
    run(main)
