"""Make a dashboard of a file of tweets, scored or not: one page that works offline."""

import argparse
from pathlib import Path

from airline_sentiment import load
from airline_sentiment.atomic import refuse_to_replace, replacing_file
from airline_sentiment.command import add_model_flag, add_reading_flags, parser_for, run
from airline_sentiment.console import printable, say


def main() -> None:
    args = _parser().parse_args()

    from airline_sentiment.reports.dashboard import render_dashboard, warnings_about
    from airline_sentiment.summary import summarize_table
    from airline_sentiment.tables import open_table

    refuse_to_replace(args.file, args.output)
    name = "Standard input" if args.file == "-" else Path(args.file).name
    flags = ("time_column", "airline_column", "date_order", "time_zone")
    options = {flag: getattr(args, flag) for flag in flags}
    with open_table(args.file, text_column=args.text_column, encoding=args.encoding) as reader:
        summary = summarize_table(reader, load(args.model), name=name, **options)
    with replacing_file(args.output) as draft:
        # A file's name need not be valid Unicode.
        draft.write_text(render_dashboard(summary), encoding="utf-8", errors="replace")
    for warning in warnings_about(summary):
        say(printable(warning))
    say(f"Summarized {summary}. Written to {args.output}")


def _parser() -> argparse.ArgumentParser:
    parser = parser_for("summarize", __doc__)
    parser.add_argument("file", metavar="FILE", help="any file that predict reads or writes")
    parser.add_argument("--output", type=Path, required=True, metavar="PAGE", help="an HTML file")
    parser.add_argument("--time-column", metavar="NAME", help="the column of the tweets' times")
    parser.add_argument("--airline-column", metavar="NAME", help="the column of the airlines")
    parser.add_argument(
        "--date-order", metavar="ORDER", help="day-first or month-first, for a date like 03/04/2026"
    )
    parser.add_argument(
        "--time-zone", metavar="ZONE", help="the zone to show, such as Europe/Berlin (default: UTC)"
    )
    add_model_flag(parser)
    add_reading_flags(parser)
    return parser


if __name__ == "__main__":
    run(main)
