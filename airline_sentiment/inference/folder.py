"""The model folder: all that a prediction depends on, checked before any of it is used."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from airline_sentiment.errors import UserError
from airline_sentiment.inference.manifest import FORMAT_VERSION, Manifest
from airline_sentiment.support.arrays import strings
from airline_sentiment.text.cleaner import Cleaner
from airline_sentiment.text.vocabulary import Vocabulary
from airline_sentiment.text.words import Ragged

PRETRAINED = Path(__file__).parents[1] / "pretrained"
# Each is named after the config that makes it.
SHIPPED, OPEN = PRETRAINED / "best", PRETRAINED / "open"
MANIFEST = "manifest.json"
VOCABULARY = "vocabulary.txt"
WORD_TABLES = "word_tables.json"
TRAINED_ON = "trained_on.txt"
KERAS = "model.keras"
ONNX = "model.onnx"
NOTICE = "NOTICE"
FILES = (VOCABULARY, WORD_TABLES, TRAINED_ON, KERAS, ONNX)

_REMEDY = "Copy the whole model folder again, or train it anew."


@dataclass(frozen=True)
class Model:
    """A model folder, opened. `trained_on` has one fingerprint of a training text on each line."""

    manifest: Manifest
    cleaner: Cleaner
    vocabulary: Vocabulary
    trained_on: str
    keras: bytes
    onnx: bytes

    def ids_of(self, texts: Sequence[str]) -> Ragged:
        return self.vocabulary.encode(self.cleaner(strings(texts))).ids


@dataclass(frozen=True)
class Packed:
    """A model folder's bytes. The manifest holds the others' checksums, so it names the model."""

    manifest: bytes
    files: dict[str, bytes] = field(compare=False, repr=False)


def write_model(model: Model, folder: Path) -> None:
    """Fill a new folder. The caller puts it in its place once it is whole."""
    folder.mkdir()
    for name, data in pack(model).files.items():
        (folder / name).write_bytes(data)


def pack(model: Model) -> Packed:
    tables = {
        "steps": model.cleaner.tables,
        "word_counts": model.cleaner.lexicon.counts,
        "dropped_words": model.vocabulary.dropped,
    }
    contents = {
        VOCABULARY: "".join(f"{word}\n" for word in model.vocabulary.words).encode(),
        WORD_TABLES: json.dumps(tables, ensure_ascii=False, separators=(",", ":")).encode(),
        TRAINED_ON: model.trained_on.encode(),
        KERAS: model.keras,
        ONNX: model.onnx,
    }
    checksums = {name: _checksum(data) for name, data in contents.items()}
    fields = {"format_version": FORMAT_VERSION, **asdict(model.manifest), "files": checksums}
    contents[MANIFEST] = json.dumps(fields | {"checksum": _seal(fields)}, indent=2).encode() + b"\n"
    return Packed(contents[MANIFEST], contents)


def unpack(packed: Packed) -> Model:
    return _opened(Path(), lambda path: packed.files[path.name])


def locate(folder: str | os.PathLike[str] | None) -> Path:
    """The model folder itself, given it, its run's folder, a shipped one's name, or nothing."""
    path = SHIPPED if folder is None else Path(folder).expanduser()
    shipped = {"default": SHIPPED, OPEN.name: OPEN}.get(str(path).lower())
    if shipped and not any((path / it / MANIFEST).exists() for it in ("", "model")):
        return shipped
    if not path.is_dir():
        raise UserError(
            f"There is no model folder at {path}. Name one that `train` wrote, "
            "or `open`, or name none to use the default model."
        )
    return path / "model" if (path / "model").is_dir() and not (path / MANIFEST).exists() else path


def read_model(folder: str | os.PathLike[str] | None) -> Model:
    return _opened(locate(folder), _read)


def _opened(path: Path, read: Callable[[Path], bytes]) -> Model:
    fields = _manifest_fields(read(path / MANIFEST), path / MANIFEST)
    checksums = fields.pop("files")
    contents = {name: read(path / name) for name in FILES}
    with ThreadPoolExecutor(2) as pool:
        found = dict(zip(contents, pool.map(_checksum, contents.values()), strict=True))
    for name, checksum in found.items():
        if checksum != checksums[name]:
            raise UserError(f"{path / name} is damaged, changed or from another model. {_REMEDY}")
    version = fields.pop("format_version")
    manifest = Manifest.from_json(fields, version)
    tables = json.loads(contents[WORD_TABLES])
    return Model(
        manifest,
        Cleaner(manifest.cleaning, tables["steps"], tables["word_counts"]),
        Vocabulary(contents[VOCABULARY].decode().split("\n")[:-1], tables["dropped_words"]),
        contents[TRAINED_ON].decode(),
        contents[KERAS],
        contents[ONNX],
    )


def _manifest_fields(content: bytes, path: Path) -> dict[str, Any]:
    damaged = UserError(f"{path} is damaged or was changed. {_REMEDY}")
    try:
        fields = json.loads(content)
        is_newer = fields["format_version"] > FORMAT_VERSION
    except (ValueError, KeyError, TypeError) as error:
        raise damaged from error
    if is_newer:
        raise UserError(
            f"{path} has format version {fields['format_version']}, newer than the "
            f"{FORMAT_VERSION} that this release reads. Upgrade airline-sentiment."
        )
    if fields.pop("checksum", None) != _seal(fields):
        raise damaged
    return fields


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError as error:
        raise UserError(f"The model file {path} is missing. {_REMEDY}") from error
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. {_REMEDY}") from error


def _seal(fields: dict[str, Any]) -> str:
    """The manifest's own checksum, which its layout on the page does not affect."""
    return _checksum(json.dumps(fields, sort_keys=True).encode())


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
