"""Text as typed, reduced to what tells one word from another in any script. All of it takes linear time."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

_MOST_MARKS = 8
"""On one letter. No script needs more, and normalising a longer run takes quadratic time."""
_APOSTROPHES = re.compile("['’‘`´ʼʻ′]")
_THOUSANDS = re.compile(r"(?<=\d)(?:,(?=\d{3}(?!\d))|\.(?=000(?!\d)))")
# Read over the characters' classes. A number keeps its sign and point, so 1.5 is not 15, and C++ is not C#.
_WORD = re.compile(r"(?:(?<![^ ])[-.])?9++(?:[.,]9++)*+a*+|[am9]++[+#]*+|[$+]f*+")
_SIGNS = {"-": "-", "−": "-", ".": ".", "+": "+", "#": "#", "%": "$"} | dict.fromkeys(",:/⁄", ",")
_UNSPELT = re.compile("[\ufe00-\ufe0f\u200c\u200d\u0640]|(?<!^)(?<! )[\U0001f3fb-\U0001f3ff]")
"""Variation selectors, joiners, the Arabic stretching stroke and skin tones."""
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h", "ß": "ss", "ё": "е"}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
)


@lru_cache(maxsize=8192)
def _class(char: str) -> str:
    """a for a letter, 9 a digit, m a mark, $ a symbol, f a joiner, x what never shows, and ? other punctuation."""
    category = unicodedata.category(char)
    if char.isspace():
        return " "
    if char in "\u200c\u200d" or "\U000e0020" <= char <= "\U000e007f":
        return "f"  # These spell Persian words, emoji and flags.
    if category in ("Cc", "Cf", "Cs") or char in "\u115f\u1160\u2800\u3164\uffa0":
        return "x"
    if category[0] == "M" or char in "\uff9e\uff9f":
        return "m"
    if category[0] in "LN":
        return "9" if category == "Nd" else "a"
    # An emoji that is newer than this Python has no category yet.
    return _SIGNS.get(char) or ("$" if category in ("So", "Sc", "Sm", "Cn") else "?")


def composed(text: str, most_marks: int = _MOST_MARKS) -> str:
    """The text in NFC, with at most `most_marks` in a row."""
    if text.isascii():
        return text
    runs = groupby(text, lambda char: _class(char) == "m")
    return unicodedata.normalize("NFC", "".join("".join(run)[: most_marks if marks else None] for marks, run in runs))


def tidy(word: str) -> str:
    """The word as it is shown: trimmed, in NFC, without control or bidi characters. Empty if nothing would show."""
    if not (word.isascii() and word.isprintable()):
        word = composed("".join(char for char in word if _class(char) != "x"))
        if all(_class(char) in " mf" for char in word):
            return ""
    return " ".join(word.split())


def split(text: str, *, apostrophe: str = "", ampersand: str = "and") -> list[str]:
    """The words of a phrase in lower case, with their accents. Punctuation is a word only when it is all there is."""
    if text.isascii() and text.isalpha():
        return [text.lower()]
    shown = tidy(text)
    lower = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", shown)).replace("İ", "i").lower().replace("ς", "σ")
    bare = _THOUSANDS.sub("", _UNSPELT.sub("", lower)).replace("'", apostrophe).replace("&", f" {ampersand} ")
    bare = composed(bare)
    return [bare[slice(*word.span())] for word in _WORD.finditer("".join(map(_class, bare)))] or shown.split()


def plain(word: str) -> str:
    """One of `split`'s words without the marks that writers may leave out.

    In kana, Thai or Devanagari a mark makes another word, and й is not и, so those stay.
    """
    return word if word.isascii() else "".join(_bare_letters(word))


def _bare_letters(word: str) -> list[str]:
    letters, script = [], ""
    for char in word:
        if _class(char) != "m":
            letter, script = _bare_letter(char)
            letters.append(letter)
        elif script != "optional" and (script, char) != ("CYRILLIC", "\u0301"):
            letters.append(char)
    return letters


@lru_cache(maxsize=8192)
def _bare_letter(char: str) -> tuple[str, str]:
    script = unicodedata.name(char, "").partition(" ")[0]
    if script in ("LATIN", "GREEK", "HEBREW", "ARABIC"):
        char, script = unicodedata.normalize("NFD", char)[0], "optional"
    return char.translate(_PLAIN_LETTERS), script


def is_symbol(word: str) -> bool:
    """Whether one of `split`'s words is an emoji or the like."""
    return unicodedata.category(word[0]) in ("So", "Cn")


def tokens(text: str) -> list[str]:
    """The words of a phrase without case, accents, apostrophes or punctuation."""
    return [plain(word) for word in split(text)]


def accents_clash(a: str, b: str) -> bool:
    """Whether two spellings of the same letters put different accents on one of them, as Vietnamese má and mà do."""
    if a.isascii() or b.isascii():
        return False
    letters_a, letters_b = ([char for char in "".join(split(text)) if char.isalpha()] for text in (a, b))
    return any(
        x != y and plain(x) == plain(y) not in (x, y) and plain(x).isascii()
        for x, y in zip(letters_a, letters_b, strict=False)
    )
