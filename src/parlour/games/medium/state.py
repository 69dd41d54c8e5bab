"""A game of Medium as it stands."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import force_setattr

from parlour.games.game import Seat
from parlour.games.medium.options import Options
from parlour.games.medium.reason import Reason

ATTEMPTS = 3
BALLS = 3

Phase: TypeAlias = Literal["cards", "think", "countdown", "listen", "vote", "result", "over"]
"""`listen` is for a spoken attempt that awaits its record, and `result` shows a turn that is decided."""

AppealKind: TypeAlias = Literal["appeal", "close", "claim"]
"""A speaker appealed, or the judge found the words close, or someone alone with bots claimed the match (M12)."""
Ending: TypeAlias = Literal["meld", "miss", "silence"]


class Said(Struct, frozen=True, gc=False):
    seat: Seat
    word: str | None
    """`None` is silence, and a word that was spoken aloud is empty."""
    reason: Reason | None = None
    cut_off: bool = False
    """The turn ended before this speaker had a word, so the silence is not theirs."""


class Guessed(Struct, frozen=True, gc=False):
    """A guess along, once the speakers' words are out. Only its owner ever sees it."""

    seat: Seat
    word: str
    matched: tuple[Seat, ...]
    """The speakers with whom it would have melded."""


class Verdict(Struct, frozen=True, gc=False):
    """How an appeal went."""

    seats: tuple[Seat, Seat]
    """Whose words it was about, the appellant first."""
    yes: int
    no: int
    kind: AppealKind = "appeal"
    gained: tuple[Seat, ...] = ()
    """Who matches because of it, and didn't before."""
    upheld: bool = True
    """It follows from the votes: an appeal wins unless more say no than yes (M12)."""

    def __post_init__(self) -> None:
        force_setattr(self, "upheld", self.no <= self.yes)
        if self.upheld and not self.gained:  # Format 1 didn't store it.
            force_setattr(self, "gained", self.seats)


class Attempt(Struct, frozen=True, gc=False):
    """An attempt that has been revealed."""

    said: tuple[Said, ...]
    """The partners in the order of their cards, then any linker."""
    matched: tuple[Seat, ...]
    verdicts: tuple[Verdict, ...] = ()

    @property
    def melded(self) -> bool:
        return self.said[0].seat in self.matched and self.said[1].seat in self.matched

    @property
    def silent(self) -> bool:
        return self.said[0].word is None or self.said[1].word is None

    @property
    def ending(self) -> Ending:
        return "meld" if self.melded else "silence" if self.silent else "miss"


class Turn(Struct, frozen=True, gc=False):
    """What lies face up in a turn. Views carry it whole, so it must never hold a secret."""

    number: int
    pair: tuple[Seat, Seat]
    """The partner, who plays the first card, and the active player (M6)."""
    spoken: bool = False
    cards: tuple[str, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    linker: Seat | None = None
    cleared: Seat | None = None

    @property
    def attempt_id(self) -> int:
        """Of the attempt that is next to be revealed. It is unique in the game."""
        return self.number * ATTEMPTS + len(self.attempts)

    @property
    def speakers(self) -> tuple[Seat, ...]:
        return self.pair if self.linker is None or self.attempts else (*self.pair, self.linker)

    @property
    def decided(self) -> bool:
        """Whether a meld (M8), a third miss (M9) or a silence (M11) has ended the turn."""
        attempts = self.attempts
        return bool(attempts) and (len(attempts) == ATTEMPTS or attempts[-1].melded or attempts[-1].silent)

    @property
    def public_words(self) -> tuple[str, ...]:
        """The cards and what the partners have said: all that is banned (M10). The last two are the prompt (M9)."""
        words = self.cards
        for attempt in self.attempts:
            first, second = attempt.said[0].word, attempt.said[1].word
            if first and second:
                words += (first, second)
        return words


class PastTurn(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """What the recap needs of a turn, kept small because the state is stored on every move."""

    cards: tuple[str, ...]
    words: tuple[tuple[str | None, ...], ...]
    meld: int
    """The attempt, from 1, at which the partners matched, or 0."""
    appealed: bool
    linker: Seat | None
    linked: bool
    cleared: Seat | None
    reasons: tuple[tuple[Reason | None, ...], ...] = ()
    """Laid out like `words`, or empty if nobody gave one."""
    cut_off: tuple[Seat, ...] = ()
    link_appealed: bool = False
    claimed: tuple[Seat, ...] = ()
    """Whose tokens rest on nothing but the word of someone alone with bots."""


class Pair(Struct, frozen=True, gc=False):
    seats: tuple[Seat, Seat]
    tokens: tuple[int, ...] = (0, 0, 0)
    """How many it has from each pile. Their values follow from the seed (M2)."""


class State(Struct, frozen=True, kw_only=True, gc=False):
    options: Options
    seed: int
    instant: bool
    bots: tuple[Seat, ...]
    sets: tuple[str, ...]
    bookmarks: tuple[str, ...] = ()
    """How far this deal has taken the table through its own lists."""
    first_player: Seat
    pairs: tuple[Pair, ...]

    hands: tuple[tuple[str, ...], ...]
    deck: tuple[str | None, ...]
    """From the top. `None` is a crystal ball."""
    balls: int = 0
    thrown: tuple[str, ...] = ()
    """Cards discarded by Clear Mind. The rest of the discard pile is in `past`."""
    links: tuple[Seat, ...] = ()
    clears: tuple[Seat, ...] = ()
    """`links` and `clears` are who still has a Psychic Link, and a Clear Mind."""

    phase: Phase = "cards"
    step: int = 0
    """Rises with every change of phase."""
    turn: Turn
    holding: tuple[Seat, ...] = ()
    """The people for whom play waits a moment, because they could appeal or use an ESP card (M24), or are guessing."""
    longer_hold: int | None = None
    """The step in which one of them asked for more time."""
    committed: tuple[Said, ...] = ()
    appeal: tuple[Seat, Seat] | None = None
    appeal_kind: AppealKind = "appeal"
    votes: tuple[tuple[Seat, bool], ...] = ()
    guesses: tuple[Said, ...] = ()
    guessed: tuple[Guessed, ...] = ()
    """`guesses` are for the open attempt, and `guessed` were for the latest reveal."""

    last: Turn | None = None
    past: tuple[PastTurn, ...] = ()

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def people(self) -> int:
        return len(self.hands) - len(self.bots)

    @property
    def latest(self) -> Turn | None:
        """The turn that holds the latest reveal."""
        return self.turn if self.turn.attempts else self.last
