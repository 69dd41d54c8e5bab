"""Every screen at 320 px in a stretched pseudo-language. A screen with a fault leaves its picture in `tmp_path`."""

import json
import re
import sys
from datetime import datetime
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from parlour.bots.wire import random_action
from tests.browser.company import HOST, Company
from tests.browser.mysterium_script import GHOST, Script
from tests.browser.party import received, view_of
from tests.servers import Server

pytestmark = pytest.mark.ci

NAMES = ["Annabelle", "Benedict", "Cy", "Dorothea", "Ed"]
WORDS = ["xylophonist", "quagmire", "zeppelin"]
PEOPLES_OWN = {"name", "names", "code", "hand", "cards", "cues", "word", "words", "phrase", "runners_up", "text"}
"""The fields from the server whose words need no translation."""
DAILY = {"type": "daily", "date": "2026-09-30"}
ONE_DEAL = "import secrets, parlour.cli; secrets.randbits = lambda bits: 1; parlour.cli.main()"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The cards are the same each time, so that a long name can't fail one run in ten."""
    flags = ("--public-url", "http://parlour.test")
    with Server(tmp_path_factory.mktemp("server"), *flags, command=(sys.executable, "-c", ONE_DEAL)) as server:
        yield server


def own_words(data, is_own=False):
    if isinstance(data, dict):
        return {word for key, value in data.items() for word in own_words(value, key in PEOPLES_OWN)}
    if isinstance(data, list):
        return {word for value in data for word in own_words(value, is_own)}
    return set(re.findall(r"[^\W_]+", data.lower())) if is_own and isinstance(data, str) else set()


def stretch_module(route):
    kind = "catalogue" if "/text-" in route.request.url else "deck"
    body = f'import text from "{route.request.url}?plain"; export default pseudo.{kind}(text);'
    route.fulfill(content_type="text/javascript", body=body)


class Reader:
    """A phone in the pseudo-language, which notes the faults of each screen that it looks at."""

    def __init__(self, party, folder):
        self.url, self.folder, self.faults, self._answers = party.url, folder, {}, []
        self.page = party.phone(320, 568)
        self.page.clock.install(time=datetime.fromisoformat("2026-09-30T12:00Z"))
        self.page.add_init_script(path=Path(__file__).with_name("pseudo.js"))
        self.page.route(re.compile(r"/assets/(text-)?en-[^/]*\.js$"), stretch_module)
        self.page.route(re.compile(r"/api/(tables/\w+(/record)?|server)$"), self._overhear)

    def _overhear(self, route):
        response = route.fetch()
        self._answers.append(response.json())
        route.fulfill(response=response)

    def visit(self, path, shown):
        self.page.goto(f"{self.url}/{path}")
        self.look(path or "home", shown)

    def look(self, screen, shown="main"):
        expect(self.page.locator(shown).last).to_be_visible()
        expect(self.page.locator(".waiting")).to_have_count(0)
        self.page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
        known = own_words([*received(self.page), *self._answers]) | {name.lower() for name in NAMES + WORDS}
        if faults := [fault for fault in self.page.evaluate("pseudo.faults", [*known]) if fault not in self.faults]:
            self.faults |= dict.fromkeys(faults, screen)
            self.page.screenshot(path=self.folder / f"{screen.replace('/', ' ')}.png")

    def button(self, label):
        name = self.page.evaluate("pseudo.stretch", label)
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).last

    def look_into(self, *openers):
        """Presses these buttons in turn, looks at each sheet that they open, and closes them."""
        for label in openers:
            self.button(label).click()
            self.look(label, "dialog[open]")
        self.close_sheets()

    def close_sheets(self):
        sheets = self.page.locator("dialog[open]")
        while count := sheets.count():
            sheets.last.locator(".sheet-head button").first.click()
            expect(sheets).to_have_count(count - 1)

    def sit(self, company, seat):
        self.page.goto(f"{self.url}/licences.txt")
        self.page.evaluate(company.storage(seat))
        self.page.goto(f"{self.url}/{company.code}")

    def watch(self, company, screen):
        view_of(self.page, lambda view: view["code"] == company.code and view["version"] >= company.version)
        for moment in range(60):
            self.look(f"{screen} {moment}")
            if not self.page.locator(".mys-show").count():
                return
            self.page.clock.fast_forward(4000)  # To the next scene.
        pytest.fail("The show never ended")

    def watch_each(self, company, screen, seats):
        for seat in seats:
            self.sit(company, seat)
            self.watch(company, f"{screen}, seat {seat}")


