"""What bots say in the chat. A remark is data, and each page puts it into its reader's language."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.game import Seat

Grounds: TypeAlias = Literal["sure", "likely", "unsure", "look", "hunch", "last"]
"""The first three say how far the bot trusts its `cues`. Without cues, the pictures only look alike, or nothing
speaks for any card, or only one card is left."""


class Cue(Struct, frozen=True, gc=False):
    """A thing that a bot noticed in a vision."""

    seen: str
    meant: str | None = None
    """What it suggested in the card, where that is not the same thing."""

    @classmethod
    def of(cls, text: str) -> "Cue":
        """From one of the `cues` of a `reason`, which programs know as `key` or `anchor→ship`."""
        return cls(*text.split("→", 1))


class Guess(Struct, frozen=True, tag="guess", tag_field="type", gc=False):
    """Why a bot chose this card."""

    card: str
    grounds: Grounds
    cues: tuple[Cue, ...] = ()


class Advice(Struct, frozen=True, tag="advice", tag_field="type", gc=False):
    """The card that a bot would choose for the seat that asked."""

    seat: Seat
    card: str
    grounds: Grounds
    cues: tuple[Cue, ...] = ()
    psychic: int | None = None
    """Which psychic it is for, by its place in the view."""


Remark: TypeAlias = Guess | Advice
