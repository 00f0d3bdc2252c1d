import json
import os
import pty
import resource
import shutil
import signal
import subprocess
import sys

import pandas as pd
import pytest

from airline_sentiment.__main__ import COMMANDS

HEAVY = {"tensorflow", "keras", "torch", "sklearn", "matplotlib", "nltk", "scipy"}


def imported(*args):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *map(str, args)],
        capture_output=True,
        text=True,
        check=True,
    )
    return {line.split("|")[-1].strip() for line in done.stderr.splitlines()}


def test_every_row_comes_out_as_it_went_in(cli, shipped, tmp_path):
    rows = pd.DataFrame(
        {
            "id": ["1234567890123456789", "007", "NA"],
            "Tweet": ['@air you "lost"\nmy bag', "", "=love this crew"],
        }
    )
    rows.to_csv(tmp_path / "in.csv", index=False)
    done = cli("predict", tmp_path / "in.csv", "--output", tmp_path / "once.csv")
    assert "3 rows" in done.stderr
    assert "1 empty" in done.stderr
    assert done.stdout == ""
    cli("predict", tmp_path / "once.csv", "--output", tmp_path / "twice.parquet")
    expected = rows.join(shipped.predict(rows["Tweet"]))
    pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "twice.parquet"), expected, atol=1e-5)


def test_texts_and_standard_input(cli):
    shown = cli("predict", "--text", "best crew ever \x1b[2J", "you lost my bag").stdout
    assert shown.split("\n\n")[1].split("\n")[1].split() == ["pred_sentiment", "negative"]
    assert "\x1b" not in shown
    piped = cli("predict", "-", "--format", "jsonl", input="text\nyou lost my bag\n").stdout
    assert piped == cli("predict", "--text", "you lost my bag", "--format", "jsonl").stdout
    assert json.loads(piped)["pred_reason"] == "Lost Luggage"


def test_predicting_imports_no_heavy_library(sample_file, tmp_path):
    script = sample_file.parents[1] / "scripts" / "predict_batch.py"
    modules = imported(script, sample_file, "--output", tmp_path / "out.csv")
    assert "onnxruntime" in modules
    assert not modules & {*HEAVY, "pandas"}
    assert not imported("-m", "airline_sentiment.predict", "--text", "hi") & {*HEAVY, "pandas"}
    assert not imported("-c", "import airline_sentiment as a; a.load().predict(['hi'])") & HEAVY


@pytest.mark.parametrize("command", COMMANDS)
def test_help_waits_for_no_library(command):
    modules = imported("-m", f"airline_sentiment.{command}", "--help")
    assert "typer" in modules
    assert not modules & {"numpy", "pyarrow", "pydantic"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nowhere.csv --output out.csv", "nowhere.csv"),
        ("in.csv --output out.csv --text-column body", "--text-column"),
        ("in.csv --output out.csv --model nowhere", "no model folder"),
        ("in.csv --output out.csv --model .", "manifest.json is missing"),
        ("in.csv --output out.doc", ".xlsx"),
        ("in.csv --output ./in.csv", "input file itself"),
    ],
)
def test_a_mistake_gets_one_line_and_harms_nothing(arguments, message, cli, sample_file, tmp_path):
    shutil.copy(sample_file, tmp_path / "in.csv")
    (tmp_path / "out.csv").write_text("earlier")
    [line] = cli("predict", *arguments.split(), status=2, cwd=tmp_path).stderr.splitlines()
    assert message in line
    assert (tmp_path / "out.csv").read_text() == "earlier"
    assert (tmp_path / "in.csv").read_bytes() == sample_file.read_bytes()
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.parquet", "out.xlsx"])
def test_a_write_that_fails_midway_keeps_the_earlier_result(name, cli, sample_file, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    (tmp_path / name).write_text("earlier")
    done = cli(
        "predict", sample_file, "--output", tmp_path / name, status=2, preexec_fn=limit_file_size
    )
    assert "Cannot write" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_keeps_the_earlier_result(stop, tmp_path):
    (tmp_path / "out.csv").write_text("earlier")
    command = [sys.executable, "-m", "airline_sentiment", "predict", "-", "--output", "out.csv"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdin=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdin.write(b"id,text\n" + b"1,the flight was late again\n" * 300_000)
        run.send_signal(stop)
        assert b"Traceback" not in run.communicate()[1]
    assert run.returncode == 130
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_standard_input_is_not_overwritten(cli, tmp_path):
    (path := tmp_path / "a.csv").write_text("text\nlate again\n")
    with path.open() as source:
        assert (
            "input file itself"
            in cli("predict", "-", "--output", path, stdin=source, status=2).stderr
        )
    assert path.read_text() == "text\nlate again\n"


@pytest.mark.parametrize("index", [pd.RangeIndex(10, 16, 2), pd.RangeIndex(3, name="row")])
def test_a_range_index_is_kept(cli, tmp_path, index):
    pd.DataFrame({"text": ["a", "b", "c"]}, index).to_parquet(tmp_path / "in.parquet")
    for name in ("out.parquet", "out.csv"):
        cli("predict", tmp_path / "in.parquet", "--output", tmp_path / name)
    pd.testing.assert_index_equal(
        pd.read_parquet(tmp_path / "out.parquet").index, index, exact=True
    )
    assert pd.read_csv(tmp_path / "out.csv").iloc[:, 1].tolist() == list(index)


def test_a_terminal_gets_no_escape_code(tmp_path):
    (tmp_path / "a.csv").write_text("id\x1b[2J,text\n1,late \x1b]0;title\x07 \x9b2J again\n")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "airline_sentiment", "predict", tmp_path / "a.csv"]
    subprocess.run(command, stdout=terminal, check=True)
    shown = os.read(screen, 10_000).decode()
    assert "pred_sentiment" in shown and not set(shown) & set("\x1b\x07\x9b")


def test_the_column_and_the_guarded_cells_are_told(cli):
    told = cli(
        "predict", "-", input="phone,Tweet\n+44 20 7946 0000,late\n+1 (555) 0100,ok\n"
    ).stderr
    assert "The text is in column 'Tweet'" in told
    assert "apostrophe before them: 2." in told and "--verbatim" in told


def test_texts_keep_their_order_and_may_start_with_a_dash(cli):
    done = cli(
        "predict", "--text", "a", "- late again", "--format", "jsonl", "--text=b", "--text", "c"
    )
    assert [json.loads(it)["text"] for it in done.stdout.splitlines()] == [
        "a",
        "- late again",
        "b",
        "c",
    ]
    assert json.loads(cli("explain", "--json", "- late again").stdout)["text"] == "- late again"
