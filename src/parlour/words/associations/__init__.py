"""What a person would say between two cues, and why. `language` is the code of the table's language."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from parlour.words.associations.arithmetic import AMOUNTS, DOUBLING, UNIT, greatest
from parlour.words.associations.english import MEANING, POINT, SOURCES, English
from parlour.words.associations.tables import Relation, has_tables, load_tables
from parlour.words.associations.translated import Translated
from parlour.words.associations.vocabulary import LONGEST_TEXT, Cue
from parlour.words.language import ENGLISH, get_language

Link: TypeAlias = Literal["phrase", "association", "kind", "part", "similar", "weak", "unknown"]

MOST_IDEAS = 20
_WEAK = 22
"""Percent."""
_SAMPLE = 400
_BEST_LEVEL = 20 * DOUBLING
_PHRASES = {
    Relation.WORD_ENDS_COMPOUND: "{cue}{joined}",
    Relation.WORD_STARTS_COMPOUND: "{word}{joined}",
    Relation.WORD_ENDS_PHRASE: "{cue} {word}",
    Relation.WORD_STARTS_PHRASE: "{word} {cue}",
}


class Idea(NamedTuple):
    word: str
    score: int
    """Below the best idea's, so that it is 0 or less."""
    chance: float
    """That a person says it."""


class Connection(NamedTuple):
    """How a word is linked to one cue."""

    percent: int
    link: Link
    phrase: str = ""
    """The phrase or compound that they make."""
    reverse: bool = False
    """Whether the word is the kind or the part, and not the cue."""


@cache
def _ranker(language: str) -> English | Translated:
    if spoken(language) == ENGLISH:
        return _english()
    return Translated(load_tables(get_language(language)), _english())


@cache
def _english() -> English:
    return English(load_tables(get_language(ENGLISH)))


@cache
def spoken(language: str) -> str:
    """The language that bots speak at a table of this one."""
    return language if has_tables(get_language(language)) else ENGLISH


def warm(language: str = ENGLISH) -> None:
    """Load the data now, so that the first word doesn't wait for it."""
    get_language(language).warm()
    between("sun", "mooon", language=language)


@lru_cache(maxsize=2048)
def _understand(text: str, language: str) -> Cue:
    return _ranker(language).tables.vocabulary.understand(text)


@lru_cache(maxsize=512)
def between(
    a: str, b: str, banned: tuple[str, ...] = (), lean: int = 0, *, language: str = ENGLISH
) -> tuple[Idea, ...]:
    """The likeliest words between two cues, never none. No form of a cue or a banned word is among them.

    A positive `lean` favours words that are close to `b`, and a negative one those close to `a`. At 64, a word's pull
    toward one cue counts as much as its score.
    """
    ranker, judge = _ranker(language), get_language(language)
    vocabulary = ranker.tables.vocabulary
    banned = tuple(dict.fromkeys(text[:LONGEST_TEXT] for text in (a, b, *banned)))
    # Part of a phrase may be said (M10), but it makes a poor answer, so it goes with the other forms.
    parts = (vocabulary.find(word) for text in banned for word in judge.tokens(text))
    barred = (*(word for text in banned for word in _understand(text, language)), *(p for p in parts if p is not None))
    cues = _understand(a, language), _understand(b, language)
    places, scores = ranker.rank(*cues, barred, lean)

    tables = ranker.tables
    shared_facts = sorted(tables.facts_naming(cues[0]) & tables.facts_naming(cues[1]))
    names = {tables.facts[number].place: tables.facts[number].name for number in shared_facts}
    found: list[tuple[str, int]] = []
    for at in greatest(scores, len(scores)):
        word = names.get(places[at], vocabulary.words[places[at]])
        if not judge.is_banned(word, banned):
            found.append((word, int(scores[at])))
            if len(found) == MOST_IDEAS:
                break
    shares = chances([score for _, score in found], spare=_unlisted(scores, found[0][1]))
    return tuple(Idea(word, score - found[0][1], share) for (word, score), share in zip(found, shares, strict=True))


