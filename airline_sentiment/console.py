"""Messages and progress bars. Both go to standard error, which leaves the output to results."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    """Yield the items under a progress bar; a log file gets a line now and then instead."""
    from tqdm import tqdm

    interval = 0.1 if sys.stderr.isatty() else 30
    yield from tqdm(items, description, total, leave=False, mininterval=interval, delay=1)
