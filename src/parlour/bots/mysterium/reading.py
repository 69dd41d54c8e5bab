"""How visions are read. A psychic reads them so, and the ghost imagines that they will be.

All of it is in whole numbers, and a tie goes to the earlier option, so that every machine decides alike.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, permutations
from math import isqrt
from typing import TypeVar

from parlour.bots.mysterium.eye import Eye
from parlour.games.mysterium.state import Card, Link, Psychic, Reason, Trio
from parlour.games.mysterium.view import PlayView

T = TypeVar("T")

PER_CENT = 100
CERTAIN = 100 * PER_CENT
"""A chance is counted in hundredths of a per cent."""
_ODDS = tuple(accumulate(range(1000), lambda odds, _: odds * 70 // 71, initial=2**29))
"""By the points that an option is behind the best. They halve with every 49."""
_FADING = 60
"""Per cent, for each hour of a vision's age: it has misled once."""


def odds(scores: Collection[int]) -> list[int]:
    best, last = max(scores), len(_ODDS) - 1
    return [_ODDS[best - score if best - score < last else last] for score in scores]


def shares(weights: Mapping[T, int]) -> dict[T, int]:
    total = sum(weights.values())
    return {option: CERTAIN * weight // total for option, weight in weights.items()}


def chances(scores: Mapping[T, int]) -> dict[T, int]:
    return shares(dict(zip(scores, odds(scores.values()), strict=True)))


def likeliest(options: Mapping[T, int]) -> T:
    return max(options, key=options.__getitem__)


def candidates(view: PlayView, psychic: Psychic) -> list[Card]:
    """What was found has left the table, and what the ghost denied is ruled out."""
    return [card for card in view.table[len(psychic.found)] if card not in psychic.wrong]


def dilution(cards: int) -> int:
    """What a vision's points are divided by, in per cent: more cards say more, but each gives more to misread."""
    return isqrt(2000 + 8000 * cards)


def evidence(eye: Eye, visions: Sequence[Sequence[Card]], card: Card) -> int:
    total = 0
    for vision in visions:
        points = sum([eye.likeness(shown, card) for shown in vision])
        total = total * _FADING // 100 + 100 * points // dilution(len(vision))
    return total


def given_others(own: Mapping[Card, int], others: Iterable[Mapping[Card, int]]) -> dict[Card, int]:
    """One psychic's chances, given that no card is two psychics' answer (Y3)."""
    taken: dict[frozenset[Card], int] = {frozenset(): 1}
    for theirs in others:
        before, taken = taken, defaultdict(int)
        for cards, weight in before.items():
            for card, chance in theirs.items():
                if card not in cards:
                    # However plain a vision seems, the ghost may have meant something else.
                    taken[cards | {card}] += weight * (chance + PER_CENT)
    free = {card: sum(weight for cards, weight in taken.items() if card not in cards) for card in own}
    return shares({card: (chance + 1) * free[card] for card, chance in own.items()})


def group_chances(
    likeness: Mapping[tuple[Card, Card], int], shown: Sequence[Card], groups: Sequence[Trio]
) -> list[int]:
    """Each final card stands for another of a group's three, and nobody is told which (Y16)."""
    scores = {
        (at, order): sum(map(likeness.__getitem__, zip(shown, order, strict=True)))
        for at, group in enumerate(groups)
        for order in permutations(group, len(shown))
    }
    fits = dict.fromkeys(range(len(groups)), 0)
    for (at, _), fit in zip(scores, odds(scores.values()), strict=True):
        fits[at] += fit
    return list(shares(fits).values())


def best_pairing(
    likeness: Mapping[tuple[Card, Card], int], shown: Sequence[Card], group: Trio
) -> list[tuple[Card, Card]]:
    pairings = (list(zip(shown, order, strict=True)) for order in permutations(group, len(shown)))
    return max(pairings, key=lambda pairs: sum(map(likeness.__getitem__, pairs)))


def reason_from(links: Sequence[Link], chance: int) -> Reason:
    cues = tuple(dict.fromkeys(cue.seen for link in links for cue in link.cues))
    code = "likeness" if cues else "look" if any(link.strength == "clear" for link in links) else "hunch"
    return Reason(code, cues, chance // PER_CENT / 100, tuple(links))
