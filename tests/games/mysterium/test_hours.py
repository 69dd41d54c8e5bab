import msgspec
import pytest

from parlour.games.game import Outcome, Timer
from parlour.games.mysterium import GAME
from parlour.games.mysterium.actions import GiveVerdict, GiveVision, PlacePawn, PlaceToken, Ready, SpendCrow
from parlour.games.mysterium.state import Reason, Token
from tests.games.mysterium.seance import (
    GHOST,
    act,
    all_ready,
    answer,
    deal,
    decoy,
    end_hour,
    give,
    give_all,
    guess_all,
    place,
    play_hour,
    refusal,
    to_finale,
)

EVERYONE = range(6)


def token(state, psychic, agrees):
    return PlaceToken(state.hour, psychic, state.psychics[psychic].pawn, agrees)


def crow(state, count=1):
    return SpendCrow(state.crows_used, state.hand[:count])


def test_y7_a_vision_lies_face_up_and_the_ghost_draws_back_to_seven():
    before = deal()
    state = give(before, 2, count=3)
    assert GAME.view(state, None).psychics[2].visions == (before.hand[:3],)
    assert state.hand == before.hand[3:] + before.deck[:3]


def test_y7_one_vision_an_hour_of_cards_from_the_hand():
    state = give(deal(), 0)
    assert refusal(state, GHOST, GiveVision(1, 0, state.hand[:1])) == "stale"
    assert refusal(state, GHOST, GiveVision(2, 1, state.hand[:1])) == "stale"
    assert refusal(state, GHOST, GiveVision(1, -1, state.hand[:1])) == "no_such_psychic"
    for cards in [(), state.deck[:1], state.hand[:1] * 2]:
        assert refusal(state, GHOST, GiveVision(1, 1, cards)) == "cards_not_in_hand"


def test_y7_an_empty_deck_is_refilled_from_the_discards():
    state = play_hour(deal(visions=10))
    assert (len(state.deck), len(state.discards)) == (0, 3)
    after = give(state, 0)
    assert (len(after.hand), len(after.deck), after.discards) == (7, 2, ())
    assert after.hand[-1] in state.discards


def test_y7_with_an_empty_hand_the_rest_get_nothing_and_a_new_hour_fills_it():
    state = give(deal(visions=10), 0, count=7)
    assert len(state.hand) == 3
    state = give(state, 1, count=3)
    assert (state.phase, state.psychics[2].visions) == ("guesses", ((),))
    state = end_hour(guess_all(state, wrong=[1]))
    assert (state.hour, len(state.hand), len(state.psychics[2].found)) == (2, 7, 1)


def test_y7_six_psychics_who_get_seven_cards_and_stay_wrong_play_to_the_end():
    state = deal(7)
    while not state.over:
        state = play_hour(state, wrong=EVERYONE, count=7)
    assert (state.hour, state.hand, state.deck) == (7, (), ())


def test_y7_a_note_and_a_reason_reach_nobody_before_the_recap():
    state = deal()
    state = act(state, GHOST, GiveVision(1, 0, state.hand[:1], " the hat ", Reason("likeness", ("feather",))))
    while not state.over:
        sent = b"".join(msgspec.json.encode(GAME.view(state, seat)) for seat in (None, 1, 2, 3))
        assert b"the hat" not in sent and b"feather" not in sent
        state = play_hour(state, wrong=EVERYONE)
    meanings = [dream.meaning for dream in GAME.recap(state).dreams if dream.verdict.psychic == 0]
    assert (meanings[0].note, meanings[0].reason.cues, meanings[1].note) == ("the hat", ("feather",), "")


def test_y8_a_crow_changes_cards_once_and_in_public():
    before = deal(difficulty="medium")
    state = act(before, GHOST, crow(before, 4))
    assert (state.hand, state.discards) == (before.hand[4:] + before.deck[:4], before.hand[:4])
    assert (GAME.view(state, 1).crows_used, GAME.view(state, 1).crows_left) == (1, 2)
    assert refusal(state, GHOST, SpendCrow(0, state.hand[:1])) == "stale"


