"""What a bot sees in common between a vision and a card: their motifs, and the look of the whole.

Likeness is counted in whole points. A fair hint has about 230, and an obvious one 380.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2s
from operator import attrgetter
from typing import NamedTuple

from parlour.bots.bot import BotContext
from parlour.bots.characters import Facet
from parlour.bots.mysterium import looks
from parlour.bots.mysterium.knowledge import Tie, knowledge
from parlour.games.mysterium.state import Card, Cue, Link

_FAVOURITE = 130
"""Per cent, for the facet that the bot notices first."""
_FURTHER = 85
"""Per cent, for each match against the one before."""
_LOOK, _LOOK_ALONE = 170, 640
"""The points of a cosine of 1, between labelled pictures and between others."""
_UTMOST, _HALFWAY = 640, 270
_WHIM = 135
"""The standard deviation of a blurred eye's errors."""
_CLEAR = 80
_SLIGHT = 30
"""A motif that stands out no more than this is a detail."""
_PLAIN_IN_DETAIL = ("things", "creatures", "nature")
"""A small key is still a key, while a trace of a mood or a colour is a matter of opinion."""


class Match(NamedTuple):
    points: int
    seen: str
    meant: str
    tie: Tie
    is_plain: bool

    @property
    def cue(self) -> Cue:
        return Cue(self.tie.shared) if self.tie.shared else Cue(self.seen, self.meant)


def _matches(vision: Card, card: Card, notices: Facet | None) -> list[Match]:
    """Pairs of motifs, the strongest first. No motif is in two of them."""
    known, found = knowledge(), []
    shown = known.labels.get(card, {})
    for seen, in_vision in known.labels.get(vision, {}).items():
        for meant, tie in known.ties[seen].items():
            if meant in shown:
                points = tie.points * in_vision * shown[meant] * (_FAVOURITE if tie.facet == notices else 100) // 100**3
                is_slight = min(in_vision, shown[meant]) <= _SLIGHT
                is_plain = not is_slight or (tie.shared is not None and tie.facet in _PLAIN_IN_DETAIL)
                found.append(Match(points, seen, meant, tie, is_plain))
    matches: list[Match] = []
    for match in sorted(found, key=attrgetter("points"), reverse=True):
        if all(match.seen != each.seen and match.meant != each.meant for each in matches):
            matches.append(match)
    return matches


@lru_cache(maxsize=30_000)
def _labelled_points(vision: Card, card: Card, notices: Facet | None) -> int:
    known, motifs = knowledge(), 0
    for match in reversed(_matches(vision, card, notices)):
        motifs = match.points + motifs * _FURTHER // 100
    look = _LOOK * looks.cosine(known.looks[vision], known.looks[card]) // 1000
    return motifs + known.glances.get(vision, {}).get(card, 0) + look


@lru_cache(maxsize=8)
def _own_looks(sight: tuple[tuple[Card, bytes], ...]) -> dict[Card, bytes]:
    return looks.centre(dict(sight))


@lru_cache(maxsize=20_000)
def _whim(seed: int, vision: Card, card: Card) -> int:
    """The sum of four random bytes is nearly normal, with a mean of 510 and a deviation of 148."""
    return (sum(blake2s(f"{seed} {vision} {card}".encode(), digest_size=4).digest()) - 510) * _WHIM // 148


@dataclass(frozen=True)
class Eye:
    notices: Facet | None
    own: Mapping[Card, bytes]
    """The looks of the table's own pictures."""
    blur: int | None
    """The seed of its errors. Bots share their labels, so one that read another without errors would be telepathic."""

    @classmethod
    def of_ghost(cls, context: BotContext) -> "Eye":
        """It has no character, so a deal's visions are the same whichever bot gives them."""
        return cls(None, _own_looks(tuple(context.sight.items())) if context.sight else {}, None)

    @classmethod
    def of_psychic(cls, context: BotContext, *, blurred: bool = False) -> "Eye":
        return cls(context.character.notices, cls.of_ghost(context).own, context.eye if blurred else None)

    def likeness(self, vision: Card, card: Card) -> int:
        """It levels off, so a card that each of two visions touches beats one that a single vision hits harder."""
        points = self._points(vision, card)
        levelled = _UTMOST * points // (points + _HALFWAY) if points > 0 else points
        return levelled + (0 if self.blur is None else _whim(self.blur, vision, card))

    def _points(self, vision: Card, card: Card) -> int:
        built_in = knowledge().looks
        if vision in built_in and card in built_in:
            return _labelled_points(vision, card, self.notices)
        first, second = (self.own.get(one) or built_in.get(one) for one in (vision, card))
        return _LOOK_ALONE * looks.cosine(first, second) // 1000 if first and second else 0

    def link(self, vision: Card, card: Card) -> Link:
        """Names only what anyone can see in both: one or two shared motifs, or else one that suggests another."""
        is_clear = self._points(vision, card) >= _CLEAR
        plain = [match for match in _matches(vision, card, self.notices) if match.is_plain]
        shared = [match for match in plain if match.tie.shared]
        if is_clear and plain and (not shared or plain[0].points > 2 * shared[0].points):
            cues: tuple[Cue, ...] = (plain[0].cue,)
        else:
            cues = tuple(dict.fromkeys(match.cue for match in shared[:2] if 3 * match.points >= shared[0].points))
        if not cues and vision in knowledge().labels and card in knowledge().labels:
            is_clear = False
        return Link(vision, card, "clear" if is_clear else "faint", cues)
