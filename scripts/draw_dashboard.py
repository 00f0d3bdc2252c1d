"""Redraw the README's picture of the dashboard, from the bundled sample and the shipped model."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from airline_sentiment import load
from airline_sentiment.reports.dashboard import render_dashboard
from airline_sentiment.summary import summarize_table
from airline_sentiment.tables import open_table

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "data" / "sample_tweets.csv"
PICTURE = ROOT / "docs" / "images" / "dashboard.png"
WIDTH = 1180


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Put `chromium` on PATH to draw the picture.")
    with open_table(SAMPLE) as reader:
        html = render_dashboard(summarize_table(reader, load(), name=SAMPLE.name))
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        page = browser.new_page(viewport={"width": WIDTH, "height": 900}, device_scale_factor=1.5)
        page.set_content(html)
        bottom = page.locator("#airlines").evaluate("it => it.getBoundingClientRect().bottom + 24")
        page.screenshot(
            path=PICTURE, full_page=True, clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom}
        )


if __name__ == "__main__":
    main()
