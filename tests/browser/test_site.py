"""The static site, under a sub-path of a plain file server that the tests stop and start."""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from parlour.words.language import ENGLISH, offered_languages
from tests.browser import medium_moves as medium
from tests.browser.mysterium_moves import skip_show
from tests.browser.party import PATIENCE, Party, axe, button, expect_phase, from_menu, let_a_bot_play, received, view_of
from tests.static_host import StaticHost

pytestmark = [pytest.mark.ci, pytest.mark.timeout(600)]

ROOT = Path(__file__).parents[2]
PATH = "games/parlour"
STARTING = 120_000
"""Milliseconds for Python to start. Only a failing test waits this long."""

# It shows the tests what the worker sends, as Playwright does for a socket, and takes away the bots' pauses.
_LISTEN = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (message.type === "start") this.addEventListener("message", ({ data }) => heard(data));
        if (message.path === "api/tables")
            message.body = message.body.replace('"options":{', '"options":{"pace":"instant",').replace(",}", "}");
        postMessage.call(this, message);
    };
}"""
_KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    command = [sys.executable, "-m", "workshop.site", folder, "--source", "https://example.org/parlour"]
    subprocess.run(command, cwd=ROOT, check=True)
    return folder


@pytest.fixture
def host(built, tmp_path):
    shutil.copytree(built, tmp_path / PATH)
    with StaticHost(tmp_path) as host:
        yield host


@pytest.fixture
def party(browser, host):
    with Party(browser, f"{host.url}/{PATH}/") as party:
        yield party


def visit(party, **options):
    """A new phone's first visit. The test fails if it asks for anything outside the site."""
    page = party.phone(390, 664, **options)

    def heard(source, data):
        if data["type"] == "message":
            received(source["page"]).append(json.loads(data["text"]))

    def asked(request):
        if not request.url.startswith((party.url, "blob:", "data:")):
            party.errors.append(f"It fetched {request.url}")

    page.context.expose_binding("heard", heard)
    page.context.add_init_script(_LISTEN)
    page.context.on("request", asked)
    page.goto(party.url)
    return page


def expect_ready(page):
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=STARTING)


def expect_hand(page):
    expect(page.get_by_role("list", name="Your hand")).to_be_visible(timeout=STARTING)


def another_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab


def go_home(page):
    page.go_back()
    expect(page.locator(".home")).to_be_visible()


def play_medium(page, turns=99):
    """By taps, with a word that no bot would say."""
    words = (f"qwx{a}{b}z" for a in "bcdfghjklm" for b in "bcdfghjklm")
    version = 0
    while True:
        view = view_of(page, lambda view, after=version: view["version"] > after and view["play"])
        version, play = view["version"], view["play"]
        if view["phase"] == "over" or play["turn"]["number"] >= turns:
            return view
        if "play_card" in play["may"]:
            medium.hand(page).first.click()
            medium.play_button(page).click()
        elif "say" in play["may"] and not play["word"]:
            medium.say(page, next(words))
        elif view["seat"] in view["waiting_for"]:
            page.locator(".dock .button-primary").click()


def test_both_games_the_daily_seance_and_the_story_play_with_the_file_server_stopped(party, host):
    page = visit(party)
    expect(page.get_by_label("Have a table’s code?")).to_have_count(0)
    expect(page.get_by_role("link", name="TV")).to_have_count(0)
    button(page, "Open a table").first.click()
    expect(page.locator("dialog li")).to_have_count(3)
    expect(page.get_by_role("link", name="Download Parlour")).to_have_attribute("href", "https://example.org/parlour")
    button(page, "Close").click()
    expect_ready(page)
    axe(page)
    host.stop()
    page.reload()
    expect_ready(page)

    page.get_by_role("button", name="Play now").first.click()
    expect_hand(page)
    button(page, "Table menu").click()
    expect(page.locator(".menu")).not_to_contain_text(re.compile("Invite|Lock|device"))
    button(page, "Close").click()
    play_medium(page, turns=1)
    let_a_bot_play(page, "Guest")
    expect_phase(page, "over")
    button(page, "Change seats or options").click()
    expect(page.locator(".lobby")).to_contain_text("Short game")
    expect(page.locator(".invite, .ow-row")).to_have_count(0)
    go_home(page)

    button(page, "Play now with bots, as a psychic").click()
    view_of(page, lambda view: view["game"] == "mysterium" and view["play"] and view["play"]["phase"] == "guesses")
    skip_show(page)
    page.locator(".mys-candidates .mys-face").first.click()
    lens = "() => [...document.querySelectorAll('.mys-lens img')].filter((img) => img.naturalWidth).length === 4"
    page.wait_for_function(lens)  # The small pictures stand in for the large ones.
    page.go_back()
    page.locator(".mys-candidates .mys-pick").first.click()
    let_a_bot_play(page, "Guest")
    expect_phase(page, "over")
    skip_show(page)
    button(page, "Share a picture").click()
    expect(page.locator(".recap-pictures a").first).to_be_visible()
    page.go_back()
    go_home(page)

    page.locator("button.home-tile").first.click()
    button(page, "Begin").click()
    view_of(page, lambda view: view["mode"] and view["phase"] == "playing")
    assert play_medium(page)["mode"]["result"]["marks"] == [0] * 5
    go_home(page)

    page.locator("a.home-tile").click()
    page.locator("main .button-primary").click()
    button(page, "Begin").click()
    view_of(page, lambda view: view["game"] == "mysterium" and view["mode"] and view["phase"] == "playing")


