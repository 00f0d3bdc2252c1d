"""The guide's code and its plots."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
GUIDE = ROOT / "docs" / "how-it-works.md"


def test_the_guides_code_prints_what_the_guide_says():
    failed, attempted = doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8")
    assert attempted > 0
    assert failed == 0


def test_the_script_draws_every_plot_that_the_guide_shows(tmp_path):
    script = ROOT / "scripts" / "draw_guide_plots.py"
    options = ["--output", tmp_path, "--seeds", "1", "--updates", "10"]
    subprocess.run([sys.executable, script, *options], check=True, capture_output=True)
    shown = set(re.findall(r'src="images/(.+?)"', GUIDE.read_text(encoding="utf-8")))
    assert {plot.name for plot in tmp_path.iterdir()} == shown
    assert all((GUIDE.parent / "images" / name).is_file() for name in shown)
