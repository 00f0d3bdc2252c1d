"""Blocks of bytes in any encoding, as blocks of UTF-8 that end with a line."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

import numpy as np

from airline_sentiment.support.notices import Notice, Notices
from airline_sentiment.tables.table import CHUNK_BYTES, MAX_LINE_BYTES, BadFile

# Left to choose among all code pages, the library takes English with one "é" for Czech or Urdu.
_USUAL = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WIDE = ["utf_16_le", "utf_16_be", "utf_32"]
_MOST_CHAOS = 0.2
_SLICE, _SAMPLE = 2**12, 2**18


class BadEncoding(BadFile):
    """A fault that naming the file's encoding may settle."""


def as_utf8(blocks: Iterable[bytes], encoding: str | None, notices: Notices) -> Iterator[bytes]:
    decoder = None
    for block in blocks:
        # ASCII settles nothing, so the choice waits for the first block with anything else.
        if decoder is None and (encoding or not block.isascii() or b"\0" in block[:2]):
            encoding = encoding or _encoding_of(block, notices)
            decoder = _decoder(encoding)
        try:
            # Slices stay in the processor's cache, and let other threads have their turn.
            slices = (block[start : start + _SLICE] for start in range(0, len(block), _SLICE))
            yield b"".join([decoder.decode(it).encode() for it in slices]) if decoder else block
        except UnicodeDecodeError as error:
            before = error.object[: error.start][-30:].decode(str(encoding), "ignore")
            raise BadEncoding(f"what follows {before!r} is not valid {encoding}.") from error
        except UnicodeError as error:
            raise BadEncoding(f"it is not valid {encoding}.") from error
    if decoder and decoder.getstate()[0]:
        notices.add(Notice("cut_file", "The file ends in half a character: it was cut short."))


def _encoding_of(block: bytes, notices: Notices) -> str:
    from charset_normalizer import from_bytes

    # The library decodes all that it is given, and the start tells as much as the whole.
    block = start if not (start := block[:_SAMPLE]).isascii() else block
    # Half a character at the end would rule out the right answer.
    ends = (end for end in range(len(block) & ~3, 0, -4) if block[end - 1 : end + 1].isascii())
    sample = block[: next(ends, None)]
    sample = block if sample.isascii() and len(block) not in (_SAMPLE, CHUNK_BYTES) else sample
    matches = from_bytes(sample, cp_isolation=_WIDE if b"\0" in block[:2] else _USUAL, threshold=99)
    # Nearly any bytes are valid Windows-1252, so that alone has to look like text as well.
    fitting = [it for it in matches if it.encoding != "cp1252" or it.chaos < _MOST_CHAOS]
    match = min(fitting, key=lambda it: it.encoding == "cp1252", default=None)
    if match is None:
        raise BadEncoding("it is not in UTF-8, UTF-16 or Windows-1252.")
    if match.encoding == "cp1252":
        remedy = "If accents look wrong, name its encoding with {}"
        notices.add(Notice("encoding", "The file was read as Windows-1252.", "encoding", remedy))
    return match.encoding


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)  # Unlike a look-up, this also refuses codecs such as base64.
    except (LookupError, ValueError) as error:
        raise BadEncoding(f"there is no encoding {encoding!r}.") from error
    return codecs.getincrementaldecoder(encoding)()


def complete_lines(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Blocks that each end with a line. Only the last may lack its line break."""
    rest, line = b"", 1
    for block, following in pairwise(chain(blocks, [None])):
        data = rest + (block or b"")
        if (data.find(b"\n") + 1 or data.find(b"\r") + 1 or len(data)) > MAX_LINE_BYTES:
            raise BadFile(
                f"line {line} is longer than the limit of {MAX_LINE_BYTES >> 20} MB. "
                "Save the file with one tweet a line."
            )
        # A final carriage return may be half of a Windows line break.
        end = (
            len(data)
            if following is None
            else data.rfind(b"\n") + 1 or data.rfind(b"\r", 0, -1) + 1
        )
        data, rest = data[:end], data[end:]
        if data:
            yield data
            line += count_lines(data)


def count_lines(data: bytes) -> int:
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n"))) or data.count(b"\r")
