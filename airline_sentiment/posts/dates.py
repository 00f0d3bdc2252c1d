"""Times as exports and spreadsheets spell them, read as seconds since 1970.

A time is cut into its clock and the rest, which repeats so much that dateutil reads each only once.
Nothing is skipped: a word that is not understood makes the time unreadable.
"""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from math import nan
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from dateutil import parser

from airline_sentiment.support.arrays import from_numpy, string, to_numpy
from airline_sentiment.text.patterns import matching, replace

_ORDER_OF_PARTS = {
    "day-first": ("day", "month", "year"),
    "month-first": ("month", "day", "year"),
    "year-first": ("year", "month", "day"),
}
DATE_ORDERS = tuple(_ORDER_OF_PARTS)
DAY = 24 * 3600
# What a time says of its zone: nothing, enough, or a name that fits several.
NO_ZONE, IN_UTC, UNCLEAR_ZONE = range(3)

_PARTS = r"(?s)^(?P<before>.*?)(?:(?P<clock>\d\d?[:h]\d\d(?::\d\d)?)(?:[.,]\d+|:)?(?P<after>.*))?$"
_COMPACT = r"^(20\d\d)([01]\d)([0-3]\d)[ T_]?([0-2]\d)([0-5]\d)([0-5]\d)?(?:\d{3})?(\D|$)"
_DOTTED_CLOCK = r"^(\S{6,10},? +(?:klo |kl\.? )?\d\d?)\.(\d\d)(?:\.(\d\d))?"
# A spreadsheet's day number, or Unix time. Excel's 1.57908E+12 has lost its hours, and is neither.
_NUMBER = r"^(?:(?:\d{5}|1\d{9}(?:\d{3}){0,3})(?:[.,]\d+)?|1(?:\.\d+)?e\+(?:0?9|12|15|18))$"
_SPREADSHEET_1970 = 25_569
_HOURS_AHEAD = {"BST": 1, "WET": 0, "WEST": 1, "CET": 1, "CEST": 2, "MEZ": 1, "MESZ": 2, "EET": 2}
_HOURS_AHEAD |= {"EEST": 3, "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6}
_HOURS_AHEAD |= {"PST": -8, "PDT": -7, "BRT": -3, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11}
_ZONE_NAME = re.compile(
    r"\b(?:[A-Z]{2,4}|[ECMP])T\b|\b[A-Za-z]+/[A-Za-z_/]+|(?:[A-Z][a-z]+ )+Time\b"
)
_KNOWN = (*_HOURS_AHEAD, "GMT", "OCT", "SEPT", "SAT")
# A zone's name after its offset. Also GMT before one, as dateutil takes GMT+1 to be behind it.
_IDLE = re.compile(r"(?<=\d\d) ?(?:\(.*\)|\[.*\])$|(?i:UTC|GMT) ?(?=[-+]\d)|[()年月日년월일]")
_HALVES = {
    0: re.compile(r"(?i)(?<![a-z])(?:a\.? ?m|vorm)\b\.?|오전|午前|上午|π\.?μ\.?"),
    DAY // 2: re.compile(r"(?i)(?<![a-z])(?:p\.? ?m|nachm)\b\.?|오후|午後|下午|μ\.?μ\.?"),
}


class _Words(parser.parserinfo):
    """English, Spanish, French, German, Italian, Portuguese and Dutch."""

    MONTHS = [  # noqa: RUF012
        tuple(names.split())  # type: ignore[misc]
        for names in (
            "jan january ene enero janv janvier januar jän jänner gen gennaio janeiro januari",
            "feb february febrero févr février fevrier februar febbraio fev fevereiro februari",
            "mar march marzo mars mär mrz märz março mrt maart",
            "apr april abr abril avr avril aprile",
            "may mayo mai mag maggio maio mei",
            "jun june junio juin juni giu giugno junho",
            "jul july julio juil juillet juli lug luglio julho",
            "aug august ago agosto août aout augustus",
            "sep sept september septiembre septembre set settembre setembro",
            "oct october octubre octobre okt oktober ott ottobre out outubro",
            "nov november noviembre novembre novembro",
            "dec december dic diciembre déc décembre dez dezember dicembre dezembro",
        )
    ]
    JUMP = [*parser.parserinfo.JUMP, "·", "de", "à", "às", "um", "uhr", "om", "alle", "ore", "kl"]  # noqa: RUF012


_PARSER: Any = parser.parser(_Words())
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))


