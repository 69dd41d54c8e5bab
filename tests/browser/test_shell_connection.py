"""Phones that sleep, networks that lag, and servers that stop."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.party import Party, add_bots, axe, button, expect_phase, received, start, view_of
from tests.servers import Server


def say(page, text):
    field = page.get_by_label("Message", exact=True)
    field.fill(text)
    field.press("Enter")


def expect_status(page, status):
    expect(page.locator(".room")).to_have_attribute("data-status", status)


def test_a_sleeping_phone_says_so_and_catches_up(party, relay):
    code = party.open_table("medium")
    ann = party.join(code, "Ann", party.laptop())
    ben = party.join(code, "Ben", party.laptop(), relay.url)
    ben.evaluate("window.neverReloaded = true")

    relay.drop_up = relay.drop_down = True
    say(ben, "Still here")
    start(ann)
    expect(ben.locator(".prompt")).to_have_text("You are offline. Your move is saved, and will be sent.")
    axe(ben)

    relay.drop_up = relay.drop_down = False
    ben.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_phase(ben, "playing")
    expect(ann.locator(".chat-line")).to_have_text(["BenStill here"])
    assert ben.evaluate("window.neverReloaded")
    assert view_of(ben)["seat"] == 1


def test_a_move_whose_answer_was_lost_is_not_made_twice(party, relay):
    code = party.open_table("medium")
    ann = party.join(code, "Ann", party.laptop(), relay.url)
    ben = party.join(code, "Ben", party.laptop())
    relay.drop_down = True
    say(ann, "Once")
    expect(ben.locator(".chat-line")).to_have_count(1)
    ann.wait_for_timeout(200)
    relay.drop_down = False
    expect(ann.get_by_label("Message", exact=True)).to_have_value("")
    assert [line["text"] for line in view_of(ann)["chat"]] == ["Once"]


def test_a_double_tap_on_start_acts_once(party, relay):
    ann = party.join(party.open_table("medium", pace="instant"), "Ann", url=relay.url)
    add_bots(ann, 1)
    sent = ann.evaluate_handle(
        """() => {
            const sent = [], send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) { sent.push(JSON.parse(text)); send.call(this, text); };
            return sent;
        }"""
    )
    relay.lag = 0.5
    button(ann, "Start the game").dblclick()
    expect_phase(ann, "playing")
    assert [message["action"] for message in sent.json_value() if message["type"] == "act"] == [{"type": "start"}]
    assert not [message for message in received(ann) if message["type"] == "refused"]


def test_the_second_tap_does_not_press_what_moved_under_it(party):
    ann = party.join(party.open_table("medium"), "Ann", party.laptop())
    add_bots(ann, 1)
    button(ann, "Add a bot").evaluate("add => add.scrollIntoView({ block: 'center' })")
    box = button(ann, "Add a bot").bounding_box()
    ann.mouse.click(box["x"] + box["width"] - 22, box["y"] + 12)
    expect(ann.locator(".members li")).to_have_count(3)
    for count, dialogs in ((2, 0), (1, 1)):
        ann.mouse.down(click_count=count)
        ann.mouse.up(click_count=count)
        assert ann.get_by_role("dialog").count() == dialogs


def test_blocked_sockets_are_named_and_waited_out(party, relay):
    relay.upgrades = False
    page = party.phone()
    page.goto(f"{relay.url}/{party.open_table('medium')}")
    page.get_by_label("Your name").fill("Ann")
    button(page, "Sit down").tap()
    expect(page.get_by_text("a proxy or firewall is blocking its WebSocket")).to_be_visible()
    relay.upgrades = True
    expect_phase(page, "lobby")


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server


def test_pages_outlive_a_restart_and_name_a_lost_table(browser, own_server):
    with Party(browser, own_server.url) as party:
        _, ann, ben = party.gather("medium", "Ann", "Ben", pace="instant")
        start(ann, ben)
        before = view_of(ben)
        for halt in (own_server.stop, own_server.kill):
            halt()
            expect_status(ben, "offline")
            received(ben).clear()
            own_server.start()
            expect_status(ben, "online")
            after = view_of(ben)
            assert (after["you"], after["play"]) == (before["you"], before["play"])

        own_server.stop()
        shutil.rmtree(own_server.data)
        own_server.start()
        expect(ann.get_by_role("heading", name="No such table")).to_be_visible()
        axe(ann)


def test_devices_with_wrong_clocks_show_the_same_time_left(party):
    code = party.open_table("mysterium", timer="strict", seconds=300)
    pages = [party.phone(timezone_id=zone) for zone in ("Asia/Tokyo", "America/Lima")]
    for page, name, minutes in zip(pages, ("Ann", "Ben"), (10, -10), strict=True):
        page.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {minutes} * 60_000; }}")
        party.join(code, name, page)
    add_bots(pages[0], 1)
    start(*pages)
    view_of(pages[0], lambda view: view["clock"] and view["clock"]["seconds"] == 300)
    pages[1].reload()

    def deadline(page):
        """By the machine's true clock, which `new Date` still tells."""
        return page.get_by_role("timer").first.evaluate(
            """(timer) => new Promise((resolve) => new MutationObserver(() => {
                const [minutes, seconds] = timer.textContent.split(":").map(Number);
                resolve(new Date() / 1000 + minutes * 60 + seconds);
            }).observe(timer, { characterData: true, subtree: true }))"""
        )

    assert deadline(pages[0]) == pytest.approx(deadline(pages[1]), abs=5)


def test_the_page_keeps_to_a_sub_path(browser, tmp_path):
    public = "https://parlour.test/games/parlour/"
    with Server(tmp_path, "--public-url", public) as server, Party(browser, f"{server.url}/games/parlour") as party:
        page, fetched = party.phone(), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(f"{party.url}/rules/medium")
        page.get_by_role("link", name="Play", exact=True).click()
        button(page, "Open a table").last.click()
        page.get_by_label("Your name").fill("Ann")
        button(page, "Sit down").click()
        expect(page.get_by_label("Invitation link", exact=True)).to_have_value(public + view_of(page)["code"])
        add_bots(page, 1)
        start(page)
        assert all(url.startswith(party.url) for url in fetched)
