"""Finds the known words in whatever a partner said: a phrase, a name, a typo or an emoji."""

import heapq
import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import pairwise

from parlour.words.folding import tokens
from parlour.words.lexicon import Kind, look_up
from parlour.words.numbers import NAMES
from parlour.words.tables import tables
from parlour.words.typos import distance, is_typo

MOST_PARTS = 3
_MOST_TOKENS = 8
_MOST_COMPARED = 12
LONGEST_TEXT = 200
_ENDING = re.compile(r"(.{3,}?)(?:s|es|ing|ed|er|est|ly|y|ish|ness|less|ful)")


@lru_cache(maxsize=2048)
def understand(text: str) -> tuple[int, ...]:
    """The places of the known words that the text is made of. Empty if it means nothing to the bot."""
    words = [NAMES.get(word, word) for word in tokens(text[:LONGEST_TEXT])][-_MOST_TOKENS:]
    if (whole := known("".join(words))) is not None:
        return (whole,)
    places: list[int] = []
    while words:
        if len(words) > 1 and (pair := known(words[0] + words[1])) is not None and min(map(len, words[:2])) > 2:
            places.append(pair)
            del words[:2]
        else:
            places += _puzzle_out(words.pop(0))
    # An English phrase ends in its main word.
    return tuple(dict.fromkeys(places))[-MOST_PARTS:]


def known(word: str) -> int | None:
    """The place of a folded word, or of its singular or American spelling."""
    places = tables().places
    return next((places[form] for form in (word, *look_up(word).bases) if form in places), None)


def _puzzle_out(word: str) -> list[int]:
    if (place := known(word)) is not None:
        return [place]
    if len(word) < 4 or not (word.isascii() and word.isalpha()):
        return []
    kind = look_up(word).kind
    if kind is Kind.UNKNOWN:
        meant = _meant(word)
        halves = _halves(word)
        # SNOWDOG is two words and no typo of SNOWDROP, but ELEPHANTT is a typo.
        if meant and (not halves or distance(word, tables().words[meant[0]]) <= 3):
            return meant
        return halves or _stem(word)
    return _stem(word) or _halves(word) if kind is Kind.ENGLISH else _halves(word)


def _stem(word: str) -> list[int]:
    if not (match := _ENDING.fullmatch(word)):
        return []
    stem = match[1]
    guesses = (stem + "e", stem, stem[:-1] if stem[-1] == stem[-2] else stem, re.sub("i$", "y", stem))
    places = [place for guess in guesses if (place := known(guess)) is not None]
    return [place for place in places if place < tables().sayable][:1] or places[:1]


def _halves(word: str) -> list[int]:
    """The two everyday words of a made-up compound, as evenly cut as can be."""
    for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
        halves = [place for half in (word[:cut], word[cut:]) if (place := known(half)) is not None]
        if len(halves) == 2 and max(halves) < tables().sayable:
            return halves
    return []


def _meant(typo: str) -> list[int]:
    """The nearest known word, and of equally near ones the commonest."""
    data = tables()
    letters, pairs = set(typo), set(pairwise(typo))
    lengths = range(len(typo) - 2, len(typo) + 3)
    candidates = (entry for length in lengths for entry in _by_initial_and_length().get((typo[0], length), {}).items())
    # Comparing letters is quick, and leaves only a few words to compare in full.
    alike = ((word, place) for word, place in candidates if len(letters.symmetric_difference(word)) <= 3)
    closest = heapq.nsmallest(
        _MOST_COMPARED, alike, key=lambda entry: len(pairs.symmetric_difference(pairwise(entry[0])))
    )
    near = [
        (distance(form, word), -data.commonness[0, place] if place < data.sayable else 0, place)
        for word, place in closest
        for form in {typo, typo.removesuffix("s")}
        if is_typo(form, word)
    ]
    return [min(near)[2]] if near else []


@cache
def _by_initial_and_length() -> dict[tuple[str, int], dict[str, int]]:
    """Typos are aimed at everyday words, and at long ones."""
    groups: dict[tuple[str, int], dict[str, int]] = defaultdict(dict)
    data = tables()
    for word, place in data.places.items():
        if place < data.sayable or len(word) >= 7:
            groups[word[0], len(word)][word] = place
    return groups
