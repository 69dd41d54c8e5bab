from collections import Counter

import msgspec
import pytest

from parlour.games.game import Setup
from parlour.games.mysterium import GAME
from parlour.games.mysterium.actions import GiveVision, Knock, PlacePawn
from parlour.games.mysterium.state import Options
from parlour.pictures.deck import built_in_ids
from tests.games.mysterium.seance import GHOST, act, deal, play_hour, refusal, to_finale, to_vote, vote_all


def test_y1_two_to_seven_play_and_one_is_the_ghost():
    assert [players for players in range(10) if GAME.check(players, Options(), {}) is None] == [2, 3, 4, 5, 6, 7]
    state = GAME.start(Setup(5, Options(), lead=2))
    assert (state.ghost, [psychic.seat for psychic in state.psychics]) == (2, [0, 1, 3, 4])


def test_y1_own_pictures_replace_only_their_kinds():
    own = {"location": tuple("abcde")}
    state = GAME.start(Setup(4, Options(), own=own))
    assert set(state.table[1]) == set("abcde")
    assert set(state.table[0]) < set(built_in_ids()["character"])


@pytest.mark.parametrize(("kind", "needed"), [("vision", 13), ("character", 9), ("location", 9), ("object", 9)])
def test_y1_too_few_own_pictures_are_refused_with_the_number_needed(kind, needed):
    hard = Options("hard")
    assert GAME.check(7, hard, {kind: needed - 1}).args == {"kind": kind, "needed": needed, "have": needed - 1}
    assert GAME.check(7, hard, {kind: needed}) is None


@pytest.mark.parametrize(
    ("difficulty", "counts", "crows"),
    [("easy", [4, 5, 5, 6, 6, 7], 1), ("medium", [5, 6, 6, 7, 8, 8], 3), ("hard", [6, 7, 7, 8, 9, 9], 1)],
)
def test_y2_cards_and_crows_by_difficulty(difficulty, counts, crows):
    for players, count in enumerate(counts, start=2):
        state = deal(players, difficulty=difficulty)
        assert [len(set(row)) for row in state.table] == [count] * 3
        assert state.crows_left == crows


def test_y2_a_rematch_lays_out_cards_not_seen_yet():
    first = vote_all(to_vote(deal()), [0, 0, 0])
    seen = GAME.outcome(first).seen
    assert set(seen) == {card for row in deal().table for card in row}
    second = GAME.start(Setup(4, Options(), seed=1, seen=seen))
    assert not {card for row in second.table for card in row} & set(seen)


def test_y3_each_psychic_has_own_answers_that_only_the_ghost_knows():
    state = deal(7)
    for stage, row in enumerate(state.table):
        assert len({trio[stage] for trio in state.answers} & set(row)) == 6
    assert GAME.view(state, GHOST).answers == state.answers
    assert {GAME.view(state, seat).answers for seat in (None, *range(1, 7))} == {()}


def test_y3_neither_place_nor_id_predicts_an_answer():
    by_place, by_id = Counter(), Counter()
    for seed in range(1000):
        state = deal(seed=seed)
        by_place[state.table[0].index(state.answers[0][0])] += 1
        by_id[sorted(state.table[0]).index(state.answers[0][0])] += 1
    assert all(150 < tally[place] < 250 for tally in (by_place, by_id) for place in range(5))


def test_y4_seven_secret_visions_the_first_hour_and_no_levels():
    state = deal()
    assert (len(GAME.view(state, GHOST).hand), state.hour) == (7, 1)
    assert {psychic.level for psychic in state.psychics} == {0}
    for seat in (None, 1):
        sent = msgspec.json.encode(GAME.view(state, seat)).decode()
        assert not [card for card in state.hand + state.deck if card in sent]


@pytest.mark.parametrize(("players", "each"), [(2, 0), (3, 0), (4, 2), (5, 2), (6, 3), (7, 3)])
def test_y5_tokens_by_player_count(players, each):
    assert {(psychic.agree, psychic.disagree) for psychic in deal(players).psychics} == {(each, each)}


def test_y6_the_ghost_is_silent_until_the_end():
    state = deal()
    assert [GAME.may_speak(state, seat) for seat in (GHOST, 1, None)] == [False, True, True]
    assert GAME.may_speak(vote_all(to_vote(state), [0, 0, 0]), GHOST)


def test_y6_a_human_ghost_knocks_freely_until_the_finale():
    state = act(deal(), GHOST, Knock(0, 2))
    assert (GAME.view(state, 1).knocks, GAME.view(state, 1).last_knock) == (1, 2)
    assert refusal(state, GHOST, Knock(0, 2)) == "stale"
    assert refusal(to_finale(state), GHOST, Knock(1, 1)) == "no_knocking"
    assert refusal(deal(free_knocks=False), GHOST, Knock(0, 1)) == "no_knocking"
    assert refusal(deal(bots=[GHOST]), GHOST, Knock(0, 1)) == "no_knocking"


def test_y6_nobody_makes_the_other_sides_moves():
    state = play_hour(deal())
    assert refusal(state, 1, GiveVision(2, 0, state.hand[:1])) == "not_your_move"
    assert refusal(state, GHOST, PlacePawn(2, 0, state.table[1][0])) == "not_your_move"
