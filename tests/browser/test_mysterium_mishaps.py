"""What goes wrong on a night of Mysterium."""

import json
import re
import time
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.mysterium_moves import Seance, check, label, main_button
from tests.browser.mysterium_script import GHOST, Script
from tests.browser.party import PATIENCE, button, received, start, view_of
from tests.guests import http

FRAMES_FIT_THEIR_PICTURES = """() => [...document.querySelectorAll(".mys-visions img")].every((image) => {
    const { width, height } = image.closest(".mys-picture").getBoundingClientRect();
    return Math.abs((width / height) * (image.naturalHeight / image.naturalWidth) - 1) < 0.03;
})"""


def cards_in(page, part):
    return page.locator(f"{part} [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


def ghost_of_bots(party, bots, page=None, url=None, **options):
    ghost = party.join(party.open_table("mysterium", pace="instant", **options), "Gus", page, url)
    act_as(ghost, party.url, *[{"type": "add_bot"}] * bots)
    return ghost, Seance(ghost)


def token_of(page):
    return page.evaluate("code => JSON.parse(localStorage['parlour.seats'])[code].token", view_of(page)["code"])


def act_as(page, url, *actions):
    """Sets a table up from a second connection to this page's seat, where its controls are not what is tested."""
    before = view_of(page)
    with connect(f"ws{url.removeprefix('http')}/api/tables/{before['code']}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token_of(page)}))
        for number, action in enumerate(actions, start=before["version"]):
            socket.send(json.dumps({"type": "act", "id": f"set-up {number}", "action": action}))
            while (answer := json.loads(socket.recv(PATIENCE / 1000))).get("id") != f"set-up {number}":
                pass
            assert answer["type"] == "ack", answer
        return view_of(page, lambda view: view["version"] >= answer["version"])


def use_photos(host, url, code, count):
    """Gives the table this many visions of its own, from tall to wide."""
    decks, headers = f"{url}/api/tables/{code}/decks", {"Authorization": f"Bearer {token_of(host)}"}
    key = http.post(decks, json={"name": "Holiday"}, headers=headers).json()["key"]
    for number in range(count):
        Image.new("RGB", (200 + 60 * number, 400), (25 * number, 90, 140)).save(photo := BytesIO(), "PNG")
        name = {"name": f"visions/{number}.png"}
        http.post(f"{decks}/files", params=name, content=photo.getvalue(), headers={**headers, "Deck-Key": key})
    act_as(host, url, {"type": "use_deck", "key": key})
    assert view_of(host, lambda view: view["deck"])["deck"]["counts"]["vision"] == count


def until(game, phase):
    game.version = view_of(game.ghost, lambda view: view["play"]["phase"] == phase)["version"]
    return game.seen_by(game.ghost)


def test_the_ghost_reloads_halfway_through_the_visions_and_keeps_its_picks_and_note(party):
    ghost, game = ghost_of_bots(party, 3)
    game.give(2)
    hand = cards_in(ghost, ".mys-hand")
    ghost.locator(".mys-seekers button").nth(2).click()
    game.pick(2)
    button(ghost, "Note").click()
    ghost.keyboard.type("the moon")
    ghost.reload()
    expect(ghost.locator(".mys-seekers button").nth(2)).to_have_attribute("aria-pressed", "true")
    expect(ghost.locator(".mys-seekers button").first).to_be_disabled()
    assert cards_in(ghost, ".mys-hand") == hand
    button(ghost, "Note").click()
    expect(ghost.get_by_label("What do you mean?")).to_have_value("the moon")
    button(ghost, "Done").click()
    game.tap(ghost, main_button(ghost))
    assert game.seen_by(ghost)["psychics"][2]["visions"] == [hand[:2]]
    assert len(view_of(ghost)["members"]) == 4


def test_a_double_tap_gives_one_vision_one_verdict_and_spends_one_crow(party, relay):
    ghost, game = ghost_of_bots(party, 3, url=relay.url, difficulty="medium")

    def tap_twice(target, done):
        relay.lag = 0.15
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        for _ in range(2):
            ghost.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        view_of(ghost, lambda view: done(view["play"]))
        ghost.wait_for_timeout(500)
        relay.lag = 0
        ghost.keyboard.press("Escape")
        return view_of(ghost)["play"]

    game.pick(1)
    play = tap_twice(main_button(ghost), lambda play: play["psychics"][0]["dreaming"])
    assert [psychic["dreaming"] for psychic in play["psychics"]] == [True, False, False]
    button(ghost, "Swap").click()
    assert tap_twice(button(ghost, "Swap 7 cards"), lambda play: play["crows_used"])["crows_left"] == 2
    game.give_all()
    until(game, "verdicts")
    assert len(tap_twice(ghost.locator("button.mys-answer").first, lambda play: play["verdicts"])["verdicts"]) == 1


def test_stray_taps_give_no_vision_and_cast_no_vote(party):
    def fumble(page, card):
        before = view_of(page)["version"]
        card.tap()
        button(page, "Close").tap()
        box = card.bounding_box()
        scroll = {"x": box["x"] + 10, "y": box["y"] + 20, "yDistance": -60, "gestureSourceType": "touch"}
        page.context.new_cdp_session(page).send("Input.synthesizeScrollGesture", scroll)
        box = main_button(page).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] - 14)
        page.keyboard.press("Escape")
        page.wait_for_timeout(200)
        assert view_of(page)["version"] == before

    with Script(party, ["Gus", "Ann"]) as game:
        ghost = game.open(party.phone(360, 740), GHOST)
        fumble(ghost, ghost.locator(".mys-hand .mys-face").first)
        expect(main_button(ghost)).to_be_disabled()
        ghost.close()
        game.to_finale()
        game.choose_culprit(0)
        ann, suspect = game.open(party.phone(360, 740), 1), label(game.play["finale"]["groups"][1][0])
        button(ann, suspect).tap()
        fumble(ann, ann.locator(".mys-group .mys-face").first)
        expect(main_button(ann)).to_have_text(f"Accuse {suspect}")


