"""Each post's time. The order of day and month is known only once the whole file has been seen."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.dates import DATE_ORDERS, DAY, IN_UTC, read_times
from airline_sentiment.posts.fields import Fields
from airline_sentiment.support.arrays import from_numpy, string
from airline_sentiment.support.notices import Notice, Question
from airline_sentiment.text.patterns import replace

NO_TIME = -1
# From 1971 to 2099. Programs write 1899, 1970 and 9999 where they have no date.
FIRST_SECOND, END_SECOND = 365 * DAY, 47_482 * DAY
# As in "created_utc", "Date (GMT+1)", "Time (EST)", "Sent (Europe/Rome)" and "At (Pacific Time)".
_ZONE_IN_A_NAME = re.compile(
    r"(?i:(?<![a-z])(?P<utc>utc|gmt)(?: ?[-+]\d[\d:]*)?)"
    r"|(?<=\()(?:[A-Z]{1,3}T\b|[A-Z][a-z]{3,}/[A-Z]\w+|(?:[A-Z][a-z]+ )+Time)"
)
_WITHOUT_ZONE = r"[ T]\d\d?:\d\d[\d:.]*(?: ?[AaPp][Mm])?$"
_QUARTER_HOUR = 900


@dataclass(frozen=True)
class Times:
    """Reads `columns` as `time_columns` gives them. A time that names no zone is in `zone`."""

    columns: list[str]
    zone: tzinfo

    def read(self, fields: Fields) -> dict[str, pa.Array]:
        """Unix seconds and the offset assumed, by date order; the time as written; its zone."""
        written = self._written(fields)
        seconds, zones = read_times(written)
        is_time = (seconds >= FIRST_SECOND) & (seconds < END_SECOND)
        seconds = np.where(is_time, seconds, FIRST_SECOND).astype(np.int64)
        offsets = np.where(zones == IN_UTC, 0, _offsets(seconds, self.zone, are_local=True))
        instants = np.where(is_time, seconds - offsets, NO_TIME)
        columns = dict(zip(DATE_ORDERS, map(from_numpy, instants), strict=True))
        columns |= {
            f"{name} offset": from_numpy(it) for name, it in zip(DATE_ORDERS, offsets, strict=True)
        }
        return columns | {"written_time": written, "zone": from_numpy(zones)}

    def _written(self, fields: Fields) -> pa.StringArray:
        day, *others = [fields.short(name) for name in self.columns] or [fields.short()]
        if others:
            # A date cell comes with a clock at midnight, and a clock's cell may come with a date.
            day = replace(day, r"[ T]0?0:00(?::00[.0]*)?$", "")
            others[0] = replace(others[0], r"^\d{4}-\d\d-\d\d[ T]", "")
            others[0] = replace(others[0], r"^\d\d?$", r"\0:00")
            day = pc.utf8_trim_whitespace(pc.binary_join_element_wise(day, *others, string(" ")))
        if named := _ZONE_IN_A_NAME.search(" ".join(self.columns[:2])):
            return replace(
                day, _WITHOUT_ZONE, rf"\0 {named[0].upper() if named['utc'] else named[0]}"
            )
        return day


def zone_named(name: str | None) -> tzinfo:
    try:
        if offset := re.fullmatch(r"([-+])(\d\d):?([0-5]\d)", name or ""):
            ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
            return timezone(ahead if offset[1] == "+" else -ahead, offset[0])
        return UTC if name in (None, "UTC") else ZoneInfo(str(name))
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        remedy = "Give {} a name such as Europe/Berlin or UTC, or an offset such as +05:30"
        notice = Notice("time_zone", f"There is no time zone {name!r}.", "time_zone", remedy)
        raise Question(notice) from error


def local_hours(instants: np.ndarray, zone: tzinfo) -> np.ndarray:
    """Hours since 1970 on the zone's clocks."""
    return (instants + _offsets(instants, zone, are_local=False)) // 3600


def moment_named(typed: str | None, zone: tzinfo, option: str) -> datetime | None:
    """A user's date or time. As the option `until`, a bare date lasts to the end of its day."""
    if not typed:
        return None
    try:
        moment = datetime.fromisoformat(typed.strip())
        moment += timedelta(days=option == "until" and len(typed.strip()) <= len("2026-03-10"))
        return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(zone)
    except (ValueError, OverflowError) as error:
        remedy = "Give {} one such as 2026-03-10, or 2026-03-10T15:30"
        raise Question(Notice("date", f"{typed[:40]!r} is no date.", option, remedy)) from error


def _offsets(seconds: np.ndarray, zone: tzinfo, are_local: bool) -> np.ndarray:
    """How far the zone is ahead of UTC at each time. Clocks change only on a quarter hour."""
    if (fixed := zone.utcoffset(None)) is not None:
        return np.full(seconds.shape, int(fixed.total_seconds()))
    quarters, places = np.unique(seconds.clip(FIRST_SECOND) // _QUARTER_HOUR, return_inverse=True)
    moments = (datetime.fromtimestamp(it * _QUARTER_HOUR, UTC) for it in quarters.tolist())
    zoned = (it.replace(tzinfo=zone) if are_local else it.astimezone(zone) for it in moments)
    offsets = [(it.utcoffset() or timedelta()).total_seconds() for it in zoned]
    return np.array(offsets, np.int64)[places].reshape(seconds.shape)
