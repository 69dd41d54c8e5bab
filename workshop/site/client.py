"""The site's client: its scripts and pictures, its page, and what makes it an app on a home screen."""

import json
import re
import shutil
from pathlib import Path

from parlour.pictures import deck
from workshop.site.tools import ROOT, node

MARK = '<script id="site" type="application/json">'
"""Only the site's page has it."""

_POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self'; "
    "font-src 'self'; img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; base-uri 'self'"
)
_OF_A_LANGUAGE = re.compile(r"virtual:catalogue/([\w-]+)/|/deck/text/([\w-]+)\.json$")


def write(site: Path) -> dict:
    """Makes the folder, and gives the client's part of the `Listing` in `web/src/site/worker/files.ts`."""
    options = ("--config", "vite.site.config.js", "--outDir", site, "--logLevel", "error")
    node("node_modules/vite/bin/vite.js", "build", *options, cwd=ROOT / "web")
    text: dict[str, list[str]] = {}
    for source, chunk in json.loads((site / ".vite" / "manifest.json").read_bytes()).items():
        if found := _OF_A_LANGUAGE.search(source):
            text.setdefault(found[1] or found[2], []).append(chunk["file"])
    shutil.rmtree(site / ".vite")
    assets = {f"assets/{path.name}" for path in (site / "assets").iterdir()}.difference(*text.values())

    (site / "pictures").mkdir()
    cards = deck.built_in().values()
    for name in (name for card in cards for name in (card.small, card.large)):
        shutil.copyfile(deck.FOLDER / name, site / "pictures" / name)
    small, large = [f"pictures/{card.small}" for card in cards], [f"pictures/{card.large}" for card in cards]
    return {"text": text, "common": [*sorted(assets), "licences.txt", *small], "large": large}


def finish_page(site: Path, about: dict) -> None:
    """`about` is the `site` of `web/src/site/link.ts`."""
    html = (site / "index.html").read_text(encoding="utf-8")

    def found(pattern: str) -> str:
        return re.search(pattern, html)[1]

    colour = found(r'name="theme-color" content="(.+?)"')
    manifest = {
        "name": found("<title>(.+?)</title>"),
        "start_url": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": found(r'rel="icon".*?href="(.+?)"'), "sizes": "any", "type": "image/svg+xml"},
            {"src": found(r'rel="apple-touch-icon".*?href="(.+?)"'), "sizes": "180x180", "type": "image/png"},
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    head = (
        '<base href="./" />',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />',
        '<link rel="manifest" href="manifest.json" />',
        MARK + json.dumps(about).replace("<", r"\u003c") + "</script>",
    )
    (site / "index.html").write_text(html.replace('<base href="/" />', "\n    ".join(head)), encoding="utf-8")
