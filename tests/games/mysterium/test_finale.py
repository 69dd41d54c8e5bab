from collections import Counter
from random import Random

import msgspec
import pytest

from parlour.bots.mysterium import BOTS
from parlour.games.game import Timer
from parlour.games.mysterium import GAME
from parlour.games.mysterium.actions import CastVote, ChooseCulprit, GiveWay, LastCall
from parlour.games.mysterium.numbers import cards_seen
from parlour.games.mysterium.story import tell
from parlour.pictures.deck import built_in, describe
from tests.games.mysterium.seance import GHOST, act, deal, play_hour, refusal, to_finale, to_vote, vote_all


def differing(**options):
    return act(act(to_vote(deal(3, **options)), 2, CastVote(1)), 1, CastVote(0))


def test_y15_each_psychics_cards_form_a_group_and_the_rest_leave():
    state = to_finale(deal())
    view = GAME.view(state, None)
    assert (view.finale.groups, view.table) == (state.answers, ((), (), ()))


def test_y16_the_ghost_chooses_a_group_and_three_cards():
    state = to_finale(deal())
    assert refusal(state, GHOST, ChooseCulprit(3, state.hand[:3])) == "no_such_group"
    for cards in (state.hand[:2], state.hand[:4], state.hand[:1] * 3, state.deck[:3]):
        assert refusal(state, GHOST, ChooseCulprit(0, cards)) == "three_clues"
    state = act(state, GHOST, ChooseCulprit(0, state.hand[:3]))
    assert refusal(state, GHOST, ChooseCulprit(1, state.hand[:3])) == "stale"


def test_y16_only_the_ghost_knows_the_culprit():
    worlds = [to_vote(deal(), culprit=group) for group in range(3)]
    for seat in (None, 0, 1, 2, 3):
        distinct = {msgspec.json.encode(GAME.view(world, seat)) for world in worlds}
        assert len(distinct) == (3 if seat == GHOST else 1)


def test_y16_the_order_of_the_final_cards_predicts_nothing():
    finales = [to_vote(deal(2, seed=seed)).finale for seed in range(300)]
    orders = Counter(tuple(finale.clues.index(card) for card in finale.laid) for finale in finales)
    assert len(orders) == 6 and min(orders.values()) > 28


@pytest.mark.parametrize("players", [4, 5, 6, 7])
def test_y17_cards_seen_by_level(players):
    expected = [1] * 5 + [2] * 2 + [3] * 23 if players < 6 else [1] * 7 + [2] * 3 + [3] * 20
    assert [cards_seen(players, level) for level in range(30)] == expected


def test_y17_a_card_is_turned_only_when_the_votes_before_it_are_in():
    state = to_vote(deal(5), levels=[7, 0, 4, 5])
    steps = []
    for seat in (3, 2, 4):
        steps.append((len(GAME.view(state, 1).finale.shown), GAME.waiting_for(state)))
        assert refusal(state, 1, CastVote(0)) == "not_your_move"
        state = act(state, seat, CastVote(seat - 1))
        assert refusal(state, seat, CastVote(0)) == "not_your_move"
    assert steps == [(1, (2, 3)), (1, (2,)), (2, (4,))]
    assert GAME.view(state, 1).finale.shown == state.finale.laid
    assert [len(GAME.view(state, seat).finale.votes) for seat in (None, GHOST, 1, 2)] == [0, 0, 0, 1]


def test_y17_cards_that_nobody_votes_on_are_turned_at_once():
    assert to_vote(deal(), levels=[5, 9, 9]).finale.turned == 2


def test_y17_nobody_speaks_during_the_vote():
    assert GAME.may_speak(to_finale(deal()), 1)
    assert not any(GAME.may_speak(to_vote(deal()), seat) for seat in (None, 0, 1, 2, 3))


@pytest.mark.parametrize(
    ("levels", "votes", "accused"),
    [
        ([9, 0, 0, 0, 0], [0, 1, 1, 2, 3], 1),
        ([1, 1, 0, 2, 9], [0, 0, 1, 1, 2], 1),
        ([0, 3, 3, 0, 9], [0, 1, 0, 1, 2], 1),
    ],
    ids=["most votes", "highest level among the tied", "eldest of those"],
)
def test_y18_the_accused(levels, votes, accused):
    assert vote_all(to_vote(deal(6), levels), votes).finale.accused == accused


