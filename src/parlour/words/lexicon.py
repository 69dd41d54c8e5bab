"""Which spellings are real words, and which of them are forms of another.

A language's `lexicon.txt.gz` has a line a word: the word, its kind, its bases, then its roots, each after a `~`. The
lines are sorted by `Rules.key`. They stay in memory as bytes and are bisected, since half a million Python strings
would take ten times the room.
"""

import gzip
import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import IntEnum
from importlib.resources.abc import Traversable
from typing import NamedTuple

from parlour.words.spelling import Rules

_GUIDE_BYTES = 512
"""A key is kept for every so many bytes, like the guide words of a dictionary, which spares most of each search."""


class Kind(IntEnum):
    UNKNOWN = 0
    OTHER = 1
    """A rare word, a name or a word of another language: never taken for a typo."""
    COMMON = 2
    """A word of the language, at which a typo may be aimed."""


_COMMON_WORD = re.compile(rf"\n(\S+) {Kind.COMMON.value}")


class Entry(NamedTuple):
    word: str
    kind: Kind
    bases: tuple[str, ...] = ()
    """What it is the same word as: its singulars, its usual spelling, or its digits."""
    roots: tuple[str, ...] = ()
    """What it is one idea with: the words that it is made from, or the name of a meaning that synonyms share."""

    def line(self) -> str:
        return " ".join((self.word, str(self.kind.value), *self.bases, *(f"~{root}" for root in self.roots)))


class Lexicon:
    def __init__(self, file: Traversable, rules: Rules) -> None:
        self._lines = gzip.decompress(file.read_bytes()) if file.is_file() else b""
        self._rules = rules
        self._guide = [self._key_around(place) for place in range(0, len(self._lines), _GUIDE_BYTES)]

    def look_up(self, word: str) -> Entry:
        """What is known of a word in lower case, spelt just so."""
        return next((entry for entry in self.meant_by(word) if entry.word == word), Entry(word, Kind.UNKNOWN))

    def meant_by(self, typed: str) -> list[Entry]:
        """The word itself if it is real, or else the real words that it spells with other accents or none."""
        rules, key = self._rules, self._rules.key(typed)
        alike = []
        for line in self._lines_from(key):
            if rules.key(line.partition(" ")[0]) != key:
                break
            alike.append(_entry(line))
        return [entry for entry in alike if entry.word == typed] or [
            entry
            for entry in alike
            if rules.plain(entry.word) == rules.plain(typed) or rules.spelt_out(entry.word) == rules.spelt_out(typed)
        ]

    def common_words(self, start: str, lengths: range) -> list[str]:
        """The common words of these lengths whose keys begin so."""
        lines = self._lines[self._place(start) : self._place(f"{start}\U0010ffff")].decode()
        return [word for word in _COMMON_WORD.findall(f"\n{lines}") if len(word) in lengths]

    def _lines_from(self, key: str) -> Iterator[str]:
        start = self._place(key)
        while (end := self._lines.find(b"\n", start)) > 0:
            yield self._lines[start:end].decode()
            start = end + 1

    def _place(self, key: str) -> int:
        """Where the first line starts whose key is not before this one."""
        size, before = len(self._lines), bisect_left(self._guide, key) * _GUIDE_BYTES
        return bisect_left(range(size), key, max(0, before - _GUIDE_BYTES), min(size, before), key=self._key_around)

    def _key_around(self, place: int) -> str:
        start = self._lines.rfind(b"\n", 0, place) + 1
        return self._rules.key(self._lines[start : self._lines.index(b" ", start)].decode())


def _entry(line: str) -> Entry:
    head, *roots = line.split(" ~")
    word, kind, *bases = head.split(" ")
    return Entry(word, Kind(int(kind)), tuple(bases), tuple(roots))
