"""What the view says that a seat may do, and how things stand."""

from random import Random

import pytest
from msgspec.structs import replace

from parlour.bots.bot import BotContext
from parlour.bots.mysterium import BOTS
from parlour.games.game import Refusal
from parlour.games.mysterium import GAME, actions
from parlour.games.mysterium.finale import TieBreak
from parlour.games.mysterium.rights import Rights
from parlour.games.mysterium.story import tell
from tests.games.mysterium.probes import SETUPS, any_action
from tests.games.mysterium.seance import (
    GHOST,
    act,
    all_ready,
    deal,
    end_hour,
    give_all,
    guess_all,
    play_hour,
    to_vote,
    vote_all,
)


def rights_by_trial(state, seat):
    def accepts(action):
        return not isinstance(GAME.apply(state, seat, action), Refusal)

    def psychics(action):
        return tuple(index for index, psychic in enumerate(state.psychics) if accepts(action(index, psychic)))

    hour = state.hour
    return Rights(
        give_vision=psychics(lambda index, _: actions.GiveVision(hour, index, state.hand[:1])),
        spend_crow=accepts(actions.SpendCrow(state.crows_used, state.hand[:1])),
        knock=accepts(actions.Knock(state.knocks, 1)),
        give_verdict=psychics(lambda index, _: actions.GiveVerdict(hour, index)),
        choose_culprit=accepts(actions.ChooseCulprit(0, state.hand[:3])),
        place_pawn=psychics(lambda at, one: actions.PlacePawn(hour, at, state.answers[at][len(one.found) % 3])),
        agree=psychics(lambda index, one: actions.PlaceToken(hour, index, one.pawn or "", True)),
        disagree=psychics(lambda index, one: actions.PlaceToken(hour, index, one.pawn or "", False)),
        ready=accepts(actions.Ready(hour)),
        cast_vote=accepts(actions.CastVote(0)),
        give_way=accepts(actions.GiveWay()),
        last_call=accepts(actions.LastCall()) and not state.instant and not state.finale.last_call,
    )


@pytest.mark.parametrize("seed", range(0, len(SETUPS), 2))
def test_a_seat_may_do_just_what_the_rules_accept(seed):
    rng, state = Random(seed), GAME.start(replace(SETUPS[seed], seed=seed))
    while not state.over:
        seat = rng.choice([*GAME.waiting_for(state), rng.randrange(state.players)])
        if not isinstance(after := GAME.apply(state, seat, any_action(state, seat, rng)), Refusal):
            state, asked = after, rng.randrange(state.players)
            assert GAME.view(state, asked).may == rights_by_trial(state, asked)
            assert GAME.view(state, None).may == Rights()


def test_only_the_ghost_is_told_who_is_right():
    state = guess_all(give_all(deal()), wrong=[1])
    assert [GAME.view(state, seat).right for seat in (GHOST, 1, None)] == [(0, 2), (), ()]


def test_a_verdict_keeps_its_visions_and_says_what_it_paid():
    state = guess_all(give_all(play_hour(play_hour(play_hour(deal())), wrong=[0])))
    older, newer = state.psychics[0].visions
    for seat, agrees in ((2, True), (3, False)):
        state = act(state, seat, actions.PlaceToken(state.hour, 0, state.psychics[0].pawn, agrees))
    (verdict,) = GAME.view(end_hour(state), None).verdicts
    assert (verdict.visions, verdict.paid, verdict.spare) == (newer + older, (1,), 3)


@pytest.mark.parametrize(
    ("levels", "votes", "tie"),
    [
        ((1, 2, 3, 4), (0, 0, 1, 2), None),
        ((1, 2, 3, 4), (0, 1, 0, 1), TieBreak((0, 1), 4, "level")),
        ((4, 4, 3, 3), (2, 2, 1, 1), TieBreak((1, 2), 1, "level")),
        ((1, 4, 4, 1), (0, 3, 0, 3), TieBreak((0, 3), 2, "age")),
    ],
)
def test_a_tie_says_how_it_was_broken(levels, votes, tie):
    state = vote_all(to_vote(deal(5), levels), votes)
    assert GAME.view(state, None).finale.tie == GAME.recap(state).tie == tie
    assert any("The vote was tied" in line for line in tell(GAME.recap(state), "ABCDE")) == bool(tie)


def test_two_who_differ_have_no_tie_break_until_one_gives_way():
    state = act(act(to_vote(deal(3)), 1, actions.CastVote(0)), 2, actions.CastVote(3))
    assert GAME.view(state, 1).finale.tie is None
    assert GAME.view(act(state, 1, actions.GiveWay()), 1).finale.tie == TieBreak((0, 3), 2, "talk")


@pytest.mark.parametrize(
    ("difficulty", "vote", "told"),
    [("easy", 0, ("unmasked", 5)), ("hard", 0, ("unmasked", 15)), ("hard", 1, ("escaped", None))],
)
def test_the_view_has_the_ending_and_the_score(difficulty, vote, told):
    view = GAME.view(vote_all(to_vote(deal(difficulty=difficulty)), [vote] * 3), 1)
    assert (view.ending, view.score) == told


def test_a_bot_ghost_keeps_peoples_verdicts_for_last():
    state = all_ready(guess_all(give_all(deal(5, bots=[GHOST, 2, 4]))))
    while state.phase == "verdicts":
        state = act(state, GHOST, BOTS.smart(GAME.view(state, GHOST), BotContext(Random(0), 0)).action)
    assert [state.psychics[verdict.psychic].seat for verdict in state.verdicts] == [2, 4, 1, 3]
