"""A large workspace, and the desk on it: `python -m benchmarks.workspace [add] [desk]`."""

import argparse
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import httpx
import numpy as np
import pandas as pd
import psutil
import pyarrow as pa

from airline_sentiment.tables import write_table
from benchmarks.measure import OURS, measure, print_header, print_row
from benchmarks.tweets import FOLDER, tweet_file

_TEXTS, _YEAR = 300_000, 365 * 86_400
_PAGES = {
    "Inbox": "/",
    "By airline, topic and dates": "/?airline=United+Airlines&topic=lost_bag&since=2026-06-01",
    "Search, a common word": "/?q=flight",
    "Search, two rare words": "/?q=won't+suitcase",
    "Page 100": "/?page=100",
    "The next post to label": "/label",
}


def raw_export(rows: int, first_id: int = 0) -> Path:
    """A year of posts that name their airlines by handle. Every fifth is an airline's reply."""
    path = FOLDER / f"raw_{rows}_{first_id}.csv"
    if not path.exists():
        texts, rng = pd.read_csv(tweet_file(_TEXTS))["text"], np.random.default_rng(first_id)
        with write_table(path) as writer:
            for start in range(0, rows, _TEXTS):
                numbers = pd.Series(first_id + np.arange(start, min(start + _TEXTS, rows)))
                is_reply, ids = numbers % 5 == 4, (10**18 + numbers).astype("str")
                seconds = np.sort(rng.integers(0, _YEAR, len(numbers))).astype("timedelta64[s]")
                authors = "flyer" + (numbers * 7919 % 1_000_003).astype("str")
                table = {
                    "id": ids,
                    "created_at": (np.datetime64("2026-01-01T00:00:00") + seconds).astype(str),
                    "author": authors.mask(is_reply, "united"),
                    "reply_to": ids.shift().where(is_reply),
                    "text": rng.permutation(texts[: len(numbers)]),
                }
                for batch in pa.Table.from_pandas(pd.DataFrame(table)).to_batches():
                    writer.write(batch)
    return path


def _workspace(rows: int) -> Path:
    return FOLDER / f"workspace_{rows}"


def _adding(sizes: list[int]) -> None:
    print_header("Posts", "`predict`", "`add`", "`summarize` it", "`add` 1,000 more")
    for rows in sizes:
        shutil.rmtree(_workspace(rows), ignore_errors=True)
        into, export = ["--workspace", _workspace(rows)], raw_export(rows)
        commands: list[list[object]] = [
            ["predict", export, "--output", FOLDER / "scored.csv"],
            ["add", export, *into],
            ["summarize", _workspace(rows), "--output", FOLDER / "dashboard.html"],
            ["add", raw_export(1000, 10**9), *into],
        ]
        print_row(f"{rows:,}", *(measure([*OURS, *it]) for it in commands))


def _desk(rows: int) -> None:
    if not _workspace(rows).exists():
        measure([*OURS, "add", raw_export(rows), "--workspace", _workspace(rows)])
    command, start = (
        [*OURS, "serve", "--port=0", f"--workspace={_workspace(rows)}"],
        time.perf_counter(),
    )
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            [url] = re.findall(r"http://\S+", server.stderr.readline() if server.stderr else "")
            print_header(f"The desk, with {rows:,} posts", "Median of 21")
            print_row("Start, once", f"{time.perf_counter() - start:.1f} s")
            with httpx.Client(
                base_url=url, follow_redirects=True, trust_env=False, timeout=600
            ) as client:
                _requests(client)
            print_row("Memory", f"{psutil.Process(server.pid).memory_info().rss / 1e6:,.0f} MB")
        finally:
            server.terminate()


def _requests(client: httpx.Client) -> None:
    post = client.get("/label").url.params["post"]
    choice = {"post": post, "kind": "sample", "question": "sentiment", "values": ["neutral"]}
    for name, address in (_PAGES | {"A post and its thread": f"/posts/{post}"}).items():
        print_row(name, _milliseconds(partial(client.get, address)))
    print_row("A label", _milliseconds(partial(client.post, "/labels", json=choice)))
    print_row("Overview, after an add, once", _milliseconds(partial(client.get, "/overview"), 1))


def _milliseconds(request: Callable[[], httpx.Response], repeats: int = 21) -> str:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        request().raise_for_status()
        times.append(time.perf_counter() - start)
    return f"{1000 * statistics.median(times):,.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=["add", "desk"])
    parser.add_argument("--rows", type=int, nargs="+", default=[1000, 1_000_000, 10_000_000])
    args = parser.parse_args()
    if "add" in args.tables:
        _adding(args.rows)
    if "desk" in args.tables:
        _desk(1_000_000)


if __name__ == "__main__":
    main()
