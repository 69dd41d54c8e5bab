"""What fingers, phones and networks do to a game of Medium."""

import re
import time

from playwright.sync_api import expect

from tests.browser.medium_moves import (
    attempt,
    hand,
    in_turn_order,
    lay,
    play_button,
    play_card,
    play_of,
    prompt,
    say,
    word_box,
)
from tests.browser.party import PATIENCE, button, received, start, view_of


def two_players(party, device=None, url=None):
    """The table's code, and the pages of the first and second to play a card."""
    code = party.open_table("medium", pace="instant")
    pages = [party.join(code, name, device and device(), url) for name in ("Ann", "Ben")]
    start(*pages)
    return code, *in_turn_order(*pages)


def answers(page, kind):
    return [message for message in received(page) if message["type"] == kind]


def test_reloads_keep_the_seat_the_hand_the_word_and_the_draft(party):
    _, first, second = two_players(party)
    lay(first, second)
    cards = hand(first).all_inner_texts()
    say(first, "ice-cream")
    word_box(second).fill("ice cr")
    for _ in range(5):
        first.reload(wait_until="domcontentloaded")
    second.reload()
    expect(first.get_by_text("Your word is ice-cream")).to_be_visible()
    expect(hand(first)).to_have_text(cards)
    expect(word_box(second)).to_have_value("ice cr")
    say(second, "ice cream")
    view = view_of(first, lambda view: view["play"]["last"])
    assert (len(view["members"]), view["play"]["pairs"][0]["tokens"]) == (2, [1, 0, 0])


def test_a_double_tap_on_a_slow_line_acts_once(party, relay):
    _, first, second = two_players(party, url=relay.url)

    def tap_twice(page, target):
        version = view_of(page)["version"]
        expect(target).to_be_enabled()
        relay.lag = 0.3
        target.dblclick()
        view_of(page, lambda view: view["version"] > version)
        page.wait_for_timeout(400)
        relay.lag = 0
        assert view_of(page)["version"] == version + 1

    hand(first).first.click()
    tap_twice(first, play_button(first))
    play_card(second)
    attempt((first, "alpha"), (second, "beta"))
    button(second, "Pass").click()
    tap_twice(second, button(second, "Say nothing"))
    tap_twice(first, button(first, "Go on"))
    play = play_of(first)
    assert (play["turn"]["number"], play["turn"]["cards"]) == (1, [])
    assert answers(first, "refused") == answers(second, "refused") == []


def test_stray_taps_and_scrolling_play_no_card(party):
    _, first, _ = two_players(party, lambda: party.phone(360, 560))
    version = view_of(first)["version"]
    card = hand(first).first.bounding_box()
    touch = first.context.new_cdp_session(first)
    for kind, rise in (("touchStart", 0), ("touchMove", 40), ("touchMove", 90)):
        point = {"x": card["x"] + 30, "y": card["y"] + 30 - rise}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(button(first, "Choose a card")).to_be_disabled()
    for _ in range(2):
        hand(first).first.tap()
    box = play_button(first).bounding_box()
    first.mouse.click(box["x"] - 5, box["y"] + 10)
    first.mouse.click(box["x"] + 50, box["y"] - 6)
    first.wait_for_timeout(200)
    assert view_of(first)["version"] == version
    play_button(first).tap()
    assert view_of(first, lambda view: view["play"]["turn"]["cards"])["version"] == version + 1


def test_typing_outlasts_other_peoples_moves_and_enter_only_ends_a_composition(party):
    code, first, second = two_players(party)
    lay(first, second)
    box = word_box(first)
    expect(box).to_be_focused()
    first.keyboard.type("half")
    first.keyboard.press("ArrowLeft")
    say(second, "猫")
    party.join(code, "Late")
    view_of(first, lambda view: len(view["members"]) == 3)
    expect(box).to_be_focused()
    assert box.evaluate("(input) => [input.value, input.selectionStart]") == ["half", 3]

    box.fill("")
    version = view_of(first)["version"]
    keys = first.context.new_cdp_session(first)
    keys.send("Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2})
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229})
    keys.send("Input.insertText", {"text": "猫"})
    expect(box).to_have_value("猫")
    first.keyboard.press("Enter")
    view = view_of(first, lambda view: view["version"] > version)
    assert [said["word"] for said in view["play"]["last"]["attempts"][0]["said"]] == ["猫", "猫"]
    assert view["version"] == version + 1


