"""A finished game, as people save it."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

FORMAT = 1


class EarlierPlayer(Struct, frozen=True):
    """Someone who gave up a seat in mid-game."""

    seat: int
    name: str
    until: int
    """How many turns, or hours, had been played by then."""


class Record(Struct, frozen=True, omit_defaults=True):
    format: int
    game: str
    names: tuple[str, ...]
    """Who was in each seat at the end."""
    options: dict[str, Any]
    recap: Any
    earlier: tuple[EarlierPlayer, ...] = ()
    """In the order in which they went."""


def names_at(names: Sequence[str], earlier: Sequence[EarlierPlayer], turn: int) -> list[str]:
    """Who was in each seat in that turn or hour, counted from 0."""
    before = {player.seat: player.name for player in reversed(earlier) if turn < player.until}
    return [before.get(seat, name) for seat, name in enumerate(names)]
