"""Undoing the damage that programs do to a text on its way into a file."""

import codecs
import re
from contextlib import suppress

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.support.arrays import strings
from airline_sentiment.text.words import rewrite_where

_NO_TEXT = (r"\N", "[deleted]", "[removed]")
_BYTES = re.compile(r"""(?s)b(['"])(.*(?=\1$)|.*\\x.*)\1?""")
_BYTE_RUN = re.compile(r"(?:\\x[89a-fA-F][0-9a-fA-F])+")
_CODE_RUN = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\U00[01][0-9a-fA-F]{5})+")
_R_TOKEN = r"<U\+((?:0{0,3}[0-9A-F]|0{0,2}10)?[0-9A-F]{4})>|<([89a-f][0-9a-f])>"
_R_RUN = re.compile(rf"(?:{_R_TOKEN})+")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", '"': '"', "'": "'"}
_PATH = re.compile(r"\b[A-Za-z]:\\\w+[\\.]")
# The first two bytes of a character in UTF-8, as Windows-1252 and Mac Roman show them.
_MISREAD = "[Â-ô][\x80-¿ŒœŠšŸŽžƒˆ˜–-›€™]|Ã |‚[Äúùò]|√.|\uf8ffü"
# Mac Roman's quotes, é and ellipsis as Windows-1252 shows them, where no language has them.
_FROM_A_MAC = r"[a-z0-9.,!?][ÕÓŽ]|[a-z]É(?:[^a-zA-Z]|$)|[A-Z]Õ(?:[a-z]|(?:T|S|M|LL|RE|VE|D)\b)"
_DAMAGED = "|".join(
    [
        r"\\|<U\+|<[c-f][0-9a-f]><|_x000[AD]_|^b['\"]|^\[(?:deleted|removed)\]$",
        _MISREAD,
        _FROM_A_MAC,
    ]
)


def mended(texts: pa.StringArray) -> pa.StringArray:
    is_damaged = pc.and_kleene(texts.is_valid(), pc.match_substring_regex(texts, _DAMAGED))
    return rewrite_where(texts, is_damaged, lambda some: strings([*map(_mend, some.to_pylist())]))


def _mend(text: str) -> str:
    if text in _NO_TEXT:
        return ""
    if printed := _BYTES.fullmatch(text):
        text = printed[2]
    text = _unescaped(_R_RUN.sub(_from_r, re.sub("_x000[AD]_", " ", text)))
    if re.search(_MISREAD, text):
        from ftfy import fix_encoding

        text = fix_encoding(text)
    if re.search(_FROM_A_MAC, text):
        with suppress(UnicodeError):
            return text.encode("cp1252").decode("mac_roman")
    return text


def _unescaped(text: str) -> str:
    """Only if every backslash is an escape: else they are the writer's own, as in a path."""
    pieces = text.split("\\\\")
    escapes = re.findall(r"(?s)\\(.?)", "".join(pieces))
    if not set(escapes) <= {*_ESCAPES, "x", "u", "U"} or _PATH.search(text):
        return text
    for pattern, undo in ((_BYTE_RUN, _from_bytes), (_CODE_RUN, _from_codes)):
        pieces = [pattern.sub(undo, piece) for piece in pieces]
    return "\\".join(re.sub(r"\\(.)", lambda it: _ESCAPES.get(it[1], it[0]), it) for it in pieces)


def _from_bytes(run: re.Match[str]) -> str:
    raw = bytes.fromhex(run[0].replace("\\x", ""))
    return raw.decode(errors="ignore") or raw.decode("latin-1")


def _from_codes(run: re.Match[str]) -> str:
    try:
        return _paired(codecs.decode(run[0], "unicode_escape"))
    except UnicodeError:
        return run[0]


def _from_r(run: re.Match[str]) -> str:
    tokens = re.findall(_R_TOKEN, run[0])
    text = "".join(chr(int(point or byte, 16)) for point, byte in tokens)
    try:
        if any(byte for _, byte in tokens):  # twitteR spells an emoji's UTF-8 byte by byte.
            text = text.encode("latin-1").decode("utf-8", "surrogatepass")
    except UnicodeError:
        return run[0]
    return _paired(text)


def _paired(text: str) -> str:
    """The two halves of each emoji, as one character."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
