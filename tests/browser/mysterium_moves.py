"""Mysterium's moves, made as people make them: by tapping."""

from playwright.sync_api import expect

from parlour.pictures import describe
from tests.browser.party import axe, button, small_targets, start, view_of

_SKIPPED = """() => {
    const show = document.querySelector(".mys-show");
    show?.querySelector(".sheet-head button").click();
    return !show;
}"""


class Seance:
    """A started game. The first page is the host and the ghost."""

    def __init__(self, ghost, *psychics):
        self.ghost, self.psychics = ghost, psychics
        ghost.get_by_label("The ghost", exact=True).select_option(index=1)
        view_of(ghost, lambda view: view["lead"] == view["you"])
        start(ghost, *psychics)
        self.version = view_of(ghost)["version"]

    def seen_by(self, page):
        """The game as this page shows it, once it has caught up with the last move."""
        return view_of(page, lambda view: view["version"] >= self.version)["play"]

    def tap(self, page, target):
        """Taps what makes a move, and waits for the move."""
        before = view_of(page, lambda view: view["version"] >= self.version)["version"]
        skip_show(page)
        (button(page, target) if isinstance(target, str) else target).click()
        self.version = view_of(page, lambda view: view["version"] > before)["version"]

    def pick(self, count):
        self.seen_by(self.ghost)
        skip_show(self.ghost)
        for number in range(1, count + 1):
            button(self.ghost, f"Pick card {number}").click()

    def give(self, count=1):
        self.pick(count)
        self.tap(self.ghost, main_button(self.ghost))

    def give_all(self, count=1):
        while (play := self.seen_by(self.ghost))["phase"] == "visions":
            self.give(min(count, len(play["hand"])))

    def guess(self, page, *, right=True):
        """Places each of this page's pawns, with a look at the ghost's answers."""
        answers = self.seen_by(self.ghost)["answers"]
        play = self.seen_by(page)
        for index, psychic in enumerate(play["psychics"]):
            if psychic["seat"] == play["seat"] and psychic["dreaming"]:
                stage = len(psychic["found"])
                decoy = min(set(play["table"][stage]) - {trio[stage] for trio in answers})
                card = answers[index][stage] if right else decoy
                skip_show(page)
                if not play["track"]:
                    page.locator(".mys-twins button").nth(index % 2).click()
                self.tap(page, page.locator(f'.mys-candidates [data-card="{card}"] .mys-pick'))

    def get_ready(self):
        for page in self.psychics:
            play = self.seen_by(page)
            if play["phase"] == "guesses" and play["seat"] in play["waiting_for"]:
                self.tap(page, "Ready")

    def play_hour(self, cards=1, *, right=True):
        self.give_all(cards)
        for page in self.psychics:
            self.guess(page, right=right)
        self.get_ready()
        self.tap(self.ghost, "Knock for everyone")

    def choose_culprit(self, number):
        self.mark_group(self.ghost, number)
        self.pick(3)
        self.tap(self.ghost, "Send the last vision")

    def mark_group(self, page, number):
        """Taps the group's ring, and gives its suspect's name."""
        suspect = label(self.seen_by(page)["finale"]["groups"][number - 1][0])
        skip_show(page)
        button(page, suspect).click()
        return suspect

    def vote(self, page, number):
        suspect = self.mark_group(page, number)
        expect(main_button(page)).to_contain_text(suspect)
        self.tap(page, main_button(page))


def label(card):
    """A character's name, without its trade."""
    return describe(card)["name"].split(",")[0]


def skip_show(page):
    """Skips the verdicts or the unmasking, if they are on. One's own verdict takes a second skip."""
    page.wait_for_function(_SKIPPED, polling=20)


def main_button(page):
    return page.locator(".mys-dock .button-primary")


def check(*pages):
    """What holds for every screen. The dock is unstuck meanwhile, or axe would fault what scrolls under it."""
    stick = "(docks, position) => docks.forEach(dock => dock.style.position = position)"
    for page in pages:
        skip_show(page)
        page.locator(".dock").evaluate_all(stick, "static")
        page.evaluate("scrollTo(0, 0)")
        axe(page)
        assert not small_targets(page)
        page.locator(".dock").evaluate_all(stick, "")
