"""`airline-sentiment add`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from airline_sentiment import command as flags
from airline_sentiment.errors import UserError
from airline_sentiment.support.console import tell


def main(
    workspace: flags.WorkspaceFolder,
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Exports, or folders of them.")
    ] = None,
    model: Annotated[
        Path | None,
        flags.text_option("DIR", "A model folder, or `open`. By default, the workspace's."),
    ] = None,
    rescore: Annotated[
        bool, Option("--rescore", help="Score all posts again, and keep to this model.")
    ] = False,
    airlines: flags.AirlinesFile = None,
    time_column: flags.TimeColumn = None,
    airline_column: flags.AirlineColumn = None,
    date_order: flags.DateOrder = None,
    time_zone: flags.TimeZone = None,
    text_column: flags.TextColumn = None,
    label_column: flags.LabelColumn = None,
    sheet: flags.Sheet = None,
    encoding: flags.Encoding = None,
) -> None:
    """Score posts, and keep the new ones in a workspace."""
    if not (files or rescore or airlines):
        raise UserError("Name the files to add, or give --rescore or --airlines.")
    from airline_sentiment.workspace.files import add_files
    from airline_sentiment.workspace.staging import Reading

    reading = Reading(
        text_column,
        sheet,
        encoding,
        time_column,
        airline_column,
        label_column,
        date_order,
        time_zone,
    )
    tell(
        add_files(files or [], workspace, reading, model=model, airlines=airlines, rescore=rescore)
    )


if __name__ == "__main__":
    flags.run(main)
