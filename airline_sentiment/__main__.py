"""`airline-sentiment COMMAND`."""

from importlib import import_module

from airline_sentiment.command import run

COMMANDS = (
    "predict",
    "explain",
    "summarize",
    "add",
    "remove",
    "serve",
    "train",
    "evaluate",
    "tune",
    "teach",
)


def main() -> None:
    run({name: import_module(f"airline_sentiment.{name}").main for name in COMMANDS})


if __name__ == "__main__":
    main()
