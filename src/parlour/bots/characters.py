"""Who the bots are."""

from typing import Literal, NamedTuple, TypeAlias

Facet: TypeAlias = Literal["things", "creatures", "moods", "colours", "materials", "nature", "people", "shapes"]
Voice: TypeAlias = Literal["agatha", "barnaby", "cordelia", "dorian", "edith", "fergus", "gwendolyn", "horace"]


class Character(NamedTuple):
    voice: Voice
    notices: Facet
    """What it sees first in a picture."""
    bets_from: int
    """How sure it must be, in per cent, to play a token that it could keep."""


CHARACTERS = {
    "Agatha": Character("agatha", "things", 72),
    "Barnaby": Character("barnaby", "creatures", 50),
    "Cordelia": Character("cordelia", "moods", 56),
    "Dorian": Character("dorian", "colours", 68),
    "Edith": Character("edith", "materials", 84),
    "Fergus": Character("fergus", "nature", 76),
    "Gwendolyn": Character("gwendolyn", "people", 62),
    "Horace": Character("horace", "shapes", 90),
}
