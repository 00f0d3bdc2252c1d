"""Which columns say when a post was written, and not when its account was, or its flight."""

import re
from collections.abc import Sequence

import numpy as np

from airline_sentiment.posts.dates import DAY, read_times
from airline_sentiment.posts.platforms import paths
from airline_sentiment.posts.roles import (
    ROLES,
    choices_of,
    column_question,
    given_columns,
    named,
    with_role,
)
from airline_sentiment.support.arrays import strings
from airline_sentiment.support.notices import Notice, Notices
from airline_sentiment.tables.table import Sheet

_OPTION = "time_column"
_OF_SOMETHING_ELSE = re.compile(
    "(?i)user|account|author|profile|member|join|regist|birth|sign.?up|since|flight|travel|depart|"
    "arriv|book|collect|scrap|export|retriev|fetch|crawl|import|index|updat|modif|edit|clos|resolv|"
    "respon|repl|quot|retweet|due|last|download|flown|trip|purchas|konto|cuenta|compte|flug|vuelo|"
    "^outer_|^pred_"
)
_OF_A_POST = re.compile("(?i)tweet|post|publish|sent|written|receiv")
_SOUNDS_LIKE_A_TIME = re.compile("(?i)time|date|creat|_at$|_on$|^ts$|epoch|when")
_ABOUT_A_CLOCK = re.compile(r"(?i)\(.*\)|local|of.?day|utc|gmt")
_CLOCK = re.compile(r"(?<![:\d])(?!0?0:00)\d\d?:\d\d|\d{9}")
_MONTHS_APART = 60 * DAY


def time_columns(sheet: Sheet, given: str | None, notices: Notices) -> list[str]:
    """The column or path of the date, then any of the clock, a.m. or p.m., and the zone."""
    columns = list(sheet.sample)
    found = _likeliest(sheet, notices) if given is None else given_columns([sheet], given, _OPTION)
    if not found:
        return []
    namesake = re.sub("(?i)date|day", "time", found[0])
    bare = {_ABOUT_A_CLOCK.sub("", name): name for name in reversed(columns) if name != found[0]}
    clocks = [bare[it] for it in named(bare, [_ABOUT_A_CLOCK.sub("", namesake), *ROLES["clock"]])]
    cells = sheet.sample.get(found[0], [])
    has_clock = any(map(_CLOCK.search, cells))
    rest = with_role(columns, "half_day")[:1] + with_role(columns, "zone")[:1] * (not has_clock)
    return [found[0], *clocks[:1] * (not has_clock), *rest * (has_clock or bool(clocks))]


def _likeliest(sheet: Sheet, notices: Notices) -> list[str]:
    for path in paths("time"):
        root, *_, key = path.split(".")
        if path in sheet.sample or any(f'"{key}"' in cell for cell in sheet.sample.get(root, [])):
            return [path]
    usual = with_role(sheet.sample, "time")
    dated = {name: middle for name in sheet.sample if (middle := _middle(name, sheet.sample[name]))}
    others = [it for it in dated if it not in usual and not _OF_SOMETHING_ELSE.search(it)]
    if readable := [name for name in usual if name in dated]:
        # One moment for every row is that of the export.
        readable.sort(key=lambda it: len(sheet.sample[it]) > 2 and _is_one_moment(sheet.sample[it]))
        # An account is older than its posts, and some tools call its date just `created_at`.
        rivals = [*readable, *filter(_OF_A_POST.search, others)]
        if later := [it for it in rivals if dated[it] > dated[readable[0]] + _MONTHS_APART]:
            doubt = "More than one column could say when the posts were written."
            raise column_question(doubt, [sheet], _OPTION, [readable[0], *later])
        return readable
    others = list(filter(_OF_A_POST.search, others)) or others
    if len(others) == 1:
        return others
    if dated:
        statement = "No column clearly says when the posts were written, so times are left out."
        notices.add(Notice("column", statement, _OPTION, choices=choices_of([sheet], dated)))
    return [] if dated else [name for name in usual if name.lower() != "data"]


def _is_one_moment(cells: Sequence[str]) -> bool:
    return len(set(cells)) == 1 and bool(_CLOCK.search(cells[0]))


def _middle(name: str, cells: Sequence[str]) -> float | None:
    """The median of a column that holds times. A bare number needs a name that says so."""
    some = [cell.strip() for cell in cells[:20] if len(cell) <= 80]
    if (
        not _SOUNDS_LIKE_A_TIME.search(name) and not _OF_A_POST.search(name)
    ) or "id" in name.lower():
        some = [
            cell
            for cell in some
            if not re.fullmatch(r"[\d.,]*|.*e\+\d+", cell) or cell.count(".") == 2
        ]
    seconds = np.fmax.reduce(read_times(strings(some))[0])
    readable = seconds[~np.isnan(seconds)]
    return float(np.median(readable)) if len(readable) > len(cells[:20]) / 2 else None
