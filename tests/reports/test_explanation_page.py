import re
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.image import imread

from airline_sentiment.reports.explanation_page import STEPS_SHOWN, explanation_page
from airline_sentiment.reports.heatmap import SCALE, heatmap


@pytest.fixture
def page_of(classifier):
    return lambda text: explanation_page(classifier, classifier.explain(text))


def pixels(address):
    return imread(BytesIO(b64decode(address.partition(",")[2])))[..., :3]


def pictures(page):
    return [pixels(address) for address in re.findall(r'<img src="([^"]+)"', page)]


def test_a_heatmap_has_a_pixel_for_each_value():
    low, zero, high = map(to_rgb, SCALE)
    found = pixels(heatmap(np.array([[-1, 0, 1], [1, 1, 0]])))
    assert found == pytest.approx(np.array([[low, zero, high], [high, high, zero]]))


def test_the_page_shows_what_cleaning_did_and_a_row_of_gates_for_each_word(page_of, classifier):
    page = page_of("@Zipwren isn't great xqzt")
    assert re.search(r"@Zipwren</span>\s*<span[^>]*>dropped by cleaning", page)
    assert '"chip">not<' in page
    assert '"chip unknown">xqzt<' in page
    units = classifier.manifest.architecture.units
    assert {picture.shape for picture in pictures(page)} == {
        (4, units, 3)
    }  # is not great <unknown>
    assert "http" not in page


def test_markup_and_control_characters_stay_inert(page_of):
    page = page_of('late <script>alert(1)</script> "><svg/onload=x> {{7*7}} \x1b[2J\x00')
    assert "&lt;script&gt;alert(1)" in page
    assert "{{7*7}}" in page
    assert not re.search("<script|<svg/|[\x00\x1b]", page)


def test_a_text_with_nothing_to_read_says_so(page_of):
    assert "the cell never ran" in page_of("@Zipwren")


def test_a_long_text_gives_a_short_page(page_of, classifier):
    page, length = page_of("late " * 20_000), classifier.manifest.length
    assert f"leaves out the {20_000 - length:,} words" in page
    assert page.count('class="typed"') == length
    assert {len(picture) for picture in pictures(page)} == {min(length, STEPS_SHOWN)}


def test_a_long_texts_gates_are_those_of_the_words_that_decided(shipped):
    text = "atrocious rude crew " + "we flew to the city on a tuesday " * 30
    _, gates = explanation_page(shipped, shipped.explain(text)).split('<section id="gates">')
    assert "atrocious</span>" in gates
