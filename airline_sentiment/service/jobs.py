"""Running a command on an uploaded file, in a process of its own.

A process shares no interpreter lock with small requests, gives its memory back, and can be ended.
"""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from airline_sentiment.errors import UserError

_USERS_MISTAKE = 2
_LOWEST_PRIORITY = 19


async def run_command(arguments: Sequence[str], folder: Path, request: Request) -> list[str]:
    """The command's messages. It is ended if the client leaves or the request is cancelled."""
    log = folder / "messages"
    with _started(arguments, log) as process:
        while process.poll() is None:
            if await request.is_disconnected():
                raise ClientDisconnect
            await asyncio.sleep(0.05)
    messages = log.read_text("utf-8", "replace")
    if process.returncode == _USERS_MISTAKE:
        raise UserError(messages.split("Error: ", 1)[-1].strip())
    if process.returncode:
        raise HTTPException(
            500,
            f"The work ended early, with status {process.returncode}. "
            f"To see why, run `airline-sentiment {arguments[0]}` on the file.",
        )
    return messages.splitlines()


@contextmanager
def _started(arguments: Sequence[str], log: Path) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-P", "-m", "airline_sentiment", *arguments]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "PYTHONIOENCODING": "utf-8",
        "TMPDIR": str(log.parent),  # Whatever a killed command leaves goes with the folder.
    }
    with (
        log.open("wb") as messages,
        subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=messages, stderr=messages
        ) as process,
    ):
        try:
            with suppress(AttributeError, OSError):  # Windows has no such call.
                os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
            yield process
        finally:
            process.kill()
