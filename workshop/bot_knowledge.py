"""Writes what Mysterium's bots know of the built-in deck: `python -m workshop.bot_knowledge`.

Run it after a repaint or a change of the labels in `workshop/deck/`. It needs the extra `sight`.
"""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import permutations, product
from typing import Any

import msgspec

from parlour.bots.characters import Facet
from parlour.bots.mysterium.knowledge import FILE, Knowledge, Tie
from parlour.bots.mysterium.looks import centre
from parlour.pictures import sight
from parlour.pictures.deck import FOLDER, built_in, built_in_ids
from workshop.painter.cards import RECIPES, all_cards

_STANDS_OUT = (100, 60, 30)
"""A main motif, a clear one and a detail, in per cent."""
_SUBJECT = 135
"""The first motif of a character, location or object, which is what a ghost most often hints at."""
_GLANCE = (145, 100, 62, 28)
_POINTS: dict[Facet, int] = {
    "things": 126,
    "creatures": 126,
    "people": 112,
    "nature": 105,
    "shapes": 105,
    "moods": 98,
    "materials": 77,
    "colours": 46,
}
"""For a motif that a dozen cards have. One that fewer have counts for more."""
_BROADER, _LINKED = 0.5, 0.33


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((RECIPES / f"{name}.toml").read_text(encoding="utf-8"))


def _graded(text: str, grades: Sequence[int]) -> dict[str, int]:
    return {word: grade for grade, part in zip(grades, text.split("|"), strict=True) for word in part.split()}


@cache
def facets() -> dict[str, Facet]:
    return {motif: facet for facet in _POINTS for motif in _read("motifs")[facet]}


def _implied(motif: str) -> Iterator[str]:
    """The motif, and then ever broader ones."""
    yield motif
    for broader in _read("motifs")[facets()[motif]][motif]:
        yield from _implied(broader)


def labels() -> dict[str, dict[str, int]]:
    found = {}
    for card in all_cards():
        motifs = found[card.id] = _graded(_read("labels")[card.slug], _STANDS_OUT)
        if card.kind != "vision":
            motifs[next(iter(motifs))] = _SUBJECT
    return found


def ties(labelled: Mapping[str, Mapping[str, int]]) -> dict[str, dict[str, Tie]]:
    cards_with = Counter(each for motifs in labelled.values() for each in {b for a in motifs for b in _implied(a)})
    linked = {pair for group in _read("motifs")["links"] for pair in permutations(group.split(), 2)}

    def worth(motif: str) -> float:
        return float(_POINTS[facets()[motif]] * (cards_with[motif] / 12) ** -0.25)

    def ways(seen: str, meant: str) -> Iterator[Tie]:
        for a, b in product(_implied(seen), _implied(meant)):
            if a == b:
                yield Tie(round(worth(a) * (1 if seen == meant == a else _BROADER)), facets()[a], a)
            elif (a, b) in linked:
                yield Tie(round(min(worth(a), worth(b)) * _LINKED), facets()[b], None)

    return {
        seen: {
            meant: max(found, key=lambda tie: tie.points) for meant in facets() if (found := list(ways(seen, meant)))
        }
        for seen in facets()
    }


def glances() -> dict[str, dict[str, int]]:
    ids = {card.slug: card.id for card in all_cards()}
    return {
        ids[vision]: {ids[card]: points for card, points in _graded(text, _GLANCE).items()}
        for vision, text in _read("glances").items()
    }


def looks() -> dict[str, bytes]:
    """Centred kind by kind, which takes out each kind's frame."""
    found: dict[str, bytes] = {}
    for ids in built_in_ids().values():
        embeddings = sight.embed([(FOLDER / built_in()[card].large).read_bytes() for card in ids])
        found |= centre(dict(zip(ids, embeddings, strict=True)))
    return found


if __name__ == "__main__":
    FILE.write_bytes(msgspec.msgpack.encode(Knowledge(labels(), ties(labels()), glances(), looks())))
