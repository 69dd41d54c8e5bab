"""The built-in deck. Its pictures and `cards.json` lie in this package's folder, and the cards' names in `text/`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Literal

import msgspec

Kind = Literal["vision", "character", "location", "object"]
KINDS: tuple[Kind, ...] = ("vision", "character", "location", "object")
FOLDER = Path(__file__).parent


class Card(msgspec.Struct, frozen=True):
    """A card of the built-in deck. `small` and `large` name files in `FOLDER`; the size is the large one's."""

    id: str
    kind: Kind
    description: str
    small: str
    large: str
    width: int
    height: int


@cache
def built_in() -> Mapping[str, Card]:
    """Every card, by its id."""
    cards = msgspec.json.decode((FOLDER / "cards.json").read_bytes(), type=list[Card])
    return MappingProxyType({card.id: card for card in cards})


@cache
def built_in_ids() -> Mapping[str, tuple[str, ...]]:
    """The ids of each kind's cards."""
    cards = built_in().values()
    return MappingProxyType({kind: tuple(card.id for card in cards if card.kind == kind) for kind in KINDS})


@cache
def names() -> Mapping[str, str]:
    """The English name of each character, location and object, by its id."""
    text = msgspec.json.decode((FOLDER / "text" / "en.json").read_bytes(), type=dict[str, dict[str, str]])
    return MappingProxyType({card: entry["name"] for card, entry in text.items()})


def describe(card: str) -> dict[str, str]:
    """The `kind`, `name`, model-labelled `description` and picture's `path` of a built-in card, by its id in a view.

    A vision's name is empty. Raises `KeyError` for any other id.
    """
    found = built_in()[card]
    path = str(FOLDER / found.large)
    return {"kind": found.kind, "name": names().get(card, ""), "description": found.description, "path": path}
