"""What every command shares: its parser, its common flags and the way it ends."""

import argparse
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from airline_sentiment.console import say
from airline_sentiment.errors import UserError


def parser_for(name: str, description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(prog=f"airline-sentiment {name}", description=description)


def add_model_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", type=Path, metavar="DIR", help="a model folder (default: the shipped model)"
    )


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text-column", metavar="NAME", help="the column that holds the tweets")
    parser.add_argument("--encoding", metavar="NAME", help="the file's encoding, such as cp1252")


def run(main: Callable[[], None]) -> NoReturn:
    """Run a command, and turn a mistake or an interruption into one line and an exit status."""
    # As an exception, a request to stop unwinds through the clean-up of unfinished output.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        main()
        sys.stdout.flush()
    except UserError as error:
        _fail(f"Error: {error}", 2)
    except KeyboardInterrupt:
        _fail("Interrupted. Earlier results are untouched.", 130)
    except BrokenPipeError:
        os._exit(141)  # The reader, such as `head`, has all that it wants.
    except MemoryError:
        _fail("Error: out of memory. Close other programs, or use a smaller file.", 1)
    except OSError as error:
        _fail(f"Error: {error}. Check the path, its permissions and the free space.", 2)
    sys.exit(0)


def _fail(message: str, status: int) -> NoReturn:
    say(message)
    # Clean-up is done. A normal exit would wait for reading threads and retry a failed flush.
    os._exit(status)
