"""Reading JSON and JSON lines. Each key of a record is a column, and values keep their types."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from airline_sentiment.console import track
from airline_sentiment.tables.json_syntax import document_values, line_values, parsed
from airline_sentiment.tables.records import Spool
from airline_sentiment.tables.source import Source
from airline_sentiment.tables.table import CHUNK_BYTES, Problems, Table
from airline_sentiment.tables.twitter_json import records_in

_SUFFIXES = (".json", ".jsonl", ".ndjson")
_ARCHIVE_PREFIX = re.compile(rb"\Awindow\.YTD\.[\w.]+ = ")  # Twitter's "Download your data".
_START = re.compile(rb'\s*(?:\[\s*)?(?:\{\s*"[^"\n]*"\s*:|\{\s*\})|\s*\[\s*(?:"|\]\s*\Z)')
_RECORD_LINE = re.compile(rb'^\{\s*".*\}\s*$', re.MULTILINE)


def is_json(head: bytes, suffix: str) -> bool:
    if _START.match(head) or _ARCHIVE_PREFIX.match(head):
        return True
    opens_like_json = head.lstrip().startswith((b"{", b"[")) or _is_value(_first_line(head))
    return suffix in _SUFFIXES and (opens_like_json or bool(_RECORD_LINE.search(head)))


def read_json(
    source: Source, text: Iterator[bytes], given: str | None, problems: Problems
) -> Table:
    head = _ARCHIVE_PREFIX.sub(b"", next(text))
    split = line_values if _has_a_value_a_line(head) else document_values
    blocks = split(chain([head], text), problems)
    spool, notices = Spool(source), Counter[str]()
    if len(source.head) == CHUNK_BYTES:
        blocks = track(blocks, "Finding the columns")
    for values in blocks:
        spool.add(list(records_in(values, notices)))
    for kind, count in notices.items():
        problems.add(f"Notices of the kind {kind!r} hold no tweet, and were left out: {count:,}.")
    return spool.table(given)


def _has_a_value_a_line(head: bytes) -> bool:
    first = _first_line(head)
    # The first line may be the broken one. In a document, no inner line looks like a record.
    return _is_value(first) or (
        not first.startswith(b"[")
        and not first.rstrip().endswith((b"[", b"{"))
        and bool(_RECORD_LINE.search(head))
    )


def _first_line(head: bytes) -> bytes:
    return re.split(rb"[\r\n]", head.lstrip(), maxsplit=1)[0]


def _is_value(line: bytes) -> bool:
    with suppress(ValueError):
        parsed(line)
        return True
    return False
