"""Reads the model-labelled sources. Spaces part the words of a line, so a phrase is written `ice_cream`."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from parlour.words.folders import read_lines

FOLDER = Path(__file__).parent


class Clues(NamedTuple):
    """A line `Mars = the red planet | space rover`, or just `Mars space rover`."""

    word: str
    fact: str
    cues: list[str]


class Pair(NamedTuple):
    a: str
    b: str
    said: str


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


@dataclass(frozen=True)
class Texts:
    language: str

    def _lines(self, name: str) -> list[str]:
        """The lines of `name.txt`, and of every file in the folder `name`."""
        path = FOLDER / self.language / name
        return [line for file in (path.with_suffix(".txt"), *sorted(path.glob("*.txt"))) for line in read_lines(file)]

    def entries(self, name: str) -> list[list[str]]:
        """The groups of words in a list, which commas and line ends part."""
        return [_words(entry) for line in self._lines(name) for entry in line.split(",") if entry.strip()]

    def listed(self, name: str) -> list[str]:
        return [" ".join(entry) for entry in self.entries(name)]

    def clues(self) -> list[Clues]:
        found = []
        for line in self._lines("clues"):
            word, is_fact, rest = line.partition(" = ")
            fact, _, cues = rest.partition("|")
            first, *others = [word.replace("_", " "), *_words(cues)] if is_fact else _words(line)
            found.append(Clues(first, fact.strip(), others))
        return found

    def pairs(self, name: str = "pairs") -> list[Pair]:
        """From entries `cow bottle milk`, and from lines `cow: bottle milk, moon jump` that share their first cue."""
        found = []
        for line in self._lines(name):
            shared, _, entries = line.rpartition(": ")
            for entry in entries.split(","):
                if len(words := _words(f"{shared} {entry}")) != 3:
                    raise ValueError(f"{self.language}/{name}: {entry.strip()!r} should be two cues and a word.")
                found.append(Pair(*words))
        return found
