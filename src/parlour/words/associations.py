"""What a person would say between two cues, and why."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

import numpy as np

from parlour.words import blend, judge
from parlour.words.cues import LONGEST_TEXT, known, understand
from parlour.words.folding import tokens
from parlour.words.numbers import NAMES
from parlour.words.tables import Floats, Relation, tables

Link: TypeAlias = Literal["phrase", "association", "kind", "part", "similar", "weak", "unknown"]

MOST_IDEAS = 20
_WEAK = 0.3
_SAMPLE = 400


@dataclass(frozen=True, slots=True)
class Idea:
    word: str
    chance: float
    """That a person says it."""


@dataclass(frozen=True, slots=True)
class Tie:
    strength: float
    """From 0 to 1."""
    link: Link


def warm() -> None:
    """Load the data now, so that the first word doesn't wait for it."""
    judge.warm()
    between("sun", "mooon")


@lru_cache(maxsize=512)
def between(a: str, b: str, banned: tuple[str, ...] = (), lean: float = 0) -> tuple[Idea, ...]:
    """The likeliest words between two cues, never none. No form of a cue or a banned word is among them.

    A positive `lean` favours words that are close to `b`, and a negative one those close to `a`.
    """
    data = tables()
    scores = _scores(understand(a), understand(b), lean)
    banned = tuple(dict.fromkeys(text[:LONGEST_TEXT] for text in (a, b, *banned)))
    for text in banned:
        # Part of a phrase may be said (M10), but it makes a poor answer, so it goes with the other forms.
        parts = (known(word) for word in tokens(text))
        for word in {*understand(text), *(part for part in parts if part is not None)}:
            scores[data.family.row(word) > 0] = -np.inf
    chances = np.exp(scores - scores.max())
    chances /= chances.sum()
    ideas: list[Idea] = []
    for place in np.argsort(-chances):
        if not judge.is_banned(word := data.words[place], banned):
            ideas.append(Idea(word, float(chances[place])))
            if len(ideas) == MOST_IDEAS:
                break
    return tuple(ideas)


def _scores(a: tuple[int, ...], b: tuple[int, ...], lean: float) -> Floats:
    if not a and not b:
        return np.array(tables().commonness[blend.COMMONNESS.index("in_lists")])
    first, second = blend.profile(a or b), blend.profile(b or a)
    scores = blend.scores(first, second)
    if not (a and b):
        scores /= 2  # One cue was counted twice.
    elif lean:
        scores += lean * (second.pull - first.pull)
    return scores


@lru_cache(maxsize=4096)
def bond(a: str, b: str) -> float:
    """How well two cards go together, from 0 to 1: how sure the first ideas are, and how well they fit both."""
    fits = ((idea.chance, min(tie(a, idea.word).strength, tie(b, idea.word).strength)) for idea in between(a, b)[:3])
    return sum(math.sqrt(chance) * fit for chance, fit in fits) / math.sqrt(3)


def tie(cue: str, word: str) -> Tie:
    """How one of `between`'s words ties to a cue, from the evidence that scored it."""
    data = tables()
    parts, place = understand(cue), data.places["".join(tokens(word))]
    if not parts:
        return Tie(0, "unknown")
    profile = blend.profile(parts)
    strength = _strength(float(profile.pull[place]))
    relation = data.relations.row(parts[-1])[place]
    if relation == Relation.PHRASE and strength >= _WEAK:
        return Tie(strength, "phrase")
    if relation == Relation.KIND or relation == Relation.PART:
        return Tie(strength, "kind" if relation == Relation.KIND else "part")
    if strength < _WEAK:
        return Tie(strength, "weak")
    is_listed = profile["lists"][place] + profile["edinburgh"][place] > 0
    return Tie(strength, "association" if is_listed or profile["meaning"][place] < 2 else "similar")


def _strength(pull: float) -> float:
    """The blend's score for one cue, on a scale where unrelated words are near 0 and the first to mind near 1."""
    return round(float(np.clip((pull - 0.6) / 5.5, 0, 1)), 2)


@lru_cache(maxsize=16_384)
def relatedness(a: str, b: str) -> float:
    """How strongly two words suggest each other, from 0 to 1. It is 0 if one of them is unknown.

    It takes microseconds: only direct links and the two words' vectors are read.
    """
    data = tables()
    best = 0.0
    for x in understand(a):
        for y in understand(b):
            closeness = max(0.0, float(data.meanings[x] @ data.meanings[y]) - 0.1) / 0.9
            step = max(_step(x, y), _step(y, x))
            best = max(best, 1 - (1 - closeness) * (1 - min(0.8, np.log1p(step / 0.003) / 5)))
    return round(float(np.clip(best, 0, 1)), 2)


def _step(cue: int, word: int) -> float:
    data = tables()
    if word >= data.sayable:
        return 0
    return sum(float(links.row(cue)[word]) for links in (data.lists, data.edinburgh, data.dictionary))


def known_share(words: Iterable[str]) -> float:
    """The share of these cards that bots understand without guessing. A long list is sampled evenly."""
    cards = list(words)
    sample = cards[:: 1 + len(cards) // _SAMPLE]
    return sum(map(is_known, sample)) / len(sample) if sample else 1.0


@lru_cache(maxsize=2048)
def is_known(card: str) -> bool:
    """Whether bots understand a card, or most of its words, without guessing."""
    words = [NAMES.get(word, word) for word in tokens(card)]
    long_words = [word for word in words if len(word) > 3] or words
    return known("".join(words)) is not None or 2 * sum(known(word) is not None for word in long_words) > len(
        long_words
    )
