"""Reads WordNet 3.0's database files, as wndb(5) describes them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
NOUN_PERSON = 18


@dataclass(frozen=True)
class Synset:
    topic: int
    words: tuple[str, ...]
    pointers: tuple[tuple[str, str], ...]
    """Each is a relation's symbol and the key of another synset."""
    gloss: str


class WordNet:
    EVERYDAY_TOPICS = frozenset((4, 6, 13, 17, 28))
    """The lexicographers' files of acts, artifacts, food, natural objects and times."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._irregular = {
            part: {form: bases for form, *bases in map(str.split, self._lines(f"{part}.exc"))}
            for part in PARTS_OF_SPEECH.values()
        }

    def _lines(self, name: str) -> list[str]:
        lines = (self.folder / name).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if not line.startswith(" ")]

    @cached_property
    def synsets(self) -> dict[str, Synset]:
        synsets = {}
        for letter, part in PARTS_OF_SPEECH.items():
            for line in self._lines(f"data.{part}"):
                head, _, gloss = line.partition(" | ")
                offset, topic, _, word_count, *rest = head.split()
                end = 2 * int(word_count, 16)
                words = tuple(word.partition("(")[0].replace("_", " ").lower() for word in rest[:end:2])
                links = rest[end + 1 : end + 1 + 4 * int(rest[end])]
                pointers = tuple(
                    (links[i], links[i + 2].replace("s", "a") + links[i + 1]) for i in range(0, len(links), 4)
                )
                synsets[letter + offset] = Synset(int(topic), words, pointers, gloss.strip())
        return synsets

    @cached_property
    def senses(self) -> dict[tuple[str, str], list[str]]:
        """For a word and a part of speech, the keys of its synsets, commonest first."""
        senses = {}
        for letter, part in PARTS_OF_SPEECH.items():
            for word, _, count, *rest in map(str.split, self._lines(f"index.{part}")):
                senses[word.replace("_", " "), letter] = [letter + offset for offset in rest[-int(count) :]]
        return senses

    @cached_property
    def counts(self) -> dict[tuple[str, str], int]:
        """For a word and a synset's key, how often the word had that sense in WordNet's tagged texts."""
        counts = {}
        for sense, number, count in map(str.split, self._lines("cntlist.rev")):
            word, _, code = sense.replace("_", " ").partition("%")
            keys = self.senses.get((word, "nvara"[int(code[0]) - 1]), [])
            if int(number) <= len(keys):
                counts[word, keys[int(number) - 1]] = int(count)
        return counts

    @cached_property
    def lemmas(self) -> set[str]:
        return {word for word, _ in self.senses}

    @cached_property
    def nouns(self) -> set[str]:
        return {word for word, letter in self.senses if letter == "n"}

    @cached_property
    def kinds_of_people(self) -> set[str]:
        """Nouns such as VIKING, but not the names of single people."""
        kinds = (s for s in self.synsets.values() if s.topic == NOUN_PERSON and all(p != "@i" for p, _ in s.pointers))
        return {word for synset in kinds for word in synset.words}

    @cached_property
    def irregular_plurals(self) -> dict[str, list[str]]:
        return self.irregular("noun")

    def irregular(self, part: str) -> dict[str, list[str]]:
        """Irregular forms, each with the words it is a form of."""
        return self._irregular[part]

    def synsets_of(self, word: str) -> list[list[Synset]]:
        """For each part of speech, the word's senses, commonest first."""
        return [[self.synsets[key] for key in self.senses.get((word, letter), ())] for letter in PARTS_OF_SPEECH]

    def derived_with(self, word: str) -> set[str]:
        """The words of the senses that share a root with this word, and of those that its glosses name."""
        senses = [synset for part in self.synsets_of(word) for synset in part[:2]]
        related = (self.synsets[key] for synset in senses for symbol, key in synset.pointers if symbol in "+\\")
        return {other for synset in (*senses, *related) for other in synset.words} | {
            other for synset in senses for other in synset.gloss.partition(";")[0].split()
        }
