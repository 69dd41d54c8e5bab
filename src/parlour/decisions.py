"""The one record of who chose what, seeing what. `simulate`, `evaluate` and `export` all write it."""

from collections.abc import Iterable
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct

PERSON = "person"


class Failure(Struct, frozen=True):
    """A try that made no move. The bot finds it as `refusal` in its next view."""

    code: str
    """A rule's refusal, or `malformed`, `error`, `timeout` or `no_move`."""
    message: str


class RecordedMove(Struct, kw_only=True):
    """One line of a record."""

    format: int = 1
    game: int
    move: int
    seat: int
    by: str
    view: dict[str, Any]
    action: dict[str, Any]
    refused: tuple[Failure, ...] = ()
    """The tries that came before it."""
    forced: bool = False
    """The bot had run out of tries, so the move was made for it."""
    won: bool | None = None
    """Whether this seat was among the winners. `None` if the game was cut short."""


def write_moves(file: BinaryIO, moves: Iterable[RecordedMove]) -> None:
    """In one write, so that an interruption leaves whole lines."""
    file.write(msgspec.json.Encoder().encode_lines(moves))
    file.flush()
