"""Each of the frame's screens, on the narrowest phone, a laptop and a TV."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.mysterium_moves import skip_show
from tests.browser.party import (
    add_bots,
    axe,
    button,
    expect_phase,
    from_menu,
    let_a_bot_play,
    small_targets,
    start,
    view_of,
)
from tests.catalogue import CATALOGUE

ROOT = Path(__file__).parents[2]


def check(page):
    axe(page)
    assert small_targets(page) == []


def test_the_pages_outside_a_table(party):
    page = party.phone(320, 568)
    code = party.open_table("mysterium")
    shown = {
        "": "Open a table",
        "tv": "The table, on a TV",
        "0000": "No such table",
        code: "Your name",
    }
    for path, text in shown.items():
        page.goto(f"{party.url}/{path}")
        expect(page.get_by_text(text).first).to_be_visible()
        check(page)
    for game in ("medium", "mysterium"):
        page.goto(f"{party.url}/rules/{game}")
        expect(page.locator(".prose h2").first).to_be_visible()
        check(page)


def test_the_lobby_and_its_sheets(party):
    code = party.open_table("mysterium")
    ann = party.join(code, "Wolfeschlegelsteinhausenberger W", party.phone(320, 568))
    add_bots(ann, 2)
    check(ann)
    for opener in ("Table menu", "Chat", "Use a TV", "Seat options for Agatha", "How to play"):
        button(ann, opener).click()
        expect(ann.get_by_role("dialog")).to_be_visible()
        check(ann)
        button(ann, "Close").click()
    check(party.join(code, "Ben", party.laptop()))
    axe(party.tv(code))


def assert_is_a_page(path):
    with Image.open(path) as picture:
        assert picture.size == (1080, 1350)
        assert picture.crop((100, 100, 980, 1250)).convert("L").getextrema()[1] > 200


@pytest.mark.parametrize(("game", "other"), [("medium", "Mysterium"), ("mysterium", "Medium")])
def test_the_end_of_a_game(party, game, other):
    code = party.open_table(game, pace="instant", **({"short": True} if game == "medium" else {}))
    ann = party.join(code, "Ann", party.phone(320, 568))
    add_bots(ann, 2)
    start(ann)
    let_a_bot_play(ann, "Ann")
    expect_phase(ann, "over")
    skip_show(ann)
    expect(ann.locator(".tally li")).to_have_count(3)
    check(ann)
    tv = party.tv(code)
    expect(tv.locator(".tally li")).to_have_count(3)
    axe(tv)
    tv.close()

    button(ann, "Recap").click()
    with ann.expect_download() as saved:
        button(ann, "Save as JSON").click()
    record = json.loads(saved.value.path().read_text(encoding="utf-8"))
    assert (record["game"], record["names"]) == (game, ["Ann", "Agatha", "Barnaby"])
    check(ann)
    button(ann, "Save as pictures").click()
    pages = ann.locator(".recap-pictures a")
    expect(pages.nth(1)).to_be_attached()
    with ann.expect_download() as saved:
        pages.last.click()
    assert_is_a_page(saved.value.path())
    ann.go_back()
    expect(pages).to_have_count(0)
    button(ann, "Close").click()

    ann.evaluate("Object.assign(navigator, { canShare: () => true, share: async (data) => (window.shared = data) })")
    button(ann, "Share a picture").click()
    with ann.expect_download() as saved:
        button(ann, "Save").click()
    assert_is_a_page(saved.value.path())
    check(ann)
    button(ann, "Share").click()
    assert ann.evaluate("shared.files.map((file) => file.size)") == [saved.value.path().stat().st_size]
    button(ann, "Close").click()

    button(ann, f"Switch to {other}").click()
    start(ann)
    assert view_of(ann)["game"] == other.lower()
    from_menu(ann)
    check(ann)


def test_the_catalogue_has_every_refusal_of_the_table_and_server():
    sources = [*(ROOT / "src/parlour/table").glob("*.py"), *(ROOT / "src/parlour/server").glob("*.py")]
    codes = {code for path in sources for code in re.findall(r'Refusal\(\s*"(\w+)"', path.read_text(encoding="utf-8"))}
    assert "not_host" in codes
    assert {code for code in codes if f"refusal.{code}" not in CATALOGUE} == set()


def test_a_personal_best_is_kept_and_a_rematch_adds_to_the_tally(party):
    _, ann = party.gather("medium", "Ann", bots=1, pace="instant", short=True)
    start(ann)
    let_a_bot_play(ann, "Ann")
    expect_phase(ann, "over")
    expect(ann.locator(".tally li")).to_have_count(2)
    expect(ann.get_by_text("personal best")).to_have_count(0)
    score = view_of(ann)["play"]["scores"][0]["total"]
    from_menu(ann, "Seat options for Ann", "Take my seat back", "Close")
    expect(ann.get_by_text(f"A new personal best: {score}")).to_be_visible()

    button(ann, "Play again").click()
    expect_phase(ann, "playing")
    let_a_bot_play(ann, "Ann")
    expect(ann.locator(".tally li").first).to_contain_text("of 2")
    ann.goto(party.url)
    expect(ann.get_by_text(f"Your best: {score}")).to_be_visible()