def _amount(score: int) -> int:
    return int(AMOUNTS[max(_BEST_LEVEL + score * DOUBLING // POINT, 0)])


def _unlisted(scores: Iterable[int], best: int) -> int:
    """The weight of the shortlisted words that are too far down to be ideas."""
    return sum(_amount(min(int(score) - best, 0)) for score in sorted(scores)[:-MOST_IDEAS])


def chances(scores: Sequence[int], focus: int = 100, spare: int = 0) -> list[float]:
    """The chances that scores stand for. A `focus` above 100 percent makes the likely words likelier still."""
    best = max(scores)
    amounts = [_amount((score - best) * focus // 100) for score in scores]
    total = sum(amounts) + spare
    return [amount / total for amount in amounts]


@lru_cache(maxsize=4096)
def bond(a: str, b: str, *, language: str = ENGLISH) -> int:
    """How well two cards go together, from 0 to 100: how sure the first ideas are, and how well they fit both."""
    total = 0
    for idea in between(a, b, language=language)[:3]:
        fit = min(connection(cue, idea.word, language=language).percent for cue in (a, b))
        total += math.isqrt(int(idea.chance * 10_000) // 3) * fit
    return total // 100


def connection(cue: str, word: str, *, language: str = ENGLISH) -> Connection:
    """How one of `between`'s words is linked to a cue, from the evidence that scored it."""
    ranker, parts = _ranker(language), _understand(cue, language)
    words, place = ranker.tables.vocabulary.words, _understand(word, language)[0]
    if not parts:
        return Connection(0, "unknown")
    percent = min(max(int(ranker.pull(parts)[place]) * 100 // 170, 0), 100)
    if percent < _WEAK:
        return Connection(percent, "weak")
    relation = ranker.tables.links("relations").of(parts[0]).get(place, 0) if len(parts) == 1 else 0
    if relation in _PHRASES:
        joined = (word if relation == Relation.WORD_ENDS_COMPOUND else words[parts[0]]).lower()
        phrase = _PHRASES[Relation(relation)].format(cue=words[parts[0]], word=word, joined=joined)
        return Connection(percent, "phrase", phrase)
    if relation:
        link: Link = "kind" if relation <= Relation.WORD_IS_KIND else "part"
        return Connection(percent, link, reverse=relation in (Relation.WORD_IS_KIND, Relation.WORD_IS_PART))
    if isinstance(ranker, English):
        evidence = ranker.evidence(parts)[:, place]
        if evidence[MEANING] >= UNIT // 2 and not evidence[: len(SOURCES) - 1].any():
            return Connection(percent, "similar")
    return Connection(percent, "association")


def fact(cues: Sequence[str], word: str, *, language: str = ENGLISH) -> str:
    """What one of `between`'s words is, in words that name a cue: "the red planet". Empty if the bot can't say."""
    tables, place = _ranker(language).tables, _understand(word, language)[0]
    first, second = (tables.facts_naming(_understand(cue, language)) for cue in cues)
    for numbers in (first & second, first | second):
        for number in sorted(numbers):
            if tables.facts[number].place == place and tables.facts[number].name == word:
                return tables.facts[number].text
    return ""


@lru_cache(maxsize=16_384)
def relatedness(a: str, b: str, *, language: str = ENGLISH) -> float:
    """How strongly two words suggest each other, from 0 to 1. It is 0 if one of them is unknown.

    It takes microseconds: only direct links and the two words' vectors are read.
    """
    ranker, tables = _ranker(language), _english().tables
    first, second = _understand(a, language), _understand(b, language)
    if isinstance(ranker, Translated):
        first, second = ranker.senses(first), ranker.senses(second)
    meanings, best = tables.arrays["meanings"], 0
    for x in first:
        for y in second:
            closeness = max(int(meanings[x].astype(np.int32) @ meanings[y]) // UNIT - 10, 0) * 100 // 90
            step = max(tables.links(name).of(cue).get(word, 0) for name in SOURCES for cue, word in ((x, y), (y, x)))
            best = max(best, 100 - (100 - closeness) * (100 - min(step, 80)) // 100)
    return min(best, 100) / 100


def known_share(words: Iterable[str], *, language: str = ENGLISH) -> float:
    """The share of these cards that bots understand without guessing. A long list is sampled evenly."""
    cards = list(words)
    sample = cards[:: 1 + len(cards) // _SAMPLE]
    return sum(is_known(card, language=language) for card in sample) / len(sample) if sample else 1.0


@lru_cache(maxsize=2048)
def is_known(card: str, *, language: str = ENGLISH) -> bool:
    """Whether bots understand a card, or most of its words, without guessing."""
    vocabulary = _ranker(language).tables.vocabulary
    words = vocabulary.language.tokens(card)
    long_words = [word for word in words if len(word) > 3] or words
    known = sum(vocabulary.find(word) is not None for word in long_words)
    return vocabulary.find(card) is not None or 2 * known > len(long_words)
