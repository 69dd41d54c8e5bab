"""A finished game, as people save it."""

from typing import Any

from msgspec import Struct

FORMAT = 1


class Record(Struct, frozen=True):
    format: int
    game: str
    names: tuple[str, ...]
    options: dict[str, Any]
    recap: Any
