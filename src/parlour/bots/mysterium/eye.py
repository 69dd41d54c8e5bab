"""What a bot sees in common between a vision and a card: things, colours and moods, and the look of the whole."""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from parlour.pictures.deck import built_in
from parlour.pictures.embeddings import centred

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

KNOWLEDGE = Path(__file__).with_name("knowledge.msgpack")

WITH_PEOPLE = 0.15
WITH_BOTS = 1.0
"""How much an eye differs from the plain one. Bots share their tags, so with no difference they would be telepathic."""

_LOOK_WEIGHT = 0.8
_LOOK_ALONE_WEIGHT = 1.0
_WHIM_WEIGHT = 0.1
_MOST_CUES = 3


class Knowledge(msgspec.Struct):
    """Of the built-in deck. `python -m workshop.bot_knowledge` rebuilds it."""

    kin: dict[str, dict[str, float]]
    """For each tag, the other tags that it suggests, and how strongly."""
    sight: dict[str, bytes]
    """What the image model sees in each card."""


class Resemblance(NamedTuple):
    seen: str
    meant: str
    strength: float


@cache
def _knowledge() -> Knowledge:
    return msgspec.msgpack.decode(KNOWLEDGE.read_bytes(), type=Knowledge)


@cache
def _features() -> dict[str, dict[str, float]]:
    """Each card's tags. What many cards show hints at little, and a crowded card is no better a match for that."""
    deck = built_in()
    shown = Counter(tag for card in deck.values() for tag in card.tags)
    features = {}
    for card in deck.values():
        telling = {tag: weight * math.log(len(deck) / (3 + shown[tag])) ** 0.5 for tag, weight in card.tags.items()}
        size = math.hypot(*telling.values())
        features[card.id] = {tag: weight / size for tag, weight in telling.items()}
    return features


@lru_cache(maxsize=10_000)
def _resemblances(vision: str, card: str) -> tuple[Resemblance, ...]:
    """For each thing in the vision, what it best suggests in the card."""
    kin, shown = _knowledge().kin, _features().get(card, {})
    resemblances = []
    for seen, weight in _features().get(vision, {}).items():
        related = {**kin.get(seen, {}), seen: 1.0}
        found = [
            Resemblance(seen, meant, weight * related[meant] * shown[meant]) for meant in shown if meant in related
        ]
        if found:
            resemblances.append(max(found, key=lambda each: each.strength))
    return tuple(resemblances)


def _centred(sight: Mapping[str, bytes]) -> dict[str, NDArray[np.float32]]:
    return dict(zip(sight, centred(list(sight.values())), strict=True)) if sight else {}


@cache
def _built_in_looks() -> dict[str, NDArray[np.float32]]:
    """Centred kind by kind, which takes out each kind's frame."""
    sight = _knowledge().sight
    looks: dict[str, NDArray[np.float32]] = {}
    for kind in {card.kind for card in built_in().values()}:
        looks |= _centred({card.id: sight[card.id] for card in built_in().values() if card.kind == kind})
    return looks


@lru_cache(maxsize=8)
def _own_looks(sight: tuple[tuple[str, bytes], ...]) -> dict[str, NDArray[np.float32]]:
    return _centred(dict(sight))


_QUIRKS = tuple(NormalDist().inv_cdf((at + 0.5) / 251) for at in range(251))


def _quirk(seed: int, *about: str) -> float:
    # Strings hash differently in each process, and a tuple of numbers doesn't.
    return _QUIRKS[hash((seed, zlib.crc32(" ".join(about).encode()))) % len(_QUIRKS)]


def _noticed(seed: int, oddness: float, vision: str, card: str) -> list[Resemblance]:
    def attention(picture: str, tag: str) -> float:
        return max(0.0, 1 + oddness * _quirk(seed, picture, tag))

    return [
        Resemblance(seen, meant, strength * attention(vision, seen) * attention(card, meant))
        for seen, meant, strength in _resemblances(vision, card)
    ]


@lru_cache(maxsize=10_000)
def _details(seed: int, oddness: float, vision: str, card: str) -> float:
    whim = _WHIM_WEIGHT * oddness * _quirk(seed, vision, card)
    return sum(each.strength for each in _noticed(seed, oddness, vision, card)) + whim


@dataclass(frozen=True)
class Eye:
    """It makes much of some details and overlooks others, always the same ones."""

    seed: int
    oddness: float
    own: Mapping[str, NDArray[np.float32]]

    @classmethod
    def of(cls, seed: int, sight: Mapping[str, bytes] | None, *, with_bot: bool) -> Eye:
        return cls(seed, WITH_BOTS if with_bot else WITH_PEOPLE, _own_looks(tuple(sight.items())) if sight else {})

    def _look(self, vision: str, card: str) -> float:
        first, second = (self.own.get(one, _built_in_looks().get(one)) for one in (vision, card))
        if first is None or second is None:
            return 0.0
        tagged = vision in _features() and card in _features()
        return float(first @ second) * (_LOOK_WEIGHT if tagged else _LOOK_ALONE_WEIGHT)

    def likeness(self, vision: str, card: str) -> float:
        """About 0 for pictures with nothing in common, and 0.3 or more for a good hint."""
        return _details(self.seed, self.oddness, vision, card) + self._look(vision, card)

    def explain(self, pairs: Iterable[tuple[str, str]]) -> tuple[str, tuple[str, ...]]:
        """A reason's code and its cues, strongest first: `key`, or `anchor→ship` for one thing suggesting another."""
        strengths: dict[str, float] = {}
        look = 0.0
        for vision, card in pairs:
            look += self._look(vision, card)
            for seen, meant, strength in _noticed(self.seed, self.oddness, vision, card):
                cue = seen if seen == meant else f"{seen}→{meant}"
                strengths[cue] = strengths.get(cue, 0) + strength
        strongest = max(strengths.values(), default=0)
        cues: list[str] = []
        for cue in sorted(strengths, key=strengths.__getitem__, reverse=True):
            # A link is harder to follow than a shared thing, so it is named only when it counted for much.
            least = max(0.012, 0.15 * look, strongest * (0.8 if "→" in cue else 0.25))
            if strengths[cue] >= least and not any(set(cue.split("→")) & set(said.split("→")) for said in cues):
                cues.append(cue)
        return ("likeness" if cues else "look" if look > 0.04 else "hunch"), tuple(cues[:_MOST_CUES])
