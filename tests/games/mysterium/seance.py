"""Short ways to bring a game to the moment that a test is about. The ghost is seat 0."""

from msgspec.structs import replace

from parlour.games.game import Refusal, Setup
from parlour.games.mysterium import GAME
from parlour.games.mysterium.actions import CastVote, ChooseCulprit, GiveVerdict, GiveVision, PlacePawn, Ready
from parlour.games.mysterium.state import Options

GHOST = 0


def deal(players=4, *, seed=1, bots=(), visions=None, instant=False, **options):
    own = {"vision": tuple(f"v{number}" for number in range(visions))} if visions else {}
    return GAME.start(Setup(players, Options(**options), seed, frozenset(bots), instant=instant, own=own))


def act(state, seat, action):
    after = GAME.apply(state, seat, action)
    assert not isinstance(after, Refusal), after
    return after


def refusal(state, seat, action):
    after = GAME.apply(state, seat, action)
    assert isinstance(after, Refusal)
    return after.code


def give(state, psychic, count=1):
    return act(state, GHOST, GiveVision(state.hour, psychic, state.hand[:count]))


def give_all(state, count=1):
    for index in range(len(state.psychics)):
        if state.psychics[index].seeking and not state.psychics[index].dreaming:
            state = give(state, index, count)
    return state


def answer(state, index):
    return state.answers[index][len(state.psychics[index].found)]


def decoy(state, index):
    return next(card for card in state.table[len(state.psychics[index].found)] if card != answer(state, index))


def place(state, index, card):
    return act(state, state.psychics[index].seat, PlacePawn(state.hour, index, card))


def guess_all(state, wrong=()):
    for index, psychic in enumerate(state.psychics):
        if psychic.dreaming:
            state = place(state, index, (decoy if index in wrong else answer)(state, index))
    return state


def all_ready(state):
    for seat in GAME.waiting_for(state):
        state = act(state, seat, Ready(state.hour))
    return state


def end_hour(state):
    return act(all_ready(state), GHOST, GiveVerdict(state.hour))


def play_hour(state, wrong=(), count=1):
    return end_hour(guess_all(give_all(state, count), wrong))


def to_finale(state, levels=None):
    while state.finale is None:
        state = play_hour(state)
    if levels:
        psychics = tuple(replace(one, level=level) for one, level in zip(state.psychics, levels, strict=True))
        state = replace(state, psychics=psychics)
    return state


def to_vote(state, levels=None, culprit=0):
    state = to_finale(state, levels)
    return act(state, GHOST, ChooseCulprit(culprit, state.hand[:3]))


def vote_all(state, groups):
    """Each seat from 1 votes for its group in `groups` when its turn comes."""
    while not state.over:
        seat = GAME.waiting_for(state)[0]
        state = act(state, seat, CastVote(groups[seat - 1]))
    return state
