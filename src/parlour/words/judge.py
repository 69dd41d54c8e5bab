"""The judge: whether two words match (M12), and whether a word may be said (M10).

It forgives how a word was written, and never merges two different real words: those are for the table to decide.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from parlour.words.folding import accents_clash, tidy, tokens
from parlour.words.lexicon import Kind, look_up
from parlour.words.numbers import with_digits
from parlour.words.typos import EDIT, distance, is_typo

__all__ = ["is_banned", "same", "spellings", "tidy", "warm"]

_ARTICLES = frozenset(("a", "an", "the"))
_LONGEST_WORD = 30


class _Word(NamedTuple):
    text: str
    kind: Kind
    forms: tuple[str, ...]
    """Itself, then its singulars and American spellings."""


class _Phrase(NamedTuple):
    words: tuple[_Word, ...]
    """Without a leading article, and with numbers as digits."""
    keys: frozenset[str]
    """Its spellings without spaces. Two phrases that share one are the same."""
    spelt: tuple[_Word, ...]
    """Without a leading article, and with numbers as they were written."""
    has_unknown: bool


def same(a: str, b: str) -> bool:
    """Whether the judge calls two words a match (M12).

    Case, spacing, hyphens, apostrophes, accents, a leading article, plurals, British spellings, digits for number
    words and misspellings are forgiven. Two different real words never match, and nor does an empty one.
    """
    first, second = _read(a), _read(b)
    if not _match(first, second):
        return False
    # In CAFÉ and CAFÈ one accent is just a slip.
    return not accents_clash(a, b) or all(word.kind is Kind.ENGLISH and len(word.text) > 3 for word in first.spelt)


def is_banned(word: str, banned: Iterable[str]) -> bool:
    """Whether a word is one of `banned`, or a phrase with one of them in it (M10).

    A compound (SNOWMAN for SNOW) is allowed, and so is one part of a banned phrase (MACHINE for WASHING MACHINE).
    """
    phrase = _read(word)
    is_phrase = len(phrase.spelt) > 1
    for other in (banned,) if isinstance(banned, str) else banned:
        barred = _read(other)
        if not (is_phrase or phrase.has_unknown or barred.has_unknown) and phrase.keys.isdisjoint(barred.keys):
            continue  # The usual case, and every move pays for it: one real word, and others.
        if same(word, other) or (is_phrase and _contains(phrase, barred) and _has_accents(word, other)):
            return True
    return False


def warm() -> None:
    """Load the lexicon now, so that the first move doesn't wait for it."""
    look_up("")


def spellings(text: str) -> frozenset[str]:
    """Keys for finding a word among many: texts that share one are the same but for accents. Typos share none."""
    return _read(text).keys


def _match(a: _Phrase, b: _Phrase) -> bool:
    if not a.keys.isdisjoint(b.keys):
        return True
    if not (a.has_unknown or b.has_unknown):
        return len(a.spelt) == len(b.spelt) > 1 and all(map(_words_match, a.spelt, b.spelt))
    if len(a.spelt) == len(b.spelt):
        return all(map(_words_match, a.spelt, b.spelt))
    return _misspells_and_respaces(a, b) or _misspells_and_respaces(b, a)


def _misspells_and_respaces(typed: _Phrase, meant: _Phrase) -> bool:
    """ICECREM for ICE CREAM. But SNOWDOG is two real words, and no typo of SNOW FOG."""
    if not typed.has_unknown or any(word.kind is not Kind.ENGLISH for word in meant.spelt):
        return False
    typo, joined = ("".join(word.text for word in phrase.spelt) for phrase in (typed, meant))
    if not 6 < len(joined) <= _LONGEST_WORD or not is_typo(typo, joined) or distance(typo, joined) > EDIT:
        return False
    halves = ((typo[:cut], typo[cut:]) for cut in range(3, len(typo) - 2))
    return not any(_word(head).kind is _word(tail).kind is Kind.ENGLISH for head, tail in halves)


def _words_match(a: _Word, b: _Word) -> bool:
    return any(form in b.forms for form in a.forms) or _misspells(a, b) or _misspells(b, a)


def _misspells(typed: _Word, meant: _Word) -> bool:
    if typed.kind is not Kind.UNKNOWN or meant.kind is not Kind.ENGLISH:
        return False
    return any(is_typo(typo, form) for typo in typed.forms for form in meant.forms)


def _has_accents(phrase: str, part: str) -> bool:
    """False if the only words of the phrase that could be `part` have other accents."""
    if phrase.isascii() or part.isascii():
        return True
    alike = [word for word in phrase.split() if tokens(word) == tokens(part)]
    return not alike or any(same(word, part) for word in alike)


def _contains(phrase: _Phrase, part: _Phrase) -> bool:
    """Whether some run of the phrase's words is `part`, however that is spaced."""
    for words in {phrase.spelt, phrase.words}:
        for start in range(len(words)):
            run = words[start : start + len(part.spelt)]
            if run and len(run) == len(part.spelt) and all(map(_words_match, run, part.spelt)):
                return True
            joined = ""
            for word in words[start:]:
                if any(joined + form in part.keys for form in word.forms):
                    return True
                joined += word.text
    return False


@lru_cache(maxsize=4096)
def _read(text: str) -> _Phrase:
    written = tokens(text)
    # The A of A-LIST is no article.
    has_article = len(written) > 1 and written[0] in _ARTICLES and f"{written[0]}-" not in text.casefold()
    spelt = tuple(map(_word, written[has_article:]))
    words = tuple(map(_word, with_digits(written[has_article:])))
    keys = {"".join(written), *_keys(spelt), *_keys(words)} - {""}
    return _Phrase(words, frozenset(keys), spelt, any(word.kind is Kind.UNKNOWN for word in spelt))


def _keys(words: tuple[_Word, ...]) -> set[str]:
    if not words:
        return set()
    *head, last = words
    starts = {"".join(word.text for word in head), "".join(word.forms[-1] for word in head)}
    return {start + form for start in starts for form in last.forms}


@lru_cache(maxsize=4096)
def _word(text: str) -> _Word:
    if not (text.isascii() and text.isalpha() and len(text) <= _LONGEST_WORD):
        return _Word(text, Kind.OTHER, (text,))
    kind, bases = look_up(text)
    return _Word(text, kind, (text, *(_guess_singulars(text) if kind is Kind.UNKNOWN else bases)))


def _guess_singulars(word: str) -> tuple[str, ...]:
    """What a word that is in no dictionary would be the regular plural of."""
    if len(word) < 4 or not word.endswith("s") or word.endswith("ss"):
        return ()
    if word.endswith("ies"):
        return word[:-3] + "y", word[:-1]
    if word.endswith(("ches", "shes", "sses", "xes", "zes", "oes")):
        return word[:-2], word[:-1]
    return (word[:-1],)
