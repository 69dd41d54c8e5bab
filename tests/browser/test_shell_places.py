"""Nobody loses their place or their move, and nobody watches unseen."""

import json
from random import Random

from playwright.sync_api import expect

from parlour.bots import random_action
from tests.browser.party import Party, axe, button, expect_phase, from_menu, start, view_of
from tests.table.evening import Evening
from tests.table.test_fixtures import read, server_on


def lock(host):
    from_menu(host)
    host.get_by_role("switch", name="Lock the table").click()
    view_of(host, lambda view: view["locked"])


def test_a_stranger_gets_their_seat_back_at_a_locked_table_and_renames_it(party):
    code, ann, ben = party.gather("medium", "Ann", "Ben", pace="instant")
    start(ann, ben)
    hand = view_of(ben)["play"]["hand"]
    lock(ann)
    button(ann, "Close").click()
    ben.evaluate("localStorage.clear()")
    ben.reload()
    expect(ben.get_by_text("Is this you?")).to_be_visible()
    expect(ben.get_by_label("Your name")).to_have_count(0)
    axe(ben)

    button(ben, "Ben").click()
    button(ann, "Decline").click()
    expect(ben.get_by_role("alert").filter(has_text="The host said no")).to_be_visible()
    button(ben, "Ben").click()
    expect(ben.get_by_text("Asking the host whether you are Ben")).to_be_visible()
    ben.reload()
    axe(ann)
    button(ann, "Agree").click()
    expect_phase(ben, "playing")
    assert view_of(ben)["play"]["hand"] == hand

    from_menu(ben, "Seat options for Ben", "Change my name")
    ben.get_by_label("Your name").fill("Benedict")
    button(ben, "Change").click()
    view_of(ann, lambda view: view["code"] == code and view["members"][1]["name"] == "Benedict")


def test_the_tv_outlasts_a_lock_until_it_is_sent_away(party):
    code, ann = party.gather("mysterium", "Ann", bots=2, pace="instant")
    tv = party.tv(code)
    start(ann, tv)
    lock(ann)
    expect(ann.get_by_role("dialog").get_by_text("1 screen is watching")).to_be_visible()
    with tv.expect_response("**/cards") as cards:
        tv.reload()
    assert cards.value.ok
    button(ann, "Send away").click()
    expect(tv.get_by_text("The host has sent the watchers away.")).to_be_visible()
    tv.reload()
    expect(tv.get_by_role("heading", name="This table is private")).to_be_visible()


def test_what_is_sent_offline_outlives_a_reload_and_so_does_the_chat(party, relay):
    code = party.open_table("medium")
    ann = party.join(code, "Ann", party.laptop(), relay.url)
    field, said = ann.get_by_label("Message", exact=True), [f"line {number}" for number in range(23)]
    for text in said[:-1]:
        field.fill(text)
        field.press("Enter")
        expect(field).to_have_value("")
    relay.drop_up = True
    field.fill(said[-1])
    field.press("Enter")
    expect(ann.locator(".chat-unsent")).to_contain_text(said[-1])

    relay.upgrades, relay.drop_up = False, False
    ann.reload()
    expect(ann.get_by_text("Your move is saved, and will be sent.")).to_be_visible()
    relay.upgrades = True
    expect(ann.locator(".chat-line p")).to_have_text(said)
    expect(field).to_have_value("")
    ann.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('outbox'))")


def test_screens_that_were_lost_in_a_cut_come_with_the_network(party):
    _, ann, ben = party.gather("medium", "Ann", "Ben")
    ben.route("**/*", lambda route: route.abort())
    with ben.expect_event("requestfailed", lambda request: request.url.endswith("api/server")):
        ann.get_by_role("radio", name="Mysterium").click()
    ben.unroute("**/*")
    expect(ben.get_by_text("Difficulty", exact=True)).to_be_visible()


def test_a_move_to_another_device_survives_a_lost_answer_and_is_confirmed(party):
    code, old = party.gather("medium", "Ann")
    from_menu(old, "Move to another device")
    link = old.get_by_label("Private link", exact=True)
    expect(link).not_to_have_value("")
    key = link.input_value().partition("#")[2]
    button(old, "Close").click()
    from_menu(old, "Move to another device")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    new = party.phone()
    new.route("**/tokens", lose_the_answer, times=1)
    new.goto(f"{party.url}/{code}#{key}")
    button(new, "Try again").click()
    assert view_of(new)["you"] == view_of(old)["you"]
    expect(old.get_by_text("The link has been used.")).to_be_visible()


def test_your_move_lights_the_screens_edge_and_a_tap_keeps_it_awake(party):
    ann = party.phone()
    ann.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => {
            if (!window.event?.isTrusted || window.event.type !== "click") throw new Error("not without a tap");
            window.locks++;
            return new EventTarget();
        };"""
    )
    party.join(party.open_table("medium", pace="instant"), "Ann", ann)
    expect(ann.locator(".your-move")).to_have_count(0)
    button(ann, "Add a bot").click()
    start(ann)
    expect(ann.locator(".your-move")).to_be_visible()
    assert ann.evaluate("window.locks") == 1


def test_a_tie_of_eight_long_names_fits_the_tv(party):
    evening = Evening(pace="instant", short=True)
    guests = [evening.join(f"{letter}aximiliana Wolfeschlegelstein-{letter}") for letter in "MWHBDKRN"]
    guests[0].do("start")
    while guests[0].view["phase"] != "over":
        for guest in guests:
            if action := random_action(guest.view, Random(0)):
                guest.do(action | {"type": "pass"} if action["type"] == "say" else action)
    tv, view = party.device(1280, 720), json.dumps(evening.watch().view)
    tv.route_web_socket("**/socket", lambda socket: socket.on_message(lambda _: socket.send(view)))
    tv.goto(f"{party.url}/tv/{party.open_table('medium')}")
    result, stage = tv.locator(".md-result").bounding_box(), tv.locator(".tv-stage").bounding_box()
    assert stage["y"] <= result["y"] and result["y"] + result["height"] <= stage["y"] + stage["height"]


def test_the_seats_that_a_browser_stored_under_the_last_release_still_open(browser, tmp_path):
    stored = read("evening-1-browser.json")
    with server_on("evening-1.sql", tmp_path) as server, Party(browser, server.url) as party:
        page = party.phone()
        page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(stored['storage'])})")
        page.goto(party.url)
        page.get_by_role("link", name=stored["playing"]).click()
        assert view_of(page)["play"]["hand"] == stored["hand"]
        page.goto(f"{party.url}/{stored['removed_from']}")
        expect(page.get_by_text("The host removed you from this table.")).to_be_visible()
