"""What a mode is to a client, and to the table."""

import datetime
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

CASES = 12


class Daily(Struct, frozen=True, tag_field="type", tag="daily", forbid_unknown_fields=True, gc=False):
    """Today's séance. The date is the player's own, so the table takes any."""

    date: datetime.date


class Case(Struct, frozen=True, tag_field="type", tag="case", forbid_unknown_fields=True, gc=False):
    """One night of the story."""

    number: Annotated[int, Meta(ge=1, le=CASES)]
    tries: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """How often the player has finished it. An ending shows the answers, so the next try gets another deal."""


Mode: TypeAlias = Daily | Case


class Result(Struct, frozen=True, gc=False):
    marks: tuple[int, ...] = ()
    """For today's séance, the tries that each pair or card took, and then the vote. 0 is one that was missed."""
    score: int = 0
    """For today's séance: the points in Medium, and in Mysterium the hours that a win took."""
    candles: int = 0
    """For a case: from 1 to 3, or none if it was lost."""


class ModeView(Struct, frozen=True, gc=False):
    of: Mode
    cast: tuple[str, ...]
    """The witness and the scene that open a case. Neither is dealt, so the cards never contradict the story."""
    par: int | None
    """A case that is won by this hour earns three candles, and in the next hour two."""
    result: Result | None


class Programme(Struct, frozen=True):
    """How a mode's game is set up. The person has the first seat, and bots have the others."""

    bots: tuple[str, ...]
    """Their names, which give them their characters."""
    options: dict[str, Any]
    leads: bool = False
    """Whether the person is the ghost."""
    cast: tuple[str, ...] = ()
    par: int | None = None

    @property
    def players(self) -> int:
        return 1 + len(self.bots)
