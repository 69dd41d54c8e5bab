"""The judge: whether two words match (M12), and whether a word may be said (M10).

It forgives how a word was written, and never merges two different real words: those are for the table to decide.
"""

from collections.abc import Iterable
from functools import lru_cache
from heapq import nsmallest
from itertools import pairwise

from parlour.words import typos
from parlour.words.folding import accents_clash, plain, tidy
from parlour.words.lexicon import Kind, Lexicon
from parlour.words.phrases import LONGEST_WORD, Phrase, Reader, Word
from parlour.words.spelling import Rules

_SHORTEST_TWICE_MISSPELT = 5
_MOST_COMPARED = 20


class Judge:
    def __init__(self, rules: Rules, lexicon: Lexicon) -> None:
        self._rules, self._lexicon = rules, lexicon
        self.reader = Reader(rules, lexicon)
        self._aimed_at = lru_cache(maxsize=256)(self._find_aims)

    def same(self, a: str, b: str) -> bool:
        """Whether two words match without a vote."""
        first, second = self._read(a, b)
        if not self._match(first, second):
            return False
        # In CAFÉ and CAFÈ one accent is just a slip.
        return not accents_clash(a, b) or all(word.kind is Kind.COMMON and len(word.text) > 3 for word in first.spelt)

    def is_banned(self, word: str, banned: Iterable[str]) -> bool:
        """Whether a word is one of `banned`, or a phrase with one of them in it."""
        for other in (banned,) if isinstance(banned, str) else banned:
            phrase, barred = self._read(word, other)
            is_phrase = len(phrase.spelt) > 1
            if not (is_phrase or phrase.has_unknown or barred.has_unknown) and phrase.keys.isdisjoint(barred.keys):
                continue  # The usual case, and every move pays for it: one real word, and others.
            if self.same(word, other) or (
                is_phrase and self._contains(phrase, barred) and self._has_accents(word, other)
            ):
                return True
        return False

    def _read(self, a: str, b: str) -> tuple[Phrase, Phrase]:
        if self._rules.dotless_i and not {"ı", "İ"}.isdisjoint(a + b):
            a, b = (tidy(text).replace("I", "ı") for text in (a, b))
        return self.reader.phrase(a), self.reader.phrase(b)

    def _match(self, a: Phrase, b: Phrase) -> bool:
        if not a.keys.isdisjoint(b.keys):
            return True
        if len(a.spelt) != len(b.spelt):
            return self._misspells_and_respaces(a, b) or self._misspells_and_respaces(b, a)
        if len(a.spelt) == 1:
            words = a.spelt[0], b.spelt[0]
            return (a.has_unknown or b.has_unknown) and (self._words_match(*words) or self._misspell_one_word(*words))
        unlike = [(x, y) for x, y in zip(a.spelt, b.spelt, strict=True) if not self._words_match(x, y)]
        if len(unlike) != 1:
            return bool(a.spelt) and not unlike
        if plain(unlike[0][0].text) == plain(unlike[0][1].text):
            return True  # The rest of PAPA NOEL shows that an accent was left out, although PAPA is a word too.
        # The rest of HARRY POTER shows that the rarer word is a slip, although it is real in some language.
        typed, meant = sorted(unlike[0], key=lambda word: word.kind)
        return typed.kind < meant.kind and len(meant.text) > 4 and meant.text.isalpha() and self._is_slip(typed, meant)

    def _misspells_and_respaces(self, typed: Phrase, meant: Phrase) -> bool:
        """ICECREM for ICE CREAM. But SNOWDOG is two real words, and no typo of SNOW FOG."""
        if not typed.has_unknown or any(word.kind is not Kind.COMMON for word in meant.spelt):
            return False
        typo, joined = (self._rules.key("".join(word.text for word in phrase.spelt)) for phrase in (typed, meant))
        if typo == joined:
            return True
        if not 6 < len(joined) <= LONGEST_WORD or not typos.is_typo(typo, joined):
            return False
        halves = (map(self.reader.word, (typo[:cut], typo[cut:])) for cut in range(3, len(typo) - 2))
        return typos.distance(typo, joined) <= typos.EDIT and not any(
            head.kind is tail.kind is Kind.COMMON for head, tail in halves
        )

    def _words_match(self, a: Word, b: Word) -> bool:
        if any(form in b.forms for form in a.forms):
            return True
        if a.kind is b.kind is Kind.COMMON and a.is_coined != b.is_coined:
            # SELBSTVERTAUEN happens to be two words, but one slip from a word in the dictionary it is a typo.
            return typos.distance(self._rules.as_heard(a.text), self._rules.as_heard(b.text)) <= typos.EDIT
        typed, meant = (a, b) if a.kind is Kind.UNKNOWN else (b, a)
        return typed.kind is Kind.UNKNOWN and meant.kind is Kind.COMMON and self._is_slip(typed, meant)

    def _is_slip(self, typed: Word, meant: Word) -> bool:
        heard = self._rules.as_heard
        return any(typos.is_typo(heard(typo), heard(form)) for typo in typed.forms for form in meant.forms)

    def _misspell_one_word(self, a: Word, b: Word) -> bool:
        """Whether two spellings that are no words are slips for the same one."""
        if not a.kind is b.kind is Kind.UNKNOWN or min(len(a.text), len(b.text)) < _SHORTEST_TWICE_MISSPELT:
            return False
        first, second = self._rules.as_heard(a.text), self._rules.as_heard(b.text)
        return typos.could_share_a_word(first, second) and any(
            typos.is_typo(other, meant)
            for typed, other in ((a, second), (b, first))
            for meant in self._aimed_at(typed.text)
        )

    def _find_aims(self, typed: str) -> list[str]:
        """The words, as heard, that a spelling may be a slip for. Only the likeliest few are compared in full."""
        heard, key = self._rules.as_heard(typed), self._rules.key(typed)
        near = self._lexicon.common_words(key[:2], range(len(typed) - 2, len(typed) + 3))
        pairs = set(pairwise(typed))
        likeliest = nsmallest(_MOST_COMPARED, near, key=lambda word: len(pairs.symmetric_difference(pairwise(word))))
        return [word for word in map(self._rules.as_heard, likeliest) if typos.is_typo(heard, word)]

    def _has_accents(self, phrase: str, part: str) -> bool:
        """False if the only words of the phrase that could be `part` have other accents."""
        if phrase.isascii() or part.isascii():
            return True
        keys = self.reader.phrase(part).keys
        alike = [word for word in phrase.split() if not keys.isdisjoint(self.reader.phrase(word).keys)]
        return not alike or any(self.same(word, part) for word in alike)

    def _contains(self, phrase: Phrase, part: Phrase) -> bool:
        """Whether some run of the phrase's words is `part`, however that is spaced."""
        for words in {phrase.spelt, phrase.counted}:
            for start in range(len(words)):
                run = words[start : start + len(part.spelt)]
                if run and len(run) == len(part.spelt) and all(map(self._words_match, run, part.spelt)):
                    return True
                joined = ""
                for word in words[start:]:
                    if any(joined + form in part.keys for form in word.forms):
                        return True
                    joined += word.forms[0]
        return False
