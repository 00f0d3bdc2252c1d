"""Time and peak memory of a whole process, start-up included."""

import compileall
import statistics
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import airline_sentiment

OURS = [sys.executable, "-m", "airline_sentiment"]
# A child starts with its parent's peak memory on its record, so a small process starts it.
_STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def measure(command: Sequence[object], repeats: int = 1) -> Cost:
    _compile()
    return median([_once(command) for _ in range(repeats)])


def median(costs: Sequence[Cost]) -> Cost:
    seconds = statistics.median(cost.seconds for cost in costs)
    return Cost(seconds, statistics.median(cost.megabytes for cost in costs))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


@cache
def _compile() -> None:
    """As pip does for every peer. An editable install may be compiled anew at each start."""
    compileall.compile_dir(Path(airline_sentiment.__file__).parent, quiet=1)


def _once(command: Sequence[object]) -> Cost:
    watched = [sys.executable, "-c", _STOPWATCH, *map(str, command)]
    done = subprocess.run(watched, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(done.stderr)
    seconds, peak = map(float, done.stdout.split())
    return Cost(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)
