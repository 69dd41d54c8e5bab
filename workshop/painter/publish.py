"""Write the deck that ships: two WebP files a card, and the list of cards."""

import hashlib
import io
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeAlias

from PIL import Image

from workshop.painter.cards import Card

DECK = Path(__file__).parents[2] / "src" / "parlour" / "pictures" / "deck"
INDEX = "cards.json"
SMALL_SIDE = 240
_LARGE_BUDGET, _SMALL_BUDGET = 130_000, 18_000  # Bytes. Most cards need less, and the deck stays under 30 MB.

Entry: TypeAlias = dict[str, Any]


def publish(card: Card, deck: Path, cache: Path) -> Entry:
    """Write one card's pictures and return its entry for the index."""
    try:
        large = card.picture(cache)
    except Exception as error:
        error.add_note(f"The card is the {card.kind} {card.slug}.")
        raise
    shrink = SMALL_SIDE / min(large.size)
    small = large.resize((round(large.width * shrink), round(large.height * shrink)), Image.Resampling.LANCZOS)
    return {
        "id": card.id,
        "kind": str(card.kind),
        "description": card.recipe.description,
        "small": _write_webp(small, deck, _SMALL_BUDGET),
        "large": _write_webp(large, deck, _LARGE_BUDGET),
        "width": large.width,
        "height": large.height,
    }


def read_index(deck: Path) -> list[Entry]:
    index = deck / INDEX
    return json.loads(index.read_text(encoding="utf-8")) if index.exists() else []


def write_index(deck: Path, painted: Iterable[Entry], cards: Iterable[Card]) -> list[Entry]:
    """Merge new entries into the index, and remove cards without a recipe and pictures without a card."""
    by_id = {entry["id"]: entry for entry in [*read_index(deck), *painted]}
    entries = [by_id[card_id] for card_id in sorted(card.id for card in cards) if card_id in by_id]
    (deck / INDEX).write_text(json.dumps(entries, indent=1, ensure_ascii=False) + "\n", encoding="utf-8", newline="\n")
    in_use = {entry[size] for entry in entries for size in ("small", "large")}
    for file in deck.glob("*.webp"):
        if file.name not in in_use:
            file.unlink()
    return entries


def _write_webp(picture: Image.Image, deck: Path, budget: int) -> str:
    for quality in range(84, 40, -6):
        encoded = io.BytesIO()
        picture.save(encoded, "WEBP", quality=quality)
        if encoded.tell() <= budget:
            break
    name = f"{hashlib.sha256(encoded.getvalue()).hexdigest()[:16]}.webp"
    deck.mkdir(parents=True, exist_ok=True)
    (deck / name).write_bytes(encoded.getvalue())
    return name