@pytest.fixture
def reader(party, tmp_path):
    reader = Reader(party, tmp_path)
    yield reader
    if reader.faults:
        pytest.fail("\n".join(f"{screen}: {fault}" for fault, screen in reader.faults.items()), pytrace=False)


def test_each_kind_of_fault_is_found(reader):
    reader.visit("tv", "form")
    assert not reader.faults
    reader.page.evaluate(
        """() => {
            const add = (text, style) => {
                document.body.appendChild(Object.assign(document.createElement("p"), { textContent: text }))
                    .style.cssText = style;
            };
            add("Left out", "");
            add("Cùút òóff", "width: 20px; overflow: hidden; white-space: nowrap");
            add("Spìílt òóvèér", "width: 20px; height: 10px; background: red");
            add("Bèélòów", "");
            add("Àábòóvèé", "margin-top: -1.35em");
            add("", "width: 400px; height: 1px");
        }"""
    )
    reader.look("faulty")
    found = "\n".join(reader.faults)
    for fault in ("“Left out” in p is not from", "òóff” in p doesn't", "vèér” in p doesn't", "lies over", "sideways"):
        assert fault in found
    reader.faults.clear()


def test_the_pages_outside_a_table(reader, party):
    reader.visit("", ".game-card")
    for path in ("rules/medium", "rules/mysterium"):
        reader.visit(path, ".prose h2")
    for path in ("no/such/page", "0000"):
        reader.visit(path, "h1")
    code = party.open_table("medium")
    party.post(f"api/tables/{code}/seats", {"name": NAMES[0]})
    reader.visit(code, "form")


@pytest.mark.parametrize(("game", "own"), [("medium", "Add a list"), ("mysterium", "Add pictures")])
def test_the_lobby_and_the_menus(reader, party, game, own):
    with Company(party, game, NAMES[:3]) as company:
        company.act(HOST, "add_bot")
        reader.watch_each(company, "lobby", [1, HOST])
        for openers in (["Chat"], ["Use a TV"], [own], ["Seat options for"]):
            reader.look_into(*openers)
        company.act(HOST, "start")
        for label in ("Invite friends", "Move to another device", "End the game", "Leave the table"):
            reader.look_into("Table menu", label)
        company.act(HOST, "pause", paused=True)
        reader.watch(company, "paused")


def move_on(company):
    """One move of Medium, by whoever can make one. Words miss at first, and are appealed once."""
    for seat in range(len(company.tokens)):
        play = company.view(seat)["play"]
        turn, attempt = play["turn"]["number"], play["attempt"]
        moves = {
            "vote": {"step": play["step"], "yes": True},
            **({"appeal": {"attempt": attempt - 1, "other": play["appealable"][0]}} if play["appealable"] else {}),
            "count_in": {"attempt": attempt},
            "record": {"attempt": attempt, "matched": play["turn"]["pair"]},
            "play_card": {"turn": turn, "card": (play["hand"] or [""])[0]},
            "say": {"attempt": attempt, "word": WORDS[seat] + "z" * attempt},
            **({"wave_on": {"step": play["step"]}} if play["awaited"] else {}),
        }
        if kind := next((kind for kind in moves if kind in play["may"]), None):
            company.act(seat, kind, may_be_late=True, **moves[kind])
            return
    company.wait(lambda view: view["version"] > company.version)


