"""The words that a bot knows, and how it finds them in whatever a partner said: a phrase, a typo or an emoji."""

import heapq
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from parlour.words.language import Language

Cue = tuple[int, ...]
"""The places of the known words that a text is made of."""
LONGEST_TEXT = 200
_MOST_PARTS = 3
_MOST_TOKENS = 8
_MOST_COMPARED = 8
_LONGEST_WORD = 30
_LONGEST_ENDING = 4


@dataclass(frozen=True, eq=False)
class Vocabulary:
    language: Language
    words: list[str]
    """As they are written. The sayable ones come first, and the commonest of them first."""
    places: dict[str, int]
    """By spelling in lower case, and by folded spelling without spaces. An emoji has the place of its name."""
    sayable: int

    def find(self, text: str) -> int | None:
        """The place of a word or a set phrase, or of its singular or its other spelling."""
        for key in (text.lower(), "".join(self.language.tokens(text))):
            if key in self.places:
                return self.places[key]
        return min((self.places[key] for key in self.language.spellings(text) if key in self.places), default=None)

    def understand(self, text: str) -> Cue:
        """The known words in a text, by guessing if need be. Empty if it means nothing to the bot."""
        if (whole := self.find(text[:LONGEST_TEXT])) is not None:
            return (whole,)
        words = self.language.tokens(text[:LONGEST_TEXT])[-_MOST_TOKENS:]
        places: list[int] = []
        while words:
            is_long = len(words) > 1 and min(map(len, words[:2])) > 2
            if is_long and (pair := self.find(words[0] + words[1])) is not None:
                places.append(pair)
                del words[:2]
            else:
                places += self._puzzle_out(words.pop(0))
        return tuple(dict.fromkeys(places))[-_MOST_PARTS:]

    def _puzzle_out(self, word: str) -> list[int]:
        if (place := self.find(word)) is not None:
            return [place]
        if not (4 <= len(word) <= _LONGEST_WORD and word.isalpha()):
            return []
        # SNOWDOG is two words and no typo of SNOWDROP.
        return self._halves(word, shortest=4) or self._meant(word) or self._stem(word) or self._halves(word, shortest=3)

    def _halves(self, word: str, shortest: int) -> list[int]:
        """The two everyday words of a made-up compound, as evenly cut as can be."""
        for cut in sorted(range(shortest, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
            halves = [place for half in (word[:cut], word[cut:]) if (place := self.find(half)) is not None]
            if len(halves) == 2 and max(halves) < self.sayable:
                return halves
        return []

    def _stem(self, word: str) -> list[int]:
        """The word that is left without an ending: JUMP in JUMPED, BAKE in BAKED."""
        stems = (word[:end] for end in range(len(word) - 1, max(3, len(word) - _LONGEST_ENDING - 1), -1))
        places = (self.places.get(form, self.sayable) for stem in stems for form in (stem, stem + "e"))
        return [place for place in places if place < self.sayable][:1]

    def _meant(self, typo: str) -> list[int]:
        """The most alike of the known words that the judge takes it for a misspelling of."""
        letters, pairs = set(typo), set(pairwise(typo))
        lengths = range(len(typo) - 2, len(typo) + 3)
        words = (word for length in lengths for word in self._by_initial_and_length.get((typo[0], length), ()))
        # Comparing letters is quick, and leaves only a few words to compare in full.
        alike = (word for word in words if len(letters.symmetric_difference(word)) <= 3)
        unlikeness = ((len(pairs.symmetric_difference(pairwise(word))), self.places[word], word) for word in alike)
        closest = heapq.nsmallest(_MOST_COMPARED, unlikeness)
        return next(([place] for _, place, word in closest if self.language.same(typo, word)), [])

    @cached_property
    def _by_initial_and_length(self) -> dict[tuple[str, int], list[str]]:
        """Typos are aimed at everyday words, and at long ones."""
        groups = defaultdict(list)
        for word, place in self.places.items():
            if place < self.sayable or len(word) >= 7:
                groups[word[0], len(word)].append(word)
        return groups
