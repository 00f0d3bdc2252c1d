"""From a file's columns of labels to the heads that they can teach.

A row's label is a string, with several joined by `;` and none as the empty string, or is missing.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

import pandas as pd

from airline_sentiment.errors import UserError
from airline_sentiment.inference.columns import OUR_COLUMNS
from airline_sentiment.inference.heads import BUILT_IN, SEPARATOR, YES, Head
from airline_sentiment.posts import labels as spelt
from airline_sentiment.posts.labels import plain_spelling

MOST_LABELS = 100
_FEWEST_LABELS = 2
_NO_LABEL = "none"
_MISSING = set(spelt.MISSING_SPELLINGS) - {_NO_LABEL}


def label_column(name: str) -> str:
    """Where a data set's table keeps a head's labels. A team's may be named like any column."""
    return name if name in BUILT_IN else f"own {name}"


def check_own_name(name: str) -> None:
    if f"pred_{name.strip().lower()}" in OUR_COLUMNS:
        advice = (
            "Leave out --learn: it is learnt as it is"
            if name.strip().lower() in BUILT_IN
            else "Rename it"
        )
        raise UserError(
            f"The column {name!r} would be answered in pred_{name.strip().lower()}, which is one "
            f"of the model's own columns. {advice}, or give the column another name."
        )


def sentiments(cells: pd.Series, spellings: Mapping[str, str], where: str) -> pd.Series:
    remedy = "Correct them, or say what they mean: --labels=NEG,NEU,POS (in a config, data.labels)"
    meanings = spelt.USUAL_SPELLINGS | dict(spellings)
    return _by_meaning(
        cells, meanings, f"{where} has labels that are not {', '.join(spelt.SENTIMENTS)}", remedy
    )


def labels_for(head: Head, cells: pd.Series, where: str) -> pd.Series:
    """A column of cells in the head's own spellings, or else each in the first one typed."""
    if head.kind == "yes_no":
        meanings = dict.fromkeys(spelt.TRUE_SPELLINGS, YES) | dict.fromkeys(
            spelt.FALSE_SPELLINGS, ""
        )
        return _by_meaning(
            cells, meanings, f"{where} has cells that are not yes or no", "Correct them"
        )
    names = {plain_spelling(name): name for name in head.labels}
    if head.name == "language":
        names |= {it: code for code, known in spelt.LANGUAGES.items() for it in known}
        codes = cells.fillna("").map(lambda it: re.split("[-_]", plain_spelling(it))[0])
        return (
            codes.map(names).fillna(spelt.OTHER_LANGUAGE).mask(codes.isin([*_MISSING, _NO_LABEL]))
        )
    if head.name == "reason":
        names |= {
            plain_spelling(it): name
            for name, shown in spelt.READABLE_REASONS.items()
            for it in (name, shown)
        }
        cells = cells.mask(cells.fillna("").map(plain_spelling) == _NO_LABEL)

    def named(cell: str) -> str | None:
        parts = [cell] if head.kind == "one_of" else cell.split(SEPARATOR)
        typed = {key: it.strip() for it in parts if (key := plain_spelling(it)) not in _MISSING}
        kept = [key for key in typed if key != _NO_LABEL or head.kind == "one_of"]
        return SEPARATOR.join(names.setdefault(key, typed[key]) for key in kept) if typed else None

    return cells.map({cell: named(cell) for cell in cells.dropna().unique()}).astype("str")


def own_head(name: str, cells: pd.Series) -> Head:
    return Head(name, "any_of" if cells.str.contains(SEPARATOR).any() else "one_of", [])


def as_taught_by(head: Head, labels: pd.Series) -> Head:
    """The head with the labels that these rows use. Those of a fixed list keep their order."""
    if head.kind == "yes_no" or head.name == "sentiment":
        return head
    used = set(each_label(head, labels))
    ordered = [*(it for it in head.labels if it in used), *sorted(used - set(head.labels))]
    return replace(
        head, labels=ordered, fewest=int(head.kind == "any_of" and not (labels == "").any())
    )


def each_label(head: Head, labels: Iterable[str]) -> pd.Series:
    """One entry for each label of each row, under the row's index."""
    given = pd.Series(labels, dtype="str").dropna()
    each = given if head.kind == "one_of" else given.str.split(SEPARATOR).explode()
    return each[each != ""]


def check_learnable(head: Head, labels: pd.Series, where: str) -> None:
    counts = each_label(head, labels).value_counts()
    if len(counts) > MOST_LABELS or (len(counts) > _FEWEST_LABELS and (counts == 1).mean() > 0.9):
        raise UserError(
            f"{where} has {len(counts):,} different values in {labels.count():,} rows, so it looks "
            f"like free text or an id. Use at most {MOST_LABELS} categories, of several rows each."
        )
    if head.name not in BUILT_IN and (counts > 1).sum() < _FEWEST_LABELS:
        found = f"only the value {counts.index[0]!r}" if len(counts) == 1 else "too few labels"
        raise UserError(f"{where} has {found}. Label several rows each of two categories or more.")


def _by_meaning(
    cells: pd.Series, meanings: Mapping[str, str], fault: str, remedy: str
) -> pd.Series:
    plain = cells.fillna("").map(plain_spelling)
    unknown = cells[~plain.isin([*meanings, *spelt.MISSING_SPELLINGS])]
    if len(unknown):
        listed = ", ".join(repr(label[:30]) for label in unknown.unique()[:6])
        raise UserError(
            f"{fault}: {listed} (in {len(unknown):,} rows, the first being data row "
            f"{unknown.index[0] + 1}). {remedy}."
        )
    return plain.map(meanings).astype("str")
