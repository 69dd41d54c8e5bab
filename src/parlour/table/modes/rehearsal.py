"""A mode's game before anybody plays it: the minds of its bots, and bots playing it through."""

import zlib
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

import msgspec

from parlour.bots.bot import BotContext
from parlour.bots.registry import BOTS
from parlour.games.game import Game, Refusal, Seat, Setup
from parlour.table.modes.mode import Programme

PERSON: Seat = 0


def mind(*parts: int) -> int:
    """A seed for a bot's eye or for its choices, which is the same on every machine."""
    return zlib.crc32(repr(parts).encode())


def rehearse(
    game: Game[Any, Any], programme: Programme, options: Mapping[str, Any], seed: int, understudy: int, *, bots: bool
) -> Iterator[Any]:
    """Each state of the game, with a bot as the person's understudy. Each number is an understudy with another eye.

    With `bots`, all know that they play with bots, and so misread each other now and then. A ghost has no eye of its
    own, so when the person is the ghost, it is the psychics who differ from one understudy to the next.
    """
    typed = msgspec.convert({**options, **programme.options}, game.options_type)
    seats = range(programme.players)
    lead = PERSON if programme.leads else PERSON + 1
    taken = frozenset(seats if bots else ())
    state = game.start(Setup(len(seats), typed, seed, taken, lead, instant=True, seen=programme.cast))
    while True:
        yield state
        if game.outcome(state):
            return
        for seat in seats:
            eye = mind(seed, seat, understudy) if seat == PERSON or programme.leads else mind(seed, seat)
            context = BotContext(Random(mind(eye, game.played(state))), eye, name=("", *programme.bots)[seat])
            if decision := BOTS[game.name].smart(game.view(state, seat), context):
                state = game.apply(state, seat, decision.action)
                assert not isinstance(state, Refusal), state
                break
        else:
            raise AssertionError("No bot has a move.")
