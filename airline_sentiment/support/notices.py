"""What a job has to tell or ask its user, as data that each interface words in its own way."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from airline_sentiment.errors import UserError

# An interface's name for an option such as `text_column`.
Naming = Callable[[str], str]
MAX_OF_A_KIND = 20
_MAX_CHOICES_WORDED = 40


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def as_keyword(option: str) -> str:
    return f"`{option}`"


def as_flag(option: str) -> str:
    """An option with a dot is a key of the config, and has no flag."""
    return option if "." in option else "--" + option.replace("_", "-")


@dataclass(frozen=True)
class Choice:
    value: str
    sheets: tuple[str, ...] = ()
    samples: tuple[str, ...] = ()

    def __str__(self) -> str:
        place = f" in sheet {', '.join(map(repr, self.sheets))}" if self.sheets else ""
        samples = f" (such as {', '.join(map(repr, self.samples))})" if self.samples else ""
        return f"{self.value[:80]!r}{place}{samples}"


@dataclass(frozen=True)
class Notice:
    """Only `remedy` speaks of the `option` that settles it, as `{}`. It holds no user's text."""

    kind: str
    statement: str
    option: str | None = None
    remedy: str = "Choose one with {}"
    choices: tuple[Choice, ...] = ()

    def worded(self, naming: Naming = as_keyword) -> str:
        if self.option is None:
            return self.statement
        listed = [*map(str, self.choices[:_MAX_CHOICES_WORDED])]
        listed += ["..."] * (len(self.choices) > _MAX_CHOICES_WORDED)
        ending = f": {', '.join(listed)}." if listed else "."
        return f"{self.statement} {self.remedy.format(naming(self.option))}{ending}"


class Question(UserError):
    """A doubt that stops the job until an option settles it."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice

    def __str__(self) -> str:
        return self.notice.worded()


class Notices:
    """A job's notices so far, of bounded number however many rows are at fault."""

    def __init__(self) -> None:
        self._listed: list[Notice] = []
        self._seen = Counter[str]()
        self._counts = Counter[tuple[str, str]]()

    def add(self, notice: Notice) -> None:
        self._seen[notice.kind] += 1
        if self._seen[notice.kind] <= MAX_OF_A_KIND:
            self._listed.append(notice)

    def count(self, kind: str, statement: str, number: int = 1) -> None:
        """Add to a total, which is told once, after the statement."""
        if number:
            self._counts[kind, statement] += number

    def __iter__(self) -> Iterator[Notice]:
        yield from self._listed
        for kind, seen in self._seen.items():
            if seen > MAX_OF_A_KIND:
                yield Notice(kind, f"... and {seen - MAX_OF_A_KIND:,} more.")
        for (kind, statement), number in self._counts.most_common(MAX_OF_A_KIND):
            yield Notice(kind, f"{statement}: {number:,}.")
