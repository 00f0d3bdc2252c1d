"""What every command shares: its common flags, and the way that it starts and ends."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer
from typer import Option
from typer.core import TyperCommand

from airline_sentiment.errors import UserError
from airline_sentiment.posts.labels import SENTIMENTS
from airline_sentiment.support.console import printable, say
from airline_sentiment.support.notices import Question, as_flag

if TYPE_CHECKING:
    from airline_sentiment.inference.classifier import Classifier


def text_option(metavar: str, help: str) -> Any:
    return Option(metavar=metavar, help=help, show_default=False)


Model = Annotated[Path | None, text_option("DIR", "A model folder, or `open` for commercial use.")]
TextColumn = Annotated[str | None, text_option("NAME", "The column that holds the tweets.")]
Sheet = Annotated[str | None, text_option("NAME", "The one sheet of a workbook to read.")]
Encoding = Annotated[str | None, text_option("NAME", "The file's encoding, such as cp1251.")]
TimeColumn = Annotated[str | None, text_option("NAME", "The column of the times.")]
AirlineColumn = Annotated[str | None, text_option("NAME", "The column of airlines.")]
DateOrder = Annotated[
    str | None, text_option("ORDER", "day-first, month-first or year-first, for 03/04/26.")
]
TimeZone = Annotated[
    str | None, text_option("ZONE", "Your zone, such as Europe/Berlin. By default, UTC.")
]
AirlinesFile = Annotated[
    Path | None, text_option("FILE", "A table of more airlines: name, handles.")
]
WorkspaceFolder = Annotated[Path, text_option("DIR", "The workspace's folder.")]
LabelColumn = Annotated[str | None, text_option("NAME", "The column that holds the labels.")]
Labels = Annotated[
    str | None,
    text_option("NEG,NEU,POS", "The file's own spellings of the classes, as in --labels=-1,0,1."),
]
ConfigName = Annotated[
    str, text_option("FILE", "A YAML file, or quickstart, reference, finetune, best or open.")
]
DataFile = Annotated[
    Path | None, text_option("FILE", "A labelled file or a workspace, in place of the config's.")
]


def data_flags(source: Path | None, labels: str | None, **flags: object) -> dict[str, Any]:
    """What the command line says of the data, under the keys of a config's `data` section."""
    if source:
        flags["source"] = "-" if str(source) == "-" else source.absolute()
    if labels is not None:
        if len(spellings := labels.split(",")) != len(SENTIMENTS):
            raise UserError(f"Give --labels one spelling for each of {','.join(SENTIMENTS)}.")
        flags["labels"] = dict(zip(SENTIMENTS, spellings, strict=True))
    return {key: value for key, value in flags.items() if value is not None}


class _TakingTweets(TyperCommand):
    """Lets `--text` take several values, and a tweet such as "- late again" start with a dash."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        flags: list[str] = []
        tweets: list[str] = []
        for place, argument in enumerate(args):
            is_flag = argument.startswith("-") and not _is_text(argument)
            if argument == "--":
                tweets += args[place + 1 :]
                break
            if not is_flag and "--text" in flags[-2:]:
                flags += ["--text", argument][flags[-1] == "--text" :]
            elif not is_flag and argument.startswith("- "):
                tweets.append(argument)
            else:
                flags.append(argument)
        return super().parse_args(ctx, [*flags, "--", *tweets])


def _is_text(argument: str) -> bool:
    return " " in argument.partition("=")[0] or argument[1:2].isdigit()


def run(main: Callable[..., None] | Mapping[str, Callable[..., None]]) -> NoReturn:
    """Run a command, or one of several, and turn a mistake into one line and an exit status."""
    app = typer.Typer(
        help="Sentiment, reason and review flags for tweets to airlines."
        if isinstance(main, Mapping)
        else None,
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, command in main.items() if isinstance(main, Mapping) else [(None, main)]:
        app.command(name, cls=_TakingTweets)(_ending_plainly(command))
    # As an exception, a request to stop unwinds through the clean-up of unfinished output.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal has emoji.
    # Arrow's own allocator would hold a third more memory, and save no time.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # Collecting garbage among the imports, and on the way out, would take a tenth of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    typer.main.get_command(app).main(
        prog_name="airline-sentiment" if isinstance(main, Mapping) else None
    )
    sys.exit(0)


def _ending_plainly(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def guarded(**flags: object) -> None:
        try:
            command(**flags)
            sys.stdout.flush()
        except Question as question:
            _fail(f"Error: {question.notice.worded(as_flag)}", 2)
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

    return guarded


def _fail(message: str, status: int) -> NoReturn:
    say(message)
    # Clean-up is done. A normal exit would wait for reading threads and retry a failed flush.
    os._exit(status)


def name_model(classifier: "Classifier") -> None:
    say(printable(f"Model: {classifier.manifest.credit}"))
