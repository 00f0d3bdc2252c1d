import subprocess
import sys

from airline_sentiment.reports.page import decimal, percent, plural, render
from airline_sentiment.reports.palette import CLASS_COLOURS


def test_the_base_page_carries_its_own_styles():
    page = render("base.html")
    assert f"--negative: {CLASS_COLOURS['negative']}" in page
    assert ".tile" in page
    assert "http" not in page


def test_rendering_imports_no_heavy_library():
    code = (
        "import sys; from airline_sentiment.reports.page import render; render('base.html');"
        "print(*{'matplotlib', 'pandas', 'sklearn'} & set(sys.modules), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == ""


def test_figures_read_well_and_an_undefined_one_is_a_dash():
    assert [percent(0.8079), decimal(0.5), plural(1, "row"), plural(2996, "row")] == [
        "80.8%",
        "0.5000",
        "1 row",
        "2,996 rows",
    ]
    assert percent(None) == decimal(None) == "–"
