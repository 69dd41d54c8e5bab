"""Reads what someone typed as words of a language, each with the real words that it may stand for."""

from functools import lru_cache
from typing import NamedTuple

from parlour.words.folding import is_symbol
from parlour.words.lexicon import Entry, Kind, Lexicon
from parlour.words.numbers import with_digits
from parlour.words.spelling import Rules

LONGEST_WORD = 30
_MOST_WORDS = 32
"""A phrase of more is read as one word, since looking for a part of a phrase takes quadratic time."""
_SHORTEST_PART = 4


class Word(NamedTuple):
    text: str
    kind: Kind
    forms: tuple[str, ...]
    """Its proper spellings, then their singulars and usual spellings."""
    is_coined: bool = False
    """Whether it is real only as a compound of two real words."""


class Phrase(NamedTuple):
    spelt: tuple[Word, ...]
    """Without a leading article or an added emoji."""
    counted: tuple[Word, ...]
    """The same, with English numbers as digits."""
    keys: frozenset[str]
    """Its spellings without spaces. Two phrases that share one are the same."""
    has_unknown: bool


class Reader:
    def __init__(self, rules: Rules, lexicon: Lexicon) -> None:
        self._rules, self._lexicon = rules, lexicon
        self.phrase = lru_cache(maxsize=4096)(self._phrase)
        self.word = lru_cache(maxsize=4096)(self._word)

    def _phrase(self, text: str) -> Phrase:
        written = self._rules.split(text)
        written = [word for word in written if not is_symbol(word)] or written
        whole = "".join(written)
        if len(written) > _MOST_WORDS or len(whole) > _MOST_WORDS * LONGEST_WORD:
            written = [whole]
        rest = self._without_article(written, text)
        spelt = tuple(map(self.word, rest))
        counted = tuple(map(self.word, with_digits(rest))) if self._rules.english_numbers else spelt
        keys = {*_keys(spelt), *_keys(counted)}
        if len(written) > 1:
            keys |= self._joined(written, has_article=rest != written)
        return Phrase(
            spelt, counted, frozenset(keys), any(word.kind is Kind.UNKNOWN or word.is_coined for word in spelt)
        )

    def _without_article(self, written: list[str], text: str) -> list[str]:
        """An article may be two words, as in DE L'EAU. The A of A-LIST is none."""
        for count in (2, 1):
            article = " ".join(written[:count])
            if len(written) > count and article in self._rules.articles and f"{article}-" not in text.lower():
                return written[count:]
        return written

    def _joined(self, written: list[str], has_article: bool) -> set[str]:
        """The keys of a phrase that its words don't give one by one."""
        first, *inner, last = written
        long_and, short_and = self._rules.ands[0], self._rules.ands[-1]
        keys = {first + "".join(short_and if word == long_and else word for word in inner) + last}
        whole = self.word("".join(written))
        if has_article and whole.kind is Kind.COMMON:
            return set()  # L'AGO is not LAGO.
        return keys | {whole.text, *(form for form in whole.forms if form.isdigit())}

    def _word(self, text: str) -> Word:
        plain = self._rules.plain(text)
        if not text.isalpha() or len(text) > LONGEST_WORD or self._rules.accents_matter:
            return Word(text, Kind.OTHER, (plain,))
        listed = self._lexicon.meant_by(text)
        if entries := listed or self._compound(text):
            forms = (*(entry.word for entry in entries), *(base for entry in entries for base in entry.bases))
            return Word(text, max(entry.kind for entry in entries), forms, is_coined=not listed)
        spellings = (
            text,
            self._rules.spelt_out(text),
            plain,
            *(self._rules.singulars(plain) if len(plain) > 3 else ()),
        )
        return Word(text, Kind.UNKNOWN, tuple(dict.fromkeys(spellings)))

    def _compound(self, text: str) -> list[Entry]:
        """A word that no dictionary has is real all the same if two common words make it, as in German."""
        for cut in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1) if self._rules.compounds else ():
            for tail in self._common(text[cut:]):
                for link in filter(text[:cut].endswith, self._rules.compounds):
                    for head in self._common(text[:cut].removesuffix(link)):
                        start = head.word + link
                        return [Entry(start + tail.word, Kind.COMMON, tuple(start + base for base in tail.bases))]
        return []

    def _common(self, part: str) -> list[Entry]:
        entries = self._lexicon.meant_by(part) if len(part) >= _SHORTEST_PART else []
        return [entry for entry in entries if entry.kind is Kind.COMMON]


def _keys(words: tuple[Word, ...]) -> set[str]:
    if not words:
        return set()
    *head, last = words
    starts = {"".join(word.forms[place] for word in head) for place in (0, -1)}
    return {start + form for start in starts for form in last.forms}