@pytest.mark.parametrize("options", [{"esp": True, "timer": "strict", "seconds": 600}, {"aloud": True}], ids=str)
def test_a_turn_of_medium(reader, party, options):
    with Company(party, "medium", NAMES[:3], short=True, **options) as company:
        company.act(HOST, "start")
        seen = set()
        while (play := company.play)["turn"]["number"] == 0:
            if play["phase"] in ("countdown", "vote", "result") and play["phase"] not in seen:
                reader.watch(company, play["phase"])  # It passes by itself.
            elif play["phase"] not in seen:
                reader.watch_each(company, play["phase"], range(3))
            seen.add(play["phase"])
            move_on(company)
        assert seen >= {"cards", "think", "listen" if "aloud" in options else "vote"}


def test_the_end_of_medium(reader, party):
    with Company(party, "medium", NAMES[:3], short=True, pace="instant") as company:
        company.act(HOST, "start")
        company.let_bots_finish()
        reader.watch_each(company, "ending", [1, HOST])
        reader.button("Recap").click()
        reader.look("recap", ".recap-tools")


def test_mysterium(reader, party):
    with Script(party, NAMES) as script:
        reader.watch_each(script, "visions", [1, GHOST])
        reader.look_into("Swap")
        reader.look_into("Note")
        script.give(2)
        reader.watch_each(script, "guessing", [1])
        script.guess(wrong=[1])
        script.bet(1, 1, agrees=False)
        reader.watch(script, "betting")
        script.get_ready()
        reader.watch_each(script, "knocking", [GHOST, 1])
        script.knock()
        reader.watch(script, "verdicts")
        script.to_finale()
        reader.watch_each(script, "culprit", [1, GHOST])
        script.choose_culprit(1)
        reader.watch_each(script, "vote", [GHOST, 2, 1])
        script.vote([1, 1, 0, 1])
        reader.watch(script, "unmasking")
        reader.button("Recap").click()
        reader.look("recap", ".recap-tools")


def test_mysterium_lost_by_two(reader, party):
    with Script(party, NAMES[:2]) as script:
        script.give()
        reader.watch_each(script, "guessing", [1])
        while not script.play["ending"]:
            script.play_hour(wrong=[0, 1])
        reader.watch_each(script, "dawn", [GHOST])


def test_the_pages_for_one(reader):
    progress = {
        "format": 1,
        "difficulty": "medium",
        "counted": [],
        "bests": {"medium": {"score": 31, "from": "A.1"}},
        "records": {"mysterium.psychic.easy": {"played": 12, "won": 10, "best": 19}},
        "days": {"medium": [[20720, 20725]]},
        "seances": {},
        "cases": {"1": {"tries": 1, "candles": 2}},
    }
    reader.page.add_init_script(f"localStorage['parlour.progress'] ??= {json.dumps(json.dumps(progress))}")
    reader.visit("record", ".solo-levels")
    reader.look_into("Move your progress")
    reader.visit("story", ".solo-nights")
    reader.visit("", ".home-tile")


@pytest.mark.parametrize(
    ("game", "mode"),
    [("medium", DAILY), ("mysterium", DAILY), ("mysterium", {"type": "case", "number": 1, "tries": 0})],
    ids=str,
)
def test_a_game_alone(reader, party, game, mode):
    with Company(party, game, NAMES[:1], mode=mode, pace="instant") as company:
        reader.sit(company, HOST)
        reader.look("opening", ".solo-card")
        company.act(HOST, "start")
        reader.watch(company, "first move")
        reader.page.goto("about:blank")
        rng = Random(1)
        while (view := company.view())["phase"] != "over":
            if action := random_action(view, rng):
                company.act(HOST, action.pop("type"), may_be_late=True, **action)
            else:
                company.wait(lambda later: later["version"] > view["version"])
        reader.watch_each(company, "outcome", [HOST])
