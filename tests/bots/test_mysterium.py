"""Mysterium's smart bots."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from parlour.bots.bot import BotContext
from parlour.bots.mysterium import BOTS
from parlour.bots.mysterium.eye import Eye
from parlour.games.game import Refusal, Setup
from parlour.games.mysterium import GAME, actions
from parlour.games.mysterium.state import Options
from parlour.pictures.deck import built_in, built_in_ids
from parlour.simulation.games import Plan
from parlour.simulation.runs import play_game
from tests.catalogue import CATALOGUE
from tests.games.mysterium.probes import SETUPS


def decisions(setup, sight=None):
    """Every seat is played by a bot, whatever the rules take it for."""
    state, contexts = GAME.start(setup), [BotContext(Random(seat), seat, sight) for seat in range(setup.players)]
    while not GAME.outcome(state):
        moves = ((seat, BOTS.smart(GAME.view(state, seat), context)) for seat, context in enumerate(contexts))
        seat, decision = next(move for move in moves if move[1])
        yield state, seat, decision
        state = GAME.apply(state, seat, decision.action)
        assert not isinstance(state, Refusal), (state, decision)


@pytest.mark.parametrize("seed", range(len(SETUPS)))
def test_every_move_is_legal_and_every_reason_can_be_seen_and_said(seed):
    for state, seat, decision in decisions(replace(SETUPS[seed], seed=seed)):
        action = decision.action
        advice = BOTS.advise(GAME.view(state, seat), BotContext(Random(0), 0), state.psychics[0].seat)
        assert seat != state.ghost or not (decision.remark or advice)
        assert not decision.remark or f"remark.guess_{decision.remark.grounds}" in CATALOGUE
        assert not advice or f"remark.advice_{advice.grounds}" in CATALOGUE
        if isinstance(action, actions.GiveVision | actions.PlacePawn):
            assert f"mysterium.reason.{action.reason.code}" in CATALOGUE
            psychic = state.psychics[action.psychic]
            giving = isinstance(action, actions.GiveVision)
            visions = action.cards if giving else [card for vision in psychic.visions for card in vision]
            card = state.answers[action.psychic][len(psychic.found)] if giving else action.card
            assert card not in psychic.wrong and (not giving or 1 <= len(visions) <= 3)
            for cue in action.reason.cues:
                assert any(cue.split("→")[0] in built_in()[vision].tags for vision in visions)
                assert cue.split("→")[-1] in built_in()[card].tags


def card_of(kind, pattern):
    return next(card for card in built_in_ids()[kind] if re.search(pattern, built_in()[card].description))


def test_the_ghost_avoids_a_card_that_fits_another_candidate_as_well():
    state = GAME.start(Setup(4, Options(), seed=1, bots=frozenset({0})))
    eye, answer = Eye.of(0, None, with_bot=False), state.answers[0][0]
    best, second = sorted(built_in_ids()["vision"], key=lambda vision: -eye.likeness(vision, answer))[:2]
    served = (state.psychics[0], *(replace(one, dreaming=True) for one in state.psychics[1:]))
    for shunned, given in ((best, second), (second, best)):
        others = set(built_in_ids()["character"]) - {answer}
        rival = max(others, key=lambda card: eye.likeness(shunned, card) - eye.likeness(given, card))
        table = ((answer, rival), *state.table[1:])
        view = GAME.view(replace(state, table=table, hand=(best, second), psychics=served, crows_left=0), 0)
        assert BOTS.smart(view, BotContext(Random(0), 0)).action.cards == (given,)


def test_related_things_count_and_eyes_differ():
    storm, captain, cook = (
        card_of("vision", "teacup.*ship|ship.*teacup"),
        card_of("character", "captain"),
        card_of("character", "cook|chef"),
    )
    eyes = [Eye.of(seed, None, with_bot=False) for seed in range(5)]
    assert all(eye.likeness(storm, captain) > eye.likeness(storm, cook) for eye in eyes)
    assert len({eye.likeness(storm, captain) for eye in eyes}) == 5
    cues = (eyes[0].explain([(vision, captain)])[1] for vision in built_in_ids()["vision"])
    assert any("→" in cue for said in cues for cue in said)


def test_bots_play_people_s_own_pictures_by_what_the_image_model_saw():
    from parlour.bots.mysterium.eye import _knowledge

    own = {kind: tuple(f"own-{card}" for card in cards) for kind, cards in built_in_ids().items()}

    def right_guesses(sight):
        guesses = [
            decision.action.card in state.answers[decision.action.psychic]
            for seed in range(8)
            for state, _, decision in decisions(Setup(4, Options(), seed, own=own), sight)
            if isinstance(decision.action, actions.PlacePawn)
        ]
        return sum(guesses) / len(guesses)

    assert (
        right_guesses({f"own-{card}": seen for card, seen in _knowledge().sight.items()}) > right_guesses(None) + 0.25
    )


def test_smart_bots_win_less_as_it_gets_harder_and_random_ones_hardly_ever():
    def wins(bot, difficulty):
        plan = Plan("mysterium", {"difficulty": difficulty}, (bot,) * 4, seed=1)
        return sum(play_game(plan, number).tally["win_rate"][0] for number in range(100))

    easy, medium, hard = (wins("smart", difficulty) for difficulty in ("easy", "medium", "hard"))
    assert 90 >= easy >= 55 and easy > medium > hard and wins("random", "easy") < 5
