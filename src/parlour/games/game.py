"""What every game gives the table: pure functions over frozen state."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from parlour.errors import Refusal as Refusal

Seat: TypeAlias = int
"""A player's place in one game: 0, 1, 2… clockwise, which is also eldest first (Y19)."""

Cards: TypeAlias = Mapping[str, tuple[str, ...]]
"""The ids of cards, by their kind. A word is its own id."""

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")


STALE = Refusal("stale", "The game has moved on since then.")
NOT_YOUR_MOVE = Refusal("not_your_move", "It is not your move.")


class Action(Struct, frozen=True, tag_field="type"):
    """The base of all actions. Each gives its own `tag`."""


class Pack(Struct, frozen=True):
    """Cards that belong together: a set of words, or a deck of pictures."""

    id: str
    name: str
    cards: Cards


class Setup(Struct, Generic[OptionsT], frozen=True):
    """All that a game starts from."""

    players: int
    options: OptionsT
    seed: int = 0
    bots: frozenset[Seat] = frozenset()
    lead: Seat = 0
    """Who takes the game's `lead_role`, if it has one."""
    instant: bool = False
    """No pause for show, and no timer will ever run out: each wait lasts until it is answered or waved on."""
    own: Cards = {}
    """The cards of the table's own pack, as they were just before the deal. Empty if it has none."""
    seen: tuple[str, ...] = ()
    """The `Outcome.seen` of this table's earlier games, oldest first."""
    bookmarks: tuple[str, ...] = ()
    """The `Game.bookmarks` of this table's last deal, whether or not that game was finished."""
    guest_cards: tuple[str, ...] = ()
    """The words that those at the table have added to the deck."""


class Timer(Struct, frozen=True):
    """A wait that the table ends by calling `expire`. It starts anew when it stops being equal to the last one."""

    kind: str
    id: int
    seconds: float
    interrupts: bool = False
    """The timer before this one is only stopped, and goes on from there if it comes back."""


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]
    seen: tuple[str, ...] = ()
    """What a rematch should rather not deal again."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT]):
    """One game's rules. Every type is a frozen `Struct`, or a tagged union of them, and survives JSON."""

    name: str
    players: range
    lead_role: str | None
    """The role that the lobby gives to one seat, such as the ghost."""
    kinds: tuple[str, ...]
    """The kinds of its cards."""
    pictured: bool
    """Whether its cards are pictures, and not text."""
    packs: Callable[[OptionsT], tuple[Pack, ...]]
    """The built-in packs that it draws on with these options."""

    options_type: type[OptionsT]
    """Every field has a default, and unknown fields are forbidden."""
    state_type: type[StateT]
    action_type: Any
    view_type: type[Struct]
    recap_type: type[Struct]

    check: Callable[[int, OptionsT, Mapping[str, int]], Refusal | None]
    """Why this many players can't start with these options and this many own cards of each kind."""
    start: Callable[[Setup[OptionsT]], StateT]
    """Deals a game that `check` allows."""
    apply: Callable[[StateT, Seat, Any], StateT | Refusal]
    view: Callable[[StateT, Seat | None], Struct]
    """What a seat may know; `None` is a watcher. It stays small however long the game runs."""
    waiting_for: Callable[[StateT], tuple[Seat, ...]]
    """The seats that can move the game on. This is public, and empty only at the end or in a pause for show."""
    timer: Callable[[StateT], Timer | None]
    expire: Callable[[StateT], StateT]
    """The state after `timer` has run out. Its own timer is another, or none."""
    with_bots: Callable[[StateT, frozenset[Seat]], StateT]
    """The state after seats have changed hands between people and bots. No wait is left that nobody can answer."""
    may_speak: Callable[[StateT, Seat | None], bool]
    """Whether a seat, or a latecomer, may chat, react and point now."""
    played: Callable[[StateT], int]
    """How many turns or hours have been decided, so that the record can tell who played which."""
    outcome: Callable[[StateT], Outcome | None]
    """`None` until the game is over."""
    recap: Callable[[StateT], Struct]
    """The whole story of a finished game, with its secrets but not its seed."""

    check_options: Callable[[OptionsT], Refusal | None] = lambda options: None
    """Why no table could play with these options, although they have the right types."""
    bookmarks: Callable[[StateT], tuple[str, ...]] = lambda state: ()
    """How far a deal has taken the table through its own cards, for the next deal to go on from."""
    guest_cards: Callable[[OptionsT], int] = lambda options: 0
    """How many words each person may add to the deck."""
