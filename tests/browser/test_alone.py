"""Today's séance, the story, and the progress that a browser keeps."""

import json
from datetime import datetime
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import medium_moves, mysterium_moves
from tests.browser.party import axe, button, expect_phase, from_menu, let_a_bot_play, small_targets, view_of
from tests.table.test_fixtures import read
from tests.table.test_modes import begin, case, solve

NEW_YEARS_EVE = 20818
EMPTY = {"format": 1, "difficulty": "easy", "counted": []} | {
    name: {} for name in ("bests", "records", "days", "seances", "cases")
}


def visit(party, storage=None, progress=None, path="", **options):
    """A phone whose tables are instant."""
    page = party.phone(**options)
    storage = storage or ({"parlour.progress": json.dumps(EMPTY | progress)} if progress else {})
    page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(storage)})")

    def hurry(route):
        body = route.request.post_data_json
        route.continue_(post_data=json.dumps(body | {"options": body["options"] | {"pace": "instant"}}))

    page.route("**/api/tables", hurry)
    page.goto(f"{party.url}/{path}")
    return page


def progress_of(page):
    return page.evaluate("JSON.parse(localStorage['parlour.progress'])")


def check(page):
    axe(page)
    assert not small_targets(page)


def test_todays_seance_is_resumed_played_once_shared_and_extends_the_streak(party):
    streak = {"days": {"medium": [[NEW_YEARS_EVE - 2, NEW_YEARS_EVE - 1]]}}
    page = visit(
        party, progress=streak, timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"]
    )
    page.clock.set_system_time(datetime.fromisoformat("2026-12-30T20:00Z"))  # It is the 31st there.
    page.get_by_role("button", name="Keep your streak of 2 days").click()
    expect(page.get_by_text("December 31, 2026")).to_be_visible()
    button(page, "Begin").click()
    code = view_of(page, lambda view: view["play"])["code"]
    page.go_back()
    page.get_by_role("button", name="Today’s séance: Medium").click()
    expect(page).to_have_url(f"{party.url}/{code}")
    for turn in range(5):
        medium_moves.play_of(page, lambda play, turn=turn: play["turn"]["number"] == turn and play["awaited"])
        medium_moves.play_card(page)
        medium_moves.pass_turn(page)
    expect(page.get_by_text("3 days in a row")).to_be_visible()
    page.reload()
    button(page, "Share").click()
    expect(button(page, "Share a picture")).to_have_count(0)  # It would give the answers away.
    expect(page.get_by_text("Copied.").first).to_be_visible()
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines == ["Parlour · Medium · Dec 31, 2026", "⬛" * 5, "0 points", "🕯️ 3 days in a row"]

    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Played 3 days in a row").click()
    expect(page.get_by_role("img", name="Missed")).to_have_count(5)
    check(page)
    page.go_back()
    page.clock.set_system_time(datetime.fromisoformat("2027-01-01T20:00Z"))
    expect(page.get_by_text("Five minutes, one try")).to_have_count(2)


@pytest.mark.ci
def test_a_case_is_opened_by_its_story_and_counts_once(party):
    page = visit(party, progress={"cases": {"1": {"tries": 1, "candles": 2}, "2": {"tries": 3, "candles": 1}}})
    page.get_by_role("link", name="Go on with night 3").click()
    expect(page.get_by_role("button", name="The Telegram")).to_be_disabled()
    check(page)
    page.get_by_role("button", name="The Errand").click()
    expect(page.get_by_text("whispers Madame Orlova")).to_be_visible()
    button(page, "Begin").click()
    evening, twin = begin("mysterium", case(1, tries=1))  # The deal and the ghost are the same at any table.
    solve(evening, twin)
    solved = evening.table.match.state
    for card in solved.answers[0]:
        pick = page.locator(f'.mys-candidates [data-card="{card}"] .mys-pick')
        pick.wait_for(state="attached")
        mysterium_moves.skip_show(page)
        pick.click()
        button(page, "Ready").click()
    view_of(page, lambda view: view["play"]["phase"] == "vote")
    mysterium_moves.skip_show(page)
    button(page, mysterium_moves.label(solved.finale.groups[solved.finale.culprit][0])).click()
    mysterium_moves.main_button(page).click()
    expect_phase(page, "over")
    page.reload()
    expect(page.get_by_text("The confession comes at breakfast")).to_be_visible()
    expect(page.get_by_role("img", name="3 candles of three")).to_be_visible()
    assert progress_of(page)["cases"]["1"] == {"tries": 2, "candles": 3}
    assert progress_of(page)["bests"] == progress_of(page)["records"] == {}
    button(page, "Next night").click()
    expect(page.get_by_role("heading", name="The Coat")).to_be_visible()
    assert view_of(page)["mode"]["of"] == case(2, tries=3)


