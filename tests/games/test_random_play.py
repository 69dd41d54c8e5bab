"""Every game, at every player count and option, played with any action at random."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from parlour.bots.registry import BOTS
from parlour.games.game import Refusal
from parlour.games.registry import GAMES, STORIES
from tests.games.medium import probes as medium
from tests.games.mysterium import probes as mysterium

PROBES = {"medium": medium, "mysterium": mysterium}
encode = msgspec.json.encode


def test_every_game_has_probes_for_every_player_count():
    for name, game in GAMES.items():
        assert {setup.players for setup in PROBES[name].SETUPS} == set(game.players)


def check_secrets(game, state, rng):
    seat = rng.choice([None, *range(state.players)])
    shown = encode((game.view(state, seat), game.waiting_for(state), game.timer(state), game.may_speak(state, seat)))
    for world in PROBES[game.name].other_worlds(state, seat, rng):
        assert (
            encode((game.view(world, seat), game.waiting_for(world), game.timer(world), game.may_speak(world, seat)))
            == shown
        )


def check_awaited_can_move(game, state, rng):
    for seat in range(state.players):
        action = BOTS[game.name].random(game.view(state, seat), rng)
        assert (action is not None) == (seat in game.waiting_for(state))
        assert action is None or not isinstance(game.apply(state, seat, action), Refusal)


def next_state(game, setup, state, rng):
    chance, seat = rng.random(), rng.randrange(setup.players)
    if chance < 0.01:
        return game.with_bots(state, frozenset(rng.sample(range(setup.players), seat)))
    if game.timer(state) and not setup.instant and (chance < 0.05 or not game.waiting_for(state)):
        after = game.expire(state)
        assert game.timer(after) != game.timer(state)
        return after
    if chance < 0.6:
        seat = rng.choice(game.waiting_for(state))
    return game.apply(state, seat, PROBES[game.name].any_action(state, seat, rng))


@pytest.mark.parametrize(
    ("name", "seed"), [(name, seed) for name, probes in PROBES.items() for seed in range(len(probes.SETUPS))]
)
def test_a_random_game_loses_nothing_leaks_nothing_and_ends(name, seed):
    game, probes, rng = GAMES[name], PROBES[name], Random(seed)
    setup = replace(probes.SETUPS[seed], seed=seed)
    state = game.start(setup)
    cards = probes.cards(state)
    for _ in range(100_000):
        after = next_state(game, setup, state, rng)
        if isinstance(after, Refusal):
            continue
        state = after
        assert probes.cards(state) == cards
        assert msgspec.convert(msgspec.json.decode(encode(state)), game.state_type, str_keys=True) == state
        check_secrets(game, state, rng)
        check_awaited_can_move(game, state, rng)
        if game.outcome(state):
            break
    assert game.outcome(state) and not game.waiting_for(state) and not game.timer(state)
    recap = msgspec.json.decode(encode(game.recap(state)), type=game.recap_type)
    assert list(STORIES[name](recap, "ABCDEFGH"[: setup.players]))
