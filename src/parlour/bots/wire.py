"""Bots as programs know them: a decoded `view` message in, an action's dictionary out."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Protocol, TypeAlias

import msgspec

from parlour.bots.bot import BotContext
from parlour.bots.registry import BOTS
from parlour.games.registry import GAMES

BotFunction: TypeAlias = Callable[[dict[str, Any], Random], Mapping[str, Any] | None]


class BotObject(Protocol):
    def act(self, view: dict[str, Any], rng: Random, /) -> Mapping[str, Any] | None: ...


Bot: TypeAlias = BotFunction | BotObject | type[BotObject]
"""A function of a view and a random generator, or a class with such a method `act`. A class is made anew for a seat.

It is asked after every change, and answers with an action, or with `None` when it has nothing to do.
"""


def as_function(bot: Bot) -> BotFunction:
    made: Any = bot() if isinstance(bot, type) else bot
    function: BotFunction = getattr(made, "act", made)
    return function


def typed_play(view: Mapping[str, Any]) -> Any:
    """The game's part of a view, or `None` when this seat can't move at all."""
    if view.get("phase") != "playing" or view.get("paused") or view.get("seat") is None:
        return None
    return msgspec.convert(view["play"], GAMES[view["game"]].view_type, str_keys=True)


def plain(value: object) -> dict[str, Any]:
    """As it would be after a trip over the socket: lists for tuples, and strings for keys."""
    decoded: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return decoded


def random_action(view: Mapping[str, Any], rng: Random) -> dict[str, Any] | None:
    """From a decoded `view` message, a legal action that moves the game on; `None` when it isn't waiting for this seat.

    It waves on, votes and gets ready, and never undoes a choice, passes or chats.
    """
    play = typed_play(view)
    action = None if play is None else BOTS[view["game"]].random(play, rng)
    return None if action is None else plain(action)


def smart_action(view: Mapping[str, Any], rng: Random) -> dict[str, Any] | None:
    """What the built-in bot would do in this seat, or `None` if nothing. It is blind to people's own pictures."""
    play = typed_play(view)
    decision = None if play is None else BOTS[view["game"]].smart(play, BotContext(rng, eye=view["seat"]))
    return None if decision is None else plain(decision.action)
