"""Which column, of which sheets, holds the posts: judged by its cells as well as by its name."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from airline_sentiment.posts.roles import column_question, given_columns, role_of, text_rank
from airline_sentiment.support.notices import Choice, Notice, Notices, Question
from airline_sentiment.tables.cells import MENTION, is_sentence
from airline_sentiment.tables.table import Sheet

_OPTION = "text_column"
_NOT_A_POST = re.compile(
    r"(?i)^(?:pred|outer)_|^source$|user.?agent|\bbio\b|location|(?:user|author|profile).?desc"
)
_SAMPLED_CELLS = 60
# How much a sentence counts in a column that only repeats a few.
_OF_A_CATEGORY = 0.01


@dataclass(frozen=True)
class _Column:
    name: str
    sheets: tuple[str | None, ...]
    cells: int
    sample: tuple[str, ...]
    rank: int
    sentences: float  # A share of the cells, like `mentions`.
    mentions: float


def choose_text(
    sheets: Sequence[Sheet], given: str | None, sheet: str | None, notices: Notices
) -> tuple[list[Sheet], str]:
    """The sheets to read, and their column of texts."""
    shown = _named_sheet(sheets, sheet) if sheet else [it for it in sheets if not it.is_hidden]
    shown = shown or list(sheets)
    names = given_columns(shown, given, _OPTION) if given is not None else _likeliest(shown)
    if len(names) != 1:
        doubt = "More than one column" if names else "No column clearly"
        raise column_question(f"{doubt} could hold the text.", shown, _OPTION, names)
    chosen = [it for it in shown if names[0] in it.sample]
    titles = tuple(it.name for it in chosen if it.name)
    notices.add(Notice("text_column", f"The text is in column {Choice(names[0], titles)}."))
    for left in (it for it in sheets if it not in chosen and not sheet):
        why = "is hidden" if left.is_hidden else "lacks that column"
        statement = f"Sheet {left.name!r} was left out: it {why}."
        notices.add(Notice("sheet_left_out", statement, "sheet", "To read it, name it with {}"))
    return chosen, names[0]


def _named_sheet(sheets: Sequence[Sheet], given: str) -> list[Sheet]:
    if found := [it for it in sheets if (it.name or "").casefold() == given.casefold()]:
        return found
    choices = tuple(Choice(it.name) for it in sheets if it.name)
    remedy = "Choose one with {}" if choices else "Only a workbook has sheets, so leave out {}"
    raise Question(Notice("sheet", f"There is no sheet {given!r}.", "sheet", remedy, choices))


def _likeliest(sheets: Sequence[Sheet]) -> list[str]:
    names = dict.fromkeys(name for sheet in sheets for name in sheet.sample)
    own = [_measured(name, sheets) for name in names if not name.startswith("pred_")]
    columns = [it for it in own if it.rank or not (role_of(it.name) or _NOT_A_POST.search(it.name))]
    prose = [it for it in columns if it.sentences >= 0.4]
    # A usual name is believed over a few sentences, but not over none where another column has.
    fitting = [it for it in columns if it in prose or (it.rank and (it.sentences or not prose))]
    if len(own) == 1:
        fitting = columns
    # A row or two on another sheet are remarks about the export.
    fitting = [it for it in fitting if it.cells > 2 or not _is_outgrown(it, fitting)]
    best = [it for it in fitting if it.rank == max(other.rank for other in fitting)]
    rivals = [it for it in best + prose if it in best or (it in fitting and _is_rival(it, best))]
    rivals = _narrowed(list(dict.fromkeys(rivals)), lambda it: it.cells > 0, prose.__contains__)
    # Columns with the same texts, such as YouTube's displayed and original ones, leave no doubt.
    if len({(it.sheets, it.sample) for it in rivals}) == 1 and rivals[0].sentences:
        return [rivals[0].name]
    return [it.name for it in _narrowed(rivals, lambda it: it.mentions >= 0.3)]


def _measured(name: str, sheets: Sequence[Sheet]) -> _Column:
    homes = [sheet for sheet in sheets if name in sheet.sample]
    cells = [cell for sheet in homes for cell in sheet.sample[name]]
    some = cells[:: len(cells) // _SAMPLED_CELLS + 1] or [""]
    is_nested = all(cell.startswith(('{"', '[{"')) for cell in some)
    rank = 0 if is_nested else text_rank(name)
    mentions = fmean(bool(MENTION.search(cell)) for cell in some)
    is_fixed = len(some) > len(set(some)) == 1 and not mentions
    is_category = (len(set(some)) <= len(some) / 4 and rank < 3) or is_fixed
    sentences = fmean(map(is_sentence, some)) * (_OF_A_CATEGORY if is_category else 1)
    return _Column(
        name, tuple(it.name for it in homes), len(cells), tuple(some), rank, sentences, mentions
    )


def _is_outgrown(column: _Column, others: Sequence[_Column]) -> bool:
    return any(it.sheets != column.sheets and it.cells > column.cells for it in others)


def _is_rival(column: _Column, best: Sequence[_Column]) -> bool:
    """A name does not settle which sheet is meant, nor does a vague one outweigh mentions."""
    is_elsewhere = all(it.sheets != column.sheets and it.cells <= column.cells for it in best)
    is_vague = all(it.rank < 3 or it.sentences <= _OF_A_CATEGORY for it in best)
    return is_elsewhere or (is_vague and all(it.mentions < 0.3 <= column.mentions for it in best))


def _narrowed(columns: list[_Column], *tests: Callable[[_Column], bool]) -> list[_Column]:
    for test in tests:
        columns = list(filter(test, columns)) or columns
    return columns
