"""Picture decks: the built-in one, people's own, and what a picture shows."""

from parlour.pictures.deck import describe
from parlour.pictures.sight import likeness

__all__ = ["describe", "likeness"]
