"""The `explain` command."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

TEXT = "@Zipwren thanks for losing my bag 😡"


def on_a_terminal(*args, **variables):
    pty = pytest.importorskip("pty")
    screen, line = pty.openpty()
    command = [sys.executable, "-m", "airline_sentiment.explain", *map(str, args)]
    environment = os.environ | {"TERM": "xterm-256color", "NO_COLOR": ""} | variables
    subprocess.run(command, stdout=line, env=environment, check=True)
    os.close(line)
    shown = b""
    with suppress(OSError):  # Linux ends a terminal's output with an error.
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    return shown.decode()


def test_a_pipe_gets_each_word_and_its_weight_without_colour(cli, classifier, small_model):
    shown = cli("explain", TEXT, "--model", small_model).stdout
    explanation = classifier.explain(TEXT)
    rows = [line.split() for line in shown.splitlines()[3:]]
    assert shown.startswith(explanation.sentiment.capitalize())
    assert [row[-1] for row in rows] == TEXT.split()
    weights = [word.weight for word in explanation.words]
    assert [float(row[0]) for row in rows] == pytest.approx(weights, abs=0.0051)
    assert "\x1b" not in shown


@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_our_colours_and_none_of_the_texts_codes(
    small_model, no_color, is_coloured
):
    text = f"{TEXT} \x1b[2J \x1b]0;title\x07 \x9b31m"
    shown = on_a_terminal(text, "--model", small_model, NO_COLOR=no_color)
    plain = re.sub(r"\x1b\[[\d;]+m", "", shown)
    assert (plain != shown) == is_coloured
    assert not re.search("[\x1b\x07\x9b]", plain)


def test_json_and_a_page_need_no_heavy_library(cli, shipped, tmp_path):
    page = tmp_path / "new" / "why.html"
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = cli("explain", TEXT, "--json", "--output", page, env=environment)
    assert json.loads(done.stdout) == shipped.explain(TEXT).to_json()
    assert "Forget gate" in page.read_text(encoding="utf-8")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "jinja2" in imported
    assert not imported & {"pandas", "tensorflow", "keras", "matplotlib", "sklearn", "onnx"}


def test_an_output_that_cannot_take_an_emoji_gets_its_escape(cli):
    shown = cli("explain", TEXT, env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
    assert shown.endswith(" \\U0001f621\n")


def test_a_long_text_lists_only_the_words_that_are_read(cli, classifier, small_model):
    shown = cli("explain", "late " * 1000, "--model", small_model).stdout
    assert "are not read" in shown
    assert shown.count(" late\n") == classifier.manifest.length


def test_a_blank_text_says_so_and_replaces_no_page(cli, tmp_path):
    page = tmp_path / "why.html"
    page.write_text("earlier")
    assert "blank" in cli("explain", " ").stdout
    assert "blank" in cli("explain", " ", "--output", page, status=2).stderr
    assert page.read_text() == "earlier"
