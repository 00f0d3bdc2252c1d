"""`airline-sentiment summarize`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from airline_sentiment import load
from airline_sentiment.command import Encoding, Model, Sheet, TextColumn, run, text_option
from airline_sentiment.support.console import say, tell
from airline_sentiment.support.notices import as_flag


def main(
    file: Annotated[str, Argument(metavar="FILE", help="Any file that predict reads or writes.")],
    output: Annotated[Path, text_option("PAGE", "A .html page, or .json for the figures alone.")],
    time_column: Annotated[str | None, text_option("NAME", "The column of the times.")] = None,
    airline_column: Annotated[str | None, text_option("NAME", "The column of airlines.")] = None,
    date_order: Annotated[
        str | None, text_option("ORDER", "day-first, month-first or year-first, for 03/04/26.")
    ] = None,
    time_zone: Annotated[
        str | None, text_option("ZONE", "The zone to show, such as Europe/Berlin. By default, UTC.")
    ] = None,
    model: Model = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Make a dashboard of a file of tweets, scored or not."""
    from airline_sentiment.reports.summary_file import summarize_file

    reading = {"text_column": text_column, "sheet": sheet, "encoding": encoding}
    reading |= {"time_column": time_column, "airline_column": airline_column}
    reading |= {"date_order": date_order, "time_zone": time_zone}
    tell(summarize_file(file, output, load(model), as_flag, **reading))
    say(f"Written to {output}")


if __name__ == "__main__":
    run(main)
