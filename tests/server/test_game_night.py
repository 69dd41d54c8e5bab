"""People come, go and change their minds, and the table goes on."""

import asyncio

import pytest

from tests.guests import Guest, gather, http, join, level, play, sit


async def test_the_controls_pass_to_a_person_who_is_present_and_back(server):
    ann, ben, cat = await gather(server, people=3, bots=1)
    tv = await join(server, ann.code)
    await ann.close()
    for guest in (ben, cat, tv):
        await guest.until(lambda guest=guest: guest.view["host"] == ben.view["you"])
    assert ben.member("Ann")["away"]
    await ben.do("start")
    await ann.connect(server)
    await ben.until(lambda: ben.view["host"] == ann.view["you"])
    assert await ben.refusal("pause", paused=True) == "not_host"


async def test_a_bot_stands_in_for_someone_away_until_they_return(server):
    ann, ben, cat = await gather(server, people=3, start=True)
    assert await ben.refusal("stand_in", member=cat.view["you"]) == "not_away"
    await cat.close()
    await ben.until(lambda: ben.member("Cat")["away"])
    await ben.do("stand_in", member=cat.view["you"])
    await play([ann, ben], until=lambda view: view["play"]["turn"]["number"] >= 4)
    await cat.connect(server)
    await cat.until(lambda: not cat.member("Cat")["stand_in"])
    await play([ann, ben, cat])


async def test_a_kicked_ghost_is_told_replaced_and_can_never_be_a_psychic(server):
    ann, ben, cat = await gather(server, "mysterium", 3, bots=1)
    await ben.do("choose_lead", member=ben.view["you"])
    await ann.do("start")
    await ann.do("kick", member=ben.view["you"])
    await ben.until(lambda: ben.closed)
    assert ben.messages[-1]["code"] == "kicked"
    assert (await Guest(ann.code, ben.token).connect(server)).messages[0]["code"] == "kicked"
    players, ghost = ann.view["players"], ann.view["play"]["ghost"]
    assert await ann.refusal("take_over", member=players[ghost]) == "already_playing"
    again = await join(server, ann.code, "Ben", previous=ben.token)
    assert await again.refusal("take_over", member=players[3]) == "other_side"
    assert await again.refusal("chat", text="it was the butler") == "silent"
    await play([ann, cat])
    assert not any(m["play"]["answers"] for m in cat.messages if m.get("phase") == "playing")


async def test_a_latecomer_watches_takes_a_bots_seat_or_is_dealt_in_next(server):
    (ann,) = await gather(server, people=1, bots=7, start=True, short=True)
    ben, cat = await join(server, ann.code, "Ben"), await join(server, ann.code, "Cat")
    assert (ben.view["seat"], len(ben.view["players"])) == (None, 8)
    await ben.do("take_over", member=ben.view["players"][3])
    assert ben.view["seat"] == 3 and ben.view["play"]["hand"]
    await play([ann, ben])
    await ann.do("start")
    await level([ann, cat])
    assert cat.view["seat"] is not None and len(cat.view["players"]) == 8


@pytest.mark.parametrize(
    ("game", "people", "options"), [("medium", 1, {}), ("medium", 5, {"teams": True}), ("mysterium", 1, {})]
)
async def test_a_wrong_number_of_players_is_told_why(server, game, people, options):
    ann, *_ = await gather(server, game, people, **options)
    assert await ann.refusal("start") == ann.view["cannot_start"]["code"]


async def test_eight_who_switch_to_mysterium_choose_who_sits_out(server):
    ann, ben, *_ = guests = await gather(server, people=8, esp=True)
    await ann.do("choose_game", game="mysterium")
    assert len(ann.view["members"]) == 8 and await ann.refusal("start")
    await ben.do("sit_out", member=ben.view["you"], out=True)
    await ann.do("start")
    await level(guests)
    assert ben.view["seat"] is None and len(ann.view["players"]) == 7
    await ann.do("to_lobby")
    await ann.do("choose_game", game="medium")
    assert ann.view["options"]["esp"]


async def test_a_rematch_offers_the_ghost_to_the_next_and_a_result_outlasts_its_players(server):
    ann, ben, cat = guests = await gather(server, "mysterium", 3, start=True)
    await play(guests)
    assert ann.view["lead"] == ben.view["you"]
    await cat.do("leave")
    assert http.get(f"{server.url}/api/tables/{ann.code}/record").json()["names"] == ["Ann", "Ben", "Cat"]
    await ann.do("start")
    assert (ann.view["play"]["ghost"], len(ann.view["members"]), ann.member("Ben")["games"]) == (1, 2, 1)


async def test_the_host_locks_reorders_and_hands_over(server):
    ann, ben = await gather(server, bots=1)
    sit(server, ann.code, "Cat")
    await ann.do("lock", locked=True)
    assert [member["name"] for member in ann.view["members"]][:3] == ["Ann", "Ben", "Cat"]
    assert http.post(f"{server.url}/api/tables/{ann.code}/seats", json={"name": "Dev"}).json()["code"] == "locked"
    order = [member["id"] for member in ann.view["members"]][::-1]
    assert await ann.refusal("reorder", members=order[1:]) == "bad_order"
    await ann.do("reorder", members=order)
    assert await ann.refusal("hand_over", member=order[0]) == "not_a_person"
    await ann.do("hand_over", member=ben.view["you"])
    await ben.do("start")
    assert ben.view["players"] == order


def thinking(view):
    return view["play"]["phase"] == "think"


async def test_a_strict_timer_ends_the_turn_once(server):
    ann, _ = guests = await gather(server, pace="human", timer="strict", seconds=1, start=True)
    await play(guests, until=thinking)
    version = ann.view["version"]
    await ann.until(lambda: not thinking(ann.view))
    assert ann.view["version"] == version + 1


async def test_the_clock_stands_still_in_a_pause_and_at_an_empty_table(server):
    ann, ben = guests = await gather(server, pace="human", timer="strict", seconds=100, start=True)
    await play(guests, until=thinking)
    await ann.do("pause", paused=True)
    left = ann.view["clock"]["left"]
    assert await ben.refusal("pass", attempt=0) == "paused"
    await asyncio.sleep(0.3)
    await ann.do("pause", paused=False)
    assert left - 0.2 < ann.view["clock"]["left"] <= left
    await ann.close()
    await ben.close()
    await asyncio.sleep(3)
    await ann.connect(server)
    assert ann.view["clock"]["running"] and ann.view["clock"]["left"] > left - 2


async def test_nothing_happens_by_the_clock_at_instant_pace(server):
    ann, _ = guests = await gather(server, timer="strict", seconds=1, start=True)
    await play(guests, until=thinking)
    await asyncio.sleep(1.3)
    assert thinking(ann.view) and ann.view["clock"] is None
