"""A game of Mysterium as a value. A psychic is known by its index in `State.psychics`, a card by an opaque id."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from parlour.games.game import Seat
from parlour.games.mysterium.numbers import KINDS, LAST_HOUR, Difficulty

Card: TypeAlias = str
Trio: TypeAlias = tuple[Card, ...]
"""One card for each of `KINDS`, in that order."""

Phase: TypeAlias = Literal["visions", "guesses", "verdicts", "culprit", "vote", "won", "lost"]
Label = Annotated[str, Meta(max_length=40)]
CardId = Annotated[str, Meta(max_length=128)]


class Options(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    difficulty: Difficulty = "easy"
    timer: Literal["strict", "advisory", "off"] = "advisory"
    seconds: Annotated[int, Meta(ge=5, le=900)] = 120
    free_knocks: bool = True
    hours: Annotated[int, Meta(ge=len(KINDS), le=LAST_HOUR)] = LAST_HOUR
    extra_cards: Annotated[int, Meta(ge=0, le=5)] = 0
    """Of each kind, on top of what the difficulty lays out."""
    lone_psychics: bool = False
    """Two or three players have one psychic each, and not two."""


class Cue(Struct, frozen=True, gc=False):
    """A motif that a bot noticed in a vision."""

    seen: Label
    meant: Label | None = None
    """What it suggested in the card, where that is not the same motif."""


class Link(Struct, frozen=True, gc=False):
    """What ties one vision card to the card that it is taken to mean."""

    vision: CardId
    card: CardId
    strength: Literal["clear", "faint"]
    cues: Annotated[tuple[Cue, ...], Meta(max_length=2)] = ()
    """A clear link without any is a likeness that the bot can't name."""


class Reason(Struct, frozen=True, gc=False):
    """The evidence that a bot used for a choice."""

    code: Label
    """The built-in bots give `likeness`, `look`, `hunch`, `last` or `elsewhere`."""
    cues: Annotated[tuple[Label, ...], Meta(max_length=9)] = ()
    confidence: Annotated[float, Meta(ge=0, le=1)] = 0.0
    links: Annotated[tuple[Link, ...], Meta(max_length=7)] = ()
    """The same evidence, card by card."""


class Meaning(Struct, frozen=True, gc=False):
    """What the ghost had in mind. It is secret until the game is over."""

    note: str = ""
    reason: Reason | None = None


class Token(Struct, frozen=True, gc=False):
    owner: int
    agrees: bool


class Psychic(Struct, frozen=True, gc=False):
    """What lies in front of one psychic. Views show it whole, so no secret may be added here."""

    seat: Seat
    agree: int
    """Tokens in hand that agree."""
    disagree: int
    level: int = 0
    found: tuple[Card, ...] = ()
    visions: tuple[tuple[Card, ...], ...] = ()
    """The visions of the card now sought, oldest first."""
    wrong: tuple[Card, ...] = ()
    """What the ghost has denied for the card now sought."""
    dreaming: bool = False
    """From this hour's vision until its verdict."""
    pawn: Card | None = None
    reason: Reason | None = None
    """Why the pawn is where it is."""
    tokens: tuple[Token, ...] = ()
    """The others' tokens on this pawn."""

    @property
    def seeking(self) -> bool:
        return len(self.found) < len(KINDS)


class Verdict(Struct, frozen=True, gc=False):
    """A guess and the ghost's answer to it, which everybody hears."""

    hour: int
    psychic: int
    stage: int
    """The index in `KINDS` of what was sought."""
    guess: Card | None
    right: bool
    tokens: tuple[Token, ...]


class Dream(Struct, frozen=True, gc=False):
    """One psychic's hour, kept for the recap."""

    vision: tuple[Card, ...]
    meaning: Meaning
    reason: Reason | None
    verdict: Verdict


class Vote(Struct, frozen=True, gc=False):
    seat: Seat
    group: int
    reason: Reason | None = None


class Finale(Struct, frozen=True, gc=False):
    groups: tuple[Trio, ...]
    """The psychics' own, in their order, and then any decoys."""
    culprit: int | None = None
    clues: Trio = ()
    """The final cards as the ghost meant them."""
    laid: tuple[Card, ...] = ()
    """The same, shuffled."""
    meaning: Meaning = Meaning()
    turned: int = 0
    votes: tuple[Vote, ...] = ()
    last_call: bool = False
    """Two players who differ have started the timer (Y23)."""
    accused: int | None = None


class State(Struct, frozen=True, kw_only=True, gc=False):
    options: Options
    players: int
    ghost: Seat
    bots: tuple[Seat, ...]
    instant: bool
    seed: int
    shuffles: int = 0

    phase: Phase = "visions"
    hour: int = 1
    overtime: bool = False
    """An advisory timer has run out."""
    table: tuple[tuple[Card, ...], ...]
    """The face-up cards of each of `KINDS`."""
    put_away: tuple[Card, ...] = ()
    psychics: tuple[Psychic, ...]
    ready: tuple[Seat, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    """Those of the latest hour that has any, in the order given."""
    crows_left: int
    crows_used: int = 0
    knocks: int = 0
    """How often the ghost has answered freely."""
    last_knock: int = 0

    answers: tuple[Trio, ...]
    meanings: tuple[Meaning, ...]
    """For each psychic's vision of this hour."""
    hand: tuple[Card, ...] = ()
    deck: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    dreams: tuple[Dream, ...] = ()
    finale: Finale | None = None

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")
