"""A language's association data, as `python -m workshop.words.bot` writes it to `data/CODE/bot`."""

import json
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.words.associations.arithmetic import Links
from parlour.words.associations.vocabulary import Vocabulary
from parlour.words.language import Language


class Relation(IntEnum):
    """A link from a cue to a word that has a name. The examples are for the cue DOG."""

    WORD_ENDS_COMPOUND = 1
    """Doghouse."""
    WORD_STARTS_COMPOUND = 2
    """Bulldog."""
    WORD_ENDS_PHRASE = 3
    """Dog tag."""
    WORD_STARTS_PHRASE = 4
    """Hot dog."""
    CUE_IS_KIND = 5
    WORD_IS_KIND = 6
    CUE_IS_PART = 7
    WORD_IS_PART = 8


class Fact(NamedTuple):
    place: int
    name: str
    """The word as this fact spells it: the film is Frozen."""
    text: str
    """What it is: "the red planet"."""


@dataclass(frozen=True)
class Tables:
    vocabulary: Vocabulary
    facts: list[Fact]
    arrays: dict[str, NDArray[Any]]

    def links(self, name: str) -> Links:
        return Links(self.arrays[f"{name}_starts"], self.arrays[f"{name}_places"], self.arrays[f"{name}_values"])

    def facts_naming(self, cue: tuple[int, ...]) -> set[int]:
        """The numbers of the facts whose text holds a word of the cue."""
        return {number for part in cue for number in self.links("facts").of(part)}


def has_tables(language: Language) -> bool:
    return (language.folder / "bot" / "words.json").is_file()


def load_tables(language: Language) -> Tables:
    listing = json.loads((language.folder / "bot" / "words.json").read_bytes())
    with (language.folder / "bot" / "arrays.npz").open("rb") as file, np.load(file) as archive:
        arrays = dict(archive)
    words = listing["words"]
    places = {word.lower(): place for place, word in enumerate(words)} | listing["aliases"]
    facts = [Fact(*fact) for fact in listing["facts"]]
    return Tables(Vocabulary(language, words, places, listing["sayable"]), facts, arrays)
