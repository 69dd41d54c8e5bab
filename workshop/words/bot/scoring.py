"""How often the bot says the word of a model-labelled partner."""

from typing import NamedTuple

from parlour.words import same, suggest
from workshop.words.bot.texts import Pair


class Agreement(NamedTuple):
    first: float
    """The share of pairs where the partner's word is the bot's first."""
    first_five: float
    misses: list[tuple[Pair, str]]


def agreement(pairs: list[Pair], language: str) -> Agreement:
    ideas = [suggest(pair.a, pair.b, language=language)[:5] for pair in pairs]
    hits = [
        [same(word, pair.said, language=language) for word in words] for pair, words in zip(pairs, ideas, strict=True)
    ]
    misses = [(pair, words[0]) for pair, words, hit in zip(pairs, ideas, hits, strict=True) if not hit[0]]
    return Agreement(1 - len(misses) / len(pairs), sum(map(any, hits)) / len(pairs), misses)
