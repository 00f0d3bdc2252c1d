"""One way into every format. The content tells which it is."""

import codecs
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from airline_sentiment.errors import UserError
from airline_sentiment.support.notices import Notice, Notices, Question
from airline_sentiment.tables.readers.decoding import BadEncoding, as_utf8
from airline_sentiment.tables.readers.delimited import read_delimited
from airline_sentiment.tables.readers.json_records import is_json, json_values, read_json
from airline_sentiment.tables.readers.parquet import read_parquet
from airline_sentiment.tables.readers.sheets import WORKBOOK_MAGIC, read_workbook
from airline_sentiment.tables.readers.source import Source, open_source
from airline_sentiment.tables.table import BadFile, Contents, Hints

_NO_TABLES = {
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP"
    rb"|\s*(?:<[?!][^>]*>\s*)*<svg",
    "a document": rb"%PDF-|%!PS|\{\\rtf",
    "a web page or XML": rb"\s*<(?:[?!]|(?i:html|head|body|table|div|rss|feed)\b)",
}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")


@dataclass(frozen=True)
class TableFile:
    """An open file. Its `notices` are complete once its rows have been read."""

    path: Path
    name: str
    _source: Source
    _encoding: str | None
    notices: Notices = field(default_factory=Notices)

    def contents(self, hints: Hints) -> Contents:
        source = self._source
        if source.head.startswith(b"PAR1\x15"):
            return read_parquet(source, self.notices)
        if source.head.startswith(WORKBOOK_MAGIC):
            return read_workbook(source, hints, self.notices)
        head, blocks = self._text()
        read = read_json if is_json(head, source.suffix) else read_delimited
        return read(source, blocks, hints, self.notices)

    def digest(self) -> str:
        """Names the content, whatever the file is called. Ask once the rows have been read."""
        return self._source.digest()

    def json_values(self) -> Iterator[Any]:
        """The items of a JSON file as they are, in place of its `contents`."""
        for value in chain.from_iterable(json_values(self._text()[1], self.notices)):
            yield from value if type(value) is list else [value]

    def _text(self) -> tuple[bytes, Iterator[bytes]]:
        """The first block, and all of them."""
        _refuse_other_things(self._source.head)
        blocks = as_utf8(self._source.blocks(), self._encoding, self.notices)
        head = next(blocks).removeprefix(codecs.BOM_UTF8)
        if not head.strip():
            raise BadFile("it is empty. Give a file that holds tweets.")
        _refuse_other_things(head)
        return head, chain([head], blocks)


@contextmanager
def open_table(
    path: str | Path, *, encoding: str | None = None, name: str | None = None
) -> Iterator[TableFile]:
    """Open a file, or standard input for "-". Messages call it `name`, by default its path."""
    name = name or ("standard input" if str(path) == "-" else str(path))
    with ExitStack() as stack:
        with naming(name):
            source = open_source(path, stack)
        yield TableFile(Path(path), name, source, encoding)


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Turn a fault in reading into an error that says which file has it."""
    try:
        yield
    except BadEncoding as fault:
        remedy = "Save it as UTF-8, or name its encoding (such as cp1251) with {}"
        notice = Notice("encoding", f"Cannot read {name}: {fault}", "encoding", remedy)
        raise Question(notice) from fault
    except BadFile as fault:
        raise UserError(f"Cannot read {name}: {fault}") from fault
    except OSError as error:
        raise UserError(
            f"Cannot read {name}: {error.strerror or error}. JSON and piped input pass through a "
            "temporary file: if its disk is full, name another folder in TMPDIR."
        ) from error


def _refuse_other_things(head: bytes) -> None:
    start = head[:4096]
    found = [what for what, pattern in _NO_TABLES.items() if re.match(pattern, start, re.DOTALL)]
    # UTF-16 is full of control bytes too, so it is judged once it has been decoded.
    is_wide = re.match(rb"\xff\xfe|\xfe\xff|(?:[ -~]\0){2}|(?:\0[ -~]){2}", start)
    if not is_wide and len(_CONTROL.findall(start)) > 4 + len(start) // 20:
        found.append("binary data")
    if found:
        raise BadFile(f"it is {found[0]}, not a table. Export the tweets as CSV, JSON or xlsx.")
