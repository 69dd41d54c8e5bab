"""What is asked about a table outside its socket."""

from collections.abc import Container
from typing import Any

from msgspec import Struct

from parlour.pictures.deck import built_in
from parlour.table import seat_requests
from parlour.table.settings import typed_options
from parlour.table.state import Table


class Card(Struct):
    kind: str
    description: str
    small: str
    large: str
    width: int
    height: int
    built_in: bool
    """Then its id is the same on every server, and a page can look up its text in the reader's language."""


class ListedPack(Struct):
    id: str
    name: str
    counts: dict[str, int]
    key: str | None = None
    """For `use_deck`. A built-in pack has none."""
    language: str | None = None


def describe(table: Table, present: frozenset[int]) -> dict[str, Any]:
    """What anyone with the table's code may know."""
    return {
        "code": table.code,
        "game": table.game,
        "phase": table.phase,
        "locked": table.locked,
        "names": [member.name for member in table.members],
        "absent": [{"id": member.id, "name": member.name} for member in seat_requests.claimable(table, present)],
    }


def built_in_packs(table: Table) -> list[ListedPack]:
    return [
        ListedPack(pack.id, pack.name, {kind: len(cards) for kind, cards in pack.cards.items()})
        for pack in table.rules.packs(typed_options(table))
    ]


def built_in_cards(replaced: Container[str] = ()) -> dict[str, Card]:
    """The painted deck, but for the kinds that a table's own pictures have `replaced`."""
    cards = {}
    for card in built_in().values():
        if card.kind not in replaced:
            small, large = f"pictures/{card.small}", f"pictures/{card.large}"
            cards[card.id] = Card(card.kind, card.description, small, large, card.width, card.height, built_in=True)
    return cards
