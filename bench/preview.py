"""From saving a 9-tile mission to its new map on the page, in headless Chromium.

Usage: python bench/preview.py
"""

import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import BASELINE, compile_zmdsl, process, table
from missions import OFFICIAL
from playwright.sync_api import Page, sync_playwright

NINE_TILES = ("po-m01", "po-m03")
SAVES = 15

# The clock stops once the frame that holds the new map has been painted.
_STOPWATCH = """() => {
  const map = document.querySelector("#map"), old = map.dataset.key;
  window.painted = new Promise((resolve) => {
    const stop = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000)));
    new MutationObserver(() => map.dataset.key !== old && stop()).observe(map, {attributes: true});
  });
}"""


def one_save(page: Page, file: Path, text: str, proof_runs: bool) -> float:
    if not proof_runs:
        page.wait_for_selector("#verdict.fine")
    page.evaluate(_STOPWATCH)
    time.sleep(random.uniform(0, 0.05))  # At no fixed point between two looks at the file.
    start = time.time()
    file.write_text(text, encoding="utf-8")
    return page.evaluate("window.painted") - start


def measured(page: Page, file: Path, text: str) -> list[str]:
    """Each round takes the baseline, a save at rest, and a save while that one is being proved."""
    rounds = []
    for count in range(1, SAVES + 1):
        page.wait_for_selector("#verdict.fine")
        baseline = process(BASELINE)[0]
        rest = one_save(page, file, f"{text}\n{count} noise at A1\n", proof_runs=False)
        busy = one_save(page, file, f"{text}\n{count} noise at A2\n", proof_runs=True)
        rounds.append((baseline, rest, busy))
    baseline, rest, busy = map(median, zip(*rounds, strict=True))
    slowest = max(max(saves) for _, *saves in rounds)
    ratios = (f"{seconds / baseline:.2f}" for seconds in (rest, busy, slowest))
    return [f"{baseline:.3f} s", f"{rest:.3f} s", *ratios]


def previewing(page: Page, name: str, folder: Path) -> list[str]:
    file = Path(shutil.copy(OFFICIAL / f"{name}.zm", folder))
    command = [sys.executable, "-m", "zmdsl", "preview", str(file), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            page.goto(re.search(r"http://\S+", preview.stdout.readline())[0])
            return [name, *measured(page, file, file.read_text(encoding="utf-8"))]
        finally:
            preview.kill()


if __name__ == "__main__":
    compile_zmdsl()
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("Install Chromium, or set CHROMIUM to the path of a browser like it.")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        quiet = ["--disable-gpu", "--disable-background-networking"]
        page = playwright.chromium.launch(executable_path=chromium, args=quiet).new_page()
        header = ["Mission", "Baseline", "Save to map", "Ratio", "During a proof", "Slowest"]
        table(header, (previewing(page, name, Path(folder)) for name in NINE_TILES))
