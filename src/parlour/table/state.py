"""All that is stored of a table."""

import math
from typing import Any, Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.games.game import Game, Seat, Timer
from parlour.games.record import EarlierPlayer
from parlour.games.registry import GAMES
from parlour.table import tokens
from parlour.table.messages import ChatLine, DeckSummary
from parlour.table.modes.mode import Mode

Pace: TypeAlias = Literal["human", "instant"]
Phase: TypeAlias = Literal["lobby", "playing", "over"]


class Key(Struct, frozen=True, gc=False):
    """Opens a seat on another device, once."""

    digest: str
    until: float


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    name: str
    kind: Literal["person", "bot", "program"] = "person"
    """A bot is played by the server, a program over a socket."""
    tokens: tuple[str, ...] = ()
    """Digests only."""
    keys: tuple[Key, ...] = ()
    devices: int = 0
    """How many tokens have been added to the first."""
    stand_in: bool = False
    sitting_out: bool = False
    side: Literal["lead", "rest"] | None = None
    """What they have been in this game, which bars them from the other side's secrets."""
    cards: tuple[str, ...] = ()
    """The words that they add to the deck."""
    wins: int = 0
    games: int = 0
    gone: Literal["kicked", "left"] | None = None

    @property
    def played_by_server(self) -> bool:
        return self.kind == "bot" or self.stand_in

    @property
    def counts_as_bot(self) -> bool:
        return self.kind != "person" or self.stand_in


class SeatRequest(Struct, frozen=True, gc=False):
    """Somebody asks for the seat of `member`."""

    id: int
    member: int
    asker: int | None
    """The latecomer; or for a stranger, the member that their browser was before, if any."""
    until: float
    token: str | None = None
    """For a stranger: the digest of the token that will open the seat if the host agrees."""


class Clock(Struct, frozen=True, gc=False):
    timer: Timer
    left: float
    """As of the last commit, so that a restart gives back the time since."""
    since: float | None
    """When `left` was true. `None` while the clock is stopped."""
    interrupted: tuple[Timer, float] | None = None
    """The timer that this one has stopped for a while, and the seconds that it had left."""

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - max(0.0, now - self.since))

    @property
    def ends_at(self) -> float:
        return math.inf if self.since is None else self.since + self.left


class Match(Struct, frozen=True, omit_defaults=True):
    """One game at the table."""

    players: tuple[int, ...]
    lead: Seat | None
    state: Any
    over: bool = False
    clock: Clock | None = None
    earlier: tuple[EarlierPlayer, ...] = ()
    known_seed: int | None = None
    """Only a mode's game has one. Its bots think by it, so that they answer the same play in the same way."""


class GivenDeck(Struct, frozen=True):
    id: str
    summary: DeckSummary


class Settings(Struct, frozen=True):
    """What a table keeps for one game while it plays the other."""

    options: dict[str, Any]
    deck: GivenDeck | None = None
    seen: tuple[str, ...] = ()
    bookmarks: tuple[str, ...] = ()


class Table(Struct, frozen=True, omit_defaults=True):
    code: str
    game: str
    pace: Pace
    settings: dict[str, Settings]
    secret: str = field(default_factory=tokens.new_token)
    """Signs watchers' passes and the addresses of own pictures."""
    mode: Mode | None = None
    members: tuple[Member, ...] = ()
    former: tuple[Member, ...] = ()
    """The last to go, so that their pages can be told why."""
    next_member: int = 1
    owner: int | None = None
    seen_by_owner: int = 0
    """Members with a lower id were seated when the owner was last present."""
    lead: int | None = None
    locked: bool = False
    admitted: tuple[int, ...] = ()
    """The watchers who were there when the table was locked."""
    watch_round: int = 0
    """Rises when the watchers are sent away, which ends every pass."""
    requests: tuple[SeatRequest, ...] = ()
    requests_made: int = 0
    paused: bool = False
    cards_arriving: bool = False
    """An upload is under way, so no game can start."""
    matches: int = 0
    match: Match | None = None
    chat: tuple[ChatLine, ...] = ()
    lines_said: int = 0
    acts: dict[int, dict[str, int]] = {}
    """Each member's latest action ids, with the versions that they made."""
    forgotten: dict[int, int] = {}
    """For each member, the version of the last action that no longer fitted in `acts`."""

    @property
    def rules(self) -> Game[Any, Any]:
        return GAMES[self.game]

    @property
    def current(self) -> Settings:
        return self.settings[self.game]

    @property
    def live(self) -> Match | None:
        """The game, while it is being played."""
        return None if self.match is None or self.match.over else self.match

    @property
    def phase(self) -> Phase:
        return "lobby" if self.match is None else "over" if self.match.over else "playing"

    @property
    def clock(self) -> Clock | None:
        return self.match.clock if self.match else None

    @property
    def clock_running(self) -> bool:
        return self.clock is not None and self.clock.since is not None

    @property
    def deputies(self) -> list[Member]:
        """The people who may act as host while the owner is away."""
        return [member for member in self.members if member.kind == "person" and member.id < self.seen_by_owner]

    @property
    def bots_in_play(self) -> list[int]:
        """The members whose seats in the game are played by the table's own bots."""
        players = self.match.players if self.match else ()
        return [member.id for member in self.members if member.played_by_server and member.id in players]

    def member(self, member_id: int | None) -> Member | None:
        for member in self.members:
            if member.id == member_id:
                return member
        return None

    def anyone(self, member_id: int | None) -> Member | None:
        """The member with this id, even one who has lately gone."""
        return next((member for member in (*self.members, *self.former) if member.id == member_id), None)

    def token_holder(self, token_digest: str) -> Member | None:
        """Whose token this is or was."""
        return next((member for member in (*self.members, *self.former) if token_digest in member.tokens), None)

    def seat_of(self, member_id: int | None) -> Seat | None:
        if self.match is None or member_id not in self.match.players:
            return None
        return self.match.players.index(member_id)

    def with_member(self, member: Member) -> "Table":
        return replace(self, members=tuple(member if old.id == member.id else old for old in self.members))

    def with_settings(self, **changes: Any) -> "Table":
        return replace(self, settings={**self.settings, self.game: replace(self.current, **changes)})
