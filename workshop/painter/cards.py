"""Find the recipes, and paint each only when it has changed."""

import hashlib
import importlib
import io
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from workshop.painter.finish import paint
from workshop.painter.recipe import Kind, Recipe

RECIPES = Path(__file__).parents[1] / "deck"
EDITION = 1  # Raise it when a change to the painter alters pictures, so that none is taken from the cache.


@dataclass(frozen=True)
class Card:
    kind: Kind
    slug: str

    @property
    def id(self) -> str:
        return hashlib.sha256(f"{self.kind}/{self.slug}".encode()).hexdigest()[:8]

    @property
    def recipe(self) -> Recipe:
        recipe: Recipe = importlib.import_module(f"workshop.deck.{self.kind}s.{self.slug}").CARD
        return recipe

    def picture(self, cache: Path, resolution: int | None = None) -> Image.Image:
        resolution = resolution or self.kind.resolution
        file = cache / f"{self.id}-{EDITION}-{resolution}-{self.recipe.fingerprint()[:16]}.png"
        if not file.exists():
            encoded = io.BytesIO()
            paint(self.recipe, self.kind, self.slug, resolution).save(encoded, "PNG", compress_level=1)
            cache.mkdir(parents=True, exist_ok=True)
            for outdated in cache.glob(f"{self.id}-*-{resolution}-*.png"):
                outdated.unlink()
            unfinished = file.with_suffix(".part")
            unfinished.write_bytes(encoded.getvalue())
            unfinished.replace(file)
        with Image.open(file) as picture:
            return picture.convert("RGB")


def all_cards() -> list[Card]:
    return [Card(kind, file.stem) for kind in Kind for file in sorted((RECIPES / f"{kind}s").glob("[!_]*.py"))]


def cards_named(names: list[str]) -> list[Card]:
    """A name is a slug, or a folder such as "objects"."""
    cards, chosen = all_cards(), []
    for name in names:
        matches = [card for card in cards if name in (card.slug, f"{card.kind}s")]
        if not matches:
            raise LookupError(f"there is no recipe named {name!r}")
        chosen += matches
    return chosen
