"""What people type for everyone to read: names and chat."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count, groupby, islice

from parlour.bots.characters import CHARACTERS
from parlour.games.game import Refusal
from parlour.table import limits, refusals

BOT_NAMES = tuple(CHARACTERS)

# Joiners and variation selectors stay: emoji and several scripts need them.
_UNWANTED = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
# Spaces, the blank of Braille, and Unicode's "default ignorable" code points.
_UNSEEN = re.compile(
    r"[\s\u2800\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# What an emoji adds to its first character: a joined one, a skin tone, or a flag's tags.
_EMOJI_TAIL = re.compile(r"\u200d[\u2000-\u2bff\U0001f000-\U0001faff]|[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG = re.compile(r"[\U0001f1e6-\U0001f1ff]{2}")
_MOST_MARKS = 4
_TWINS = str.maketrans("аевкмнорстухіјѕαβεζηικμνορτυχ0i1|", "aebkmhopctyxljsabezhlkmnoptyxolll")


def tidy(text: str) -> str:
    """One line, with nothing that turns the text around it or piles up over it. Empty if none of it would show."""
    runs = groupby(_UNWANTED.sub("", " ".join(text.split())), _is_mark)
    text = "".join("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)
    return unicodedata.normalize("NFC", text).strip() if _UNSEEN.sub("", text) else ""


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _length(name: str) -> int:
    """In characters as a reader counts them: an accented letter, a family or a flag is one."""
    return sum(not _is_mark(character) for character in _FLAG.sub("F", _EMOJI_TAIL.sub("", name)))


def _look(name: str) -> str:
    """Equal for names that a reader could take for each other."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", name).casefold()).translate(_TWINS)


def read_name(typed: str) -> str | Refusal:
    if len(typed) > 8 * limits.NAME:
        return refusals.LONG_NAME
    name = tidy(typed)
    if not name:
        return refusals.NO_NAME
    return refusals.LONG_NAME if _length(name) > limits.NAME else name


def read_chat(typed: str) -> str | Refusal:
    if len(typed) > limits.CHAT:
        return refusals.LONG_CHAT
    return tidy(typed) or refusals.EMPTY_CHAT


def distinct(name: str, taken: Iterable[str]) -> str:
    """The second Ann is Ann 2."""
    looks = {_look(other) for other in taken}
    numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(candidate for candidate in numbered if _look(candidate) not in looks)


def bot_name(taken: list[str]) -> str:
    return next((name for name in BOT_NAMES if distinct(name, taken) == name), None) or distinct(BOT_NAMES[0], taken)
