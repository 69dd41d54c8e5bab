"""What a blind viewer sees in each card, and how well that ties the visions to the other kinds."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from parlour.pictures.contact_sheets import draw
from parlour.pictures.deck import KINDS, built_in

SEEN = Path(__file__).with_name("seen.json")
_COMMON = 0.1
"""A word that is said of more than this share of the cards hints at nothing, and is left out."""


class Seen(TypedDict):
    sentence: str
    words: list[str]


def draw_sheets(cards: Sequence[str], folder: Path) -> None:
    """Cards are labelled with their ids, which tell nothing."""
    for kind in KINDS:
        ids = sorted(card for card in cards if built_in()[card].kind == kind)
        across = 2 if kind == "location" else 3
        for first in range(0, len(ids), 2 * across):
            rows = [ids[at : at + across] for at in (first, first + across)]
            height = 620 if kind in ("vision", "character") else 460
            draw([{card: card for card in row} for row in rows if row], height, folder / f"{kind}-{first:03}.png")


def seen() -> dict[str, Seen]:
    return json.loads(SEEN.read_text(encoding="utf-8"))  # type: ignore[no-any-return]


def links() -> dict[str, dict[str, int]]:
    """For each card that has words, with how many cards of each other kind it shares a telling one."""
    said = {card: answer["words"] for card, answer in seen().items()}
    deck, words = {card: built_in()[card] for card in said}, {card: set(some) for card, some in said.items()}
    counts = Counter(word for some in words.values() for word in some)
    telling = {card: {word for word in words[card] if counts[word] <= _COMMON * len(built_in())} for card in deck}
    return {
        card.id: {
            kind: sum(bool(telling[card.id] & telling[other.id]) for other in deck.values() if other.kind == kind)
            for kind in KINDS
            if (kind == "vision") != (card.kind == "vision")
        }
        for card in deck.values()
    }
