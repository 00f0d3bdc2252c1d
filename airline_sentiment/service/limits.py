"""What one request may ask for, and how many may wait."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from fastapi import HTTPException, Request

MAX_JSON_BYTES = 4 * 2**20
MAX_TEXTS = 10_000
MAX_CHARACTERS = 100_000
MAX_FILE_BYTES = 512 * 2**20
MAX_FILE_SECONDS = 15 * 60
# About 25 tweets: little enough work that no request waits long behind it.
SMALL_BYTES = 4096

Answer = TypeVar("Answer")


async def body_within(request: Request, limit: int, remedy: str) -> AsyncIterator[bytes]:
    """The body in blocks, refused as soon as it is declared or found to be over the limit."""
    too_large = HTTPException(413, f"The request is over the limit of {limit >> 20} MB. {remedy}")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    size = 0
    async for block in request.stream():
        size += len(block)
        if size > limit:
            raise too_large
        yield block


class Places:
    """Room for so many requests at once. It is used from the event loop alone."""

    def __init__(self, count: int) -> None:
        self._free = count

    @contextmanager
    def take(self) -> Iterator[None]:
        if not self._free:
            raise HTTPException(
                503, "The service is busy. Try again shortly.", {"Retry-After": "2"}
            )
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1


class Lane:
    """Threads and a bounded queue of their own, so that other lanes' work is never ahead."""

    def __init__(self, threads: int, places: int) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self._places = Places(places)

    async def run(self, work: Callable[[], Answer]) -> Answer:
        with self._places.take():
            return await asyncio.wrap_future(self._pool.submit(work))
