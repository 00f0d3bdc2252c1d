"""Times as exports and spreadsheets spell them, read as minutes since 1970.

A time is cut into its clock and the rest. Each repeats a great deal, and is read only once.
"""

import re
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from math import nan

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, string, to_numpy
from airline_sentiment.text.patterns import matching, replace

DAY = 24 * 60

_PARTS = r"(?s)^(?P<before>.*?)(?:(?P<clock>\d\d?:\d\d)(?::\d\d(?:[.,]\d+)?)?(?P<after>.*))?$"
# A spreadsheet's day number, or Unix time. Excel's 1.57908E+12 has lost its hours, and is neither.
_NUMBER = r"^(?:(?:\d{5}|\d{9,19})(?:[.,]\d+)?|\d(?:\.\d+)?e\+\d\d?)$"
_SPREADSHEET_1970 = 25_569
_ZONES = {"z": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "est": -5, "edt": -4}
_ZONES |= {"cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_AFTER_CLOCK = re.compile(
    r"\s*(?:(?P<half>[ap])\.?\s?m\b\.?)?\s*"
    r"(?:(?:utc|gmt)?\s*(?P<sign>[-+])(?P<hours>[01]?\d):?(?P<minutes>[0-5]\d)?(?!\d)"
    rf"|(?P<zone>{'|'.join(_ZONES)})\b)?(?P<rest>[^(\[]*)"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = re.compile(rf"(?<![a-z])(?:{'|'.join(_MONTHS)})")


def read_times(texts: pa.StringArray) -> tuple[np.ndarray, np.ndarray]:
    """Minutes with the day first and with the month first, as two rows, and which are in UTC.

    The others name no zone, and stay as written. What cannot be read is NaN.
    """
    is_number = to_numpy(matching(texts, _NUMBER))
    minutes, in_utc = np.empty((2, len(texts))), np.empty(len(texts), bool)
    for rows, read in ((is_number, _from_numbers), (~is_number, _from_words)):
        if rows.any():
            minutes[:, rows], in_utc[rows] = read(texts.filter(from_numpy(rows)))
    return minutes, in_utc


def _from_numbers(texts: pa.StringArray) -> tuple[np.ndarray, np.ndarray]:
    numbers = to_numpy(replace(texts, ",", ".").cast(pa.float64()))
    is_unix = numbers >= 1e5
    units_per_second = 1000.0 ** np.searchsorted([1e10, 1e13, 1e16], numbers)
    seconds = np.where(
        is_unix, numbers / units_per_second, np.round((numbers - _SPREADSHEET_1970) * DAY * 60)
    )
    return seconds // 60, is_unix


def _from_words(texts: pa.StringArray) -> tuple[np.ndarray, np.ndarray]:
    before, clock, after = pc.extract_regex(texts, _PARTS).flatten()
    rest = pc.binary_join_element_wise(before, after, string("\0"))
    day_first, month_first, half, offset = _by_distinct(rest, _read_rest).T
    minute = _by_distinct(clock, _read_clock)
    minute = np.where(np.isnan(half), minute, minute % (DAY // 2) + half)
    in_utc = ~np.isnan(offset)
    return np.stack([day_first, month_first]) + minute - np.nan_to_num(offset), in_utc


def _by_distinct(texts: pa.StringArray, read: Callable[[str], object]) -> np.ndarray:
    encoded = pc.dictionary_encode(texts)
    values = np.array([read(text) for text in encoded.dictionary.to_pylist()], float)
    return values[to_numpy(encoded.indices)]


@lru_cache(maxsize=2**12)
def _read_clock(clock: str) -> float:
    hour, minute = map(int, (clock or "0:0").split(":"))
    return 60 * hour + minute if hour < 24 and minute < 60 else nan


@lru_cache(maxsize=2**15)
def _read_rest(rest: str) -> tuple[float, float, float, float]:
    """The day's start under both orders, the start of its a.m. or p.m., and the zone's offset."""
    before, _, after = rest.lower().partition("\0")
    found = _AFTER_CLOCK.match(after)
    assert found  # Every part of the pattern is optional.
    offset = 60 * _ZONES.get(found["zone"], nan)
    if found["sign"]:
        offset = int(found["sign"] + "1") * (60 * int(found["hours"]) + int(found["minutes"] or 0))
    half = {"a": 0, "p": DAY // 2}.get(found["half"], nan)
    return *_read_day(f"{before} {found['rest']}"), half, offset


def _read_day(text: str) -> tuple[float, float]:
    numbers = re.findall("[0-9]+", text)
    if len(numbers) == 1 and len(numbers[0]) == len("20200115"):
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    if named := _MONTH.search(text):
        numbers.insert(1, str(_MONTHS.index(named[0]) + 1))
    if len(numbers) != 3:
        return nan, nan
    first, second, last = numbers
    if len(first) == 4:
        return (_start_of(first, second, last),) * 2
    day_first = _start_of(last, second, first)
    return day_first, day_first if named else _start_of(last, first, second)


def _start_of(year: str, month: str, day: str) -> float:
    try:
        start = date(int(f"20{year}" if len(year) == 2 else year), int(month), int(day))
    except (ValueError, OverflowError):
        return nan
    return (start - date(1970, 1, 1)).days * DAY
