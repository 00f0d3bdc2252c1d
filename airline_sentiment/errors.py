"""The exceptions that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """A mistake that the user can put right. The message names the cause and the remedy."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Answer a failed import inside the block with the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise UserError(
            f"This needs the '{extra}' extra ({error.name} is not installed). "
            f'In the project\'s folder, run: pip install ".[{extra}]"'
        ) from error
