"""What bots say in the chat. A remark is data, and each page puts it into its reader's language."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.bots.characters import Voice
from parlour.games.game import Seat
from parlour.games.mysterium.state import Cue

Grounds: TypeAlias = Literal["sure", "likely", "unsure", "look", "hunch", "last", "elsewhere"]
"""The first three say how far the bot trusts its `cues`. Without cues, the pictures only look alike, or nothing
speaks for any card, or only one card is left, or the likelier card fits another psychic's vision better."""


class Guess(Struct, frozen=True, tag="guess", tag_field="type", gc=False):
    """Why a bot chose this card."""

    card: str
    grounds: Grounds
    cues: tuple[Cue, ...] = ()
    voice: Voice = "agatha"


class Advice(Struct, frozen=True, tag="advice", tag_field="type", gc=False):
    """The card that a bot would choose for the seat that asked."""

    seat: Seat
    card: str
    grounds: Grounds
    cues: tuple[Cue, ...] = ()
    psychic: int | None = None
    """Which psychic it is for, by its place in the view."""


class Comment(Struct, frozen=True, tag="comment", tag_field="type", gc=False):
    """A word about the guess that a seat made in some hour."""

    seat: Seat
    card: str
    hour: int
    feeling: Literal["agree", "doubt", "praise", "right", "wrong"]
    """The first three are about a person's guess, and the last two about the bot's own."""
    voice: Voice


Remark: TypeAlias = Guess | Advice | Comment
