"""Text as typed, reduced to what tells one word from another in any script."""

import unicodedata

import regex

# The two joiners and the tags spell Persian words, emoji and flags, so they stay.
_INVISIBLE = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]--[\s\u200c\u200d\U000e0020-\U000e007f]]", regex.V1
)
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Cf}]")
_APOSTROPHES = regex.compile(r"['’‘`´ʼʻ′]")
# Marks that writers leave out at will. In kana, Thai or Devanagari a mark makes another word, and й is not и.
_OPTIONAL_MARKS = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}])\p{M}+|(?<=е)\u0308|(?<=\p{Cyrillic})\u0301"
    r"|[\ufe00-\ufe0f\u200c\u200d\u0640]|(?<=\p{So})\p{Emoji_Modifier}"
)
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h", "&": " and "}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)}
)
_THOUSANDS = regex.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_TOKEN = regex.compile(
    r"(?:(?<!\S)[-−.])?\d+(?:[.,:/⁄]\d+)*\p{L}*"  # A number keeps its sign and point: 1.5 is not 15.
    r"|[\p{L}\p{M}\p{N}]+[+#]*"  # C++ is not C#.
    r"|[\p{So}\p{Sc}\p{Sm}%]\p{Cf}*"
)


def tidy(word: str) -> str:
    """The word as it is shown: trimmed, in NFC, without control or bidi characters. Empty if nothing would show."""
    if not (word.isascii() and word.isprintable()):
        word = unicodedata.normalize("NFC", _INVISIBLE.sub("", word))
        if not _VISIBLE.search(word):
            return ""
    return " ".join(word.split())


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", _APOSTROPHES.sub("", tidy(text))).casefold())


def tokens(text: str) -> list[str]:
    """The words of a phrase without case, accents, apostrophes or punctuation."""
    if text.isascii() and text.isalpha():
        return [text.lower()]
    plain = unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", _decomposed(text))).translate(_PLAIN_LETTERS)
    # Punctuation is a word only when it is all there is.
    return _TOKEN.findall(_THOUSANDS.sub("", plain)) or tidy(text).split()


def accents_clash(a: str, b: str) -> bool:
    """Whether two spellings of the same letters put different accents on one of them, as Vietnamese má and mà do."""
    if a.isascii() or b.isascii():
        return False
    letters_a, letters_b = (regex.findall(r"\p{Latin}\p{M}*", _decomposed(text)) for text in (a, b))
    return any(
        x != y and x[0] == y[0] and len(x) > 1 and len(y) > 1 for x, y in zip(letters_a, letters_b, strict=False)
    )
