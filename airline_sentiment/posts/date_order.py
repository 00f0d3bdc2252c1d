"""Settling, from all of a file's dates, whether the day, the month or the year comes first."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.dates import DATE_ORDERS
from airline_sentiment.posts.times import END_SECOND, NO_TIME
from airline_sentiment.support.arrays import from_numpy, to_numpy
from airline_sentiment.support.notices import Choice, Notice, Notices, Question

_OPTION = "date_order"
_READINGS = dict(zip(DATE_ORDERS, ("3 April 2025", "4 March 2025", "25 April 2003"), strict=True))
_DAY, _MONTH, _YEAR = range(len(DATE_ORDERS))


def check_date_order(given: str | None) -> None:
    if given not in (None, *DATE_ORDERS):
        raise Question(_notice(f"There is no date order {given!r}.", range(len(DATE_ORDERS))))


def settle_order(batches: Iterable[pa.RecordBatch], notices: Notices) -> str:
    """The order that makes most dates valid, and then the one that keeps them closest together."""
    valid, differs = np.zeros(len(DATE_ORDERS), int), np.zeros((len(DATE_ORDERS),) * 2, bool)
    first, last = np.full(len(DATE_ORDERS), END_SECOND), np.zeros(len(DATE_ORDERS), int)
    only: dict[int, str] = {}  # A date that has just this of the two usual readings.
    settled: set[str] = set()  # The separators of such dates, and of those that have both.
    doubted: set[str] = set()
    for batch in batches:
        readings = np.stack([to_numpy(batch[order]) for order in DATE_ORDERS])
        is_time = readings != NO_TIME
        valid += is_time.sum(1)
        differs |= (readings[:, None] != readings).any(2)
        first = np.minimum(first, readings.min(1, initial=END_SECOND, where=is_time))
        last = np.maximum(last, readings.max(1, initial=0))
        is_two = is_time[_DAY] & is_time[_MONTH] & (readings[_DAY] != readings[_MONTH])
        settled |= _separators(batch, is_time[_DAY] != is_time[_MONTH])
        doubted |= _separators(batch, is_two)
        for order, other in ((_DAY, _MONTH), (_MONTH, _DAY)):
            for row in np.flatnonzero(is_time[order] & ~is_time[other])[:1]:
                only.setdefault(order, batch["written_time"][row].as_py())
    spans = last - first
    best = min(range(len(DATE_ORDERS)), key=lambda order: (-valid[order], spans[order]))
    if len(only) == 2 and best != _YEAR:
        statement = (
            f"The dates mix two orders: {only[_DAY]!r} has the day first, and {only[_MONTH]!r} "
            "the month. Correct the file, or name one order and leave the other dates out."
        )
        raise Question(_notice(statement, [_DAY, _MONTH]))
    rivals = np.flatnonzero(differs[best] & (valid == valid[best])).tolist()
    # Few files put a short year first, so that reading is a rival only where it is as likely.
    rivals = [it for it in rivals if it != _YEAR or spans[it] <= spans[best]]
    # 13.03.2026 says nothing of 03/10/2026, which another program wrote.
    if rivals := rivals or [_DAY + _MONTH - best] * (best != _YEAR and not doubted <= settled):
        statement = (
            "The order of day, month and year is ambiguous in this file. A date such as 03/04/25 "
            f"was read as {_READINGS[DATE_ORDERS[best]]}."
        )
        notices.add(_notice(statement, [best, *rivals], "If that is wrong, choose with {}"))
    return DATE_ORDERS[best]


def _separators(batch: pa.RecordBatch, rows: np.ndarray) -> set[str]:
    starts = pc.utf8_slice_codeunits(batch["written_time"].filter(from_numpy(rows)), 0, 3)
    return {start.strip("0123456789") for start in starts.unique().to_pylist()}


def _notice(statement: str, orders: Iterable[int], remedy: str = "Choose with {}") -> Notice:
    choices = tuple(Choice(DATE_ORDERS[order]) for order in orders)
    return Notice(_OPTION, statement, _OPTION, remedy, choices)
