"""The questions that a model answers. All that trains, exports or scores goes by their list."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from airline_sentiment.posts.labels import LANGUAGES, OTHER_LANGUAGE, SENTIMENTS, TOPICS
from airline_sentiment.support.arrays import from_numpy, string, strings

SEPARATOR = ";"
YES = "true"


@dataclass(frozen=True)
class Calibration:
    """What `threshold` means goes by the head.

    A sentiment less sure than it goes to review, and without one, all do. An any-of or yes-or-no
    head gives the labels that reach it, and the language head `other` if that does.
    The saved weights are divided by `temperature` already.
    """

    temperature: float = 1.0
    target: float | None = None
    threshold: float | None = None
    note: str = ""


@dataclass(frozen=True)
class Head:
    name: str
    kind: Literal["one_of", "any_of", "yes_no"]
    labels: list[str]
    calibration: Calibration = field(default_factory=Calibration)
    asked_of: Literal["all", "complaints", "words"] = "all"
    # How many labels an any-of head gives.
    fewest: int = 0
    most: int | None = None
    # A head that was fitted on a finished network also weighs each word by itself.
    weighs_words: bool = False

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Head":
        nested: dict[str, Any] = {"calibration": Calibration(**fields["calibration"])}
        return cls(**fields | nested)

    @property
    def column(self) -> str:
        return f"pred_{self.name}"

    @property
    def type(self) -> pa.DataType:
        return pa.bool_() if self.kind == "yes_no" else pa.string()

    @property
    def layer(self) -> str:
        """Its name in the network, where a user's spelling might not be allowed."""
        return self.name if self.name in BUILT_IN else f"own_{self.name.encode().hex()}"

    def answers(self, probabilities: np.ndarray, is_asked: np.ndarray) -> pa.Array:
        """Where there is no answer, a yes-or-no head says no, and the others give null."""
        if self.kind == "one_of":
            return strings(self.labels).take(from_numpy(probabilities.argmax(1), ~is_asked))
        passes = probabilities >= (self.calibration.threshold or 0.5)
        if self.kind == "yes_no":
            return from_numpy(passes[:, 0] & is_asked)
        counts = passes.sum(1).clip(self.fewest, self.most) * is_asked
        names = strings(self.labels).take(from_numpy(_likeliest(probabilities, counts)))
        offsets = from_numpy(np.concatenate([[0], counts.cumsum()]).astype(np.int32))
        lists = pa.ListArray.from_arrays(offsets, names, mask=from_numpy(counts == 0))
        return pc.binary_join(lists, string(SEPARATOR))


def _likeliest(probabilities: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Each row's likeliest columns, row after row. Few are wanted, so none is sorted."""
    chosen = np.zeros((len(counts), counts.max(initial=0)), np.int32)
    left = probabilities.copy()
    for place in range(chosen.shape[1]):
        rows = np.flatnonzero(counts > place)
        chosen[rows, place] = left[rows].argmax(1)
        left[rows, chosen[rows, place]] = -1
    return chosen[np.arange(chosen.shape[1]) < counts[:, None]]


# A model has the first of these, and any of the others. Its data has the last word on the labels.
BUILT_IN = {
    head.name: head
    for head in (
        Head("sentiment", "one_of", list(SENTIMENTS)),
        Head("reason", "one_of", [], asked_of="complaints"),
        Head("topics", "any_of", list(TOPICS), most=3),
        Head("urgent", "yes_no", [YES]),
        Head("language", "one_of", [*LANGUAGES, OTHER_LANGUAGE], asked_of="words"),
    )
}
