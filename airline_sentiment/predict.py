"""Add the prediction columns to a file of tweets, or score texts given on the command line."""

import argparse

from airline_sentiment import load
from airline_sentiment.atomic import refuse_to_replace
from airline_sentiment.command import add_model_flag, add_reading_flags, parser_for, run
from airline_sentiment.console import printable, say


def main() -> None:
    parser = parser_for("predict", __doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="CSV, TSV, JSON, JSON lines, Parquet, xlsx or plain lines; - is standard input",
    )
    source.add_argument(
        "--text", nargs="+", action="extend", help="texts to score instead of a file"
    )
    parser.add_argument(
        "--output",
        metavar="FILE",
        help=".csv, .jsonl, .parquet or .xlsx (default: standard output)",
    )
    parser.add_argument("--format", help="the output's format, where no suffix tells it")
    parser.add_argument(
        "--verbatim", action="store_true", help="do not guard CSV cells that look like formulas"
    )
    add_model_flag(parser)
    add_reading_flags(parser)
    args = parser.parse_args()
    if args.text:
        _predict_texts(args)
    else:
        _predict_file(args)


def _predict_file(args: argparse.Namespace) -> None:
    from airline_sentiment.inference.scoring import score_file
    from airline_sentiment.tables import open_table, write_table

    output = args.output or "-"
    refuse_to_replace(args.file, output)
    with (
        open_table(args.file, text_column=args.text_column, encoding=args.encoding) as reader,
        write_table(output, verbatim=args.verbatim, format=args.format) as writer,
    ):
        tally = score_file(load(args.model), reader, writer)
    for problem in reader.problems:
        say(problem)
    say(f"Scored {tally}" + ("" if output == "-" else f" Written to {output}"))


def _predict_texts(args: argparse.Namespace) -> None:
    import pyarrow as pa

    from airline_sentiment.arrays import strings
    from airline_sentiment.inference.columns import with_predictions

    texts = strings(args.text)
    scored = with_predictions(pa.record_batch([texts], ["text"]), load(args.model).score(texts))
    if not (args.output or args.format):
        print("\n\n".join(map(_for_terminal, scored.to_pylist())))
        return
    from airline_sentiment.tables import write_table

    with write_table(args.output or "-", verbatim=args.verbatim, format=args.format) as writer:
        writer.write(scored)


def _for_terminal(row: dict[str, object]) -> str:
    shown = {
        name: f"{v:.3f}" if isinstance(v, float) else v for name, v in row.items() if v is not None
    }
    return "\n".join(f"{name:<16} {printable(str(value))}" for name, value in shown.items())


if __name__ == "__main__":
    run(main)
