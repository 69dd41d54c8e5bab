"""Timers and bots, by a clock that the tests move."""

import dataclasses

import pytest

from parlour.bots.bot import Decision
from parlour.bots.registry import BOTS
from parlour.games.mysterium.actions import CastVote
from parlour.table import events, pacing
from parlour.table.core import advance
from parlour.table.messages import Act
from tests.table.evening import Evening


def thinking(view):
    return view["play"]["phase"] == "think"


@pytest.fixture
def timed():
    """Two people, with 100 seconds to think."""
    evening = Evening(timer="strict", seconds=100)
    guests = evening.gather(start=True)
    evening.play(guests, until=thinking)
    return evening, *guests


def seconds_until_time_is_up(evening, guest):
    start = evening.now
    while thinking(guest.view):
        evening.wait(1)
        assert evening.now < start + 200
    return evening.now - start


def test_a_timer_acts_once_and_on_time(timed):
    evening, ann, _ = timed
    version = ann.view["version"]
    assert seconds_until_time_is_up(evening, ann) == 100
    assert ann.view["version"] == version + 1


def test_the_clock_stands_still_in_a_pause(timed):
    evening, ann, ben = timed
    evening.wait(30)
    ann.do("pause", paused=True)
    assert ben.refusal("pass", attempt=0) == "paused"
    evening.wait(1000)
    ann.do("pause", paused=False)
    assert seconds_until_time_is_up(evening, ann) == 70


def test_the_clock_stands_still_at_an_empty_table(timed):
    evening, ann, ben = timed
    evening.wait(30)
    ann.close()
    ben.close()
    assert evening.wake_at is None
    evening.wait(1000)
    evening.restart()
    ann.messages.clear()
    ann.connect()
    assert [(view["clock"]["running"], view["clock"]["left"]) for view in ann.messages] == [(True, 70)]


def test_the_time_of_a_crash_is_given_back(timed):
    evening, ann, ben = timed
    evening.wait(30)
    ben.do("say", attempt=0, word="quorum")
    evening.restart()
    evening.wait(1000)
    assert seconds_until_time_is_up(evening, ann.connect()) == 70


def test_time_does_not_run_out_while_moves_are_refused(timed):
    evening, ann, _ = timed
    evening.wait(30)
    evening.store_is_up = False
    assert ann.refusal("pass", attempt=0) == "store_unavailable"
    evening.wait(500)
    evening.store_is_up = True
    evening.wait(1)
    assert seconds_until_time_is_up(evening, ann) == 70


def test_nothing_happens_by_the_clock_at_instant_pace():
    evening = Evening(pace="instant", timer="strict", seconds=1)
    guests = evening.gather(start=True)
    evening.play(guests, until=thinking)
    assert evening.wake_at is None and guests[0].view["clock"] is None


def test_only_the_node_with_the_lease_runs_timers(timed):
    evening, ann, _ = timed
    evening.handle(events.Elsewhere(frozenset(), leased=False))
    evening.wait(1000)
    evening.handle(events.Elsewhere(frozenset(), leased=True))
    assert seconds_until_time_is_up(evening, ann) == 100


def with_bots(monkeypatch, **changes):
    monkeypatch.setitem(BOTS, "mysterium", dataclasses.replace(BOTS["mysterium"], **changes))


@pytest.fixture
def slow_ghost(monkeypatch):
    """Two people wait for a bot that takes ten seconds over each move."""

    def slowly(view, context):
        action = BOTS["mysterium"].random(view, context.rng)
        return action and Decision(action, pause=10)

    with_bots(monkeypatch, smart=slowly)
    evening = Evening("mysterium")
    return evening, *evening.gather(bots=1, start=True)


def visions(guest):
    return sum(len(psychic["visions"]) for psychic in guest.view["play"]["psychics"])


def test_a_bot_pauses_before_each_move_whatever_is_said_meanwhile(slow_ghost):
    evening, ann, ben = slow_ghost
    evening.wait(9)
    ben.do("chat", text="any time now")
    assert visions(ann) == 0
    evening.wait(1)
    assert visions(ann) == 1
    evening.wait(10)
    assert visions(ann) == 2


def test_a_bot_does_not_pause_again_when_the_game_changes_under_it(slow_ghost):
    evening, ann, _ = slow_ghost
    evening.wait(19)
    psychic = next(at for at, one in enumerate(ann.view["play"]["psychics"]) if one["visions"])
    owner = slow_ghost[1 + ann.view["play"]["psychics"][psychic]["seat"]]
    owner.do("place_pawn", hour=1, psychic=psychic, card=ann.view["play"]["table"][0][0])
    evening.wait(1)
    assert visions(ann) == 2


def test_a_tap_hurries_the_bots_unseen(slow_ghost):
    _, ann, ben = slow_ghost
    ann.send({"type": "signal", "gesture": {"type": "hurry"}})
    assert visions(ann) == 4 and all(message["type"] != "signal" for message in ben.messages)


def test_a_bot_waits_for_the_store_and_for_the_end_of_a_pause(slow_ghost):
    evening, ann, _ = slow_ghost
    evening.store_is_up = False
    evening.wait(60)
    evening.store_is_up = True
    ann.do("pause", paused=True)
    evening.wait(60)
    assert visions(ann) == 0
    ann.do("pause", paused=False)
    assert visions(ann) == 1


def test_a_move_that_was_thought_out_for_someone_who_is_back_is_dropped():
    evening = Evening("mysterium", pace="instant")
    ghost, _ = evening.gather(start=True)
    stand_in = Act("a", b'{"type": "stand_in", "member": %d}' % ghost.id)
    step = advance(evening.live, events.Received(ghost.connection, stand_in), evening.now)
    evening.live = step.live
    ghost.do("take_back")
    answers = pacing.think(step.think, evening.rng)
    assert answers[0].decision and evening.handle(events.Thought(answers)).entry is None


def fail(*_):
    raise RuntimeError("a fault")


@pytest.mark.parametrize("smart", [fail, lambda view, context: Decision(CastVote(99))], ids=["throws", "is refused"])
def test_a_bot_that_goes_wrong_still_plays_its_game_out(monkeypatch, smart):
    with_bots(monkeypatch, smart=smart)
    evening = Evening("mysterium", pace="instant")
    (ann,) = evening.gather(people=1, bots=1, start=True)
    ann.do("stand_in", member=ann.id)
    assert ann.view["phase"] == "over"


def test_the_table_goes_on_while_advice_is_thought_out():
    evening = Evening("mysterium", pace="instant")
    ann, ben = evening.gather(bots=2, start=True)
    bot = next(member for seat, member in enumerate(ann.view["players"]) if seat not in (0, 1, ann.view["lead_seat"]))
    asking = Act("a", b'{"type": "ask_bot", "member": %d}' % bot)
    need = evening.handle(events.Received(ann.connection, asking)).need
    ben.do("chat", text="meanwhile")
    evening.handle(events.Received(ann.connection, asking, events.Supplied(need, evening.supply(need))))
    before, advice = ann.view["chat"][-2:]
    assert (before["text"], advice["remark"]["type"], advice["to"]) == ("meanwhile", "advice", "Ann")
