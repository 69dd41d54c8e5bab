"""Measures the static site in Chromium: `python -m benchmarks.site [DIR]`. It builds one, unless given one.

A visit's cost is the CPU time of all the browser's processes, so that other programs on the machine count for little.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from parlour.words.language import offered_languages
from tests.browser.conftest import FLAGS, find_chromium
from tests.static_host import StaticHost
from workshop.site import tools

RUNS = 3
PATIENCE = 300_000
READY = ".site-status .icon"
FIRST_MOVES = {
    "Medium": (".game-card[data-theme=medium]", ".md-hand button"),
    "Mysterium": (".game-card[data-theme=mysterium]", ".mys-candidates .mys-pick"),
}

BARE = {
    "index.html": """<script>
        new Worker("worker.js", { type: "module" }).onmessage = () => (document.body.innerHTML = "<h1>Started</h1>");
    </script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"))""",
}


def new_page(browser: Browser, **options: object) -> Page:
    context = browser.new_context(viewport={"width": 390, "height": 664}, reduced_motion="reduce", **options)
    context.set_default_timeout(PATIENCE)
    return context.new_page()


def first_move(page: Page, game: str) -> None:
    card, move = FIRST_MOVES[game]
    page.locator(f"{card} .game-card-quick button").first.click()
    page.locator(move).first.wait_for()
    page.wait_for_function("[...document.images].every((image) => image.complete)")


def first_visit(browser: Browser, host: StaticHost, game: str, language: str) -> float:
    """The megabytes sent until the first move can be made, and the bot has all that it needs to answer."""
    page, host.sent = new_page(browser, locale=language), []
    page.goto(f"{host.url}/site/")
    first_move(page, game)
    if game == "Medium":
        page.locator(".md-hand button").first.click()
        page.locator(".dock .button-primary:enabled").click()
        page.locator(".md-word-box input").wait_for()
        page.locator(".site-curtain").wait_for(state="hidden")
    page.context.close()
    return sum(size for _, size in host.sent) / 1e6


def cost(page: Page, url: str, until: Callable[[], object]) -> tuple[float, float]:
    """The seconds of CPU and on the clock."""

    def used() -> dict[int, float]:
        chromium = [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]
        return {each.pid: sum(each.cpu_times()[:2]) for each in chromium}

    page.goto("about:blank")
    time.sleep(1)
    before, start = used(), time.monotonic()
    page.goto(url)
    until()
    clock = time.monotonic() - start
    return sum(seconds - before.get(pid, 0) for pid, seconds in used().items()), clock


def later_visits(browser: Browser, host: StaticHost, bare_host: StaticHost) -> None:
    page, site = new_page(browser), f"{host.url}/site/"
    visits = {
        "bare Pyodide": (f"{bare_host.url}/bare/", lambda: page.locator("h1").wait_for()),
        "ready": (site, lambda: page.locator(READY).wait_for()),
        "Medium's hand": (site, lambda: first_move(page, "Medium")),
    }
    host.sent = []
    cost(page, *visits["ready"])
    print(f"all for playing offline, in English: {sum(size for _, size in host.sent) / 1e6:.1f} MB")
    cost(page, *visits["bare Pyodide"])
    runs = [{name: cost(page, *visit) for name, visit in visits.items()} for _ in range(RUNS)]
    bare = [median(run["bare Pyodide"][which] for run in runs) for which in (0, 1)]
    for name in visits:
        cpu, clock = (median(run[name][which] for run in runs) for which in (0, 1))
        print(
            f"later visit, {name}: CPU {cpu:.1f} s ({cpu / bare[0]:.2f}), clock {clock:.1f} s ({clock / bare[1]:.2f})"
        )
    page.context.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        root = Path(temporary)
        if sys.argv[1:]:
            shutil.copytree(sys.argv[1], root / "site")
        else:
            subprocess.run([sys.executable, "-m", "workshop.site", root / "site"], check=True)
        shutil.copytree(tools.fetch() / "package", root / "bare")
        for name, text in BARE.items():
            (root / "bare" / name).write_text(text)
        bundles = {each.code: next(root.glob(f"site/python/words-{each.code}-*")) for each in offered_languages()}
        heaviest = max(bundles, key=lambda code: (code != "en", bundles[code].stat().st_size))
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        # Bare Pyodide may use the browser's cache, with its compiled code, as it would on any later visit.
        with StaticHost(root) as host, StaticHost(root, caching="max-age=3600") as bare_host:
            for game, language in (("Mysterium", "en"), ("Medium", "en"), ("Medium", heaviest)):
                print(f"first move of {game} ({language}): {first_visit(browser, host, game, language):.1f} MB")
            later_visits(browser, host, bare_host)


if __name__ == "__main__":
    main()
