"""Finding each tweet's time in a file, as the clocks of one time zone showed it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import from_numpy, string, to_numpy
from airline_sentiment.errors import NeedsFlag
from airline_sentiment.summary.cells import cells_of
from airline_sentiment.summary.dates import DAY, read_times
from airline_sentiment.tables import find_column
from airline_sentiment.tables.columns import named
from airline_sentiment.text.patterns import replace

DATE_ORDERS = ("day-first", "month-first")
NO_TIME = -1
# From 1971 to 2099. Programs write 1899, 1970 and 9999 where they have no date.
FIRST_MINUTE, END_MINUTE = 365 * DAY, 47_482 * DAY

_USUAL_NAMES = (
    *("created at", "tweet created", "tweet created at", "created", "created time", "created date"),
    *("date time", "timestamp", "date", "date (UTC)", "tweet date", "tweet time", "published at"),
    *("published", "posted at", "posted", "time", "datum", "fecha"),
)


class TimeColumns:
    """The columns that spell a tweet's time: one, or a date's, a clock's and perhaps a zone's."""

    def __init__(self, columns: Sequence[str], given: str | None, zone: str | None) -> None:
        flag = "--time-column"
        found = find_column(columns, _USUAL_NAMES, given=given, flag=flag, required=False)
        self.names = [] if found is None else [found]
        day, clock = named(columns, ["date"])[:1], named(columns, ["time"])[:1]
        if day and clock and (given is None or self.names == day):
            self.names = day + clock + named(columns, ["time zone"])[:1]
        self.zone = _checked(zone or "UTC")

    def read(self, rows: pa.RecordBatch) -> dict[str, pa.Array]:
        """The minute under each of the date orders, since only the whole file can tell which."""
        written = self._written(rows)
        minutes, in_utc = read_times(written)
        is_time = (minutes >= FIRST_MINUTE) & (minutes < END_MINUTE)
        minutes = np.where(is_time, minutes, 0).astype(np.int64)
        local = np.where(in_utc, _on_local_clocks(minutes, self.zone), minutes)
        readings = map(from_numpy, np.where(is_time, local, NO_TIME).astype(np.int32))
        columns = dict(zip(DATE_ORDERS, readings, strict=True))
        return columns | {"written_time": written, "has_zone": from_numpy(in_utc)}

    def _written(self, rows: pa.RecordBatch) -> pa.StringArray:
        day, *others = [cells_of(rows, name) for name in self.names] or [cells_of(rows, None)]
        if not others:
            return day
        # A date cell comes with a clock at midnight, and a clock's cell may come with a date.
        day = replace(day, r"[ T]00:00(?::00[.0]*)?$", "")
        others[0] = replace(others[0], r"^\d{4}-\d\d-\d\d[ T]", "")
        joined = pc.binary_join_element_wise(day, *others, string(" "))
        return pc.if_else(pc.match_substring(day, ":"), day, pc.utf8_trim_whitespace(joined))


def moment(minute: int) -> datetime:
    return datetime(1970, 1, 1) + timedelta(minutes=int(minute))


def _on_local_clocks(minutes: np.ndarray, zone: str) -> np.ndarray:
    instants = from_numpy(minutes.ravel() * 60).cast(pa.timestamp("s", zone))
    return to_numpy(pc.local_timestamp(instants).cast(pa.int64())).reshape(minutes.shape) // 60


def _checked(zone: str) -> str:
    try:
        _on_local_clocks(np.zeros(1, np.int64), zone)
    except (pa.ArrowInvalid, UnicodeError) as error:
        raise NeedsFlag(
            f"There is no time zone {zone!r}. Give --time-zone a name such as "
            "America/New_York, Europe/Berlin or UTC, or an offset such as +05:30.",
            "--time-zone",
        ) from error
    return zone
