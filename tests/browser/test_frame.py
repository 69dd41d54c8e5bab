"""What every screen shares: Back, and enlarged text."""

from playwright.sync_api import expect

from tests.browser.party import button, start


def test_back_closes_one_sheet_at_a_time_and_then_leaves(party):
    page = party.phone()
    page.goto(party.url)
    code = party.open_table("medium")
    party.join(code, "Ada", page)
    sheets = page.locator("dialog[open]")
    button(page, "Table menu").click()
    button(sheets.last, "Seat options for Ada").click()
    expect(sheets).to_have_count(2)
    for left in (1, 0):
        page.go_back()
        expect(sheets).to_have_count(left)
    expect(page.locator(".room")).to_be_visible()

    # A sheet closed by its button costs no press of Back.
    button(page, "Table menu").click()
    button(sheets, "Close").click()
    page.wait_for_function("() => history.state === null")

    # What Chromium leaves when a sheet opens during a reload: the sheet's state on the table's own entry.
    page.evaluate("history.replaceState({ sheets: 1 }, '')")
    page.reload()
    page.wait_for_function("() => history.state === null && document.querySelector('.room')")
    page.go_back()
    expect(page.locator(".home")).to_be_visible()


def test_doubled_text_on_the_smallest_phone_leaves_room_to_play(party):
    page = party.phone(320, 568)
    page.add_init_script("addEventListener('DOMContentLoaded', () => document.documentElement.style.fontSize = '200%')")
    page.goto(party.url)
    expect(page.locator(".home")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    party.join(party.open_table("medium"), "Ada", page)
    button(page, "Add a bot").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    start(page)
    expect(page.locator(".dock")).to_be_visible()
    assert sum(page.locator(fixed).bounding_box()["height"] for fixed in (".bar", ".dock")) < 568 / 2
