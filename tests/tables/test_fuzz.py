"""Damaged files either give posts or a plain refusal. `FUZZ_SECONDS=600 pytest -s` searches on."""

import os
import random
import time
from itertools import count
from pathlib import Path

import pytest

from airline_sentiment import UserError
from airline_sentiment.tables import open_table
from airline_sentiment.workspace.staging import Reading, stage

FAULTS = Path(__file__).parents[1] / "fixtures" / "faults"
SEEDS = {path.name: path.read_bytes() for path in sorted(FAULTS.iterdir())}
PIECES = [
    *(b'"', b'""', b",", b";", b"\t", b"\n", b"\r", b"\\", b"\x00", b"\xff", b"\xef\xbb\xbf"),
    *(b"{", b"}", b"[", b"]", b":", b"null", b"[]", b"{}", b"1e999", b"-1", b"true", b"9" * 30),
    *(b"\\ud83d", b"<U+D83D>", b"b'\\x", b"@", b"text", b"id", b"date", b"25:61", b"+99:99"),
    *(b'"data":', b'"user":', b'"includes":', b"sep=", b"review_sample", b"pred_sentiment"),
]


def damaged(seed):
    rng = random.Random(seed)
    name = rng.choice(list(SEEDS))
    content = SEEDS[name]
    for _ in range(rng.choice([1, 1, 2, 4, 8])):
        start = rng.randrange(len(content) + 1)
        end = start + rng.choice([0, 0, 1, 3, 20, 300])
        other = rng.choice(list(SEEDS.values()))
        borrowed = other[(at := rng.randrange(len(other))) : at + rng.choice([5, 40, 200])]
        piece = rng.choice([rng.choice(PIECES), rng.choice(PIECES), b"", borrowed])
        content = content[:start] + piece + content[end:]
    return name, content


def read(folder, name, content):
    (folder / name).write_bytes(content)
    try:
        with open_table(folder / name) as file:
            stage(file, folder / "staged", Reading(), {}, keeps_predictions=True)
    except UserError as refusal:
        assert len(str(refusal).split()) > 5


def test_random_damage(tmp_path):
    seconds, failures = float(os.environ.get("FUZZ_SECONDS", 0)), {}
    end = time.monotonic() + seconds
    for seed in count():
        if seed >= 200 and time.monotonic() > end:
            break
        try:
            read(tmp_path, *damaged(seed))
        except Exception as error:
            failures.setdefault(repr(error)[:50], seed)
    print(f"{seed:,} files")
    assert not failures


def test_a_broken_row_of_two_lines_with_escaped_quotes(files):
    content = 'id,text\n0,"a \\"b\\""\n1,"late,"they said \\"soon\\",\nt2,then \\"no\\", more"\n'
    read(files.folder, "a.csv", content.encode())


def test_a_workbook_that_is_damaged_inside(files):
    content = SEEDS["info_sheet.xlsx"]
    at = content.index(b"xl/worksheets/sheet1.xml") + 24
    with pytest.raises(UserError, match="damaged"):
        files.read(content[:at] + b"\xff" * 9 + content[at + 9 :], "a.xlsx")
