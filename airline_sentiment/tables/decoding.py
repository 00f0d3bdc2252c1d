"""Turning blocks of bytes into blocks of valid UTF-8, whole lines at a time."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from airline_sentiment.errors import UserError
from airline_sentiment.tables.table import BadFile, Problems, check_record_size

# Left to choose among all code pages, a detector takes English with one "é" for Baltic or Czech.
_LIKELY = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SAMPLE_BYTES = 2**16
_REMEDY = "Name its encoding with --encoding (such as cp1252), or save it again as UTF-8."
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x19]")


def utf8_blocks(
    blocks: Iterable[bytes], encoding: str | None, problems: Problems
) -> Iterator[bytes]:
    decoder = _decoder(encoding) if encoding else None
    lines = 0
    for number, block in enumerate(blocks):
        # ASCII settles nothing, so the choice waits for the first block with anything else.
        if decoder is None and not (block.isascii() and (number or b"\0" not in block)):
            decoder = _decoder(encoding := _detected(block, problems))
        if decoder:
            block = _decoded(decoder, block, str(encoding), lines)
        if number == 0:
            block = _checked_start(block)
        lines += block.count(b"\n")
        yield block
    if decoder and decoder.getstate()[0]:
        problems.add(f"Line {lines + 1} ends in half a character: the file was cut short.")


@dataclass(frozen=True)
class Lines:
    data: bytes
    first: int  # The number of the first line.


def whole_lines(blocks: Iterable[bytes]) -> Iterator[Lines]:
    """Regroup the blocks so that each ends with a line. The last may lack its line break."""
    rest, line = b"", 1
    for block in blocks:
        data = rest + block
        # A final carriage return may be half of a Windows line break.
        end = (data.rfind(b"\n") + 1) or (data.rfind(b"\r", 0, -1) + 1)
        data, rest = data[:end], data[end:]
        if data:
            yield Lines(data, line)
            line += count_lines(data)
        check_record_size(len(rest), line)
    if rest:
        yield Lines(rest, line)


def count_lines(data: bytes) -> int:
    return data.count(b"\n") or data.count(b"\r")


def _detected(block: bytes, problems: Problems) -> str:
    # UTF-8 proves itself: text in another encoding all but never holds one valid sequence of it.
    if not block.decode("utf-8", "ignore").isascii() and b"\0" not in block[:200]:
        return "utf-8"
    from charset_normalizer import from_bytes

    start = re.search(rb"[\0\x80-\xff]", block)
    sample = block[(start.start() if start else 0) // 1024 * 1024 :][:_SAMPLE_BYTES]
    match = from_bytes(sample, cp_isolation=["utf_8", *_LIKELY], preemptive_behaviour=False).best()
    if match is None:
        raise BadFile(f"it is not text in UTF-8, UTF-16 or Windows-1252. {_REMEDY}")
    if match.encoding == "cp1252":
        problems.add("Read as Windows-1252. If accents look wrong, give --encoding.")
    return match.encoding


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)  # Unlike a look-up, this also refuses codecs such as base64.
    except (LookupError, ValueError) as error:
        raise UserError(
            f"--encoding {encoding} is not known. Try utf-8, utf-16 or cp1252."
        ) from error
    return codecs.getincrementaldecoder(encoding)()


def _decoded(decoder: codecs.IncrementalDecoder, block: bytes, name: str, lines: int) -> bytes:
    try:
        return decoder.decode(block).encode()
    except UnicodeError as error:
        line = lines + block.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise BadFile(f"line {line} is not valid {name}. {_REMEDY}") from error


def _checked_start(block: bytes) -> bytes:
    sample = block[:_SAMPLE_BYTES]
    if len(_BINARY.findall(sample)) > 4 + len(sample) // 20:
        raise BadFile(
            f"it holds binary data, and no table that can be read. If it is text: {_REMEDY}"
        )
    return block.removeprefix(codecs.BOM_UTF8)
