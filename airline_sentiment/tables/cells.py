"""What a cell looks like, which tells names from data and prose from the rest."""

import re

MENTION = re.compile(r"(?<![\w@])@\w")
_FIGURE = re.compile(r"\s*[-+]?\d[\d\s.,:/TZ+-]*$|.{0,30}\d:\d\d:\d\d.{0,45}$")
_MARKUP = re.compile(r"\s*(?:\{|\[\s*[\[{\"']|<a )")
_WORD = re.compile(r"(?<!\S)(?!https?:)\S*?[^\W\d_]{2}\S*|(?<!\S)[^\W\d_](?!\S)")
_WITHOUT_SPACES = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]{6}")


def is_figure(cell: str) -> bool:
    """A number or a time."""
    return bool(_FIGURE.match(cell))


def is_sentence(cell: str) -> bool:
    """A few words that are not just a name, like "Customer Service Issue"."""
    start = cell[:200]
    if _MARKUP.match(start) or is_figure(start):
        return False
    words = _WORD.findall(start)
    is_addressed = len(start.split()) > 1 and MENTION.match(start)
    is_prose = len(words) >= (5 if start.istitle() else 3)
    return bool(is_addressed or is_prose or _WITHOUT_SPACES.search(start))
