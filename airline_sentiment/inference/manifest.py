"""What a model folder says about itself."""

import re
from dataclasses import asdict, dataclass, replace
from typing import Any

from airline_sentiment.inference.heads import BUILT_IN, Calibration, Head

_NON_COMMERCIAL = re.compile(r"(?i)\bNC\b|non.?commercial")
FORMAT_VERSION = 2


@dataclass(frozen=True)
class Architecture:
    """The network's shape. `hidden` is the width of a layer before the heads, or 0 for none."""

    cell: str
    embedding: int
    units: int
    bidirectional: bool
    pooling: str
    hidden: int


@dataclass(frozen=True)
class Manifest:
    name: str
    heads: list[Head]  # In the order of the network's outputs. The first is the sentiment.
    # The training data's own spellings of the sentiments, which `evaluate` understands too.
    spellings: dict[str, str]
    cleaning: list[str]
    length: int
    words_seen: int
    architecture: Architecture
    parameters: int
    data_licence: str
    sources: list[dict[str, str]]  # The `name` and `licence` of all that it is made from.
    validation: dict[str, Any]  # That part's `rows`, and the `accuracy` on them.

    @property
    def calibration(self) -> Calibration:
        return self.heads[0].calibration

    @property
    def credit(self) -> str:
        """The model's name, and its licence where that limits who may use it."""
        limits = [it for it in self.data_licence.split("; ") if _NON_COMMERCIAL.search(it)]
        return self.name + (f" (non-commercial use only: {limits[0]})" if limits else "")

    def head(self, name: str) -> Head | None:
        return next((head for head in self.heads if head.name == name), None)

    def labels(self, name: str) -> list[str]:
        return head.labels if (head := self.head(name)) else []

    @classmethod
    def from_json(cls, fields: dict[str, Any], version: int) -> "Manifest":
        for migrate in _MIGRATIONS[version - 1 :]:
            fields = migrate(dict(fields))
        nested: dict[str, Any] = {
            "architecture": Architecture(**fields["architecture"]),
            "heads": [Head.from_json(head) for head in fields["heads"]],
        }
        return cls(**fields | nested)


def _list_the_heads(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had a sentiment and perhaps reasons, each under keys of its own."""
    calibration, reasons = Calibration(**fields.pop("calibration")), fields.pop("reasons")
    heads = [replace(BUILT_IN["sentiment"], labels=fields.pop("labels"), calibration=calibration)]
    heads += [replace(BUILT_IN["reason"], labels=reasons)] if reasons else []
    sources = [{"name": "its training data", "licence": fields["data_licence"]}]
    return fields | {"heads": [asdict(head) for head in heads], "sources": sources}


# Each takes a manifest from one format to the next, starting with format 1.
_MIGRATIONS = [_list_the_heads]
