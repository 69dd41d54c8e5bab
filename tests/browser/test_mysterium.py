"""Whole games of Mysterium, played by tapping."""

import pytest
from playwright.sync_api import expect

from tests.browser.mysterium_moves import Seance, check, main_button
from tests.browser.party import button, expect_phase, view_of


def final_cards(page):
    return page.locator(".mys-final [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


def advice_in(view):
    return [line["remark"] for line in view["chat"] if line["remark"]["code"].startswith("advice")]


def test_four_people_and_a_tv_play_through_the_finale(party):
    code, ghost, ann = party.gather("mysterium", "Gus", "Ann", timer="off")
    ben, cy = party.join(code, "Ben", party.phone(320, 640)), party.join(code, "Cy", party.laptop())
    tv = party.tv(code)
    game = Seance(ghost, ann, ben, cy)

    ghost.get_by_label("What you mean").fill("the <b>hat</b>")
    game.give()
    check(ghost)
    game.give_all()
    game.tap(ghost, "knock No")
    expect(tv.locator(".mys-omen")).to_contain_text("says no")
    for page in game.psychics:
        game.guess(page, right=page is not cy)
    game.tap(ann, "Agree with Ben")
    game.tap(ann, "Disagree with Cy")
    game.tap(ben, "Agree with Cy")
    check(ben, tv)
    game.get_ready()
    game.tap(ghost, "Knock twice for Cy, who is wrong")
    check(ghost)
    game.tap(ghost, "Knock for everyone")
    expect(cy.get_by_role("img", name="The ghost said no to this card")).to_have_count(1)
    for _ in range(3):
        game.play_hour()
    assert [psychic["level"] for psychic in game.seen_by(tv)["psychics"]] == [6, 4, 3]

    check(ghost)
    game.choose_culprit(2)
    game.seen_by(ann)
    assert len(final_cards(ann)) == 1
    expect(button(ann, "Group 2")).to_have_count(0)
    check(ben, tv)
    game.vote(ben, 2)
    game.vote(cy, 3)
    game.seen_by(ann)
    live = final_cards(ann)
    ann.reload()
    expect(ann.locator(".mys-final [data-card]")).to_have_count(2)
    assert final_cards(ann) == live
    expect(ann.locator(".mys-backer")).to_have_count(0)
    game.vote(ann, 2)

    for page in (ghost, ben, cy, tv):
        expect(page.get_by_role("heading", name="The culprit is unmasked")).to_be_visible()
    check(ben, tv)
    button(cy, "Recap").click()
    expect(cy.locator(".mys-recap-hour")).to_have_count(10)
    expect(cy.locator(".mys-recap-hour").first).to_contain_text("the <b>hat</b>")
    check(cy)


def test_two_psychics_who_differ_must_agree(party):
    _, ghost, ann, ben = party.gather("mysterium", "Gus", "Ann", "Ben")
    game = Seance(ghost, ann, ben)
    for _ in range(3):
        game.play_hour()
    game.choose_culprit(1)
    game.vote(ann, 1)
    game.vote(ben, 4)
    game.tap(ann, "Start timer")
    expect(ben.get_by_role("timer")).to_be_visible()
    check(ben)
    button(ann, "Go along with Ben").click()
    game.tap(ann, "Accuse group 4")
    expect_phase(ben, "over")
    expect(ben.get_by_text("You accused group 4, but it was group 1.")).to_be_visible()


def test_a_night_of_long_visions_and_wrong_places_ends_at_dawn_and_fits_a_small_phone(party):
    code, ghost = party.gather("mysterium", "Gus", pace="instant")
    ann = party.join(code, "Ann", party.phone(320, 568))
    game = Seance(ghost, ann)
    game.play_hour()
    while view_of(ghost)["phase"] == "playing":
        game.play_hour(cards=3, right=False)
    expect(ann.locator(".mys-result-dawn")).to_be_visible()
    check(ann)
    button(ann, "Recap").click()
    expect(ann.locator(".mys-recap-hour")).to_have_count(14)
    check(ann)


def test_a_psychic_compares_zooms_points_and_chooses(party):
    _, ghost, ann = party.gather("mysterium", "Gus", "Ann")
    game = Seance(ghost, ann)
    game.give_all()
    play = game.seen_by(ann)
    ann.locator(".mys-candidates .mys-face").first.click()
    expect(ann.locator(".mys-lens")).to_have_count(2)
    vision, candidate = ann.locator(".mys-lens").all()
    check(ann)

    box = candidate.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = ann.context.new_cdp_session(ann)

    def slide(*fingers):
        """Each finger goes from one distance to the right of the middle to another."""
        for kind, share in [("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.6), ("touchMove", 1)]:
            points = [{"x": x + start + (end - start) * share, "y": y} for start, end in fingers]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    slide((60, -60))
    expect(candidate).to_have_attribute("data-card", play["table"][0][1])
    expect(vision).to_have_attribute("data-card", play["psychics"][0]["visions"][0][0])
    button(ann, "Point").click()
    ann.touchscreen.tap(x, y)
    expect(ghost.locator(".mys-pointing")).to_contain_text("Ann points")
    expect(ghost.locator(f'.mys-pointing [data-card="{play["table"][0][1]}"] .mys-spot')).to_be_visible()

    slide((-20, -110), (20, 110))
    expect(candidate.locator(".mys-glass")).not_to_have_css("transform", "matrix(1, 0, 0, 1, 0, 0)")
    game.tap(ann, "Put my pawn here")
    assert game.seen_by(ann)["psychics"][0]["pawn"] == play["table"][0][1]
    expect(main_button(ann)).to_have_text("On to psychic 2")


def test_an_hour_can_be_played_by_keyboard_with_bots(party):
    _, ann = party.gather("mysterium", "Ann", bots=3, pace="instant")
    button(ann, "Start the game").press("Enter")
    ring = button(ann, "Put my pawn on character 2")
    ring.press("Space")
    expect(ring).to_have_attribute("aria-pressed", "true")
    expect(ring).to_be_focused()
    ann.locator(".mys-ask").press("Enter")
    (advice,) = advice_in(view_of(ann, advice_in))
    expect(ann.locator(".chat-peek")).to_be_visible()
    expect(ann.locator(".mys-card:has(.mys-advisers)")).to_have_attribute("data-card", advice["args"]["card"])
    expect(ann.locator(".mys-ready")).to_have_count(2)
    button(ann, "Ready").press("Enter")
    expect(ann.get_by_role("heading", name="Hour II", exact=True)).to_be_visible()
    expect(ann.locator("#announcer").get_by_text("Ann is")).to_have_count(1)
    expect(ann.locator(".mys-advisers")).to_have_count(0)


RINGS_ARE_ABOVE_THE_DOCK = """() => {
    const rings = [...document.querySelectorAll(":is(.mys-candidates, .mys-hand) .mys-pick > span")];
    const dock = document.querySelector(".mys-dock .button-primary")?.getBoundingClientRect().top;
    return rings.length > 0 && rings.every((ring) => ring.getBoundingClientRect().bottom <= dock);
}"""


@pytest.mark.parametrize(("role", "heights"), [("a psychic", (844, 664)), ("the ghost", (844,))])
def test_a_first_hour_shows_every_ring_above_the_dock(party, role, heights):
    page = party.phone()
    page.goto(party.url)
    button(page, f"Play now with bots, as {role}").click()
    expect(page.locator(".hint").first).to_be_visible()
    for height in heights:
        page.set_viewport_size({"width": 390, "height": height})
        page.wait_for_function(RINGS_ARE_ABOVE_THE_DOCK)
    button(page, "Got it").first.click()
    page.set_viewport_size({"width": 844, "height": 390})
    page.wait_for_function(RINGS_ARE_ABOVE_THE_DOCK)
