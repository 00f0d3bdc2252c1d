"""What a model folder says about itself."""

from dataclasses import dataclass
from typing import Any

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Calibration:
    """Answers less sure than `threshold` go to review; without a threshold, all of them do.

    The `temperature` is a record: the saved weights have been divided by it already.
    """

    temperature: float
    target: float
    threshold: float | None
    note: str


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
    labels: list[str]
    # The training data's own spellings of the labels, which `evaluate` understands too.
    spellings: dict[str, str]
    reasons: list[str]
    cleaning: list[str]
    length: int
    words_seen: int
    architecture: Architecture
    parameters: int
    calibration: Calibration
    data_licence: str
    # On the validation part: `rows`, `accuracy`, and by `reasons` how many were `called`, `right`.
    validation: dict[str, Any]

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Manifest":
        nested: dict[str, Any] = {
            "architecture": Architecture(**fields["architecture"]),
            "calibration": Calibration(**fields["calibration"]),
        }
        return cls(**fields | nested)