def test_on_an_iphone_the_turn_is_plain_and_the_cues_stay_above_the_keyboard(party):
    _, first, second = two_players(party, lambda: party.phone(375, 628))
    second.reload()
    expect(prompt(second)).to_contain_text("Waiting for")
    play_card(first)
    expect(prompt(second)).to_contain_text("Play a card to go with")
    for width, height in ((844, 390), (375, 628)):
        second.set_viewport_size({"width": width, "height": height})
        expect(hand(second).last).to_be_in_viewport(ratio=1)
    play_card(second)
    word_box(second).tap()
    assert word_box(second).evaluate("(input) => parseFloat(getComputedStyle(input).fontSize)") >= 16
    second.set_viewport_size({"width": 375, "height": 300})
    cues = second.get_by_text(re.compile("^Between"))
    for part in (cues, word_box(second), button(second, "Seal it")):
        expect(part).to_be_in_viewport(ratio=1)
    bar = second.get_by_role("banner").bounding_box()
    assert cues.bounding_box()["y"] >= bar["y"] + bar["height"]


def test_the_focus_on_the_dock_or_the_bar_leaves_the_page_where_it_is(party):
    _, first, _ = two_players(party, lambda: party.phone(360, 480))
    hand(first).first.click()
    first.evaluate("scrollTo(0, 60)")
    for control in (play_button(first), button(first, "Table menu")):
        control.focus()
        assert first.evaluate("scrollY") == 60


def test_a_turn_by_keyboard_is_announced_once(party):
    _, first, second = two_players(party, party.laptop)
    second.evaluate(
        """() => {
            window.heard = [];
            const listen = (changes) => changes.forEach((c) => c.addedNodes.forEach((n) => heard.push(n.textContent)));
            new MutationObserver(listen).observe(document.getElementById("announcer"), { childList: true });
        }"""
    )
    card = hand(second).last
    card.focus()
    second.keyboard.press("Space")
    play_card(first)
    expect(play_button(second)).to_be_enabled()
    expect(card).to_be_focused()
    expect(card).to_have_attribute("aria-pressed", "true")
    while not play_button(second).evaluate("(button) => button === document.activeElement"):
        second.keyboard.press("Tab")
    second.keyboard.press("Enter")
    expect(word_box(second)).to_be_focused()
    second.keyboard.type("washing machine\n")
    say(first, "quorum")
    expect(second.locator("#announcer")).to_contain_text("Find the word between “quorum” and “washing machine”")
    expect(word_box(second)).to_be_focused()
    heard = second.evaluate("heard")
    assert sum("Play a card to go with" in line for line in heard) == 1
    assert sum(bool(re.fullmatch(r"\w+ said quorum\. \w+ said washing machine\.", line)) for line in heard) == 1


PASS_EVERY_TURN = """() => {
    const labels = ["Say nothing", "Pass", "Next turn", "Play “"];
    const timer = setInterval(() => {
        if (document.querySelector(".md-result")) return clearInterval(timer);
        const open = [...document.querySelectorAll("button:enabled")];
        const named = labels.map((label) => open.find((button) => button.textContent.startsWith(label)));
        const hurry = document.querySelector("[aria-label='Hurry the bots']");
        [hurry, ...named, document.querySelector(".md-hand button")].find(Boolean)?.click();
    }, 40);
}"""


def test_a_rematch_keeps_the_timer_the_list_and_the_bot_and_the_timer_runs_in_full(party):
    _, ann = party.gather("medium", "Ann", bots=1, short=True, timer="strict", seconds=2)
    entries = [f"<b>{first}{second}</b>" for first in "bcdfgh" for second in "jklmnp"]
    entries[5] = "<b>x</b>&amp;\"'"
    button(ann, "Add a list").click()
    ann.get_by_label("Words", exact=True).fill("\n".join(entries))
    expect(ann.get_by_role("dialog")).to_contain_text("36 cards")
    button(ann, "Play with this list").click()
    view_of(ann, lambda view: view["deck"])
    start(ann)
    ann.evaluate(PASS_EVERY_TURN)
    expect(ann.locator(".md-result")).to_be_visible(timeout=4 * PATIENCE)
    options = view_of(ann)["options"]

    button(ann, "Play again").click()
    view = view_of(ann, lambda view: view["match"] == 2 and "play_card" in view["play"]["may"])
    assert (view["options"], view["play"]["pairs"][0]["tokens"], view["clock"]) == (options, [0, 0, 0], None)
    expect(hand(ann)).to_have_count(6)
    assert set(hand(ann).all_text_contents()) < set(entries)
    hand(ann).first.click()
    began = time.monotonic()
    play_button(ann).click()
    last = play_of(ann, lambda play: play["last"] or play["turn"]["attempts"])
    assert time.monotonic() - began >= 2
    said = (last["last"] or last["turn"])["attempts"][0]["said"]
    assert [each["word"] for each in said if each["seat"] == last["seat"]] == [None]
