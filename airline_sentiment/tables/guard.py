"""Keeping a spreadsheet from running a CSV cell as a formula.

Such a cell gets a leading apostrophe. So does one that would look guarded without being so, which
lets a reader undo the guard exactly.
"""

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.tables.values import starts_with_any

_ANY = r"[\s\S]*"
_SIGNED_BUT_NO_NUMBER = r"[-+](?:[^0-9.]|[0-9.,]+(?:[^0-9.,eE]|[eE](?:[^-+0-9]|[-+0-9]+[^-+0-9])))"
_MORE_THAN_A_HANDLE = "|".join(
    (
        r"\W|[\w.]+[(+*^=]",  # @SUM(1+1)
        rf"{_ANY}[-+*/^&=<>][ (]*[A-Za-z_][\w.]*\(",  # @airline +SUM(A1)
        rf'{_ANY}[A-Za-z]\(\s*"',  # @airline HYPERLINK("...")
        rf"{_ANY}\|{_ANY}(?:'\s*!|\S![\w'$])",  # @airline +cmd|' /C calc'!A0
    )
)
# Plain enough for RE2, Python and JavaScript alike.
FORMULA = rf"^'*(?:[\t\r]|[ \n]*(?:[=＝＋－＠]|{_SIGNED_BUT_NO_NUMBER}|@(?:{_MORE_THAN_A_HANDLE})))"
_FIRST_BYTES = b"'\t\r \n=+-@" + "＝".encode()[:1]


def guard(cells: pa.StringArray) -> tuple[pa.StringArray, int]:
    """The cells, and how many of them were changed."""
    if not starts_with_any(cells, _FIRST_BYTES):
        return cells, 0
    is_formula = pc.match_substring_regex(cells, FORMULA)
    return _spliced(cells, is_formula, stop=0, replacement="'"), is_formula.true_count


def unguard(cells: pa.StringArray) -> pa.StringArray:
    if not starts_with_any(cells, b"'"):
        return cells
    guarded = pc.match_substring_regex(cells, "^'" + FORMULA.removeprefix("^"))
    return _spliced(cells, guarded, stop=1, replacement="")


def _spliced(
    cells: pa.StringArray, chosen: pa.BooleanArray, stop: int, replacement: str
) -> pa.StringArray:
    if not chosen.true_count:
        return cells
    return pc.if_else(chosen, pc.binary_replace_slice(cells, 0, stop, replacement), cells)
