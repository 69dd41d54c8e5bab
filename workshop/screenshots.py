"""Makes the README's pictures from real games: `python -m workshop.screenshots`. It needs the tests' set-up."""

import io
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright
from websockets.sync.client import connect

from parlour.bots import smart_action
from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.party import Party, add_bots, start
from tests.servers import Server

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_BACKGROUND = "#0c0913"


def stage(party: Party, game: str, until: Callable[[dict[str, Any]], bool], *, ghost: bool = False) -> tuple[str, Page]:
    """Seats Ada on a phone with three bots, and plays for her up to a moment worth showing."""
    code, page, sent = party.open_table(game, pace="instant"), party.phone(device_scale_factor=2), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    add_bots(party.join(code, "Ada", page), 3)
    with connect(f"{party.url.replace('http', 'ws')}/api/tables/{code}/socket", proxy=None) as socket:
        socket.send(sent[0])
        if ghost:
            socket.send(json.dumps({"type": "act", "id": "lead", "action": {"type": "choose_lead", "member": 1}}))
        start(page)
        for number, text in enumerate(socket):
            view = json.loads(text)
            if view.get("phase") == "playing" and view["seat"] in view["waiting_for"] and until(view["play"]):
                return code, page
            action = {"type": "start"} if view.get("phase") == "over" else smart_action(view, Random(number))
            if action:
                socket.send(json.dumps({"type": "act", "id": str(number), "action": action}))
    raise ConnectionError("The server went away.")


def shoot(page: Page) -> Image.Image:
    page.wait_for_timeout(7000)  # Pictures load, and a passing remark goes.
    for hint in page.locator(".hint button").all()[::-1]:
        hint.click()
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_timeout(500)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    (width, height), gap = phones[0].size, 60
    sheet = Image.new("RGB", (len(phones) * (width + gap) + gap, height + 2 * gap), _BACKGROUND)
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), 56, 255)
    for number, phone in enumerate(phones):
        sheet.paste(phone, (gap + number * (width + gap), gap), corners)
    return sheet.reduce(2)


def main(folder: Path) -> None:
    with Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        with Party(browser, server.url) as party:
            (home := party.phone(device_scale_factor=2)).goto(server.url)
            _, medium = stage(party, "medium", lambda play: "say" in play["may"] and len(play["turn"]["attempts"]) == 1)
            code, psychic = stage(party, "mysterium", lambda play: play["hour"] == 2 and play["phase"] == "guesses")
            _, ghost = stage(party, "mysterium", lambda play: play["hour"] == 2, ghost=True)
            side_by_side([shoot(page) for page in (home, medium, psychic, ghost)]).save(
                PICTURES / "phones.webp", quality=88
            )
            shoot(party.tv(code)).save(PICTURES / "tv.webp", quality=85)
    subprocess.run([sys.executable, "-m", "workshop.painter", "--sheet", PICTURES / "deck.webp"], check=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
