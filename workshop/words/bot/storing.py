"""Turns what was built into the tables that `parlour.words.associations` reads."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from parlour.words.associations.arithmetic import DOUBLING, UNIT
from parlour.words.associations.tables import Fact, Tables
from parlour.words.associations.vocabulary import Vocabulary
from parlour.words.language import Language
from workshop.words.bot.texts import Clues

Floats = NDArray[np.float32]
Matrix = sparse.csr_array
Arrays = dict[str, NDArray[Any]]
CERTAIN = 4096
"""The amount that stands for a chance of one."""


def key(language: Language, word: str) -> str:
    return "".join(language.tokens(word))


def indexed(language: Language, words: list[str], sayable: int) -> Vocabulary:
    """Where two words fold alike, the earlier has the folded spelling."""
    backwards = list(enumerate(words))[::-1]
    places = {key(language, word): place for place, word in backwards} | {w.lower(): place for place, w in backwards}
    return Vocabulary(language, words, places, sayable)


@cache
def find(vocabulary: Vocabulary, word: str) -> int | None:
    return vocabulary.find(word)


def matrix(entries: Iterable[tuple[int | None, int | None, float]], shape: tuple[int, int]) -> Matrix:
    """The sum of the entries that have both a row and a column."""
    table = np.array([entry for entry in entries if None not in entry], np.float64).reshape(-1, 3)
    return Matrix((table[:, 2].astype(np.float32), tuple(table[:, :2].T.astype(np.int32))), shape=shape)


def rows(name: str, values: Matrix) -> Arrays:
    values.eliminate_zeros()
    values.sort_indices()
    return {
        f"{name}_starts": values.indptr.astype(np.int32),
        f"{name}_places": values.indices.astype(np.uint16),
        f"{name}_values": values.data.astype(np.uint8),
    }


def as_levels(chances: Matrix) -> Matrix:
    found = chances.copy()
    # Every other level is enough, and compresses better.
    found.data = 2 * np.round(DOUBLING / 2 * np.log2(np.maximum(found.data * CERTAIN, 1)))
    return found


def as_bytes(unit_vectors: Floats) -> NDArray[np.int8]:
    return np.round(UNIT * unit_vectors).astype(np.int8)


def words_of(vocabulary: Vocabulary, text: str) -> list[int]:
    """The known words and two-word phrases of a fact's text."""
    words = [word.strip(",;“”").removesuffix("'s") for word in text.split()]
    if vocabulary.language.rules.elision:
        words = [word.rpartition("’")[2] for word in words]
    spans = (*words, *(" ".join(words[at : at + 2]) for at in range(len(words) - 1) if len(words[at]) > 2))
    return list(dict.fromkeys(place for span in spans if (place := find(vocabulary, span)) is not None))


def facts(vocabulary: Vocabulary, clues: list[Clues]) -> tuple[list[Fact], Arrays]:
    """The facts about sayable words, and for each word those that name it."""
    placed = ((find(vocabulary, each.word), each) for each in clues if each.fact)
    found = [Fact(at, each.word, each.fact) for at, each in placed if at is not None and at < vocabulary.sayable]
    named = ((word, number, 1) for number, fact in enumerate(found) for word in words_of(vocabulary, fact.text))
    return found, rows("facts", matrix(named, (len(vocabulary.words), len(found) + 1)))


def save(tables: Tables) -> None:
    vocabulary = tables.vocabulary
    folder = Path(str(vocabulary.language.folder)) / "bot"
    folder.mkdir(exist_ok=True)
    plain = {word.lower(): place for place, word in enumerate(vocabulary.words)}
    aliases = {alias: place for alias, place in sorted(vocabulary.places.items()) if plain.get(alias) != place}
    listing = {"sayable": vocabulary.sayable, "words": vocabulary.words, "aliases": aliases, "facts": tables.facts}
    (folder / "words.json").write_text(json.dumps(listing, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
    np.savez_compressed(folder / "arrays.npz", **tables.arrays)
