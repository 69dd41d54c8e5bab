"""Why a bot said its word. It is as secret as the word, and its texts are in the language of the table's words."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

LONGEST_WORD = 60

Link: TypeAlias = Literal["phrase", "association", "kind", "part", "similar", "weak", "unknown"]
"""How a word ties to a cue: they make a phrase or compound, one calls the other to mind, one is a kind or a part of
the other, their meanings are close, they hardly tie, or the speaker doesn't know the cue."""


class CueLink(Struct, frozen=True, gc=False, omit_defaults=True):
    score: Annotated[float, Meta(ge=0, le=1)]
    link: Link
    phrase: Annotated[str, Meta(max_length=LONGEST_WORD)] = ""
    """The phrase or compound that they make."""
    reverse: bool = False
    """Whether the word is the kind or the part, and not the cue."""


class Fact(Struct, frozen=True, gc=False):
    """What the word is, in words that name a cue: MARS is "the red planet"."""

    text: Annotated[str, Meta(max_length=2 * LONGEST_WORD)]
    language: Annotated[str, Meta(max_length=16)]


class Reason(Struct, frozen=True, gc=False):
    ties: tuple[CueLink, CueLink]
    """To each cue, in the prompt's order."""
    runners_up: Annotated[tuple[Annotated[str, Meta(max_length=LONGEST_WORD)], ...], Meta(max_length=3)] = ()
    fact: Fact | None = None
