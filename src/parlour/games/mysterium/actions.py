"""What the ghost and the psychics can do. Each action names its moment, so that a late or repeated one misses."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from parlour.games.game import Action
from parlour.games.mysterium.numbers import HAND_SIZE
from parlour.games.mysterium.state import CardId, Reason

FromHand = Annotated[tuple[CardId, ...], Meta(max_length=HAND_SIZE)]
Note = Annotated[str, Meta(max_length=200)]


class GiveVision(Action, frozen=True, tag="give_vision"):
    """Ghost: hand cards to a psychic (Y7). The note and the reason stay secret until the game is over."""

    hour: int
    psychic: int
    cards: FromHand
    note: Note = ""
    reason: Reason | None = None


class SpendCrow(Action, frozen=True, tag="spend_crow"):
    """Ghost: swap cards for new ones (Y8). `crow` is the view's `crows_used`."""

    crow: int
    cards: FromHand


class Knock(Action, frozen=True, tag="knock"):
    """A human ghost: once for yes, twice for no (Y6). `knock` is the view's `knocks`."""

    knock: int
    times: Literal[1, 2]


class PlacePawn(Action, frozen=True, tag="place_pawn"):
    """Guess a card for one's own psychic, or change the guess (Y9)."""

    hour: int
    psychic: int
    card: CardId
    reason: Reason | None = None


class PlaceToken(Action, frozen=True, tag="place_token"):
    """Put a token on the pawn of `psychic`, which stands on `card`; or with `None` take it back (Y10)."""

    hour: int
    psychic: int
    card: CardId
    agrees: bool | None


class Ready(Action, frozen=True, tag="ready"):
    """Say that the hour may end, for all one's psychics, once the last vision is given (Y9)."""

    hour: int
    ready: bool = True


class GiveVerdict(Action, frozen=True, tag="give_verdict"):
    """Ghost: answer one psychic, or with `None` all who still wait (Y11)."""

    hour: int
    psychic: int | None = None


class ChooseCulprit(Action, frozen=True, tag="choose_culprit"):
    """Ghost: a group, and a card each for its character, location and object (Y16)."""

    group: int
    cards: FromHand
    note: Note = ""
    reason: Reason | None = None


class CastVote(Action, frozen=True, tag="cast_vote"):
    """Choose a group: once and in secret (Y17), or with two or three players openly (Y23)."""

    group: int
    reason: Reason | None = None


class GiveWay(Action, frozen=True, tag="give_way"):
    """Either of two players who differ: let the other's choice stand (Y23)."""


class LastCall(Action, frozen=True, tag="last_call"):
    """Either of two people who differ: start the timer, after which the elder's choice stands (Y23)."""


GhostAction: TypeAlias = GiveVision | SpendCrow | Knock | GiveVerdict | ChooseCulprit
PlayAction: TypeAlias = GhostAction | PlacePawn | PlaceToken | Ready | CastVote | GiveWay | LastCall
