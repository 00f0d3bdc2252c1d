"""`airline-sentiment evaluate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from airline_sentiment import load
from airline_sentiment.command import (
    Encoding,
    LabelColumn,
    Labels,
    Model,
    Sheet,
    TextColumn,
    data_flags,
    run,
    text_option,
)


def main(
    data: Annotated[
        Path, Argument(metavar="FILE", help="Tweets with their true labels, or a workspace.")
    ],
    output: Annotated[Path, text_option("DIR", "The folder for the report.")],
    model: Model = None,
    text_column: TextColumn = None,
    label_column: LabelColumn = None,
    labels: Labels = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Report on a model with any labelled file, less the rows that it was trained on."""
    from airline_sentiment.datasets.settings import Data
    from airline_sentiment.training.results import evaluate_file, summary_of
    from airline_sentiment.workspace.models import model_for

    flags = data_flags(
        data,
        labels,
        text_column=text_column,
        label_column=label_column,
        sheet=sheet,
        encoding=encoding,
    )
    print(
        summary_of(
            evaluate_file(Data.model_validate(flags), load(model_for(data, model)), output), output
        )
    )


if __name__ == "__main__":
    run(main)
