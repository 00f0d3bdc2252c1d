"""Splitting JSON text into values: one a line, or the items of arrays and indented documents."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any

import orjson

from airline_sentiment.support.notices import Notice, Notices
from airline_sentiment.tables.readers.decoding import complete_lines
from airline_sentiment.tables.readers.records import BROKEN
from airline_sentiment.tables.table import UNREADABLE, BadFile

# Python writes NaN, and Twitter cuts emoji in half. orjson reads neither, and this does.
_LENIENT = json.JSONDecoder(parse_constant=lambda _: None, strict=False)
_BETWEEN_ITEMS = re.compile(r"[\s,\[\];\ufeff]*")
_DEEPEST = 200
_MAX_DOCUMENT_BYTES = 256 * 2**20


def parsed(raw: bytes) -> Any:
    """The value, or a ValueError."""
    try:
        value = orjson.loads(raw)
    except orjson.JSONDecodeError:
        value = _leniently(raw.decode())
    if len(raw) > 2 * _DEEPEST and raw.count(b"[") + raw.count(b"{") > _DEEPEST:
        _check_depth(value)
    return value


def line_values(blocks: Iterable[bytes], notices: Notices) -> Iterator[list[Any]]:
    """The values of each block's lines. A broken line becomes a record, unless it is the last."""
    broken: tuple[int, bytes] | None = None
    numbers = count(1)
    for block in complete_lines(blocks):
        values: list[Any] = []
        for line, number in zip(block.splitlines(), numbers, strict=False):
            if not line or line.isspace():
                continue
            if broken:
                values.append(_kept(*broken, notices))
                broken = None
            if (value := _line_value(line)) is not None:
                values.append(value)
            else:
                broken = number, line
        yield values
    if broken and _is_half_written(broken[1].decode().strip(" \t\0")):
        statement = f"Line {broken[0]}, the last, is only half written, and was left out."
        notices.add(Notice("cut_file", statement))
    elif broken:
        yield [_kept(*broken, notices)]


def document_values(blocks: Iterable[bytes], notices: Notices) -> Iterator[list[Any]]:
    """The values that each block completes, taking the items of an outer array one by one."""
    rest, line, waiting = "", 1, 0
    for block in chain(blocks, [None]):
        text = rest = rest + (block or b"").decode()
        if len(text) > _MAX_DOCUMENT_BYTES:
            raise BadFile(
                f"the value at line {line} is larger than the limit of "
                f"{_MAX_DOCUMENT_BYTES >> 20} MB. Export the tweets as an array or as JSON lines."
            )
        if block is not None and len(text) < 2 * waiting:
            continue  # Trying again at every block would take quadratic time.
        values, end = _complete_values(text)
        rest, line, waiting = text[end:], line + text.count("\n", 0, end), len(text) - end
        if fault := _fault(rest):
            raise BadFile(
                f"line {line + fault.lineno - 1} is not valid JSON ({fault.msg}). "
                "Correct it, or export the tweets as JSON lines."
            )
        yield values
    if rest:
        statement = f"The last record, from line {line}, is only half written, and was left out."
        notices.add(Notice("cut_file", statement))


def _line_value(line: bytes) -> Any:
    """The line's value, or None if it holds no record."""
    try:
        value = parsed(line)
    except ValueError:
        # Records may follow each other with no line break, or with a comma.
        values, end = _complete_values(text := line.decode())
        return values if end == len(text) and set(map(type, values)) == {dict} else None
    return value if type(value) in (dict, list, str) else None


def _is_half_written(text: str) -> bool:
    return text[:1] in '{["' and _fault(text) is None


def _complete_values(text: str) -> tuple[list[Any], int]:
    values, end = [], 0
    while True:
        gap = _BETWEEN_ITEMS.match(text, end)
        start = gap.end() if gap else end
        try:
            _, end = _LENIENT.raw_decode(text, start)
            values.append(parsed(text[start:end].encode()))
        except (ValueError, RecursionError):
            return values, start


def _fault(unfinished: str) -> json.JSONDecodeError | None:
    """What is wrong with the start of a value, or None if more text could still complete it."""
    try:
        _LENIENT.raw_decode(unfinished)
    except json.JSONDecodeError as error:
        is_at_end = error.msg.startswith("Unterminated") or "}" not in unfinished[error.pos :]
        return None if is_at_end else error
    except (ValueError, RecursionError):
        pass
    return json.JSONDecodeError("A malformed or too deeply nested record", unfinished, 0)


def _leniently(text: str) -> Any:
    try:
        spelled = json.dumps(_LENIENT.decode(text), ensure_ascii=False)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    return orjson.loads(spelled.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _check_depth(value: Any) -> None:
    """orjson reads deeper values than it can write back."""
    try:
        orjson.dumps(value)
    except orjson.JSONEncodeError as error:
        raise ValueError("nested too deeply") from error


def _kept(number: int, line: bytes, notices: Notices) -> dict[str, str]:
    statement = f"Line {number} is not valid JSON. It is kept as a row, noted {UNREADABLE}."
    notices.add(Notice("broken_line", statement))
    return {BROKEN: line.decode()}
