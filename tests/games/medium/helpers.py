"""Short ways to play Medium in a test."""

from random import Random

from msgspec.structs import replace

from parlour.bots.medium import BOTS
from parlour.games.game import Refusal, Setup
from parlour.games.medium import GAME
from parlour.games.medium.actions import Pass, PlayCard, Say, WaveOn
from parlour.games.medium.options import Options


def deal(players=3, *, seed=0, bots=(), instant=True, own=None, seen=(), guests=(), **options):
    """The first game from `seed` on in which seat 0 starts, so that its first pair is (1, 0) outside teams."""
    while True:
        setup = Setup(players, Options(**options), seed, frozenset(bots), instant=instant, own=own or {}, seen=seen)
        state = GAME.start(replace(setup, guest_cards=guests))
        if state.first_player == 0:
            return state
        seed += 1000


def act(state, seat, action):
    after = GAME.apply(state, seat, action)
    assert not isinstance(after, Refusal), after
    return after


def refusal(state, seat, action):
    answer = GAME.apply(state, seat, action)
    assert isinstance(answer, Refusal)
    return answer.code


def wave(state):
    for seat in state.holding:
        state = act(state, seat, WaveOn(state.step))
    return state


def lay(state, *cards):
    """Play the turn's two cards: these, slipped into the hands, or the first ones."""
    state = wave(state)
    for index, seat in enumerate(state.turn.pair):
        if cards:
            hands = list(state.hands)
            hands[seat] = (cards[index], *hands[seat][1:])
            state = replace(state, hands=tuple(hands))
        state = act(state, seat, PlayCard(state.turn.number, state.hands[seat][0]))
    return state


def say(state, *words):
    """The speakers, in order, commit these words. `None` passes."""
    attempt = state.turn.attempt_id
    for seat, word in zip(state.turn.speakers, words, strict=True):
        state = act(state, seat, Pass(attempt) if word is None else Say(attempt, word))
    return state


def meld(state):
    """A whole turn, won at the first attempt."""
    state = say(lay(state), "quorum", "quorum")
    return wave(state) if state.phase == "think" else state


def miss_thrice(state):
    for words in (("alpha", "beta"), ("gamma", "delta"), ("sigma", "omega")):
        state = say(state, *words)
    return state


def finish(state, seed=0):
    rng = Random(seed)
    while waiting := GAME.waiting_for(state):
        state = act(state, waiting[0], BOTS.random(GAME.view(state, waiting[0]), rng))
    return state


def tokens(state):
    return [pair.tokens for pair in state.pairs]
