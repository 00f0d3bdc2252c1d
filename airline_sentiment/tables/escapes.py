"""Undoing the escapes with which R and twarc-csv write a tweet."""

import re
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.arrays import strings
from airline_sentiment.tables.values import may_hold

_R_TOKEN = r"<U\+((?:0{0,3}[0-9A-F]|0{0,2}10)?[0-9A-F]{4})>|<([c-f][0-9a-f])>"
_R_RUN = re.compile(rf"(?:{_R_TOKEN})+")
_TWARC_HEADERS = ("__twarc.", "public_metrics.", "referenced_tweets.", "author.")


def twarc_columns(columns: Sequence[str]) -> list[str]:
    """Those whose names show that twarc-csv wrote the file."""
    return [column for column in columns if column.startswith(_TWARC_HEADERS)]


def unescaped(texts: pa.StringArray, columns: Sequence[str]) -> pa.StringArray:
    if twarc_columns(columns):
        texts = pc.replace_substring_regex(texts, r"\\r\\n|\\n", "\n")
    if may_hold(texts, "<U+"):
        texts = strings([text and _R_RUN.sub(_characters, text) for text in texts.to_pylist()])
    return texts


def _characters(run: re.Match[str]) -> str:
    tokens = re.findall(_R_TOKEN, run[0])
    text = "".join(chr(int(point or byte, 16)) for point, byte in tokens)
    try:
        if any(byte for _, byte in tokens):  # twitteR spells an emoji's UTF-8 byte by byte.
            text = text.encode("latin-1").decode("utf-8", "surrogatepass")
    except UnicodeError:
        return run[0]
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
