import pytest
from msgspec.structs import replace

from parlour.games.medium import GAME
from parlour.games.medium.actions import Appeal, Pass, PsychicLink, Vote
from parlour.games.medium.options import Options
from parlour.games.medium.story import tell
from tests.games.medium.helpers import act, deal, finish, lay, meld, say, tokens, wave


def third_ball_in_turn(state, number):
    cards = [f"card{index}" for index in range(40)]
    return replace(state, deck=(*cards[: 2 * number], None, None, None, *cards[2 * number :]))


def pass_turn(state):
    state = lay(state)
    return act(state, state.turn.pair[0], Pass(state.turn.attempt_id))


@pytest.mark.parametrize(("ball_in", "turns"), [(0, 4), (2, 4), (3, 4), (4, 8)])
def test_m15_the_round_of_the_third_crystal_ball_is_finished(ball_in, turns):
    state = finish(third_ball_in_turn(deal(4), ball_in))
    assert (len(state.past), state.turn.pair) == (turns, (0, 3))


def test_m16_play_goes_on_with_short_hands():
    state = meld(meld(replace(deal(), deck=(None, None, None, "last"))))
    assert [len(hand) for hand in state.hands] == [6, 4, 5]
    assert (GAME.view(state, 0).turns_left, GAME.outcome(state)) == (1, None)
    assert GAME.outcome(meld(state)) is not None


def test_m17_the_best_pair_wins():
    state = pass_turn(meld(pass_turn(third_ball_in_turn(deal(), 0))))
    assert GAME.outcome(state).winners == (1, 2)
    assert [score.total > 0 for score in GAME.view(state, None).scores] == [False, True, False]


def test_m17_a_tie_stays_a_tie():
    state = pass_turn(pass_turn(pass_turn(third_ball_in_turn(deal(), 0))))
    assert GAME.outcome(state).winners == (0, 1, 2)


def test_m18_teams_need_an_even_table():
    assert [players for players in range(3, 9) if GAME.check(players, Options(teams=True), {}) is None] == [4, 6, 8]


def test_m18_teams_sit_opposite_take_turns_to_lead_and_finish_the_round():
    state, pairs = third_ball_in_turn(deal(6, teams=True), 6), []
    while state.phase != "over":
        pairs.append(state.turn.pair)
        state = meld(state)
    assert pairs == [(3, 0), (4, 1), (5, 2), (0, 3), (1, 4), (2, 5), (3, 0), (4, 1), (5, 2)]
    assert tokens(state) == [(3, 0, 0)] * 3


def test_m19_two_players_are_one_team_without_esp_and_a_round_is_two_turns():
    state = third_ball_in_turn(deal(2, esp=True), 0)
    assert state.links == state.clears == ()
    state = meld(state)
    assert state.turn.pair == (0, 1)
    (score,) = GAME.view(meld(state), None).scores
    assert (len(score.tokens), score.total) == (2, sum(score.tokens))


def test_among_equally_quick_melds_the_best_are_those_worth_most():
    state = deal(2)
    while GAME.outcome(state) is None:
        state = meld(state)
    recap = GAME.recap(state)
    assert [recap.turns[number].points for number in recap.best] == [6, 6, 6]


def test_the_recap_tells_every_chain_and_picks_the_best_melds():
    state = act(lay(third_ball_in_turn(deal(esp=True), 0), "snow", "road"), 2, PsychicLink(0))
    state = act(say(wave(say(state, "plough", "salt", "salt")), "grit", "gravel"), 0, Appeal(1, 1))
    state = act(state, 2, Vote(state.step, True))
    recap = GAME.recap(finish(pass_turn(meld(state))))
    assert recap.best == (1, 0)
    turn = recap.turns[0]
    assert list(tell(recap, ["Ann", "Bo", "Cy"]))[:7] == [
        "Turn 1: Bo and Ann",
        "  The cards were SNOW and ROAD.",
        "  Cy joined in with Psychic Link.",
        "  Bo said PLOUGH; Ann said SALT; Cy said SALT.",
        "  Bo said GRIT; Ann said GRAVEL.",
        f"  Cy's link won {turn.link_points} points.",
        f"  A mind meld at the second attempt, on appeal: {turn.points} points.",
    ]
    assert recap.scores[0].tokens == (turn.points,)
