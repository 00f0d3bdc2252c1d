"""`airline-sentiment summarize`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from airline_sentiment import command as flags
from airline_sentiment import load
from airline_sentiment.command import text_option
from airline_sentiment.support.console import say, tell
from airline_sentiment.support.notices import as_flag

_FILES = "Files that predict reads or writes, folders of them, or one workspace."


def main(
    files: Annotated[list[str], Argument(metavar="FILE...", help=_FILES)],
    output: Annotated[Path, text_option("PAGE", "A .html page, or .json for the figures alone.")],
    airline: Annotated[
        str | None, text_option("NAME", "Set this airline against the rest.")
    ] = None,
    since: Annotated[str | None, text_option("DATE", "The first day, such as 2026-03-01.")] = None,
    until: Annotated[str | None, text_option("DATE", "The last day.")] = None,
    airlines: flags.AirlinesFile = None,
    time_column: flags.TimeColumn = None,
    airline_column: flags.AirlineColumn = None,
    date_order: flags.DateOrder = None,
    time_zone: flags.TimeZone = None,
    model: flags.Model = None,
    text_column: flags.TextColumn = None,
    label_column: flags.LabelColumn = None,
    sheet: flags.Sheet = None,
    encoding: flags.Encoding = None,
) -> None:
    """Make a dashboard of posts, scored or not."""
    from airline_sentiment.reports.summary_file import write_summary
    from airline_sentiment.summary.sources import scope_of, summarize_sources
    from airline_sentiment.support.atomic import refuse_to_replace
    from airline_sentiment.workspace.files import files_in
    from airline_sentiment.workspace.models import model_for
    from airline_sentiment.workspace.staging import Reading

    for file in files:
        for path in [Path(file), *files_in(Path(file))]:
            refuse_to_replace(path, output)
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
    scope, classifier = scope_of(time_zone, since, until, airline), load(model_for(files[0], model))
    tell(
        write_summary(
            summarize_sources(files, classifier, reading, scope, airlines), output, as_flag
        )
    )
    say(f"Written to {output}")


if __name__ == "__main__":
    flags.run(main)
