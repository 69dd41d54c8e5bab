"""Whole games of Mysterium, played by tapping."""

from playwright.sync_api import expect

from tests.browser.mysterium_moves import Seance, check, label, main_button, skip_show
from tests.browser.mysterium_script import Script
from tests.browser.party import button, view_of


def final_cards(page):
    return page.locator(".mys-final [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


def advice_in(view):
    return [line["remark"] for line in view["chat"] if line["remark"]["type"] == "advice"]


def test_four_people_and_a_tv_play_through_the_finale(party):
    code, ghost, ann = party.gather("mysterium", "Gus", "Ann", timer="off")
    ben, cy = party.join(code, "Ben", party.phone(320, 640)), party.join(code, "Cy", party.laptop())
    tv = party.tv(code)
    game = Seance(ghost, ann, ben, cy)

    button(ghost, "Note").click()
    ghost.keyboard.type("the <b>hat</b>\n")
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
    expect(ann.locator(".mys-pick")).to_have_count(0)
    check(ben, tv)
    game.vote(ben, 2)
    game.vote(cy, 3)
    game.seen_by(ann)
    live = final_cards(ann)
    ann.reload()
    expect(ann.locator(".mys-final [data-card]")).to_have_count(2)
    assert final_cards(ann) == live
    expect(ann.locator(".mys-backers *")).to_have_count(0)
    game.vote(ann, 2)

    for page in (ghost, ben, cy):
        game.seen_by(page)
        skip_show(page)
        expect(page.get_by_role("heading", name="The culprit is unmasked")).to_be_visible()
    tv.reload()
    expect(tv.get_by_role("heading", name="The culprit is unmasked")).to_be_visible()
    check(ben, tv)
    button(cy, "Recap").click()
    expect(cy.locator(".mys-recap-hour")).to_have_count(10)
    expect(cy.locator(".mys-recap-hour").first).to_contain_text("the <b>hat</b>")
    check(cy)


def test_two_psychics_who_differ_must_agree(party):
    with Script(party, ["Gus", "Ann", "Ben"]) as game:
        game.to_finale()
        game.choose_culprit(0)
        game.act(2, "cast_vote", group=3)
        first, *_, last = (label(group[0]) for group in game.play["finale"]["groups"])
        ann = game.open(party.phone(), 1)
        for name in (first, f"Accuse {first}", "Start timer"):
            button(ann, name).click()
        expect(ann.get_by_role("timer")).to_be_visible()
        check(ann)
        button(ann, "Go along with Ben").click()
        button(ann, f"Accuse {last}").click()
        view_of(ann, lambda view: view["phase"] == "over")
        skip_show(ann)
        expect(ann.get_by_text(f"You all lose. {last} was innocent.")).to_be_visible()


def test_a_night_of_long_visions_and_wrong_places_ends_at_dawn_and_fits_a_small_phone(party):
    with Script(party, ["Gus", "Ann"], difficulty="hard") as game:
        game.play_hour()
        while not game.play["ending"]:
            game.play_hour(cards=3, wrong=[0, 1])
        ann = game.open(party.phone(320, 568), 1)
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
    ring = ann.locator(".mys-pick").nth(1)
    ring.press("Space")
    expect(ring).to_have_attribute("aria-pressed", "true")
    expect(ring).to_be_focused()
    ann.locator(".mys-ask").press("Enter")
    (advice,) = advice_in(view_of(ann, advice_in))
    expect(ann.locator(".chat-peek")).to_be_visible()
    expect(ann.locator(".mys-card:has(.mys-advisers)")).to_have_attribute("data-card", advice["card"])
    expect(ann.locator(".mys-ready")).to_have_count(2)
    button(ann, "Ready").press("Enter")
    expect(ann.locator(".mys-show .announcer").get_by_text("Ann is")).to_have_count(1)
    ann.keyboard.press("Escape")
    expect(ann.get_by_role("heading", name="Hour II", exact=True)).to_be_visible()
    expect(ann.locator(".mys-pick").first).to_be_focused()
    expect(ann.locator(".mys-advisers")).to_have_count(0)
