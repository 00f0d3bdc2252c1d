"""`airline-sentiment explain`."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from airline_sentiment import load
from airline_sentiment.command import Model, name_model, run, text_option
from airline_sentiment.errors import UserError
from airline_sentiment.support.atomic import replacing_file
from airline_sentiment.support.console import say

if TYPE_CHECKING:
    from airline_sentiment.inference.classifier import Classifier
    from airline_sentiment.inference.explanation import Explanation


def main(
    text: Annotated[str, Argument(metavar="TEXT", help="One tweet, in quotes.")],
    output: Annotated[
        Path | None, text_option("PAGE", "Also write a page, with the gates.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of a table.")] = False,
    model: Model = None,
) -> None:
    """Show each word's pull on the result for one text."""
    classifier = load(model)
    explanation = classifier.explain(text)
    if output:
        _write_page(classifier, explanation, output)
    if as_json:
        print(json.dumps(explanation.to_json()))
    else:
        _show(explanation)
    name_model(classifier)


def _write_page(classifier: "Classifier", explanation: "Explanation", path: Path) -> None:
    from airline_sentiment.reports.explanation_page import explanation_page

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
