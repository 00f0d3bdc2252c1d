"""Clients that time a server. They use `http.client`, whose own share of a request is small."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import Any

import numpy as np
import psutil

from benchmarks.servers import Server

MEMORY_SAMPLES = 12


def latency(server: Server, texts: Sequence[str]) -> dict[str, float]:
    """One tweet a request, one request at a time."""
    return _percentiles(_seconds_each(server, [[text] for text in texts]))


def throughput(server: Server, texts: Sequence[str], size: int) -> float:
    """Tweets a second, in batches of `size` from one client."""
    batches = [texts[start : start + size] for start in range(0, len(texts), size)]
    return len(texts) / sum(_seconds_each(server, batches))


def crowd(server: Server, texts: Sequence[str], clients: int, seconds: float) -> dict[str, Any]:
    """Clients that each send one tweet after another, and the server's memory as they do."""
    process, start = psutil.Process(server.pid), time.monotonic()
    memory = {}
    with ThreadPoolExecutor(clients) as pool:
        shares = [texts[number::clients] for number in range(clients)]
        work = [pool.submit(_keep_asking, server, share, start + seconds) for share in shares]
        for _ in range(MEMORY_SAMPLES):
            wait(work, seconds / MEMORY_SAMPLES)
            memory[round(time.monotonic() - start, 1)] = round(process.memory_info().rss / 1e6, 1)
    times = [each for client in work for each in client.result()[0]]
    errors = sum((client.result()[1] for client in work), Counter[str]())
    rate = len(times) / (time.monotonic() - start)
    counts = {"requests": len(times), "per_second": rate, "errors": errors}
    return counts | _percentiles(times) | {"megabytes_by_second": memory}


def _keep_asking(
    server: Server, texts: Sequence[str], deadline: float
) -> tuple[list[float], Counter[str]]:
    times, errors = [], Counter[str]()
    with _connection(server) as connection:
        for text in texts:
            if time.monotonic() > deadline:
                break
            try:
                times.append(_seconds(connection, [text]))
            except (OSError, HTTPException) as error:
                errors[repr(error)] += 1
                connection.close()  # The next request opens it again.
    return times, errors


def _seconds_each(server: Server, requests: Sequence[Sequence[str]]) -> list[float]:
    with _connection(server) as connection:
        return [_seconds(connection, texts) for texts in requests]


def _seconds(connection: HTTPConnection, texts: Sequence[str]) -> float:
    body = json.dumps({"texts": texts}).encode()
    start = time.perf_counter()
    connection.request("POST", "/predict", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    content = response.read()
    elapsed = time.perf_counter() - start
    if response.status != 200 or len(json.loads(content)["predictions"]) != len(texts):
        raise HTTPException(f"a wrong answer, with status {response.status}")
    return elapsed


def _connection(server: Server) -> closing[HTTPConnection]:
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=120))


def _percentiles(seconds: Sequence[float]) -> dict[str, float]:
    median, p99 = np.percentile(seconds or [np.nan], [50, 99]) * 1000
    return {"median_ms": float(median), "p99_ms": float(p99)}