def test_a_game_goes_on_in_two_tabs_and_after_both_are_closed(party):
    first = visit(party)
    first.get_by_role("button", name="Play now").first.click()  # Before Python has started.
    expect_hand(first)
    second = another_tab(first, table := first.url)
    expect_hand(second)
    for tab, text in ((first, "one"), (second, "two")):
        button(tab, "Chat").click()
        tab.locator("dialog input").fill(text)
    for tab in (first, second):
        tab.locator("dialog input").press("Enter")
    for tab in (first, second):
        view_of(tab, lambda view: {"one", "two"} <= {line["text"] for line in view["chat"]})
        tab.go_back()
    play_medium(second, turns=1)
    before = view_of(first, lambda view: view["play"]["turn"]["number"] == 1)

    context = first.context
    first.close()
    second.close()
    third = context.new_page()
    third.goto(table)
    expect_hand(third)
    after = view_of(third)
    assert after["play"]["hand"] == before["play"]["hand"] and after["play"]["turn"] == before["play"]["turn"]


def publish_an_update(folder):
    """Parlour's Python gets a new name, as it would if it had changed. Gives the old name and the new."""
    (listing,), (old,) = folder.glob("files-*.json"), folder.glob("python/parlour-*.bin")
    new, new_listing = old.rename(old.with_name("parlour-new.bin")), folder / "files-new.json"
    new_listing.write_text(listing.read_text().replace(old.name, new.name))
    listing.unlink()
    page = folder / "index.html"
    page.write_text(page.read_text().replace(listing.name, new_listing.name))
    return old.name, new.name


def test_a_game_survives_an_update_even_one_that_is_cut_off(party, host):
    page = visit(party)
    expect_ready(page)
    page.get_by_role("button", name="Play now").first.click()
    expect_hand(page)
    hand = medium.hand(page).all_inner_texts()

    old, new = publish_an_update(host.folder / PATH)
    host.lacking = lambda path: path.endswith(new)
    page.reload()
    expect(page.get_by_text("The download has stopped")).to_be_visible(timeout=STARTING)
    host.stop()
    page.reload()
    expect_hand(page)

    host.lacking, host.sent = lambda _: False, []
    host.start()
    page.goto(party.url)
    expect_ready(page)
    assert {path.split("/")[-1] for path, _ in host.sent if "/python/" in path} == {new}
    assert not [url for url in page.evaluate(_KEPT) if url.endswith(old)]
    host.stop()
    page.reload()
    page.get_by_role("link", name="Back to Medium").click()
    expect_hand(page)
    expect(medium.hand(page)).to_have_text(hand)


def test_only_the_languages_in_use_are_loaded_and_kept(party, host):
    listing = json.loads(next((host.folder / PATH).glob("files-*.json")).read_text())
    other = min({language.code for language in offered_languages()} & listing["text"].keys() - {ENGLISH})

    def languages(urls):
        """Those of the texts, and those of the words, that are among these addresses."""
        names = {url.partition(f"/{PATH}/")[2] for url in urls}
        texts = {code for code, files in listing["text"].items() if names.intersection(files)}
        return texts, {code for code, words in listing["words"].items() if words["bundle"] in names}

    page = visit(party, locale=other)
    expect(page.locator(".site-status .icon")).to_be_visible(timeout=STARTING)
    assert languages(path for path, _ in host.sent) == ({other}, {other, ENGLISH})

    host.stop()
    page.locator(".language-picker select").select_option(ENGLISH)
    expect(page.locator(".toasts > *")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", other)
    party.errors[:] = [error for error in party.errors if "dynamically imported module" not in error]

    host.start()
    page.locator(".language-picker select").select_option(ENGLISH)
    expect_ready(page)
    deadline = time.monotonic() + PATIENCE / 1000
    while (kept := languages(page.evaluate(_KEPT))) != ({ENGLISH}, {ENGLISH}):  # It tidies up after it is ready.
        assert time.monotonic() < deadline, kept

    page.get_by_role("button", name="Play now").first.click()
    expect_hand(page)
    from_menu(page, "End the game", "End the game")
    page.locator(".md-language select").select_option(other)
    view_of(page, lambda view: view["options"]["language"] == other)
    host.stop()
    button(page, "Start the game").click()
    expect(page.get_by_text("That language has not been downloaded yet.")).to_be_visible()
    host.start()
    button(page, "Start the game").click()
    expect_hand(page)
    assert play_medium(page, turns=1)["play"]["language"] == other
    assert languages(page.evaluate(_KEPT))[1] == {ENGLISH, other}


def test_it_can_be_installed_and_carries_its_licences(built):
    manifest = json.loads((built / "manifest.json").read_text())
    assert manifest["display"] == "standalone" and all((built / icon["src"]).is_file() for icon in manifest["icons"])
    licences = (built / "licences.txt").read_text(encoding="utf-8")
    assert all(
        name in licences for name in ("Mozilla Public", "PYTHON SOFTWARE", "NumPy Dev", "Crist-Harif", "SUBTLEX")
    )
