"""What people type for everyone to read: names and chat."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from parlour.games.game import Refusal
from parlour.table import limits, refusals

BOT_NAMES = ("Agatha", "Barnaby", "Cordelia", "Dorian", "Edith", "Fergus", "Gwendolyn", "Horace")

# Joiners and variation selectors stay: emoji and several scripts need them.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\s\u2800]")
_MARK_PILE = regex.compile(r"(\p{M}{4})\p{M}+")
_TWINS = str.maketrans("аевкмнорстухіјѕαβεζηικμνορτυχ0i1|", "aebkmhopctyxljsabezhlkmnoptyxolll")


def tidy(text: str) -> str:
    text = _UNWANTED.sub("", " ".join(text.split()))
    text = _MARK_PILE.sub(r"\1", unicodedata.normalize("NFC", text)).strip()
    return text if _UNSEEN.sub("", text) else ""


def _look(name: str) -> str:
    """Equal for names that a reader could take for each other."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", name).casefold()).translate(_TWINS)


def read_name(typed: str) -> str | Refusal:
    if len(typed) > 8 * limits.NAME:
        return refusals.LONG_NAME
    name = tidy(typed)
    if not name:
        return refusals.NO_NAME
    return refusals.LONG_NAME if len(regex.findall(r"\X", name)) > limits.NAME else name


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
