"""What the bots know of the built-in deck. `python -m workshop.bot_knowledge` rebuilds it."""

from functools import cache
from pathlib import Path

import msgspec

from parlour.bots.characters import Facet

FILE = Path(__file__).with_name("knowledge.msgpack")


class Tie(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """How a motif of a vision bears on a motif of a card."""

    points: int
    """When each is a main motif of its picture."""
    facet: Facet
    shared: str | None
    """What both are, as a crow and an owl are birds. Without that, one only brings the other to mind."""


class Knowledge(msgspec.Struct, frozen=True):
    labels: dict[str, dict[str, int]]
    """Each card's motifs, with how much each stands out, in per cent."""
    ties: dict[str, dict[str, Tie]]
    glances: dict[str, dict[str, int]]
    """The points of the cards that each vision brings to mind as a whole."""
    looks: dict[str, bytes]
    """What the image model sees in each card, as `looks.centre` gives it."""


@cache
def knowledge() -> Knowledge:
    return msgspec.msgpack.decode(FILE.read_bytes(), type=Knowledge)
