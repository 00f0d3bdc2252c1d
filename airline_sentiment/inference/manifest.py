"""What a model folder says about itself."""

from dataclasses import dataclass
from typing import Any

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Calibration:
    """Scores are divided by `temperature`. Answers less sure than `threshold` go to review.

    Without a threshold nothing is promised, and every answer goes to review.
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
    reasons: list[str]
    cleaning: list[str]
    length: int
    unknown_id: bool
    words_seen: int
    architecture: Architecture
    parameters: int
    calibration: Calibration
    data_licence: str
    # On the validation part: `accuracy`, and by reason the complaints `called` so and the `right`.
    validation: dict[str, Any]

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Manifest":
        nested = {
            "architecture": Architecture(**fields["architecture"]),
            "calibration": Calibration(**fields["calibration"]),
        }
        return cls(**fields | nested)
