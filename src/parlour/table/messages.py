"""What travels over a table's socket."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Raw, Struct

from parlour.bots.remarks import Remark
from parlour.games.game import Refusal
from parlour.table.actions import Key
from parlour.table.modes.mode import ModeView

Fraction = Annotated[float, Meta(ge=0, le=1)]

encode = msgspec.json.Encoder().encode


class Message(Struct, frozen=True, tag_field="type", gc=False):
    """The base of all messages."""


class React(Message, frozen=True, tag="react"):
    reaction: Literal["laugh", "love", "wow", "think", "clap", "groan"]


class Point(Message, frozen=True, tag="point"):
    """A spot on a picture, from its top left corner."""

    card: Key
    x: Fraction
    y: Fraction


class Hurry(Message, frozen=True, tag="hurry"):
    """Bots skip the pause that they are in."""


Gesture: TypeAlias = React | Point | Hurry
"""Passed on to the table, never stored."""


class Hello(Message, frozen=True, tag="hello"):
    """A client's first message. The token is a seat's, or a watcher's pass. Without one it watches."""

    token: str | None = None


class Act(Message, frozen=True, tag="act"):
    id: Annotated[str, Meta(max_length=128)]
    action: Raw
    match: int | None = None
    """The `match` of the view that this answers, so that a late move never lands in the rematch."""
    version: int | None = None
    """That view's `version`. An act that is too old for its `id` to be recognised is then refused, not repeated."""


class Signal(Message, frozen=True, tag="signal"):
    gesture: Gesture


class Ping(Message, frozen=True, tag="ping"):
    """For pages, which can't see WebSocket's own heartbeat."""


class Recall(Message, frozen=True, tag="recall"):
    """Asks for the `history`."""


ClientMessage: TypeAlias = Hello | Act | Signal | Ping | Recall


class MemberView(Struct, frozen=True, gc=False):
    """Someone with a seat at the table. `id` is theirs for good, and is not their seat in a game."""

    id: int
    name: str
    bot: bool
    away: bool
    stand_in: bool
    """A bot is playing for this person."""
    sitting_out: bool
    wins: int
    games: int


class ChatLine(Struct, frozen=True, gc=False):
    id: int
    member: int
    name: str
    """As it was when the line was said."""
    text: str = ""
    remark: Remark | None = None
    to: str = ""
    """The name, at that time, of the person whom a bot's advice is for."""


class RequestView(Struct, frozen=True, gc=False):
    """Somebody asks for the seat of `member`, and waits for the host's answer."""

    id: int
    member: int
    asker: int | None
    """A latecomer who wants to play in that seat, or `None` for a stranger who says that they are that member."""


class GuestCardsView(Struct, frozen=True, gc=False):
    """The words that people have added to the deck. Each sees only their own."""

    most: int
    """How many each may add."""
    yours: tuple[str, ...]
    total: int


class ClockView(Struct, frozen=True, gc=False):
    """The game's timer. Count down from the moment that the view arrives, never by the device's date."""

    kind: str
    id: int
    seconds: float
    left: float
    running: bool


class DeckSummary(Struct, frozen=True, gc=False):
    """People's own words or pictures, as the lobby shows them."""

    id: str
    """Changes when the deck does. It is not the deck's key."""
    name: str
    counts: dict[str, int]
    readable: float
    """The share of its cards that bots can make sense of."""
    pack: str = ""
    """Stays the same when the deck changes. It is not the key either."""
    language: str | None = None
    """That of a word list."""


class SharedView(Message, frozen=True, tag="view"):
    """The part of a view that is the same for everyone."""

    version: int
    phase: Literal["lobby", "playing", "over"]
    code: str
    game: str
    match: int
    """How many games this table has started."""
    pace: Literal["human", "instant"]
    options: dict[str, Any]
    mode: ModeView | None
    deck: DeckSummary | None
    members: tuple[MemberView, ...]
    departed: tuple[MemberView, ...]
    """Those among a finished game's `players` who have since left the table."""
    owner: int | None
    host: int | None
    """Who has the host's controls now: the owner, or someone who acts for them while they are away."""
    lead: int | None
    """Who will be the ghost in the next game."""
    locked: bool
    watchers: int
    """How many are watching without a seat."""
    requests: tuple[RequestView, ...]
    paused: bool
    cannot_start: Refusal | None
    players: tuple[int, ...]
    """The member in each seat of the game; empty in the lobby."""
    lead_seat: int | None
    """The ghost's seat in this game."""
    waiting_for: tuple[int, ...]
    """Seats of the game."""
    clock: ClockView | None
    chat: tuple[ChatLine, ...]
    """The latest lines."""


class View(SharedView, frozen=True, tag="view"):
    """All that one connection may know."""

    you: int | None
    """This connection's member."""
    seat: int | None
    """This connection's seat in the game."""
    may_speak: bool
    devices: int
    """How often this member's seat has been opened on another device."""
    watcher_pass: str | None
    """For a watcher: the token with which to come back, and to fetch a locked table's cards."""
    guest_cards: GuestCardsView | None
    """`None` outside the lobby, and where the options allow none."""
    play: Any
    """The game's own view for this seat; `None` in the lobby."""


class Ack(Message, frozen=True, tag="ack"):
    id: str
    version: int


class Refused(Message, frozen=True, tag="refused"):
    id: str | None
    code: str
    message: str
    args: dict[str, str | int] = {}


class Signalled(Message, frozen=True, tag="signal"):
    member: int
    gesture: Gesture


class Pong(Message, frozen=True, tag="pong"):
    """The answer to `ping`."""


class History(Message, frozen=True, tag="history"):
    """The answer to `recall`: all the lines of the chat that the table keeps."""

    lines: tuple[ChatLine, ...]


class Bye(Message, frozen=True, tag="bye"):
    """The socket closes next, and trying again with the same token won't help."""

    code: Literal["kicked", "left", "bad_token", "no_table", "damaged", "too_many_watchers", "locked", "sent_away"]
    message: str


ServerMessage: TypeAlias = View | Ack | Refused | Signalled | Pong | History | Bye
