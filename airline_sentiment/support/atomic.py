"""Output that appears whole or not at all, and never at the cost of an earlier result."""

import os
import shutil
import signal
import stat
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from airline_sentiment.errors import UserError


@contextmanager
def replacing_file(path: Path) -> Iterator[Path]:
    """Yield a draft's path. The draft takes `path`'s place if the block ends without an error."""
    if path.is_dir():
        raise UserError(f"{path} is a folder. Give the name of a file to write.")
    with _explaining(path):
        if path.exists() and not path.is_file():
            yield path  # A pipe or a device holds no earlier result, and must stay what it is.
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{_unique()}-{target.name[-100:]}")
        try:
            draft.touch()
            if target.exists():
                shutil.copymode(target, draft)
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def replacing_entries(folder: Path, stale: Iterable[str] = ()) -> Iterator[Path]:
    """Yield an empty draft folder, whose entries replace their namesakes in `folder` at the end.

    Entries named in `stale` go too. Whatever else the user keeps in `folder` stays.
    """
    from filelock import FileLock

    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Give the name of a folder to write into.")
    is_new = not folder.exists()
    work = folder / f".{_unique()}"
    with _explaining(folder):
        try:
            (work / "new").mkdir(parents=True)
            (work / "old").mkdir()
            yield work / "new"
            with FileLock(folder / ".lock"), _uninterrupted():
                _swap(folder, work / "new", work / "old", stale)
        finally:
            shutil.rmtree(work, ignore_errors=True)
            if is_new:
                with suppress(OSError):
                    folder.rmdir()


def refuse_to_replace(source: str | Path, output: str | Path) -> None:
    """A result lacks what reading leaves out, such as other sheets, so it can't be the input."""
    with suppress(OSError, ValueError):
        read = os.fstat(sys.stdin.fileno()) if str(source) == "-" else Path(source).stat()
        written = os.fstat(sys.stdout.fileno()) if str(output) == "-" else Path(output).stat()
        if stat.S_ISREG(read.st_mode) and os.path.samestat(read, written):
            name = "Standard output" if str(output) == "-" else output
            raise UserError(f"{name} is the input file itself. Give the output another name.")


def _swap(folder: Path, new: Path, old: Path, stale: Iterable[str]) -> None:
    names = {entry.name for entry in new.iterdir()} | set(stale)
    with ExitStack() as undo:
        for source, target in ((folder, old), (new, folder)):
            for name in names:
                if os.path.lexists(source / name):
                    (source / name).rename(target / name)
                    undo.callback((target / name).rename, source / name)
        undo.pop_all()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignore Ctrl-C for the few renames that stand between two whole states."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                restore.callback(signal.signal, number, signal.signal(number, signal.SIG_IGN))
        yield


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise UserError(
            f"Cannot write {path}: {cause}. Nothing was replaced. "
            "Free some space, or choose a place that you may write to."
        ) from error


def _unique() -> str:
    return f"draft-{os.urandom(4).hex()}"
