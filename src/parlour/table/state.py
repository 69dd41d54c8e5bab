"""All that is stored of a table."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.game import Game, Seat, Timer
from parlour.games.registry import GAMES
from parlour.table.messages import ChatLine, DeckSummary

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
    key: Key | None = None
    stand_in: bool = False
    sitting_out: bool = False
    side: Literal["lead", "rest"] | None = None
    """What they have been in this game, which bars them from the other side's secrets."""
    wins: int = 0
    games: int = 0
    gone: Literal["kicked", "left"] | None = None

    @property
    def played_by_server(self) -> bool:
        return self.kind == "bot" or self.stand_in

    @property
    def counts_as_bot(self) -> bool:
        return self.kind != "person" or self.stand_in


class Clock(Struct, frozen=True, gc=False):
    timer: Timer
    left: float
    """As of the last commit, so that a restart gives back the time since."""
    since: float | None
    """When `left` was true. `None` while the clock is stopped."""

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - max(0.0, now - self.since))


class Match(Struct, frozen=True):
    """One game at the table."""

    players: tuple[int, ...]
    lead: Seat | None
    state: Any
    over: bool = False
    clock: Clock | None = None


class GivenDeck(Struct, frozen=True):
    id: str
    summary: DeckSummary


class Settings(Struct, frozen=True):
    """What a table keeps for one game while it plays the other."""

    options: dict[str, Any]
    deck: GivenDeck | None = None
    seen: tuple[str, ...] = ()


class Table(Struct, frozen=True):
    code: str
    game: str
    pace: Pace
    settings: dict[str, Settings]
    members: tuple[Member, ...] = ()
    former: tuple[Member, ...] = ()
    """The last to go, so that their pages can be told why."""
    next_member: int = 1
    host: int | None = None
    lead: int | None = None
    locked: bool = False
    paused: bool = False
    matches: int = 0
    match: Match | None = None
    chat: tuple[ChatLine, ...] = ()
    acts: dict[int, dict[str, int]] = {}
    """Each member's latest action ids, with the versions that they made."""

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

    def member(self, member_id: int | None) -> Member | None:
        for member in self.members:
            if member.id == member_id:
                return member
        return None

    def holder(self, token_digest: str) -> Member | None:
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