@pytest.mark.ci
def test_a_win_offers_the_next_level_and_play_now_remembers_it(party):
    page = visit(party)
    button(page, "Play now with bots, as a psychic").click()
    for games in count(1):
        view_of(page, lambda view, games=games: view["match"] == games)
        let_a_bot_play(page, "Guest")
        won = view_of(page, lambda view: view["phase"] == "over")["play"]["score"]
        page.reload()  # Coming back takes the seat back.
        if won:
            break
        button(page, "Play again").click()
    button(page, "Next level").click()
    assert view_of(page, lambda view: view["phase"] == "playing")["play"]["difficulty"] == "medium"
    from_menu(page)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_label("Difficulty with bots")).to_have_value("medium")
    assert progress_of(page)["records"] == {"mysterium.psychic.easy": {"played": games, "won": 1, "best": won}}
    button(page, "Play now with bots, as the ghost").click()
    assert view_of(page, lambda view: view["match"] == 1 and view["play"])["play"]["difficulty"] == "medium"


def test_the_bests_of_the_last_release_are_taken_in_and_move_by_link_and_by_file(party, tmp_path):
    old = visit(party, read("bests-1-browser.json"), path="record")
    expect(old.get_by_text("Your best")).to_have_text(["Your best: 31", "Your best: 2"])
    button(old, "Move your progress").click()
    link = old.get_by_label("The link with your progress").input_value()

    own = {"bests": {"mysterium": {"score": 9, "from": "A.1"}}, "days": {"medium": [[1, 2], [9, 9]]}}
    new = visit(party, progress=own | {"cases": {"1": {"tries": 1, "candles": 2}}})
    new.goto(link[:-9])
    expect(new.get_by_text("a part of it is missing")).to_be_visible()
    button(new, "Close").click()
    new.goto(link)
    button(new, "Add").click()
    expect(new.get_by_text("Your best")).to_have_text(["Your best: 31", "Your best: 9"])
    button(new, "Move your progress").click()
    with new.expect_download() as saved:
        button(new, "Save as a file").click()
    moved = json.loads(Path(saved.value.path()).read_bytes())

    def choose(progress):
        (tmp_path / "progress.json").write_text(json.dumps(progress))
        old.locator("input[type=file]").set_input_files(tmp_path / "progress.json")

    choose(moved | {"format": 2})
    expect(old.get_by_text("comes from a newer Parlour")).to_be_visible()
    choose(moved | {"cases": {"1": {"tries": 1, "candles": 4}}})
    expect(old.get_by_text("That isn’t progress")).to_be_visible()
    choose(moved | {"days": {"medium": [[9, 9], [1, 2], [3, 5]]}})
    expect(old.get_by_text("1 night solved, and 2 of 36 candles lit")).to_be_visible()
    assert progress_of(old)["days"] == {"medium": [[1, 5], [9, 9]]}
    assert progress_of(old)["bests"]["medium"] == json.loads(read("bests-1-browser.json")["parlour.best.medium"])


def test_progress_that_cannot_be_read_is_set_aside_and_not_overwritten(party):
    page = visit(party, progress={"format": 2})
    button(page, "Play now with bots, as a psychic").click()
    page.wait_for_function("() => localStorage['parlour.progress.unread']")
    assert json.loads(page.evaluate("localStorage['parlour.progress.unread']")) == EMPTY | {"format": 2}
