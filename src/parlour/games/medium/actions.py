"""What a player can do. Each action names the turn, attempt or step it was meant for, so none lands on the next."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from parlour.games.game import Action, Seat
from parlour.games.medium.reason import Reason


class PlayCard(Action, frozen=True, tag="play_card"):
    """Lay a card from one's hand face up (M6)."""

    turn: int
    card: str


class Say(Action, frozen=True, tag="say"):
    """Commit a secret word (M7)."""

    attempt: int
    word: str
    reason: Reason | None = None


class ChangeWord(Action, frozen=True, tag="change_word"):
    """Swap one's sealed word for another, while someone else's is still to come (M7)."""

    attempt: int
    word: str


class Guess(Action, frozen=True, tag="guess"):
    """Guess along with another pair, in private and for no points. A later guess replaces an earlier one."""

    attempt: int
    word: str


class Pass(Action, frozen=True, tag="pass"):
    """Say nothing (M11)."""

    attempt: int


class Appeal(Action, frozen=True, tag="appeal"):
    """Ask the table whether one's word matches another speaker's after all (M12)."""

    attempt: int
    other: Seat


class Vote(Action, frozen=True, tag="vote"):
    """Say whether the two words before the table count as a match (M12)."""

    step: int
    yes: bool


class PsychicLink(Action, frozen=True, tag="psychic_link"):
    """Join another pair's first attempt (M22). The word follows as `say`."""

    turn: int


class ClearMind(Action, frozen=True, tag="clear_mind"):
    """Swap these cards for new ones (M23)."""

    turn: int
    cards: Annotated[tuple[str, ...], Meta(max_length=6)]


class WaveOn(Action, frozen=True, tag="wave_on"):
    """Stop the table waiting for oneself (M24), or skip a pause for show."""

    step: int


class HoldOn(Action, frozen=True, tag="hold_on"):
    """Ask for longer, once, to make up one's mind about an ESP card (M24), or to guess along with bots."""

    step: int


class CountIn(Action, frozen=True, tag="count_in"):
    """Aloud: start the three-two-one."""

    attempt: int


class Record(Action, frozen=True, tag="record"):
    """Aloud: what the table heard."""

    attempt: int
    matched: Annotated[tuple[Seat, ...], Meta(max_length=3)] = ()
    """Who said the same word."""
    silent: bool = False
    """A partner said nothing (M11)."""
    spoke: Annotated[tuple[Seat, ...], Meta(max_length=3)] = ()
    """With `silent`: who did say a word, besides those who matched."""


class UndoRecord(Action, frozen=True, tag="undo_record"):
    """Aloud: take back the latest `Record`, to make it again."""

    step: int


MediumAction: TypeAlias = (
    PlayCard
    | Say
    | ChangeWord
    | Guess
    | Pass
    | Appeal
    | Vote
    | PsychicLink
    | ClearMind
    | WaveOn
    | HoldOn
    | CountIn
    | Record
    | UndoRecord
)
