"""The built-in word cards (M1), as a language's `cards.txt` lists them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class WordSet:
    id: str
    """Stored with tables, so it never changes."""
    name: str
    """In the language of its cards."""
    words: tuple[str, ...]
    mixed: bool = False
    """Whether its cards are unlike each other, and not on one theme."""


def read_set(line: str) -> WordSet:
    """The set on a line of the form `id | themed or mixed | name | card, card, …`."""
    set_id, kind, name, words = (part.strip() for part in line.split("|"))
    return WordSet(set_id, name, tuple(word.strip() for word in words.split(",")), mixed=kind == "mixed")
