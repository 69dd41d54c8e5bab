"""People come and go, and the game goes on."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.party import add_bots, axe, button, expect_phase, from_menu, let_a_bot_play, start, view_of


def test_a_bot_stands_in_for_a_leaver_until_they_return(party):
    code, ann, ben = party.gather("mysterium", "Ann", "Ben", bots=1, pace="instant")
    start(ann, ben)
    seat = view_of(ben, lambda view: view["seat"] in view["waiting_for"])["seat"]
    ben.goto("about:blank")
    expect(ann.locator(".notice")).to_contain_text("Ben is away.")
    axe(ann)
    button(ann, "Let a bot play").click()
    view_of(ann, lambda view: seat not in view["waiting_for"])

    ben.goto(f"{party.url}/{code}")
    view_of(ann, lambda view: not any(member["stand_in"] or member["away"] for member in view["members"]))
    assert view_of(ben)["seat"] == seat
    expect(ann.locator(".notice")).to_have_count(0)


def test_the_hosts_controls_pass_to_a_person_who_is_present(party):
    code, ann, ben = party.gather("medium", "Ann", "Ben", bots=1, pace="instant", short=True)
    tv = party.tv(code)

    @contextmanager
    def host_gone():
        ann.goto("about:blank")
        view_of(ben, lambda view: view["host"] == view["you"])
        yield
        ann.goto(f"{party.url}/{code}")
        expect(ann.locator(".room")).to_be_visible()
        back = view_of(ann)
        assert back["seat"] == 0
        for page in (ben, tv):
            view_of(page, lambda view: view["host"] == back["you"] and not view["members"][0]["away"])

    with host_gone():
        expect(ben.get_by_text("You have the host’s controls until the host is back.")).to_be_visible()
        start(ben, tv)
    with host_gone():
        for name in ("Ann", "Ben"):
            let_a_bot_play(ben, name)
        expect_phase(tv, "over")
    with host_gone():
        button(ben, "Play again").click()
        view_of(tv, lambda view: view["match"] == 2)


def test_a_kicked_ghost_is_told_and_a_bot_plays_on(party):
    _, ann, ben = party.gather("mysterium", "Ann", "Ben", bots=1, pace="instant")
    button(ben, "Let me").click()
    expect(ben.get_by_text("Ben will be the ghost.")).to_be_visible()
    start(ann, ben)
    from_menu(ann, "Seat options for Ben", "Remove from the table", "Remove")
    for _ in range(2):
        expect(ben.get_by_text("The host removed you from this table.")).to_be_visible()
        ben.reload()
    view = view_of(ann, lambda view: view["seat"] in view["waiting_for"])
    assert [member["name"] for member in view["members"] if not member["bot"]] == ["Ann"]


def test_a_latecomer_watches_and_then_takes_a_bots_seat(party):
    code, ann = party.gather("medium", "Ann", bots=2, pace="instant")
    start(ann)
    players = view_of(ann)["players"]
    ben = party.join(code, "Ben")
    expect(ben.get_by_text("will be dealt into the next game")).to_be_visible()
    assert view_of(ben)["players"] == players
    button(ben, "Take a bot’s seat").click()
    axe(ben)
    ben.get_by_role("dialog").get_by_role("button", name="Barnaby").click()
    assert view_of(ben, lambda view: view["seat"] is not None)["seat"] == 2
    expect(ben.locator(".notice")).to_have_count(0)


def test_a_count_that_cannot_start_says_why_and_drops_nobody(party):
    code, ann = party.gather("medium", "Ann")
    begin, why = button(ann, "Start the game"), ann.locator(".start-why")
    expect(begin).to_be_disabled()
    expect(why).to_contain_text("2 to 8")
    for number in range(7):
        party.post(f"api/tables/{code}/seats", {"name": f"Guest {number + 2}"})
    expect(begin).to_be_enabled()
    ann.get_by_role("radio", name="Mysterium").click()
    expect(why).to_contain_text("2 to 7")
    expect(ann.locator(".members li")).to_have_count(8)
    button(ann, "Seat options for Guest 8").click()
    button(ann, "Sit out the next game").click()
    start(ann)
    assert len(view_of(ann)["players"]) == 7
    expect(ann.locator(".notice p")).to_have_text(["6 players are away."])


def test_the_host_reorders_locks_pauses_ends_and_hands_over(party):
    code, ann, ben = party.gather("medium", "Ann", "Ben", pace="instant")
    button(ann, "Seat options for Ben").click()
    button(ann, "Move up").click()
    expect(ben.locator(".members bdi")).to_have_text(["Ben", "Ann"])
    button(ann, "Close").click()

    from_menu(ann)
    ann.get_by_role("switch", name="Lock the table").click()
    expect(ann.get_by_role("switch", name="Lock the table")).to_be_checked()
    ann.keyboard.press("Escape")
    expect(button(ann, "Table menu")).to_be_focused()
    stranger = party.phone()
    stranger.goto(f"{party.url}/{code}")
    expect(stranger.get_by_text("The host has locked this table.")).to_be_visible()

    start(ann, ben)
    from_menu(ann, "Pause the game")
    expect(ben.locator(".prompt")).to_have_text("The game is paused.")
    button(ann, "Resume").click()
    view_of(ben, lambda view: not view["paused"])
    from_menu(ann, "End the game", "End the game")
    expect_phase(ben, "lobby")

    button(ann, "Seat options for Ben").click()
    button(ann, "Make host").click()
    add_bots(ben, 1)
    from_menu(ann, "Leave the table", "Leave the table")
    expect(ann).to_have_url(f"{party.url}/")
    expect(ann.get_by_role("link", name="Back to")).to_have_count(0)
    expect(ben.locator(".members bdi")).to_have_text(["Ben", "Agatha"])


def test_talk_reaches_everyone_and_the_ghost_only_reads(party):
    code, ann, ben = party.gather("mysterium", "Ann", "Ben", bots=1, pace="instant")
    tv = party.tv(code)
    ann.get_by_label("The ghost").select_option(label="Ann")
    start(ann, ben, tv)
    expect(ann).to_have_title(f"● Your move · Mysterium · {code}")
    expect(ben).to_have_title(f"Mysterium · {code}")

    button(ben, "Chat").click()
    ben.get_by_label("Message", exact=True).fill("<i>Boo</i>")
    button(ben, "Send").click()
    expect(tv.locator(".chat-peek")).to_have_text("Ben<i>Boo</i>")
    button(ben, "Wow").click()
    expect(tv.locator(".floating")).to_have_text("😮Ben")
    button(ann, "Chat, 1 new").click()
    expect(ann.get_by_role("dialog").locator(".chat-line")).to_have_text(["Ben<i>Boo</i>"])
    expect(ann.get_by_role("dialog").get_by_role("textbox")).to_have_count(0)
