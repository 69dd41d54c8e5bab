from itertools import permutations
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from parlour.bots.bot import BotContext
from parlour.bots.medium.smart import decide
from parlour.games.medium import GAME
from parlour.games.medium.actions import ClearMind, PsychicLink, Say
from parlour.games.medium.reason import Fact
from parlour.words import suggest
from parlour.words.associations import connection
from tests.games.medium.helpers import act, deal, lay, say, wave

INVENTED = tuple(f"zv{first}{second}q" for first in "aeiouy" for second in "bdfgjklmx")


def move(state, seat, seed=0):
    decision = decide(GAME.view(state, seat), BotContext(Random(seed), eye=seat))
    return decision and decision.action


def holding(state, seat, *cards):
    return replace(state, hands=tuple(cards if place == seat else hand for place, hand in enumerate(state.hands)))


def play_out(state, seed):
    """Bots play to the end. Every move must be legal. Returns each turn's first attempt."""
    context, first_attempts = BotContext(Random(seed), eye=0), {}
    while GAME.waiting_for(state):
        decisions = ((seat, decide(GAME.view(state, seat), context)) for seat in range(state.players))
        seat, decision = next((seat, decision) for seat, decision in decisions if decision)
        state = act(state, seat, decision.action)
        first_attempts |= {turn.number: turn.attempts[0] for turn in (state.last, state.turn) if turn and turn.attempts}
    return list(first_attempts.values())


def test_with_a_person_it_says_its_best_word_and_why():
    state = lay(deal(2, bots=[1]), "cow", "bottle")
    (said,) = {move(state, 1, seed) for seed in range(5)}
    best, *others = suggest("cow", "bottle")
    assert said.word == best
    assert said.reason.runners_up == tuple(others[:3])
    assert [100 * each.score for each in said.reason.ties] == pytest.approx(
        [connection(cue, best).percent for cue in ("cow", "bottle")]
    )


def test_its_reason_names_the_link():
    said = move(lay(deal(2, bots=[1]), "red", "planet"), 1)
    assert (said.word, said.reason.fact) == ("Mars", Fact("the red planet", "en"))


def test_with_another_bot_it_draws_among_its_ideas():
    state = lay(deal(2, bots=[0, 1]), "dog", "cat")
    words = {move(state, 1, seed).word for seed in range(30)}
    assert len(words) > 1
    assert words <= set(suggest("dog", "cat"))


def test_m7_its_word_owes_nothing_to_its_partners():
    state = lay(deal(2, bots=[1]), "cow", "bottle")
    worlds = (act(state, 0, Say(state.turn.attempt_id, word)) for word in ("milk", "glass", "farm"))
    assert len({move(world, 1) for world in worlds}) == 1


def test_m9_later_it_moves_toward_its_partner():
    def nearness(partners, own):
        state = say(lay(deal(2, bots=[0]), "pencil", "tower"), partners, own)
        word = move(state, 0).word
        return connection(partners, word).percent - connection(own, word).percent

    cues = list(permutations(["ocean", "piano", "horse", "doctor", "cake"], 2))
    assert mean(nearness(*pair) for pair in cues) > 5


@pytest.mark.parametrize("word", ["qwxzzt", "🦑", "猫", "elephnat", "the Eiffel Tower", "?", "x " * 29])
def test_m10_it_answers_whatever_its_partner_said(word):
    state = say(lay(deal(2, bots=[0]), "cow", "bottle"), word, "milk")
    assert 0 in GAME.view(act(state, 0, move(state, 0)), 0).committed


def test_m6_it_plays_the_card_that_goes_best():
    state = deal(2, bots=[0])
    state = replace(state, turn=replace(state.turn, cards=("bee",)))
    assert move(holding(state, 0, "desk", "zvabq", "flower", "sock", "hammer"), 0).card == "flower"


def test_m22_it_links_when_the_word_is_obvious():
    state = deal(4, bots=[2], esp=True)
    assert move(lay(state, "cow", "bottle"), 2) is None, "M24: seat 3 is a person, and goes first"
    assert move(wave(lay(state, "cow", "bottle")), 2) == PsychicLink(0)
    assert move(wave(lay(state, "trumpet", "shovel")), 2) is None


def test_m23_it_clears_a_hand_that_it_cannot_read_but_not_a_good_one():
    state = deal(3, bots=[0, 1, 2], esp=True)
    state = replace(state, last=replace(state.turn, cards=("cat", "dog")))
    assert move(holding(state, 0, *INVENTED[:6]), 0) == ClearMind(0, INVENTED[:6])
    assert move(state, 0) is None


def test_bot_pairs_meld_at_once_about_as_often_as_people():
    attempts = [each for seed in range(6) for each in play_out(deal(5, seed=seed, bots=range(5), esp=True), seed)]
    assert 0.15 <= sum(attempt.melded for attempt in attempts) / len(attempts) <= 0.35


def test_bots_finish_a_game_of_invented_words():
    attempts = play_out(deal(3, bots=range(3), own={"word": INVENTED}), seed=0)
    assert all(said.word for attempt in attempts for said in attempt.said)
