"""Messages and progress bars. Both go to standard error, which leaves the output to results."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from airline_sentiment.support.notices import Notice, as_flag

Item = TypeVar("Item")


def say(message: str) -> None:
    print(printable(message, keep="\n"), file=sys.stderr, flush=True)


def tell(notices: Iterable[Notice]) -> None:
    for notice in notices:
        say(notice.worded(as_flag))


def printable(text: str, keep: str = "") -> str:
    """A user's text with a space for each control character, which a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda it: it[0] if it[0] in keep else " ", text)


def progress_bar(description: str, total: float | None, **style: Any) -> Any:
    """A bar that shows once the work has taken a second. A log file gets it twice a minute."""
    from tqdm import tqdm

    delay, interval = (1, 0.1) if sys.stderr.isatty() else (30, 30)
    return tqdm(None, description, total, leave=False, mininterval=interval, delay=delay, **style)


def track(items: Sequence[Item], description: str) -> Iterator[Item]:
    with progress_bar(description, len(items)) as bar:
        for item in items:
            yield item
            bar.update()


@contextmanager
def file_progress(description: str) -> Iterator[Callable[[int, float | None], None]]:
    """Yield a function to call with the rows done and the fraction of the file that is read."""
    if not sys.stderr.isatty():
        yield lambda rows, fraction: None
        return
    layout = "{l_bar}{bar}| {elapsed}<{remaining}{postfix}"
    with progress_bar(description, 1.0, bar_format=layout) as bar:

        def show(rows: int, fraction: float | None) -> None:
            bar.set_postfix_str(f"{rows:,} rows", refresh=False)
            bar.update(min(fraction or 0, 1) - bar.n)

        yield show
