"""Who is who: which handles are airlines', and which airline a post is to or from."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.errors import UserError
from airline_sentiment.posts.platforms import HANDLE
from airline_sentiment.posts.reader import open_posts
from airline_sentiment.posts.roles import named
from airline_sentiment.support.arrays import string, strings
from airline_sentiment.support.notices import Question
from airline_sentiment.text.patterns import matching

TABLE = Path(__file__).with_suffix(".csv")
COLUMNS = ("name", "handles", "other_names")
_MOST_HANDLES_IN_A_POST = 50


@dataclass(frozen=True)
class Airline:
    name: str
    handles: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()

    @classmethod
    def typed(cls, name: str, handles: str | None = "", other_names: str | None = "") -> "Airline":
        found = re.findall(r"(?:https?://[^/\s]+/)?@?([\w.-]+)[^\s,;|]*", handles or "")
        others = filter(None, map(str.strip, (other_names or "").split(";")))
        return cls(name.strip(), tuple(found), tuple(others))


class Airlines:
    """Our table, after the user's `own` entries, which have the last word."""

    def __init__(self, own: Iterable[Airline] = ()) -> None:
        self.own = list(own)
        self._by_name: dict[str, str] = {}
        self._by_handle: dict[str, str] = {}
        with TABLE.open(encoding="utf-8", newline="") as file:
            for airline in [*(Airline.typed(**row) for row in csv.DictReader(file)), *self.own]:
                name = self._by_name.get(_key(airline.name), airline.name)
                spellings = (airline.name, *airline.other_names, *airline.handles)
                self._by_name |= dict.fromkeys(map(_key, spellings), name)
                self._by_handle |= dict.fromkeys(map(str.lower, airline.handles), name)
                if " " in airline.name:  # A page's name, where a platform has no handles.
                    self._by_handle[airline.name.lower()] = name
        plain = list(self._by_handle.items())
        for domain in (".com", ".bsky.social"):
            self._by_handle = {it + domain: name for it, name in plain} | self._by_handle
        self._handles = strings(list(self._by_handle))
        self._owners = strings(list(self._by_handle.values()))

    def identity(self, name: str) -> str:
        """What all spellings of one airline share, so that @QuillonAir is Quillon Air."""
        return _key(self._by_name.get(_key(name), name))

    def with_names(self, names: Iterable[str]) -> "Airlines":
        """Also the airlines that a file or its user names, each with its name for a handle."""
        unknown = [name for name in names if _key(name) and _key(name) not in self._by_name]
        guessed = [Airline(name, (re.sub(r"\W", "", name),)) for name in unknown]
        return Airlines([*guessed, *self.own]) if guessed else self

    def owning(self, handles: pa.StringArray) -> pa.StringArray:
        """Each handle's airline, or null."""
        return self._owners.take(pc.index_in(pc.utf8_lower(handles), self._handles))

    def addressed(self, texts: pa.StringArray, tries: int = _MOST_HANDLES_IN_A_POST) -> pa.Array:
        """The first airline among each text's handles, or null."""
        (handles,) = pc.extract_regex(texts, HANDLE).flatten()
        found = self.owning(handles)
        is_other = pc.and_(handles.is_valid(), found.is_null())
        if not (is_other.true_count and tries):
            return found
        rest = pc.replace_substring_regex(
            texts.filter(is_other), r"(?s)^.*?\B@\w+", "", max_replacements=1
        )
        rest = pc.if_else(matching(rest, "@"), rest, string(None))
        return pc.replace_with_mask(found, is_other, self.addressed(rest, tries - 1))


def read_airlines(path: Path) -> list[Airline]:
    """A user's table, in any format that posts may have."""
    with open_posts(path, text_column=_name_column(path)) as reader:
        columns = [named(reader.columns, [it, it[:-1]])[:1] for it in COLUMNS[1:]]
        return [
            Airline.typed(name, *others)
            for posts in reader
            for name, *others in zip(
                posts.texts.to_pylist(),
                *(posts.fields.first(it).to_pylist() for it in columns),
                strict=True,
            )
            if name and name.strip()
        ]


def write_airlines(airlines: Iterable[Airline], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [(it.name, " ".join(it.handles), ";".join(it.other_names)) for it in airlines]
        csv.writer(file).writerows([COLUMNS, *rows])


def _name_column(path: Path) -> str:
    for column in ("handles", "handle"):
        try:
            with open_posts(path, text_column=column) as reader:
                return named(reader.columns, ["name", "airline"])[0]
        except (Question, IndexError):
            continue
    raise UserError(
        f"{path} is no table of airlines. Give it the columns `name` and `handles`, "
        "and rows such as: Quillon Air,@QuillonAir @QuillonCare"
    )


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name.casefold()))
