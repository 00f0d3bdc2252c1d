"""`airline-sentiment train`."""

from pathlib import Path
from typing import Annotated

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
    output: Annotated[
        Path | None, text_option("DIR", "By default, runs/ and the config's name.")
    ] = None,
    learn: Annotated[
        list[str] | None, text_option("COLUMN", "Learn this column's categories. May be repeated.")
    ] = None,
    start_from: Annotated[
        str | None, text_option("DIR", "A model folder, or `open`, to start from.")
    ] = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    labels: Labels = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Train a model from a config, and write it beside its report."""
    from airline_sentiment.training.config_file import read_config
    from airline_sentiment.training.pipeline import train
    from airline_sentiment.training.results import summary_of

    flags = data_flags(
        data,
        labels,
        text_column=text_column,
        label_column=label_column,
        sheet=sheet,
        encoding=encoding,
    )
    settings = read_config(
        config, start_from=start_from, **flags | ({"learn": learn} if learn else {})
    )
    output = output or Path("runs", settings.name)
    print(summary_of(train(settings, output), output))
    print(f"Saved in: {output / 'model'}")


if __name__ == "__main__":
    run(main)