def test_y8_on_easy_each_hour_and_the_finale_have_one_crow():
    state = play_hour(deal())
    state = act(state, GHOST, crow(state))
    assert refusal(state, GHOST, crow(state)) == "no_crow"
    state = play_hour(state)
    state = play_hour(act(state, GHOST, crow(state)))
    assert (state.phase, act(state, GHOST, crow(state)).crows_left) == ("culprit", 0)


def test_y8_on_hard_the_crow_never_returns():
    state = deal(difficulty="hard")
    state = to_finale(act(state, GHOST, crow(state)))
    assert refusal(state, GHOST, crow(state)) == "no_crow"


def test_y8_the_same_cards_return_only_when_there_are_no_others():
    state = play_hour(deal(visions=10))
    assert set(act(state, GHOST, crow(state, 3)).hand) == {*state.hand[3:], *state.discards}
    after = act(state, GHOST, crow(state, 7))
    assert len(after.hand) == 7 and set(state.discards) < set(after.hand)


def test_y9_a_pawn_may_move_from_its_vision_on_among_the_kind_sought():
    state = deal()
    first, second = state.table[0][:2]
    assert refusal(state, 1, PlacePawn(1, 0, first)) == "no_vision_yet"
    state = give(give(state, 0), 1)
    assert refusal(state, 1, PlacePawn(1, 0, state.table[1][0])) == "not_a_candidate"
    assert refusal(state, 2, PlacePawn(1, 0, first)) == "not_your_move"
    state = place(place(place(state, 0, first), 0, second), 1, second)
    assert [psychic.pawn for psychic in state.psychics] == [second, second, None]


def test_y9_a_strict_timer_starts_with_the_last_vision_and_no_guess_is_wrong():
    state = give(give(deal(timer="strict"), 0), 1)
    assert GAME.timer(state) is None
    state = give(state, 2)
    assert GAME.timer(state) == GAME.timer(guess_all(state)) == Timer("hour", 1, 120)
    state = GAME.expire(state)
    assert refusal(state, 1, PlacePawn(1, 0, answer(state, 0))) == "stale"
    assert [verdict.right for verdict in act(state, GHOST, GiveVerdict(1)).verdicts] == [False] * 3


def test_y9_an_advisory_timer_ends_nothing_and_other_tables_have_none():
    state = GAME.expire(give_all(deal(timer="advisory")))
    assert (state.phase, state.overtime, GAME.timer(state)) == ("guesses", True, None)
    assert GAME.timer(give_all(end_hour(guess_all(state)))) == Timer("hour", 2, 120)
    assert GAME.timer(give_all(deal(timer="off"))) is None
    assert GAME.timer(give_all(deal(timer="strict", instant=True))) is None


def test_y9_a_moved_pawn_clears_readiness_and_all_ready_ends_the_hour():
    state = guess_all(give_all(deal()))
    state = act(act(state, 1, Ready(1)), 2, Ready(1))
    assert GAME.waiting_for(place(state, 2, answer(state, 2))) == (3,)
    assert GAME.waiting_for(place(state, 2, decoy(state, 2))) == (1, 2, 3)
    assert GAME.waiting_for(act(state, 1, Ready(1, ready=False))) == (1, 3)
    assert act(state, 3, Ready(1)).phase == "verdicts"


def test_y9_a_finished_psychic_is_awaited_only_while_holding_tokens():
    state = deal()
    for _ in range(3):
        state = play_hour(state, wrong=[1, 2])
    for agrees in (True, False):
        state = guess_all(give_all(state), wrong=EVERYONE)
        state = act(act(state, 1, token(state, 1, agrees)), 1, token(state, 2, agrees))
        assert GAME.waiting_for(state) == (1, 2, 3)
        state = end_hour(state)
    assert GAME.waiting_for(give_all(state)) == (2, 3)


