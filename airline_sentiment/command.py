"""What every command shares: its parser, its common flags and the way it ends."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from airline_sentiment.console import say
from airline_sentiment.errors import UserError
from airline_sentiment.labels import SENTIMENTS


def parser_for(name: str, description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(prog=f"airline-sentiment {name}", description=description)


def add_model_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", type=Path, metavar="DIR", help="a model folder (default: the shipped model)"
    )


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text-column", metavar="NAME", help="the column that holds the tweets")
    parser.add_argument("--encoding", metavar="NAME", help="the file's encoding, such as cp1252")


def add_label_flags(parser: argparse.ArgumentParser) -> None:
    add_reading_flags(parser)
    parser.add_argument("--label-column", metavar="NAME", help="the column that holds the labels")
    parser.add_argument(
        "--labels",
        type=_three_spellings,
        metavar="NEG,NEU,POS",
        help="the file's own spellings of the three classes, as in --labels=-1,0,1",
    )


def add_config_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        required=True,
        metavar="FILE",
        help="a YAML file, or a bundled config: quickstart, reference, best, finetune",
    )
    parser.add_argument(
        "--data", type=Path, metavar="FILE", help="a labelled file, in place of the config's data"
    )
    add_label_flags(parser)


def data_flags(args: argparse.Namespace) -> dict[str, object]:
    """What the command line says of the data, under the keys of a config's `data` section."""
    source = args.data and ("-" if str(args.data) == "-" else args.data.absolute())
    keys = ("text_column", "label_column", "labels", "encoding")
    flags = {"source": source} | {key: getattr(args, key) for key in keys}
    return {key: value for key, value in flags.items() if value is not None}


def _three_spellings(typed: str) -> dict[str, str]:
    spellings = typed.split(",")
    if len(spellings) != len(SENTIMENTS):
        raise argparse.ArgumentTypeError(f"give one spelling for each of {','.join(SENTIMENTS)}")
    return dict(zip(SENTIMENTS, spellings, strict=True))


def run(main: Callable[[], None]) -> NoReturn:
    """Run a command, and turn a mistake or an interruption into one line and an exit status."""
    # As an exception, a request to stop unwinds through the clean-up of unfinished output.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal has emoji.
    _reuse_memory()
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


def _reuse_memory() -> None:
    """Scoring a large file takes a fifth less memory and a tenth less time with one warm heap."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # Once glibc has freed a block this large, it reuses smaller ones instead of mapping each anew.
    bytes(8 * 2**20)


def _fail(message: str, status: int) -> NoReturn:
    say(message)
    # Clean-up is done. A normal exit would wait for reading threads and retry a failed flush.
    os._exit(status)
