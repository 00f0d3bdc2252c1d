"""Small model-written files, each awkward in one way."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "fixtures" / "faults"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_right_texts_are_read(files, name):
    read = files.open(FOLDER / name)
    assert (read.texts, any(read.notes)) == (EXPECTED[name]["texts"], False)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "first" in EXPECTED[name]])
def test_the_right_times_are_read(figures_in, name):
    figures = figures_in(FOLDER / name)
    assert figures["tweets"] == len(EXPECTED[name]["texts"])
    assert all(figures[end].startswith(EXPECTED[name][end]) for end in ("first", "last"))
    assert figures["first"].endswith("+00:00")
