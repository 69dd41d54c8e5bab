"""How a language is written, as its `language.toml` says."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from parlour.words import folding


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    """What its speakers call it."""
    headings: tuple[str, ...] = ()
    """What a sheet's column of words may be called, in lower case."""
    articles: tuple[str, ...] = ()
    """Forgiven at the start of a phrase."""
    elision: bool = False
    """Whether an apostrophe ends a word, as in l'eau."""
    ands: tuple[str, ...] = ("&",)
    """The word that & stands for, then its short forms."""
    letters: dict[str, str] = {}
    """Letters that are always read as others."""
    accents_matter: bool = False
    """If so, no accent is ever forgiven. Otherwise one counts only where the lexicon has a word for each spelling."""
    typed_as: dict[str, str] = {}
    """What people type for a letter that their keyboard lacks, beyond leaving its accent out."""
    dotless_i: bool = False
    """Whether I is the capital of ı, where either of two words has a letter that only Turkish has."""
    sounds: dict[str, str] = {}
    """Spellings of one sound, without accents. Writing one for the other is no slip."""
    plurals: tuple[tuple[str, str], ...] = ()
    """A pattern that finds a plural's ending, and what the singular has there."""
    compounds: tuple[str, ...] = ()
    """What may stand between two words that are written as one. Empty if the language doesn't coin such words."""
    english_numbers: bool = False
    """Whether `numbers.py` reads its number words. Other languages have theirs in the lexicon."""
    build: dict[str, Any] = {}
    """For the lexicon's builder."""

    def split(self, text: str) -> list[str]:
        """The words of a phrase in lower case, with their accents."""
        words = folding.split(text, apostrophe=" " * self.elision, ampersand=self.ands[0])
        return [_replaced(word, self.letters) for word in words]

    def plain(self, word: str) -> str:
        """One of `split`'s words without the marks that may be left out."""
        return word if self.accents_matter else folding.plain(word)

    def spelt_out(self, word: str) -> str:
        """KAESE for KÄSE."""
        return _replaced(word, self.typed_as)

    def key(self, word: str) -> str:
        """The same for all ways to type a word, such as KÄSE, KAESE and KASE, and for a few other words."""
        word = self.plain(word)
        for letter, typed in self.typed_as.items():
            word = word.replace(typed, folding.plain(letter))
        return word

    def as_heard(self, word: str) -> str:
        """A word as it is compared with a misspelling."""
        return _replaced(self.key(word), self.sounds)

    def singulars(self, word: str) -> list[str]:
        """What the word would be the regular plural of."""
        guesses = (re.sub(ending, singular, word) for ending, singular in self.plurals)
        return list(dict.fromkeys(guess for guess in guesses if guess != word))


def _replaced(word: str, replacements: Mapping[str, str]) -> str:
    for old, new in replacements.items():
        word = word.replace(old, new)
    return word
