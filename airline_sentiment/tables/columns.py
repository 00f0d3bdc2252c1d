"""Finding a column by the names that people and tools give it."""

import re
from collections.abc import Iterable, Sequence

from airline_sentiment.errors import NeedsFlag
from airline_sentiment.tables.table import Problems, check_width

AIRLINE_NAMES = ("airline", "airline name", "carrier", "brand", "company")
# Names in a later group count only where the file has none from an earlier one.
_TEXT_NAMES = (
    ("full text", "raw content", "hit sentence"),
    ("text", "tweet", "tweet text", "tweet content", "content", "message", "body"),
    ("texts", "tweets", "comment", "review", "feedback", "post", "sentence", "snippet"),
)
_ENDS_LIKE_TEXT = re.compile(r"(?:(?i:[\W_](?:text|tweet))|[a-z](?:Text|Tweet))\s*$")
_ABOUT_A_TWEET = re.compile(r"(?:tweet|user|status)?(?:id|idstr|created|createdat|date|time|url)")
_MOST_LISTED = 40


def find_column(
    columns: Sequence[str], usual: Sequence[str], *, given: str | None, flag: str, required: bool
) -> str | None:
    """The column that the user named with `flag`, or else the one with a usual name.

    Case, spaces and punctuation do not count. If several have usual names, a required column is
    ambiguous, and an optional one is the first in `usual`.
    """
    if given is not None:
        found = [given] if given in columns else named(columns, [given])
        if not found:
            raise _choice(f"There is no column {given!r}.", columns, flag)
        return _only(found, flag)
    found = named(columns, usual)
    if not required:
        return found[0] if found else None
    if not found:
        raise _choice(f"No column is named {usual[0]!r} or the like.", columns, flag)
    return _only(found, flag)


def find_text_column(columns: Sequence[str], given: str | None, flag: str = "--text-column") -> str:
    own = [column for column in columns if not column.startswith("pred_")]
    usual = text_candidates(own)
    if not usual and len(own) == 1 and not _ABOUT_A_TWEET.fullmatch(_key(own[0])):
        usual = own
    if given is None and usual:
        return _only(usual, flag)
    return str(find_column(columns, ["text"], given=given, flag=flag, required=True))


def text_candidates(columns: Sequence[str]) -> list[str]:
    """The columns whose names make them likeliest to hold the tweets."""
    for names in _TEXT_NAMES:
        if found := named(columns, names):
            return found
    return [name for name in columns if " " not in name.strip() and _ENDS_LIKE_TEXT.search(name)]


def text_rank(columns: Sequence[str], given: str | None) -> int:
    """How plainly one of these names is the text's: the higher the plainer, and 0 for none."""
    groups = [[given], *_TEXT_NAMES] if given is not None else _TEXT_NAMES
    return next((len(groups) - at for at, names in enumerate(groups) if named(columns, names)), 0)


def named(columns: Sequence[str], names: Iterable[str]) -> list[str]:
    keys = [(_key(column), column) for column in columns]
    wanted = dict.fromkeys(map(_key, names))
    return [column for name in wanted for key, column in keys if key == name and key]


def distinct_names(header: Sequence[str], problems: Problems) -> list[str]:
    """The header, with each repeated name numbered: JSON and Parquet need distinct ones."""
    check_width(len(header))
    names: list[str] = []
    for position, name in enumerate(header, 1):
        if name in names:
            fresh = f"{name or 'column'}_{position}"
            while fresh in header:
                fresh += "_"
            if name:
                problems.add(f"Column {position} repeats the name {name!r}, so it is {fresh!r}.")
            name = fresh
        names.append(name)
    return names


def _key(name: str) -> str:
    # A mention or a hashtag, as in "@text", is a tweet's word and no column's name.
    return re.sub(r"[^\w@#]|_", "", name.casefold())


def _only(found: Sequence[str], flag: str) -> str:
    if len(found) > 1:
        raise _choice("More than one column fits.", found, flag)
    return found[0]


def _choice(doubt: str, columns: Sequence[str], flag: str) -> NeedsFlag:
    listed = ", ".join(repr(column[:60]) for column in columns[:_MOST_LISTED])
    more = ", ..." if len(columns) > _MOST_LISTED else ""
    return NeedsFlag(
        f"{doubt} Choose one with {flag}: {listed}{more}.", flag, columns[:_MOST_LISTED]
    )