def read_times(texts: pa.StringArray) -> tuple[np.ndarray, np.ndarray]:
    """A row of seconds for each date order, NaN where unreadable, and each time's kind of zone."""
    is_number = to_numpy(matching(texts, _NUMBER))
    seconds, zones = np.empty((len(DATE_ORDERS), len(texts))), np.empty(len(texts), np.int8)
    for rows, read in ((is_number, _from_numbers), (~is_number, _from_words)):
        if rows.any():
            seconds[:, rows], zones[rows] = read(texts.filter(from_numpy(rows)))
    return seconds, zones


def _from_numbers(texts: pa.StringArray) -> tuple[np.ndarray, np.ndarray]:
    numbers = to_numpy(replace(texts, ",", ".").cast(pa.float64()))
    is_unix = numbers >= 1e5
    unix = numbers // 1000.0 ** np.searchsorted([1e10, 1e13, 1e16], numbers)
    days = np.round((numbers - _SPREADSHEET_1970) * DAY)
    return np.where(is_unix, unix, days), np.where(is_unix, IN_UTC, NO_ZONE)


def _from_words(texts: pa.StringArray) -> tuple[np.ndarray, np.ndarray]:
    if matching(texts, f"{_COMPACT}|{_DOTTED_CLOCK}").true_count:
        texts = replace(
            replace(texts, _COMPACT, r"\1-\2-\3 \4:\5:\6\7"), _DOTTED_CLOCK, r"\1:\2:\3"
        )
    before, clock, after = pc.extract_regex(texts, _PARTS).flatten()
    rest = pc.binary_join_element_wise(before, after, string("\0"))
    rest = pc.if_else(from_numpy(to_numpy(pc.binary_length(clock)) > 0), rest, before)
    *days, half, zones = _by_distinct(rest, _read_rest).T
    second = _by_distinct(clock, _read_clock)
    return np.stack(days) + np.where(np.isnan(half), second, second % (DAY // 2) + half), zones


def _by_distinct(texts: pa.StringArray, read: Callable[[str], object]) -> np.ndarray:
    encoded = pc.dictionary_encode(texts)
    values = np.array([read(text) for text in encoded.dictionary.to_pylist()], float)
    return values[to_numpy(encoded.indices)]


@lru_cache(maxsize=2**17)
def _read_clock(clock: str) -> float:
    hour, minute, second, *_ = map(int, [*re.split("[:h]", clock or "0:0"), 0])
    return 3600 * hour + 60 * minute + second if hour < 24 and minute < 60 else nan


@lru_cache(maxsize=2**15)
def _read_rest(rest: str) -> tuple[float, ...]:
    """The day's start under each order, that of its a.m. or p.m., and what it says of its zone."""
    half, rest = nan, rest.replace("\N{MINUS SIGN}", "-")
    for start, pattern in _HALVES.items() if "\0" in rest else ():
        rest, found = pattern.subn(" ", rest)
        half = start if found else half
    unclear = [name for name in _ZONE_NAME.findall(_IDLE.sub(" ", rest)) if name not in _KNOWN]
    rest = _IDLE.sub(" ", rest).replace("\0", " 00:00 ")
    for name in unclear:
        rest = rest.replace(name, "")
    readings = [_read_day(rest, order) for order in DATE_ORDERS]
    starts = [it.replace(tzinfo=it.tzinfo or UTC).timestamp() if it else nan for it in readings]
    if any(it and it.tzinfo for it in readings):
        return *starts, half, IN_UTC
    return *starts, half, UNCLEAR_ZONE if unclear else NO_ZONE


def _read_day(text: str, order: str) -> datetime | None:
    """dateutil takes an order as a mere hint, so its reading is checked against the digits."""
    order = "year-first" if re.match(r"\s*\d{4}", text) else order
    hints = {"dayfirst": order == "day-first", "yearfirst": order == "year-first"}
    try:
        moment, other = (_PARSER.parse(text, it, tzinfos=_zone, **hints) for it in _DEFAULTS)
        if moment != other:
            return None  # Its year, month or day was not given.
    except (ValueError, OverflowError, KeyError, ArithmeticError):
        return None
    typed = re.match(r"\D*?(\d+)[-./ ]+(\d\d?)[-./ ]+(\d+)(?![\d:])", text)
    numbers = [getattr(moment, part) % 100 for part in _ORDER_OF_PARTS[order]]
    return None if typed and [int(it) % 100 for it in typed.groups()] != numbers else moment


def _zone(name: str | None, offset: int | None) -> int | None:
    return 3600 * _HOURS_AHEAD[name] if name and offset is None else offset
