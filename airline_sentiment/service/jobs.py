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

# Small requests go first, but at the lowest priority a busy machine would starve the job.
_NICENESS = 3


async def run_job(
    job: Mapping[str, Any], folder: Path, request: Request | None = None
) -> dict[str, Any]:
    """The worker's outcome. It is ended if the client leaves or the request is cancelled."""
    log = folder / "messages"
    with started("worker", job, log) as process:
        while process.poll() is None:
            if request and await request.is_disconnected():
                raise ClientDisconnect
            await asyncio.sleep(0.05)
    if process.returncode:
        raise HTTPException(
            500,
            f"The work ended early, with status {process.returncode}. "
            f"To see why, run `airline-sentiment {job['command'].replace('both', 'summarize')}` on the file.",
        )
    return json.loads(log.read_bytes())


@contextmanager
def started(
    module: str, job: Mapping[str, Any], log: Path, errors: Path | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    """The module's process, which is ended with the block. Its output goes to `log`."""
    command = [sys.executable, "-P", "-m", f"airline_sentiment.service.{module}", json.dumps(job)]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "TMPDIR": str(log.parent),  # Whatever a killed worker leaves goes with the folder.
    }
    with (
        log.open("wb") as output,
        (errors or Path(os.devnull)).open("wb") as messages,
        subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=messages
        ) as process,
    ):
        try:
            with suppress(AttributeError, OSError):  # Windows has no such call.
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS
                os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
            yield process
        finally:
            process.kill()
