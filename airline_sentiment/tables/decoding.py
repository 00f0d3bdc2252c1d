"""Turning blocks of bytes in any encoding into blocks of valid UTF-8."""

import codecs
import re
from collections.abc import Iterable, Iterator

from airline_sentiment.errors import UserError
from airline_sentiment.tables.lines import count_lines
from airline_sentiment.tables.table import CHUNK_BYTES, BadFile, Problems

# Left to choose among all code pages, a detector takes English with one "é" for Baltic or Czech.
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_NARROW = ["cp1252"]
_WIDE_START = re.compile(rb"\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0]")
_SAMPLE_BYTES = 2**16
_REMEDY = "Name its encoding with --encoding (such as cp1252), or save it again as UTF-8."
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x19]")


def utf8_blocks(blocks: Iterable[bytes], given: str | None, problems: Problems) -> Iterator[bytes]:
    encoding, decoder, line = given, _decoder(given) if given else None, 1
    for number, block in enumerate(blocks):
        # ASCII settles nothing, so the choice waits for the first block with anything else.
        if decoder is None and (not block.isascii() or _WIDE_START.match(block)):
            decoder = _decoder(encoding := _detected(block, problems))
        elif not given and encoding in _NARROW and _is_meant_as_utf8(block):
            raise BadFile(f"it mixes Windows-1252 with UTF-8, from about line {line}. {_REMEDY}")
        if decoder:
            block = _decoded(decoder, block, str(encoding), line)
        line += count_lines(block)
        yield block if number else _checked_start(block)
    if decoder and decoder.getstate()[0]:
        problems.add(f"Line {line} ends in half a character: the file was cut short.")


def _detected(block: bytes, problems: Problems) -> str:
    is_wide = bool(_WIDE_START.match(block))
    if not is_wide and _is_meant_as_utf8(block):
        return "utf-8"
    from charset_normalizer import from_bytes

    likely = _WIDE if is_wide else _NARROW
    match = from_bytes(
        _sample(block, is_wide), cp_isolation=likely, threshold=0.5, enable_fallback=False
    ).best()
    if match is None:
        raise BadFile(f"it is not text in UTF-8, UTF-16 or Windows-1252. {_REMEDY}")
    if not is_wide:
        problems.add("Read as Windows-1252. If accents look wrong, give --encoding.")
    return match.encoding


def _sample(block: bytes, is_wide: bool) -> bytes:
    """Wide text is cut at a space: the detector gives up at half an emoji."""
    space = block.find(b" \0", _SAMPLE_BYTES) if is_wide else -1
    return block if space < 0 else block[: space // 2 * 2]


def _is_meant_as_utf8(block: bytes) -> bool:
    """UTF-8 with a bad byte must be refused: as Windows-1252, all its emoji would be garbled."""
    text, used = codecs.utf_8_decode(block, "ignore", False)
    valid = len(text) - len(text.encode("ascii", "ignore"))
    invalid = used - len(text.encode())
    # A character may lie across two blocks, or across the end of a file that was cut short.
    unfinished = len(block) - used
    valid += unfinished > 1 or (unfinished == 1 and len(block) == CHUNK_BYTES and not invalid)
    return 10 * valid > invalid  # Windows-1252 holds a valid sequence only by rare chance.


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)  # Unlike a look-up, this also refuses codecs such as base64.
    except (LookupError, ValueError) as error:
        raise UserError(
            f"--encoding {encoding} is not known. Try utf-8, utf-16 or cp1252."
        ) from error
    return codecs.getincrementaldecoder(encoding)()


def _decoded(decoder: codecs.IncrementalDecoder, block: bytes, name: str, line: int) -> bytes:
    try:
        return decoder.decode(block).encode()
    except UnicodeError as error:
        line += count_lines(block[: getattr(error, "start", 0)])
        raise BadFile(f"line {line} is not valid {name}. {_REMEDY}") from error


def _checked_start(block: bytes) -> bytes:
    sample = block[:_SAMPLE_BYTES]
    if len(_BINARY.findall(sample)) > 4 + len(sample) // 20:
        raise BadFile(f"it holds binary data, and no table. If it is text after all: {_REMEDY}")
    return block.removeprefix(codecs.BOM_UTF8)
