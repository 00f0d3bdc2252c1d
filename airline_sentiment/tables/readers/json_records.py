"""Reading JSON and JSON lines. Each key of a record is a column, and values keep their types."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from airline_sentiment.support.console import progress_bar
from airline_sentiment.support.notices import Notices
from airline_sentiment.tables.readers.json_syntax import document_values, line_values, parsed
from airline_sentiment.tables.readers.records import Spool
from airline_sentiment.tables.readers.source import Source
from airline_sentiment.tables.table import CHUNK_BYTES, BadFile, Contents, Hints, Sheet

_SUFFIXES = (".json", ".jsonl", ".ndjson")
_ARCHIVE_PREFIX = re.compile(rb"\Awindow\.YTD\.[\w.]+ = ")  # Twitter's "Download your data".
_START = re.compile(rb'\s*(?:\[\s*)?(?:\{\s*"[^"\n]*"\s*:|\{\s*\})|\s*\[\s*(?:"|\]\s*\Z)')
_OPENING_LINE = re.compile(rb'^[ \t]*(?:[\[{]|"[^"\n]*"\s*$)', re.MULTILINE)
_LATER_RECORD_LINE = re.compile(rb'[\r\n]\{\s*".*\}\s*$', re.MULTILINE)
_OPENS_DOCUMENT = re.compile(rb'\A\[\s*[{"]|[\[{]\Z')
_BARE_ROWS = re.compile(rb'\s*\[\s*\[\s*["\d]')


def is_json(head: bytes, suffix: str) -> bool:
    if _START.match(head) or _ARCHIVE_PREFIX.match(head):
        return True
    return suffix in _SUFFIXES and (head.startswith(b'"{') or bool(_OPENING_LINE.search(head)))


def read_json(source: Source, text: Iterator[bytes], hints: Hints, notices: Notices) -> Contents:
    blocks, spool = json_values(text, notices), Spool(source)
    for values in _with_progress(blocks, source) if len(source.head) == CHUNK_BYTES else blocks:
        spool.add(hints.records(values))
    return Contents([Sheet(spool.sample())], lambda _, main: spool.table(main))


def json_values(text: Iterator[bytes], notices: Notices) -> Iterator[list[Any]]:
    head = _ARCHIVE_PREFIX.sub(b"", next(text))
    if _BARE_ROWS.match(head):
        raise BadFile('its rows have no names. Save each as an object, such as {"text": "..."}.')
    split = line_values if _has_a_value_a_line(head) else document_values
    return split(chain([head], text), notices)


def _with_progress(blocks: Iterator[list[Any]], source: Source) -> Iterator[list[Any]]:
    with progress_bar("Reading JSON", 100, unit="%") as bar:
        for block in blocks:
            yield block
            bar.update(int(100 * source.fraction_read) - bar.n)


def _has_a_value_a_line(head: bytes) -> bool:
    first = re.split(rb"[\r\n]", head.lstrip(), maxsplit=1)[0].rstrip()
    if _OPENS_DOCUMENT.search(first):
        return _is_value(first)
    # The first line may be the broken one.
    return _is_value(first) or bool(_LATER_RECORD_LINE.search(head))


def _is_value(line: bytes) -> bool:
    with suppress(ValueError):
        parsed(line)
        return True
    return False
