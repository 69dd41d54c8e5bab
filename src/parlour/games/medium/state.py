"""A game of Medium as it stands."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.game import Seat
from parlour.games.medium.actions import Reason
from parlour.games.medium.options import Options

ATTEMPTS = 3
BALLS = 3

Phase: TypeAlias = Literal["cards", "think", "countdown", "listen", "vote", "result", "over"]
"""`listen` is for a spoken attempt that awaits its record, and `result` shows a turn that is decided."""


class Said(Struct, frozen=True, gc=False):
    seat: Seat
    word: str | None
    """`None` is silence, and a word that was spoken aloud is empty."""
    reason: Reason | None = None


class Verdict(Struct, frozen=True, gc=False):
    """How an appeal went."""

    seats: tuple[Seat, Seat]
    """Whose words it was about, the appellant first."""
    yes: int
    no: int

    @property
    def upheld(self) -> bool:
        return self.no <= self.yes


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
        """M8, M9, M11."""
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


class PastTurn(Struct, frozen=True, array_like=True, gc=False):
    """What the recap needs of a turn, kept small because the state is stored on every move."""

    cards: tuple[str, ...]
    words: tuple[tuple[str | None, ...], ...]
    meld: int
    """The attempt, from 1, at which the partners matched, or 0."""
    appealed: bool
    linker: Seat | None
    linked: bool
    cleared: Seat | None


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
    """The people for whom play waits a moment, because they could appeal or use an ESP card (M24)."""
    longer_hold: int | None = None
    """The step in which one of them asked for more time."""
    committed: tuple[Said, ...] = ()
    appeal: tuple[Seat, Seat] | None = None
    votes: tuple[tuple[Seat, bool], ...] = ()

    last: Turn | None = None
    past: tuple[PastTurn, ...] = ()

    @property
    def players(self) -> int:
        return len(self.hands)