def test_y10_one_token_on_each_other_pawn_and_it_can_be_taken_back():
    state = guess_all(give_all(deal(5)))
    assert refusal(state, 1, token(state, 0, True)) == "own_pawn"
    state = act(act(state, 1, token(state, 1, False)), 1, token(state, 1, True))
    assert (state.psychics[1].tokens, state.psychics[0].agree, state.psychics[0].disagree) == ((Token(0, True),), 1, 2)
    state = act(state, 1, token(state, 2, True))
    assert refusal(state, 1, token(state, 3, True)) == "no_token"
    state = act(state, 1, token(state, 1, None))
    assert (state.psychics[1].tokens, state.psychics[0].agree) == ((), 1)
    assert refusal(all_ready(state), 1, token(state, 2, None)) == "stale"


def test_y10_tokens_need_a_placed_pawn_and_go_home_when_it_moves():
    state = give_all(deal())
    assert refusal(state, 1, PlaceToken(1, 1, answer(state, 1), True)) == "pawn_moved"
    state = guess_all(state)
    meant = token(state, 1, True)
    state = place(act(state, 1, meant), 1, decoy(state, 1))
    assert (state.psychics[1].tokens, state.psychics[0].agree) == ((), 2)
    assert refusal(state, 1, meant) == "pawn_moved"


def test_y10_small_tables_have_no_tokens():
    state = guess_all(give_all(deal(3)))
    assert refusal(state, 1, token(state, 2, True)) == "no_token"


def test_y11_verdicts_come_in_any_order_and_once():
    before = all_ready(guess_all(give_all(deal()), wrong=[0]))
    state = act(act(before, GHOST, GiveVerdict(1, 2)), GHOST, GiveVerdict(1, 0))
    assert refusal(state, GHOST, GiveVerdict(1, 2)) == "stale"
    assert [(verdict.psychic, verdict.right) for verdict in state.verdicts] == [(2, True), (0, False)]
    wrong, _, right = state.psychics
    assert (right.found, right.visions, right.pawn) == (before.answers[2][:1], (), None)
    assert right.found[0] not in state.table[0]
    assert state.discards == before.psychics[2].visions[0]
    assert (wrong.found, wrong.wrong, wrong.pawn) == ((), (before.psychics[0].pawn,), None)
    state = give(act(state, GHOST, GiveVerdict(1, 1)), 0)
    assert (state.hour, len(state.psychics[0].visions)) == (2, 2)


@pytest.mark.parametrize(
    ("agrees", "right", "level"), [(True, True, 1), (False, False, 1), (True, False, 0), (False, True, 0)]
)
def test_y12_a_good_token_raises_the_level_and_any_is_spent(agrees, right, level):
    state = guess_all(give_all(deal()), wrong=[] if right else [1])
    owner = end_hour(act(state, 1, token(state, 1, agrees))).psychics[0]
    assert (owner.level, owner.agree + owner.disagree) == (level, 3)


def test_y12_spent_tokens_come_back_only_in_hour_four():
    state, held = deal(), []
    for agrees in (True, True, False, True, True):
        state = guess_all(give_all(state), wrong=EVERYONE)
        state = end_hour(act(state, 1, token(state, 1, agrees)))
        held.append(state.psychics[0].agree + state.psychics[0].disagree)
    assert held == [3, 2, 4, 3, 2]


def test_y13_finding_the_object_pays_the_hours_left_and_ends_the_visions():
    state = play_hour(play_hour(play_hour(deal(), wrong=[1])), wrong=[2])
    assert [psychic.level for psychic in state.psychics] == [4, 0, 0]
    assert refusal(state, GHOST, GiveVision(4, 0, state.hand[:1])) == "stale"
    assert [psychic.level for psychic in play_hour(state).psychics] == [4, 3, 3]


@pytest.mark.parametrize(("wrong_hours", "phase"), [(4, "culprit"), (5, "lost")])
def test_y14_all_cards_must_be_found_by_the_end_of_hour_seven(wrong_hours, phase):
    state = deal()
    for hour in range(7):
        state = play_hour(state, wrong=[0] if hour < wrong_hours else [])
    assert state.phase == phase
    outcome = GAME.outcome(state)
    assert outcome is None if phase == "culprit" else outcome == Outcome((), outcome.seen)
