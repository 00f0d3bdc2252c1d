"""Turning blocks of bytes in any encoding into blocks of valid UTF-8."""

import codecs
import re
from collections.abc import Iterable, Iterator

from airline_sentiment.errors import NeedsFlag
from airline_sentiment.tables.lines import count_lines
from airline_sentiment.tables.table import CHUNK_BYTES, BadEncoding, Problems

_WINDOWS = "cp1252"
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WIDE_START = re.compile(rb"\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0]")
# A run of unlike accents and signs, a letter in UTF-8, or kana in Shift-JIS.
_NOT_WESTERN = re.compile(
    rb"([\x80-\xff])(?!\1)[\x80-\xff]{2,}|[\xc2-\xdf][\x80-\xbf]|(?:[\x82\x83][@-\xff]){2,}"
)
_SAMPLE_BYTES = 2**16
_REMEDY = "Name its encoding with --encoding (such as cp1252), or save it again as UTF-8."
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x19]")


def utf8_blocks(blocks: Iterable[bytes], given: str | None, problems: Problems) -> Iterator[bytes]:
    encoding, decoder, line = given, _decoder(given) if given else None, 1
    for number, block in enumerate(blocks):
        # ASCII settles nothing, so the choice waits for the first block with anything else.
        if decoder is None and (not block.isascii() or _WIDE_START.match(block)):
            decoder = _decoder(encoding := _encoding_of(block))
            if encoding == _WINDOWS:
                problems.add("Read as Windows-1252. If accents look wrong, give --encoding.")
        elif not given and encoding == _WINDOWS and _would_garble(block):
            raise BadEncoding(f"it leaves Windows-1252 somewhere after line {line}. {_REMEDY}")
        if decoder:
            block = _decoded(decoder, block, str(encoding), line)
        line += count_lines(block)
        yield block if number else _checked_start(block)
    if decoder and decoder.getstate()[0]:
        problems.add(f"Line {line} ends in half a character: the file was cut short.")


def _encoding_of(block: bytes) -> str:
    """What the library makes of it, or else UTF-8, which will name the first line at fault."""
    is_wide = _WIDE_START.match(block)
    if not is_wide and (_is_utf8(block) or _would_garble(block)):
        return "utf-8"
    from charset_normalizer import from_bytes

    # It gives up at half an emoji, so wide text is cut at a space.
    space = block.find(b" \0", _SAMPLE_BYTES) if is_wide else -1
    match = from_bytes(
        block if space < 0 else block[: space // 2 * 2],
        # Left to choose among all code pages, it takes English with one "é" for Czech or Urdu.
        cp_isolation=_WIDE if is_wide else [_WINDOWS],
        threshold=0.5,
        enable_fallback=False,
    ).best()
    return match.encoding if match else "utf-8"


def _is_utf8(block: bytes) -> bool:
    """The last character may be cut. But a lone last byte after plain ASCII is an accent."""
    try:
        codecs.utf_8_decode(block, "strict", False)
    except UnicodeError:
        return False
    return len(block) == CHUNK_BYTES or not block[:-1].isascii()


def _would_garble(block: bytes) -> bool:
    """The library reads five excerpts, and passes any bytes as Windows-1252 if most are English."""
    odd = sum(len(found[0]) for found in _NOT_WESTERN.finditer(block))
    return 5 * odd > len(block) - len(block.decode("ascii", "ignore"))


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)  # Unlike a look-up, this also refuses codecs such as base64.
    except (LookupError, ValueError) as error:
        raise NeedsFlag(
            f"--encoding {encoding} is not known. Try utf-8, utf-16 or cp1252.", "--encoding"
        ) from error
    return codecs.getincrementaldecoder(encoding)()


def _decoded(decoder: codecs.IncrementalDecoder, block: bytes, name: str, line: int) -> bytes:
    try:
        return decoder.decode(block).encode()
    except UnicodeError as error:
        line += count_lines(block[: getattr(error, "start", 0)])
        raise BadEncoding(f"line {line} is not valid {name}. {_REMEDY}") from error


def _checked_start(block: bytes) -> bytes:
    sample = block[:_SAMPLE_BYTES]
    if len(_BINARY.findall(sample)) > 4 + len(sample) // 20:
        raise BadEncoding(f"it holds binary data, and no table. If it is text after all: {_REMEDY}")
    return block.removeprefix(codecs.BOM_UTF8)
