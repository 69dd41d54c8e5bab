"""How visions are read. A psychic reads them so, and the ghost imagines that they will be."""

import math
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import TypeVar

from parlour.bots.mysterium.eye import Eye
from parlour.games.mysterium.state import Card, Psychic, Trio
from parlour.games.mysterium.view import PlayView

T = TypeVar("T")

SHARPNESS = 9.0
_FADING = 0.6
"""An older vision counts for less: it has misled once."""


def chances(scores: Mapping[T, float]) -> dict[T, float]:
    best = max(scores.values())
    weights = {option: math.exp(SHARPNESS * (score - best)) for option, score in scores.items()}
    total = sum(weights.values())
    return {option: weight / total for option, weight in weights.items()}


def likeliest(options: Mapping[T, float]) -> T:
    return max(options, key=options.__getitem__)


def candidates(view: PlayView, psychic: Psychic) -> list[Card]:
    """What was found has left the table, and what the ghost denied is ruled out."""
    return [card for card in view.table[len(psychic.found)] if card not in psychic.wrong]


def together(likenesses: Sequence[float]) -> float:
    """More cards say more, but each also gives more to misread."""
    return sum(likenesses) / math.sqrt(len(likenesses)) if likenesses else 0.0


def evidence(eye: Eye, visions: Sequence[Sequence[Card]], card: Card) -> float:
    return sum(
        _FADING**age * together([eye.likeness(shown, card) for shown in vision])
        for age, vision in enumerate(reversed(visions))
    )


def group_chances(
    likeness: Mapping[tuple[Card, Card], float], shown: Sequence[Card], groups: Sequence[Trio]
) -> list[float]:
    """Each final card stands for another of a group's three, and nobody is told which (Y16)."""

    def fit(group: Trio) -> float:
        orders = permutations(group, len(shown))
        return sum(
            math.exp(SHARPNESS * sum(map(likeness.__getitem__, zip(shown, order, strict=True)))) for order in orders
        )

    fits = [fit(group) for group in groups]
    return [one / sum(fits) for one in fits]


def best_pairing(
    likeness: Mapping[tuple[Card, Card], float], shown: Sequence[Card], group: Trio
) -> list[tuple[Card, Card]]:
    pairings = (list(zip(shown, order, strict=True)) for order in permutations(group, len(shown)))
    return max(pairings, key=lambda pairs: sum(map(likeness.__getitem__, pairs)))
