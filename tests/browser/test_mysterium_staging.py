"""The verdicts and the unmasking as they are shown, and the fullest table on the smallest phone."""

import re

from playwright.sync_api import expect

from parlour.pictures import describe
from tests.browser.mysterium_moves import label, main_button, skip_show
from tests.browser.mysterium_script import GHOST, Script
from tests.browser.party import axe, button, start, view_of

SEVEN = ["Gus", "Ann", "Bartholomew", "Cy", "Dolores", "Ed", "Fatima"]
WORDS = """() => [...document.querySelectorAll(".mys-curtain :is(h2, h3, .mys-knocks, .mys-telling, .mys-payout b)")]
    .map((each) => each.textContent.trim()).filter(Boolean).join(" ")"""


def with_stopped_clock(game, page, seat=None):
    page.clock.install()
    if seat is None:
        page.goto(f"{game.party.url}/tv/{game.code}")
    else:
        game.open(page, seat)
    game.show(page).clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    return page


def catch_up(game, page):
    """A page draws a view at its next frame, which a stopped clock holds back."""
    while int(page.locator("[data-version]").get_attribute("data-version")) < game.version:
        page.clock.run_for(20)


def watch(game, page, until=None):
    """What a show says, beat by beat, to its end or to the beat `until`. Only the page's clock moves it on."""
    catch_up(game, page)
    told = []
    while words := page.evaluate(WORDS):
        if words not in told[-1:]:
            told.append(words)
        if words == until:
            break
        page.clock.run_for(500)
    return told


def test_a_verdict_is_a_guess_then_knocks_then_the_bets(party):
    with Script(party, SEVEN[:4]) as game:
        game.give()
        game.guess(wrong=[1])
        game.bet(3, 0, agrees=True)
        game.bet(3, 1, agrees=True)
        game.get_ready()
        ann = with_stopped_clock(game, party.phone(320, 568), 1)
        game.knock(1)
        assert watch(game, ann) == [
            "Is Bartholomew right?",
            "Is Bartholomew right? Knock.",
            "No. Bartholomew keeps looking Knock. Knock.",
        ]
        game.knock(2)
        game.knock(0)
        catch_up(game, ann)
        ann.touchscreen.tap(160, 300)
        assert watch(game, ann, until="You take the card Knock. +1")[:2] == [
            "Is your guess right?",
            "Is your guess right? Knock.",
        ]
        assert ann.locator(".mys-judged .mys-picture").bounding_box()["height"] > 568 / 2


def test_the_tv_and_the_phones_unmask_the_culprit_in_the_same_order(party):
    with Script(party, SEVEN[:5]) as game:
        game.to_finale()
        game.choose_culprit(1)
        tv = with_stopped_clock(game, party.device(1280, 720))
        ann = with_stopped_clock(game, party.phone(320, 568, reduced_motion="no-preference"), 1)
        game.vote([0, 1, 1, 0])
        groups = game.play["finale"]["groups"]
        accused, culprit = label(groups[0][0]), label(groups[1][0])
        told = watch(game, tv)
        assert told[:10] == [
            "The votes are in",
            f"Bartholomew votes for {culprit}",
            f"Ann votes for {accused}",
            f"Cy votes for {culprit}",
            f"Dolores votes for {accused}",
            "It is a tie",
            "Clairvoyancy is tied too, so Ann decides as the eldest.",
            f"{accused} stands accused",
            f"{accused} stands accused Knock.",
            "Innocent! Knock. Knock.",
        ]
        for words, card in zip(told[11:16:2], groups[1], strict=True):
            assert describe(card)["name"].lower() in words.lower()
        assert told[16:] == ["The culprit slips away"]

        assert watch(game, ann, until=told[4]) == told[:5]
        ann.touchscreen.tap(160, 300)
        expect(ann.locator(".mys-show")).to_have_count(0)
        pairs = ann.locator(".mys-pair [data-card]").evaluate_all("cards => cards.map((card) => card.dataset.card)")
        assert (pairs[::2], pairs[1::2]) == (game.play["finale"]["clues"], groups[1])
        ann.clock.resume()
        button(ann, "Watch the unmasking again").click()
        expect(ann.locator(".mys-show")).to_be_visible()
        axe(ann)


