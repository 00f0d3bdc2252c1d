"""The exceptions that users are meant to see."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


class UserError(Exception):
    """A mistake that the user can put right. The message names the cause and the remedy."""


class NeedsFlag(UserError):
    """A doubt that `flag` would settle, perhaps with one of `choices`. A form can ask for it."""

    def __init__(self, message: str, flag: str = "", choices: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.flag, self.choices = flag, list(choices)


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
