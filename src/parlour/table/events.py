"""What can happen to a table, and what a table asks of its driver in return."""

from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec import Struct

from parlour.bots.remarks import Remark
from parlour.games.game import Cards, Refusal, Seat
from parlour.table.live import Connection, LiveTable
from parlour.table.messages import ClientMessage, Signalled
from parlour.table.modes.mode import Mode
from parlour.table.pacing import Answer, BotTask, Thinking
from parlour.table.state import GivenDeck, Table


class NeedDeal(Struct, frozen=True):
    """A game is about to be dealt. The answer is a `Deal`."""

    deck: GivenDeck | None


class NeedModeDeal(Struct, frozen=True):
    """A mode's game is about to be dealt. The answer is that of `modes.dealing.deal`."""

    game: str
    mode: Mode
    language: str


class Deal(Struct, frozen=True):
    own: Cards
    seed: int
    deck: GivenDeck | None = None
    """The table's pack as it is now."""


class NeedDeck(Struct, frozen=True):
    """The host has named a deck by its key. The answer is a `GivenDeck`."""

    key: str
    game: str


class NeedAdvice(Struct, frozen=True):
    """A seat has asked a bot. The answer is that of `pacing.advise`."""

    task: BotTask
    seat: Seat
    psychic: int | None


Need: TypeAlias = NeedDeal | NeedModeDeal | NeedDeck | NeedAdvice
"""Something slow, which the driver fetches while the table goes on without it."""


class Supplied(Struct, frozen=True):
    need: Need
    answer: Deal | GivenDeck | Remark | Refusal | None


class Received(Struct, frozen=True):
    """A client has sent a message. It comes a second time, with `supplied`, if the first step had a `need`."""

    connection: Connection
    message: ClientMessage
    supplied: Supplied | None = None


class Closed(Struct, frozen=True):
    connection: Connection


class Due(Struct, frozen=True):
    """The time of the last step's `wake_at` has come."""


class Thought(Struct, frozen=True):
    """The bots have done what a step's `think` asked."""

    answers: tuple[Answer, ...]


class Change(Struct, frozen=True):
    """A change from outside the socket, such as a newcomer sitting down. `apply` is pure."""

    apply: Callable[[Table], Table | Refusal]
    entry: Any


class Reloaded(Struct, frozen=True):
    """Another node has changed the stored table."""

    table: Table
    version: int


class Elsewhere(Struct, frozen=True):
    """Who is connected through other nodes, and whether this node is the one to run timers and bots."""

    present: frozenset[int]
    leased: bool


class Relayed(Struct, frozen=True):
    """A gesture that was made through another node."""

    signalled: Signalled


Event: TypeAlias = Received | Closed | Due | Thought | Change | Reloaded | Elsewhere | Relayed


class Step(Struct):
    """What follows from one event. None of it may happen until `entry`, if there is one, has been stored."""

    live: LiveTable
    entry: Any = None
    """For the log. Store it with `live.table` as `live.version`."""
    messages: list[tuple[Connection, bytes]] = []
    closing: list[Connection] = []
    relay: bytes | None = None
    """For the table's other nodes."""
    think: Thinking | None = None
    """Give it to `pacing.think`, and come back with `Thought`."""
    wake_at: float | None = None
    """When to come back with `Due`. It replaces any earlier time, and may have passed already."""
    need: Need | None = None
    refusal: Refusal | None = None
    """Why the event changed nothing."""