def test_wrong_clocks_show_the_same_time_and_the_hour_ends_once(party):
    code = party.open_table("mysterium", timer="strict", seconds=300)
    pages = []
    for name, zone, offset in [("Ann", "Asia/Tokyo", 600), ("Ben", "America/Lima", -600)]:
        page = party.phone(timezone_id=zone)
        page.clock.set_system_time(time.time() + offset)
        pages.append(party.join(code, name, page))
    ann, ben = pages
    pages.append(party.tv(code))
    game = Seance(ann, ben)
    game.give()
    began = time.monotonic()
    game.give()
    expect(ben.get_by_role("timer")).to_have_text(re.compile(r"^[0-4]:(?!59)"))
    ben.reload()
    # A busy machine delays views, so the bounds are the times that this test has measured.
    for page, most in zip(pages, (300, 298, 300), strict=True):
        minutes, seconds = map(int, page.get_by_role("timer").inner_text().split(":"))
        assert 300 - (time.monotonic() - began) <= 60 * minutes + seconds <= most

    shorter = {"type": "set_options", "options": {"seconds": 5}}
    ghost_again = {"type": "choose_lead", "member": view_of(ann)["you"]}
    game.version = act_as(ann, party.url, {"type": "to_lobby"}, shorter, ghost_again, {"type": "start"})["version"]
    game.give_all()
    ends = [view_of(page, lambda view: view["play"] and view["play"]["phase"] == "verdicts") for page in pages]
    assert len({(end["version"], end["play"]["hour"]) for end in ends}) == 1


def test_play_goes_on_when_the_deck_runs_out(party):
    code, ghost, ann = party.gather("mysterium", "Gus", "Ann", pace="instant")
    use_photos(ghost, party.url, code, count=10)
    game = Seance(ghost, ann)
    game.give(7)
    ghost.reload()
    expect(ghost.locator(".mys-hand [data-card]")).to_have_count(3)
    game.give(3)
    for _ in range(2):
        game.guess(ann, right=False)
        game.get_ready()
        game.tap(ghost, "Knock for everyone")
    ann.reload()
    expect(ann.get_by_role("heading", name="Hour III")).to_be_visible()
    expect(ann.locator(".mys-visions img[alt]:not([alt=''])")).to_have_count(7)
    expect(ann.locator(".mys-visions")).to_contain_text("No vision came this hour")
    ann.wait_for_function(FRAMES_FIT_THEIR_PICTURES)
    assert game.seen_by(ghost)["hand"] == []
    check(ann)


def test_seven_players_are_told_apart_without_colour(party):
    code, ann = party.gather("mysterium", "Ann", pace="instant")
    act_as(ann, party.url, *[{"type": "add_bot"}] * 6)
    tv = party.tv(code)
    start(ann)
    ann.locator(".mys-pick").first.click()
    expect(ann.locator(".mys-ready")).to_have_count(5)
    ann.locator(".mys-bets button").nth(0).click()
    ann.locator(".mys-bets button").nth(3).click()
    shapes = "marks => new Set(marks.map(mark => mark.getAttribute('d'))).size"
    expect(tv.locator(".mys-sought .mys-pawn")).to_have_count(6)
    assert tv.locator(".mys-sought .mys-pawn .emblem path").evaluate_all(shapes) == 6
    assert len(set(tv.locator(".mys-tv-psychics .name").all_inner_texts())) == 6
    for page in (ann, tv):
        tokens = page.locator(".mys-token[aria-label^='Ann']")
        expect(tokens).to_have_count(2)
        assert tokens.locator(".mys-mark path").evaluate_all(shapes) == 2
        check(page)


@pytest.mark.parametrize("ghost", [False, True])
def test_a_phone_reaches_its_first_hour_on_under_one_and_a_half_megabytes(party, ghost):
    page = party.phone(device_scale_factor=3)
    loaded = []
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: loaded.append(event["encodedDataLength"]))
    network.send("Network.enable")
    party.join(party.open_table("mysterium", pace="instant", difficulty="hard"), "Ann", page)
    act_as(page, party.url, *[{"type": "add_bot"}] * 6)
    if ghost:
        Seance(page)
    else:
        start(page)
        view_of(page, lambda view: view["play"]["phase"] == "guesses")
    page.wait_for_function(
        "() => document.images.length > 12 && [...document.images].every(image => image.naturalWidth)"
    )
    over_socket = sum(len(json.dumps(message)) for message in received(page))
    assert 100_000 < sum(loaded) + over_socket < 1_500_000
