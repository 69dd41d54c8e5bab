"""From the home page or an invitation to a seat."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.party import OTHER_NAME, Party, add_bots, axe, button, expect_phase, from_menu, start, view_of
from tests.servers import Server


def test_a_host_opens_a_table_and_a_guest_types_its_code(party):
    ann, ben = party.laptop(), party.phone()
    ann.goto(party.url)
    expect(ann.get_by_label("Have a table’s code?")).to_be_visible()
    ann.keyboard.press("Tab")
    expect(ann.get_by_label("Have a table’s code?")).to_be_focused()
    button(ann.get_by_role("region", name="Medium"), "Open a table").press("Enter")
    expect(ann.get_by_label("Your name")).to_be_focused()
    ann.keyboard.type("Ann\n")
    code = view_of(ann)["code"]
    expect(ann.get_by_text("Phones can’t reach this parlour")).to_be_visible()
    expect(ann.locator(".qr")).to_have_count(0)

    ben.goto(party.url)
    field = ben.get_by_label("Have a table’s code?")
    field.fill("0000")
    field.press("Enter")
    expect(ben.get_by_text("No table has this code")).to_be_visible()
    field.fill(f" {code.lower()} ")
    field.press("Enter")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").tap()
    expect(ben.locator(".prompt")).to_have_text("Waiting for Ann to start the game.")

    ben.goto(party.url)
    ben.get_by_role("link", name=f"Back to Medium · {code}").tap()
    expect(ben.locator(".members li")).to_have_text(["Annhost", "Benyou"])


@pytest.mark.parametrize(
    ("label", "game", "is_ghost"),
    [
        ("Play now with bots", "medium", False),
        ("Play now with bots, as a psychic", "mysterium", False),
        ("Play now with bots, as the ghost", "mysterium", True),
    ],
)
def test_play_now_is_one_tap(party, label, game, is_ghost):
    page = party.phone()
    page.goto(party.url)
    button(page, label).tap()
    expect_phase(page, "playing")
    view = view_of(page)
    assert (view["game"], len(view["members"])) == (game, 2 if game == "medium" else 4)
    assert [member["id"] for member in view["members"] if not member["bot"]] == [view["you"]]
    assert (view["play"].get("ghost") == view["seat"]) == is_ghost


def test_reloads_and_a_second_tab_keep_one_seat(party):
    code, ann, ben = party.gather("medium", "Ann", "Ben", pace="instant")
    start(ann, ben)
    before = view_of(ben)
    for _ in range(5):
        ben.reload(wait_until="domcontentloaded")
    tab = ben.context.new_page()
    tab.goto(f"{party.url}/{code.lower()}")
    for page in (ben, tab):
        expect_phase(page, "playing")
        after = view_of(page)
        assert (after["you"], after["play"], len(after["members"])) == (before["you"], before["play"], 2)


def test_a_private_link_moves_a_seat_once(party):
    code, ann = party.gather("medium", "Ann")
    from_menu(ann, "Move to another device")
    field = ann.get_by_label("Private link", exact=True)
    expect(field).not_to_have_value("")
    link = field.input_value()
    axe(ann)
    token = ann.evaluate("code => JSON.parse(localStorage['parlour.seats'])[code].token", code)
    assert "#key=" in link and token not in link

    tablet, stranger = party.phone(), party.phone()
    tablet.goto(link)
    assert view_of(tablet)["you"] == view_of(ann)["you"]
    assert tablet.url == f"{party.url}/{code}"
    stranger.goto(link)
    expect(stranger.get_by_text("That link has been used")).to_be_visible()


def test_names_are_text_and_reorder_nothing(party):
    markup = "<b>x</b>&amp;\"'"
    code, host, guest = party.gather("medium", "שועל", markup)
    for name in ("ثعلب 7", "a\u202ebc", "🦊", "🦊"):
        party.post(f"api/tables/{code}/seats", {"name": name})
    shown = ["שועל", markup, "ثعلب 7", "abc", "🦊", "🦊 2"]
    expect(host.locator(".members bdi")).to_have_text(shown)
    expect(party.tv(code).locator(".tv-members bdi")).to_have_text(shown)
    assert guest.locator(".prompt").text_content() == "Waiting for \u2068שועל\u2069 to start the game."
    shapes = host.locator(".members .emblem path").evaluate_all("paths => paths.map(p => p.getAttribute('d'))")
    assert len(set(shapes)) == len(shown)


def compose_cat(page, field):
    """Types ねこ with an IME, and presses the Enter that accepts 猫."""
    field.focus()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2})
    page.keyboard.press("Enter")
    devtools.send("Input.insertText", {"text": "猫"})
    expect(field).to_have_value("猫")


def test_only_the_second_enter_sends_a_composed_name_or_message(party):
    page = party.laptop()
    page.goto(f"{party.url}/{party.open_table('medium')}")
    compose_cat(page, page.get_by_label("Your name"))
    page.keyboard.press("Enter")
    expect(page.locator(".members bdi")).to_have_text(["猫"])
    field = page.get_by_label("Message", exact=True)
    compose_cat(page, field)
    page.keyboard.press("Enter")
    expect(field).to_have_value("")
    assert [line["text"] for line in view_of(page)["chat"]] == ["猫"]


def test_half_a_message_survives_arrivals_and_a_reload(party):
    code = party.open_table("medium")
    page = party.join(code, "Ann", party.laptop())
    field = page.get_by_label("Message", exact=True)
    field.press_sequentially("half a")
    field.press("ArrowLeft")
    party.post(f"api/tables/{code}/seats", {"name": "Ben"})
    expect(page.locator(".members li")).to_have_count(2)
    page.keyboard.type("_")
    expect(field).to_have_value("half _a")
    page.reload()
    expect(field).to_have_value("half _a")


def test_plain_http_under_another_name(party):
    url = party.url.replace("127.0.0.1", OTHER_NAME)
    code = party.open_table("medium")
    ann = party.join(code, "Ann", party.laptop(), url)
    assert ann.evaluate("isSecureContext") is False
    expect(ann.locator(".qr")).to_be_visible()
    button(ann, "Copy").click()
    expect(ann.get_by_text("Copied.")).to_be_visible()
    field = ann.get_by_label("Message", exact=True)
    field.press("ControlOrMeta+V")
    expect(field).to_have_value(f"{url}/{code}")
    ann.reload()
    add_bots(ann, 1)
    start(ann)


def test_the_host_chooses_among_the_machines_addresses(party):
    code = party.open_table("medium")
    page = party.phone()
    addresses = ["http://localhost:80/", "http://wifi.test:80/", "http://vpn.test:80/"]
    page.route("**/api/server", lambda route: route.fulfill(json={"addresses": addresses}))
    party.join(code, "Ann", page)
    link = page.get_by_label("Invitation link", exact=True)
    expect(link).to_have_value(addresses[1] + code)
    button(page, "Other addresses").click()
    expect(page.get_by_role("dialog").get_by_role("radio")).to_have_count(2)
    axe(page)
    page.get_by_role("radio", name="vpn.test").click()
    expect(link).to_have_value(addresses[2] + code)


def test_a_private_server_asks_for_its_password(browser, tmp_path):
    with Server(tmp_path, env={"PARLOUR_PASSWORD": "séance"}) as server, Party(browser, server.url) as party:
        page = party.phone()
        page.goto(party.url)
        button(page, "Play now with bots").tap()
        field = page.get_by_label("Password for opening a table")
        field.fill("guess")
        field.press("Enter")
        expect(page.get_by_text("That isn’t the password.")).to_be_visible()
        axe(page)
        field.fill("séance")
        field.press("Enter")
        expect_phase(page, "playing")


def test_the_first_page_is_small_and_all_its_own(party):
    page, responses = party.phone(), []
    page.on("response", lambda response: responses.append(response))
    page.goto(party.url, wait_until="networkidle")
    code = [response.body() for response in responses if response.request.resource_type in ("script", "stylesheet")]
    assert len(code) >= 2
    assert sum(len(gzip.compress(body)) for body in code) < 100_000
    assert all(response.ok and response.url.startswith(party.url) for response in responses)