def test_y19_an_earlier_seat_counts_as_elder_whoever_votes_first():
    state = to_vote(deal())
    for seat in (3, 2, 1):
        state = act(state, seat, CastVote(3 - seat))
    assert state.finale.accused == 2


@pytest.mark.parametrize(("culprit", "winners"), [(1, (0, 1, 2, 3)), (0, ())])
def test_y20_all_win_or_all_lose(culprit, winners):
    state = vote_all(to_vote(deal(), culprit=culprit), [1, 1, 0])
    assert GAME.outcome(state).winners == winners
    assert (GAME.view(state, None).finale.culprit, GAME.waiting_for(state)) == (culprit, ())


@pytest.mark.parametrize(("players", "seats"), [(2, [1, 1]), (3, [1, 1, 2, 2])])
def test_y21_each_player_has_two_psychics_without_levels(players, seats):
    state = to_finale(deal(players))
    assert [(psychic.seat, psychic.level) for psychic in state.psychics] == [(seat, 0) for seat in seats]


def test_y22_two_decoy_groups_come_from_the_table_and_may_be_the_culprit():
    start = deal(2, difficulty="hard")
    state = to_vote(start, culprit=3)
    assert len(state.finale.groups) == 4
    for stage, row in enumerate(start.table):
        assert len({group[stage] for group in state.finale.groups} & set(row)) == 4
    assert act(state, 1, CastVote(3)).phase == "won"
    assert len(to_finale(deal(3, difficulty="hard")).finale.groups) == 4


def test_y23_two_players_see_all_cards_talk_and_must_agree():
    state = differing()
    finale = GAME.view(state, 2).finale
    assert (len(finale.shown), [vote.group for vote in finale.votes]) == (3, [0, 1])
    assert (state.phase, GAME.may_speak(state, 1), GAME.may_speak(state, GHOST)) == ("vote", True, False)
    assert act(state, 2, CastVote(0)).phase == "won"
    assert [act(state, seat, GiveWay()).finale.accused for seat in (1, 2)] == [1, 0]


def test_y23_after_the_timer_the_elders_choice_stands():
    assert refusal(act(to_vote(deal(3)), 1, CastVote(0)), 1, LastCall()) == "no_dispute"
    assert GAME.timer(differing()) is None
    state = act(act(differing(timer="off"), 2, LastCall()), 1, CastVote(3))
    assert GAME.timer(state) == Timer("last_call", 0, 120)
    assert GAME.expire(state).finale.accused == 3


def test_y23_a_bot_goes_along_with_a_person():
    state = act(to_vote(deal(3, bots=[1])), 1, CastVote(1))
    assert GAME.waiting_for(state) == (2,)
    assert act(state, 2, CastVote(2)).finale.accused == 2
    assert GAME.with_bots(differing(), frozenset({1})).finale.accused == 1


def test_y23_random_play_settles_a_dispute_without_a_timer():
    state = differing(instant=True)
    assert BOTS.random(GAME.view(state, 1), Random(0)) is None
    assert act(state, 2, BOTS.random(GAME.view(state, 2), Random(0))).finale.accused == 0


def test_the_story_tells_each_vision_guess_and_vote():
    state = to_vote(play_hour(deal(2), wrong=[1]))
    recap = GAME.recap(act(state, 1, CastVote(2)))
    story = "\n".join(tell(recap, ["Ada", "Bo"]))
    assert (story.count("Right guess"), story.count("Wrong guess")) == (6, 1)
    assert built_in()[recap.dreams[0].vision[0]].description.rstrip(".") in story
    assert f"sought the character [{describe(recap.answers[0][0])['name']}]" in story
    for line in (
        "Ada as the ghost",
        "Bo (2) sought the object",
        "Bo chose group 3",
        "Group 1, the culprit",
        "got away",
    ):
        assert line in story
