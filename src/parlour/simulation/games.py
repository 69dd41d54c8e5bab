"""Playing one game from one seed."""

import asyncio
import inspect
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from parlour.bots.bot import BotContext
from parlour.bots.registry import BOTS
from parlour.bots.wire import as_function
from parlour.errors import RefusedError
from parlour.games.game import Game, Refusal
from parlour.games.registry import GAMES
from parlour.play import apply_plain, set_up, wire_view
from parlour.simulation.loading import BUILT_IN, BotError, describe, load_bot

_MOST_MOVES = 20_000

Player = Callable[[Any, int], Any]
"""From a state and the number of moves so far, the state after this seat's move, or `None` if it makes none."""


@dataclass(frozen=True)
class Plan:
    game: str
    options: dict[str, Any]
    bots: tuple[str, ...]
    """By seat, each as `load_bot` takes it."""
    seed: int


def play_game(plan: Plan, number: int) -> tuple[int, Any]:
    """How many moves it took, and its recap. It depends on the plan and the game's number alone."""
    game, rng = GAMES[plan.game], Random(f"{plan.seed} {number}")
    setup = set_up(plan.game, len(plan.bots), rng.getrandbits(63), plan.options)
    players = [_player(game, setup.options, seat, name, rng.getrandbits(63)) for seat, name in enumerate(plan.bots)]
    thinkers = [seat for seat, name in enumerate(plan.bots) if name != "random"]
    state = game.start(setup)
    for moves in range(_MOST_MOVES):
        waiting = game.waiting_for(state)
        if not waiting:
            return moves, game.recap(state)
        # Those who are not awaited go first, or their chance of an ESP card or a token would pass.
        for seat in [*(seat for seat in thinkers if seat not in waiting), *waiting] if thinkers else waiting:
            if (after := players[seat](state, moves)) is not None:
                state = after
                break
        else:
            raise BotError(f"The game is waiting for seat {waiting[0]}, but {plan.bots[waiting[0]]} makes no move.")
    raise BotError(f"The bots made {_MOST_MOVES} moves without ending a game.")


def _player(game: Game[Any, Any], options: object, seat: int, name: str, seed: int) -> Player:
    rng = Random(seed)
    if name not in BUILT_IN:
        return _own_player(game, options, seat, name, rng)
    bots, context = BOTS[game.name], BotContext(rng, eye=rng.getrandbits(32))

    def move(state: Any, _: int) -> Any:
        view = game.view(state, seat)
        if name == "random":
            action = bots.random(view, rng)
        else:
            action = decision.action if (decision := bots.smart(view, context)) else None
        after = None if action is None else game.apply(state, seat, action)
        if isinstance(after, Refusal):
            raise BotError(f"The {name} bot's {action} was refused: {after.message}")
        return after

    return move


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """One for the process, since an async bot may keep a connection open between moves."""
    return asyncio.new_event_loop()


def _own_player(game: Game[Any, Any], options: object, seat: int, name: str, rng: Random) -> Player:
    bot, think = load_bot(name), None

    def move(state: Any, moves: int) -> Any:
        nonlocal think
        try:
            with redirect_stdout(sys.stderr):  # What a bot prints must not end up in the report.
                think = think or as_function(bot)
                action: Any = think(wire_view(game, options, state, seat, moves), rng)
                if inspect.isawaitable(action):
                    action = _event_loop().run_until_complete(action)
        except Exception as error:
            raise BotError(f"{name} in seat {seat} raised {describe(error)}") from error
        try:
            return None if action is None else apply_plain(game, state, seat, action)
        except RefusedError as error:
            raise BotError(f"{name} in seat {seat} sent {action!r}, which was refused: {error}") from error

    return move
