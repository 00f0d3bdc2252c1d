"""Running a job on an uploaded file, in a process of its own.

A process shares no interpreter lock with small requests, gives its memory back, and can be ended.
"""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

_LOWEST_PRIORITY = 19


async def run_job(job: Mapping[str, Any], folder: Path, request: Request) -> dict[str, Any]:
    """The worker's outcome. It is ended if the client leaves or the request is cancelled."""
    log = folder / "messages"
    with _started(job, log) as process:
        while process.poll() is None:
            if await request.is_disconnected():
                raise ClientDisconnect
            await asyncio.sleep(0.05)
    if process.returncode:
        raise HTTPException(
            500,
            f"The work ended early, with status {process.returncode}. "
            f"To see why, run `airline-sentiment {job['command']}` on the file.",
        )
    return json.loads(log.read_bytes())


@contextmanager
def _started(job: Mapping[str, Any], log: Path) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-P", "-m", "airline_sentiment.service.worker", json.dumps(job)]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "TMPDIR": str(log.parent),  # Whatever a killed worker leaves goes with the folder.
    }
    with (
        log.open("wb") as messages,
        subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=messages,
            stderr=subprocess.DEVNULL,
        ) as process,
    ):
        try:
            with suppress(AttributeError, OSError):  # Windows has no such call.
                os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
            yield process
        finally:
            process.kill()
