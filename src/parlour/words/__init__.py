"""Medium's words: the cards, people's own lists, the judge, and what a person would say between two cues.

`language` is the code of a folder in `data`, such as `en`, `de` or `another`. Any other raises `ValueError`.
"""

from collections.abc import Iterable, Sequence

from parlour.words.language import ENGLISH, get_language

__all__ = ["close", "is_banned", "same", "suggest"]


def same(a: str, b: str, *, language: str = ENGLISH) -> bool:
    """Whether the judge calls two words a match (M12).

    Case, spacing, punctuation, a leading article, plurals, other spellings, digits for number words and misspellings
    are forgiven. Two different real words never match, and nor does an empty one.
    """
    return get_language(language).same(a, b)


def close(a: str, b: str, *, language: str = ENGLISH) -> bool:
    """Whether two words are one idea, said in two ways: another form, a short form or a true synonym.

    It is true wherever `same` is, and never for a neighbour, an opposite or a category.
    """
    return get_language(language).close(a, b)


def is_banned(word: str, banned: Iterable[str], *, language: str = ENGLISH) -> bool:
    """Whether a word is one of `banned`, or a phrase with one of them in it (M10).

    A compound (SNOWMAN for SNOW) is allowed, and so is one part of a banned phrase (MACHINE for WASHING MACHINE).
    """
    return get_language(language).is_banned(word, banned)


def suggest(a: str, b: str, *, language: str = ENGLISH) -> Sequence[str]:
    """The words a person would say between two cues, likeliest first.

    Any text is a cue, and the answer is never empty. It holds no form of either cue and nothing offensive.
    """
    from parlour.words.associations import between  # Here, so that the rules can use the judge without numpy.

    return [idea.word for idea in between(a, b, language=language)]
