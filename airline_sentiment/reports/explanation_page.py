"""The page that explains one prediction."""

from dataclasses import dataclass

import numpy as np

from airline_sentiment.inference.classifier import Classifier
from airline_sentiment.inference.explanation import Explanation, probabilities_so_far
from airline_sentiment.inference.reading import Reading, read
from airline_sentiment.inference.replay import NumpyNetwork
from airline_sentiment.recurrent import Cell, Trace
from airline_sentiment.reports import pulls
from airline_sentiment.reports.heatmap import SCALE, heatmap
from airline_sentiment.reports.page import render
from airline_sentiment.support.console import printable
from airline_sentiment.text.vocabulary import UNKNOWN

# More than a tweet has, and as many rows as a picture of the gates can usefully hold.
STEPS_SHOWN = 80


@dataclass(frozen=True)
class _Row:
    """A typed word. `share` is its weight on the bars' scale; `so_far` is None if it is unread."""

    word: str
    weight: float
    share: float
    cleaned: list[tuple[str, bool]]
    so_far: list[float] | None


@dataclass(frozen=True)
class _Activity:
    letter: str
    name: str
    picture: str
    means: list[float]


def explanation_page(classifier: Classifier, explanation: Explanation) -> str:
    reading = read(classifier.model, explanation.text)
    ids = reading.ids.values[reading.first_read :]
    shown = _deciding_steps(explanation, reading)
    return render(
        "explanation/page.html",
        explanation=explanation,
        manifest=classifier.manifest,
        verdict=pulls.verdict(explanation),
        rows=_rows(classifier, explanation, reading),
        keeps_unknown=UNKNOWN in classifier.vocabulary,
        steps=[
            ("… " if skip > 1 else "") + classifier.vocabulary.words[ids[step] - 1]
            for step, skip in zip(shown, np.diff(shown, prepend=-1), strict=True)
        ],
        steps_read=len(ids),
        directions=_directions(NumpyNetwork(classifier.model), ids, shown) if len(ids) else [],
        colours={"toward": pulls.TOWARD, "against": pulls.AGAINST, "scale": ", ".join(SCALE)},
    )


def _deciding_steps(explanation: Explanation, reading: Reading) -> np.ndarray:
    """The steps of the strongest words and of their neighbours, in order."""
    weights = np.abs([explanation.words[place].weight for place in reading.owners])
    near = np.convolve(np.pad(weights, 2), [0.25, 0.5, 1, 0.5, 0.25])[4:-4]
    return np.sort(np.argsort(-near, kind="stable")[:STEPS_SHOWN])


def _rows(classifier: Classifier, explanation: Explanation, reading: Reading) -> list[_Row]:
    so_far, scale = probabilities_so_far(classifier.network, reading), pulls.full_scale(explanation)
    return [
        _Row(
            printable(word.word),
            word.weight,
            word.weight / scale,
            [(part, part in classifier.vocabulary) for part in reading.cleaned[place]],
            so_far.get(place),
        )
        for place, word in enumerate(explanation.words)
        if place >= explanation.words_cut
    ]


def _directions(network: NumpyNetwork, ids: np.ndarray, shown: np.ndarray) -> list[list[_Activity]]:
    passes = zip(network.cells, network(ids).traces, (1, -1), strict=False)
    return [_activities(cell, trace, order, shown) for cell, trace, order in passes]


def _activities(cell: Cell, trace: Trace, order: int, shown: np.ndarray) -> list[_Activity]:
    """`order` is -1 for a cell that read backward, whose steps go back into the text's order."""
    activities = []
    for letter, name in (cell.GATES | dict(reversed(cell.STATE.items()))).items():
        values = trace[letter][0, ::order][shown]
        if letter == "C":
            values = np.tanh(values)  # The memory alone has no bounds.
        activities.append(_Activity(letter, name, heatmap(values), np.abs(values).mean(1).tolist()))
    return activities
