"""Which spellings are real words, and which of them are plurals or variants of another.

`data/lexicon.txt.gz` has a line a word: the folded word, its kind, then the words it is a form of. It stays in memory
as blocks of text, since half a million Python strings would take ten times the room.
"""

import gzip
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

BLOCK_PREFIX = 3
"""Words that share this many first letters are one block. An empty line parts the blocks."""


class Kind(Enum):
    ENGLISH = "e"
    """In an English dictionary, so that a typo may be aimed at it."""
    OTHER = "o"
    """A rare word, a name or a word of another language: never taken for a typo."""
    UNKNOWN = "?"


class Entry(NamedTuple):
    kind: Kind
    bases: tuple[str, ...]
    """Its singulars and American spellings."""


@cache
def _blocks() -> dict[str, str]:
    text = gzip.decompress((files("parlour.words") / "data" / "en" / "lexicon.txt.gz").read_bytes()).decode("ascii")
    return {block.partition(" ")[0][:BLOCK_PREFIX]: f"\n{block}\n" for block in text.split("\n\n")}


def look_up(word: str) -> Entry:
    """What is known of one folded word."""
    block = _blocks().get(word[:BLOCK_PREFIX], "")
    start = block.find(f"\n{word} ")
    if start < 0:
        return Entry(Kind.UNKNOWN, ())
    _, kind, *bases = block[start + 1 : block.index("\n", start + 1)].split(" ")
    return Entry(Kind(kind), tuple(bases))
