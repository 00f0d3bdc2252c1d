"""Redraw the manual's screenshots, from the bundled sample and the default model."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd
from playwright.sync_api import Page, sync_playwright

from airline_sentiment.datasets.dataset import SAMPLE

IMAGES = Path(__file__).parents[1] / "docs" / "images"
COMMAND = [sys.executable, "-m", "airline_sentiment"]
WIDTH = 1180


def shoot(page: Page, address: str, name: str, down_to: str) -> None:
    page.goto(address)
    bottom = page.locator(down_to).first.evaluate("it => it.getBoundingClientRect().bottom + 12")
    clip = {"x": 0, "y": 0, "width": WIDTH, "height": bottom}
    page.screenshot(path=IMAGES / f"{name}.png", full_page=True, clip=clip)  # type: ignore[arg-type]


def draw(page: Page, folder: Path) -> None:
    posts = pd.read_csv(SAMPLE, dtype=str)
    posts.assign(author=[f"flyer{it}" for it in posts.index]).to_csv(folder / SAMPLE.name)
    for arguments in (
        ["summarize", SAMPLE.name, "--output", "dashboard.html"],
        ["explain", "@Zipwren thanks for losing my bag again", "--output", "explain.html"],
        ["add", SAMPLE.name, "--workspace", "care"],
    ):
        subprocess.run([*COMMAND, *arguments], cwd=folder, check=True)
    shoot(page, (folder / "dashboard.html").as_uri(), "dashboard", "#spikes")
    shoot(page, (folder / "explain.html").as_uri(), "explain", "#gates .card")
    serve = [*COMMAND, "serve", "--workspace", "care", "--port", "0"]
    with subprocess.Popen(serve, cwd=folder, stderr=subprocess.PIPE, text=True) as desk:
        try:
            [address] = re.findall(r"http://\S+", desk.stderr.readline() if desk.stderr else "")
            shoot(page, address, "desk", "#posts li:nth-child(3)")
        finally:
            desk.terminate()


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Put `chromium` on PATH to draw the pictures.")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        quiet = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        draw(
            browser.new_page(viewport={"width": WIDTH, "height": 900}, device_scale_factor=1.5),
            Path(folder),
        )


if __name__ == "__main__":
    main()
