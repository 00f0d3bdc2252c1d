"""Show each word's pull on the result for one text."""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from airline_sentiment import load
from airline_sentiment.atomic import replacing_file
from airline_sentiment.command import add_model_flag, parser_for, run
from airline_sentiment.console import say
from airline_sentiment.errors import UserError

if TYPE_CHECKING:
    from airline_sentiment.inference.classifier import Classifier
    from airline_sentiment.inference.explanation import Explanation


def main() -> None:
    args = _arguments()
    classifier = load(args.model)
    explanation = classifier.explain(args.text)
    if args.output:
        _write_page(classifier, explanation, args.output)
    if args.json:
        print(json.dumps(explanation.to_json()))
    else:
        _show(explanation)


def _arguments() -> argparse.Namespace:
    parser = parser_for("explain", __doc__)
    parser.add_argument("text", metavar="TEXT", help="one tweet, in quotes")
    parser.add_argument(
        "--output", type=Path, metavar="PAGE", help="also write an HTML page, with the gates"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    add_model_flag(parser)
    return parser.parse_args()


def _write_page(classifier: "Classifier", explanation: "Explanation", path: Path) -> None:
    from airline_sentiment.reports.explanation import explanation_page

    if explanation.sentiment is None:
        raise UserError("The text is blank, so a page has nothing to show. Give some words.")
    with replacing_file(path) as draft:
        draft.write_text(explanation_page(classifier, explanation), encoding="utf-8")
    say(f"Written to {path}")


def _show(explanation: "Explanation") -> None:
    from airline_sentiment.reports.pulls import for_terminal

    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    print(for_terminal(explanation, in_colour=sys.stdout.isatty() and not is_plain))


if __name__ == "__main__":
    run(main)