FAULTS = """() => {
    const [bar, dock] = [".bar", ".mys-dock .button-primary"].map((it) => document.querySelector(it));
    const faults = [...document.querySelectorAll(".mys-screen .mys-face")].flatMap((face) => {
        const { top, bottom, left, right } = face.parentElement.getBoundingClientRect();
        const middle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const isInSight = top >= bar.getBoundingClientRect().bottom && bottom <= dock.getBoundingClientRect().top;
        return isInSight && middle === face ? [] : [`${face.ariaLabel} is under ${middle?.className}`];
    });
    return document.documentElement.scrollWidth > innerWidth ? [...faults, "It scrolls sideways"] : faults;
}"""
SCREENS = [(320, 568, "200%"), (390, 664, "100%"), (390, 844, "100%"), (844, 390, "100%"), (320, 568, "100%")]


def fits(game, page, cards):
    """On every screen all the cards are in sight, and a tap on the middle of one only enlarges it."""
    skip_show(game.show(page))
    page.evaluate("document.querySelector('.hint button')?.click()")
    expect(page.locator(".mys-screen .mys-face")).to_have_count(cards)
    for width, height, text in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; scrollTo(0, 0); }", text)
        try:
            page.wait_for_function(f"() => !({FAULTS})().length", timeout=10_000)
        finally:
            assert not page.evaluate(FAULTS), (width, height, text)


def test_seven_seats_on_hard_fit_every_phone(party):
    with Script(party, SEVEN, difficulty="hard") as game:
        ghost, ann = game.open(party.phone(), GHOST), game.open(party.phone(), 1)
        for _ in range(3):
            fits(game, ghost, 9 + 7)
            game.give(2)
            fits(game, ann, 2 + 9)
            expect(ann.locator(".mys-candidates .mys-caption")).to_have_count(9)
            game.guess()
            assert game.show(ann).locator(".mys-panel .mys-vision").first.bounding_box()["width"] > 75
            game.get_ready()
            game.knock()
        fits(game, ghost, 6 * 3 + 7)
        game.choose_culprit(0)
        fits(game, ann, 1 + 6 * 3)


def test_a_final_card_put_back_leaves_the_others_with_their_kinds(party):
    with Script(party, SEVEN[:4]) as game:
        game.to_finale()
        ghost, hand = game.open(party.phone(), GHOST), game.play["hand"]
        button(ghost, label(game.play["finale"]["groups"][1][0])).click()
        for number in (1, 2, 3, 1, 5):
            button(ghost, f"Pick card {number}").click()
        main_button(ghost).click()
        finale = view_of(ghost, lambda view: view["play"]["phase"] == "vote")["play"]["finale"]
        assert (finale["culprit"], finale["clues"]) == (1, [hand[4], hand[1], hand[2]])


def test_the_ghost_gives_each_vision_in_a_few_keys(party):
    with Script(party, SEVEN[:4]) as game:
        ghost = game.open(party.laptop(), GHOST)
        ghost.keyboard.press("Tab")
        button(ghost, "Pick card 1").focus()
        for given in (1, 2):
            for key in ("ArrowLeft", "Space", "Tab", "Enter"):
                ghost.keyboard.press(key)
            expect(ghost.locator(".mys-seekers :disabled")).to_have_count(given)
            expect(button(ghost, "Pick card 1")).to_be_focused()


def test_advice_and_the_bar_are_about_the_right_one_of_two_psychics(party):
    _, ann = party.gather("mysterium", "Ann", bots=2, pace="instant")
    start(ann)
    expect(ann.locator(".prompt")).to_have_text("Guess a card for each of your two psychics")
    button(ann, re.compile("^Psychic 2")).click()
    ann.locator(".mys-ask").click()
    expect(ann.locator(".mys-advisers")).to_have_count(1)
    ann.locator(".mys-pick").first.click()
    expect(ann.locator(".prompt")).to_have_text("Your psychic 1 has yet to guess")
    button(ann, "On to psychic 1").click()
    expect(ann.locator(".mys-advisers")).to_have_count(0)


def test_pictures_that_failed_load_again(party):
    with Script(party, SEVEN[:4]) as game:
        ann = party.phone()
        ann.route("**/*.webp", lambda route: route.abort())
        game.open(ann, 1)
        assert not ann.evaluate("[...document.querySelectorAll('.mys-table img')].some((each) => each.naturalWidth)")
        ann.unroute("**/*.webp")
        ann.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")
