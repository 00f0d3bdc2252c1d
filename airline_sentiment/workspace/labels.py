"""People's labels: reading them from a file, and keeping them."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from airline_sentiment.errors import UserError
from airline_sentiment.posts import labels as spelt
from airline_sentiment.posts.reader import PostReader, Posts
from airline_sentiment.posts.roles import find_column, named, with_role
from airline_sentiment.support.notices import Notice
from airline_sentiment.workspace.folder import Workspace

Kind = Literal["sample", "hard", "correction"]
_MEANINGS = {
    "sentiment": spelt.USUAL_SPELLINGS,
    "urgent": dict.fromkeys(spelt.TRUE_SPELLINGS, "true")
    | dict.fromkeys(spelt.FALSE_SPELLINGS, "false"),
    "topics": {
        it.lower(): name for name, shown in spelt.READABLE_TOPICS.items() for it in (name, shown)
    },
}
_FIXED = ("sentiment", "urgent")
# A post stays in the random sample once it is there, and no file overrules the desk.
_SAVE = """
    INSERT INTO labels VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
    SET value = excluded.value, kind = iif(kind = 'sample', kind, excluded.kind),
        origin = excluded.origin, time = excluded.time
    WHERE excluded.origin = 'desk' OR (origin != 'desk'
        AND (value != excluded.value OR (excluded.kind = 'sample' AND kind != 'sample')))"""


class Label(NamedTuple):
    post: int
    question: str
    value: str
    kind: Kind
    origin: Literal["desk", "queue", "file"] = "desk"


def save_labels(database: sqlite3.Connection, labels: Iterable[Label]) -> int:
    """Returns how many were new or changed."""
    now = time.time()
    return max(database.executemany(_SAVE, ((*it, now) for it in labels)).rowcount, 0)


def categories_of(workspace: Workspace) -> dict[str, list[str]]:
    """The team's own questions, each with its answers."""
    found: dict[str, list[str]] = {}
    for question, value in workspace.ask("SELECT question, value FROM categories ORDER BY rowid"):
        found.setdefault(question, []).append(value)
    return found


@dataclass(frozen=True)
class LabelColumns:
    file: str
    by_question: dict[str, str]
    sampled: str | None
    meanings: dict[str, dict[str, str]] = field(default_factory=dict)

    @classmethod
    def of(cls, reader: PostReader, given: str | None, own: dict[str, list[str]]) -> "LabelColumns":
        """Listening tools export their own guess as `Sentiment`, so that name alone is no proof."""
        sampled = find_column(reader.sheet, "sampled", None, "")
        sentiment = find_column(reader.sheet, "sentiment", given, "label_column")
        if not (sampled or given):
            if sentiment:
                statement = f"Column {sentiment!r} is not taken for people's labels."
                remedy = "If people filled it in, name it with {}"
                reader.notices.add(Notice("unused_labels", statement, "label_column", remedy))
            return cls(reader.name, {}, None)
        found = {it: with_role(reader.columns, it) for it in ("reason", "topics", "urgent")}
        if not sampled and (others := [names[0] for names in found.values() if names]):
            statement = (
                f"Not taken for people's labels: {', '.join(map(repr, others))}. If people filled "
                "them in, add a column named review_sample, which may be empty."
            )
            reader.notices.add(Notice("unused_labels", statement))
            found = {}
        found |= {it: named(reader.columns, [it]) for it in own}
        found["sentiment"] = [sentiment] if sentiment else []
        meanings = {name: {spelt.plain_spelling(it): it for it in own[name]} for name in own}
        columns = {question: names[0] for question, names in found.items() if names}
        return cls(reader.name, columns, sampled, meanings | _MEANINGS)

    def read(self, posts: Posts) -> list[Label]:
        """Each with its row in the place of its post."""
        return [label for question in self.by_question for label in self._read(posts, question)]

    def _read(self, posts: Posts, question: str) -> Iterator[Label]:
        column = self.by_question[question]
        cells = posts.fields.short(column).to_pylist()
        flags = posts.fields.short(*filter(None, [self.sampled])).to_pylist()
        is_ours = bool(with_role(posts.rows.schema.names, "post_key"))
        plain = {cell: spelt.plain_spelling(cell) for cell in {*cells, *flags}}
        for row, (cell, flag) in enumerate(zip(cells, flags, strict=True), posts.first_row):
            if plain[cell] in spelt.MISSING_SPELLINGS and (question, plain[cell]) != (
                "topics",
                "none",
            ):
                continue
            known = self.meanings.get(question, {})
            if question in _FIXED and plain[cell] not in known:
                raise UserError(
                    f"Column {column!r} of {self.file} holds {cell!r} in row {row:,}, which is "
                    f"none of {', '.join(dict.fromkeys(known.values()))}. Correct it."
                )
            parts = (known.get(spelt.plain_spelling(it), it.strip()) for it in cell.split(";"))
            unsampled: Kind = "hard" if self.sampled else "correction"
            kind: Kind = "sample" if plain[flag] in spelt.TRUE_SPELLINGS else unsampled
            yield Label(row, question, ";".join(parts), kind, "queue" if is_ours else "file")
