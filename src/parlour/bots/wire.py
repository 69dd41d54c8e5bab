"""The built-in bots, for programs that have a decoded `view` message and not the game's own types."""

from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec

from parlour.bots.registry import BOTS
from parlour.games.registry import GAMES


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
