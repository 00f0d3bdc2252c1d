"""`airline-sentiment COMMAND`."""

import argparse
import sys
from importlib import import_module

from airline_sentiment.command import run

COMMANDS = {
    "predict": "score a file of tweets, or texts on the command line",
    "explain": "show each word's pull on a result",
    "summarize": "make a dashboard of a file of tweets",
    "serve": "answer over HTTP, and in a browser",
    "train": "train a model, and report on it",
    "evaluate": "report on a model with any labelled file",
    "tune": "search for better settings",
    "teach": "run the teacher's stages alone",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="airline-sentiment",
        description="Sentiment, reason and review flags for tweets to airlines.",
        epilog="Each command has its own --help.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose)
    name = parser.parse_args(sys.argv[1:2]).command
    del sys.argv[1]
    run(import_module(f"airline_sentiment.{name}").main)


if __name__ == "__main__":
    main()
