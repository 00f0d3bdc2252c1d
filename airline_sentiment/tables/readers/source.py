"""The bytes of a file or of standard input, unpacked if they are compressed."""

import bz2
import gzip
import hashlib
import lzma
import os
import re
import stat
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import pyarrow as pa

from airline_sentiment.tables.table import CHUNK_BYTES, BadFile

_UNPACKERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](?:1AY|\x17rE)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
    rb"\x28\xb5\x2f\xfd": lambda file: pa.CompressedInputStream(file, "zstd"),
}
_PACKED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip")
_ZIP = b"PK\x03\x04"
_WORKBOOK_MEMBERS = {"[Content_Types].xml", "content.xml"}


@dataclass
class Source:
    head: bytes  # The first block, unpacked.
    suffix: str  # Without that of the compression.
    _stream: IO[bytes]
    _stored: IO[bytes]
    _size: int
    closing: ExitStack  # Closes what it is given when the reading ends.

    @property
    def fraction_read(self) -> float:
        return min(1.0, self._stored.tell() / self._size)

    def digest(self) -> str:
        self._stored.seek(0)
        return hashlib.file_digest(self._stored, "sha256").hexdigest()  # type: ignore[call-overload]

    def blocks(self) -> Iterator[bytes]:
        yield self.head
        yield from iter(lambda: _read(self._stream), b"")

    def whole(self) -> IO[bytes]:
        """The whole content as a file, for the formats that keep their index at the end."""
        if self._stream is self._stored:
            self._stored.seek(0)
            return self._stored
        return _on_disk(self.blocks(), self.closing)


def open_source(path: str | Path, stack: ExitStack) -> Source:
    stored = _stored_file(path, stack)
    size = stored.seek(0, 2)
    stream, name = _unpacked(stored, Path(path).name, stack)
    suffixes = [suffix for suffix in Path(name.lower()).suffixes if suffix not in _PACKED_SUFFIXES]
    return Source(_read(stream), "".join(suffixes[-1:]), stream, stored, max(size, 1), stack)


def _stored_file(path: str | Path, stack: ExitStack) -> IO[bytes]:
    file: IO[bytes] = sys.stdin.buffer if str(path) == "-" else _opened(Path(path), stack)
    if stat.S_ISREG(os.fstat(file.fileno()).st_mode) and file.tell() == 0:
        return file
    # On disk, what came through a pipe can be of any format, and has a size to show progress by.
    return _on_disk(iter(lambda: file.read(CHUNK_BYTES), b""), stack)


def _opened(path: Path, stack: ExitStack) -> IO[bytes]:
    try:
        return stack.enter_context(path.open("rb"))
    except OSError as error:
        raise BadFile(f"{error.strerror}. Check the path and its permissions.") from error


def _on_disk(blocks: Iterator[bytes], stack: ExitStack) -> IO[bytes]:
    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    copy.writelines(blocks)
    copy.seek(0)
    return copy


def _unpacked(stored: IO[bytes], name: str, stack: ExitStack) -> tuple[IO[bytes], str]:
    stored.seek(0)
    magic = stored.read(8)
    if magic.startswith(_ZIP) and (member := _archived_file(stored, stack)):
        return member, member.name
    stored.seek(0)
    for pattern, unpack in _UNPACKERS.items():
        if re.match(pattern, magic):
            return stack.enter_context(unpack(stored)), name
    return stored, name


def _archived_file(stored: IO[bytes], stack: ExitStack) -> IO[bytes] | None:
    """The one file in a zip archive, or None for a workbook, which is an archive too."""
    try:
        archive = stack.enter_context(zipfile.ZipFile(stored))
        if _WORKBOOK_MEMBERS.intersection(archive.namelist()):
            return None
        names = [name for name in archive.namelist() if not re.search(r"/$|(^|/)\.", name)]
        if len(names) != 1:
            raise BadFile(f"the archive holds {len(names)} files. Unpack it, and name one of them.")
        return stack.enter_context(archive.open(names[0]))
    except (zipfile.BadZipFile, RuntimeError) as error:
        raise _damaged(error) from error


def _read(stream: IO[bytes]) -> bytes:
    try:
        return stream.read(CHUNK_BYTES)
    except (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        raise _damaged(error) from error


def _damaged(error: Exception) -> BadFile:
    return BadFile(f"it is cut short or damaged ({error}). Copy or export it again.")
