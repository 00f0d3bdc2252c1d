"""Running a job on an uploaded file, in a process of its own.

A process shares no interpreter lock with small requests, gives its memory back, and can be ended.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

# Small requests go first, but at the lowest priority a busy machine would starve the job.
_NICENESS = 3
# Our own sentences, and not the logs of the libraries.
_PROGRESS = re.compile("Learning |Fitting |Epoch |Scoring")


async def run_job(job: Mapping[str, Any], folder: Path, request: Request) -> dict[str, Any]:
    """The worker's outcome. It is ended if the client leaves or the request is cancelled."""
    log = folder / "messages"
    with _started("worker", job, log) as process:
        while process.poll() is None:
            if await request.is_disconnected():
                raise ClientDisconnect
            await asyncio.sleep(0.05)
    if process.returncode:
        raise HTTPException(
            500,
            f"The work ended early, with status {process.returncode}. "
            "To see why, give the file to the `predict` or `summarize` command.",
        )
    return json.loads(log.read_bytes())


def outcome_until(
    module: str,
    job: Mapping[str, Any],
    folder: Path,
    stopping: threading.Event,
    show: Callable[[str], None] = lambda _: None,
) -> dict[str, Any]:
    """The same, for a thread, whose job outlives its request. `show` gets each line of progress."""
    log, said = folder / "outcome", folder / "messages"
    with _started(module, job, log, said) as process, said.open(errors="replace") as lines:
        while process.poll() is None and not stopping.wait(0.05):
            for line in filter(_PROGRESS.match, lines.read().splitlines()):
                show(line)
    if process.returncode:
        cause = f"The work ended early, with status {process.returncode}."
        return {"refusal": {"detail": f"{cause} Check the free memory and disk space."}}
    return json.loads(log.read_bytes())


@contextmanager
def _started(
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
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=messages,
            start_new_session=True,  # Ctrl-C is for the service, which ends its own jobs.
        ) as process,
    ):
        try:
            with suppress(AttributeError, OSError):  # Windows has no such call.
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS
                os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
            yield process
        finally:
            process.kill()
