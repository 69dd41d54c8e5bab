"""The association data, as `python -m workshop.words` writes it. Words are numbered, the sayable ones first."""

import json
import threading
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Places = NDArray[np.intp]
_DATA = files("parlour.words") / "data"
_LOADING = threading.Lock()


class Relation(IntEnum):
    PHRASE = 1
    KIND = 2
    PART = 3


@dataclass(frozen=True)
class Links:
    """For each known word, some sayable words with a value each: a sparse matrix in compressed rows."""

    starts: NDArray[np.int32]
    places: NDArray[np.uint16]
    values: NDArray[np.float16]
    width: int

    def row(self, word: int) -> Floats:
        span = slice(self.starts[word], self.starts[word + 1])
        dense = np.zeros(self.width, np.float32)
        dense[self.places[span]] = self.values[span]
        return dense

    def mixed(self, words: Places, weights: Floats) -> Floats:
        """The weighted sum of several rows."""
        starts = self.starts[words]
        lengths = self.starts[words + 1] - starts
        entries = np.arange(lengths.sum()) + np.repeat(starts - (lengths.cumsum() - lengths), lengths)
        values = self.values[entries].astype(np.float32) * np.repeat(weights, lengths)
        return np.bincount(self.places[entries], values, self.width).astype(np.float32)


@dataclass(frozen=True)
class Vectors:
    """A vector for each word, in bytes."""

    rounded: NDArray[np.int8]
    scales: Floats

    def __getitem__(self, word: int) -> Floats:
        vector: Floats = self.rounded[word] * self.scales[word]
        return vector

    def times(self, vector: Floats, count: int) -> Floats:
        """The products of the first `count` words with a vector."""
        # In blocks that fit the processor's cache, and are too small to wake BLAS's pool of threads.
        blocks = np.array_split(self.rounded[:count], 1 + count // 400)
        products: Floats = np.concatenate([block.astype(np.float32) @ vector for block in blocks])
        return products * self.scales[:count]


@dataclass(frozen=True)
class Tables:
    words: list[str]
    places: dict[str, int]
    """By folded spelling without spaces. An emoji has the place of its name."""
    sayable: int
    commonness: Floats
    """For each sayable word, rows that say how readily it comes to mind without a cue."""
    lists: Links
    """The project's own association lists."""
    edinburgh: Links
    dictionary: Links
    """With the two above, the chances of where one step of thought from a word ends."""
    themes: Links
    """What is true of the word, or goes with it: HOT for VOLCANO and for PIZZA."""
    relations: Links
    """Values are of `Relation`."""
    family: Links
    """Forms of the word, such as RAN and RUNNER."""
    meanings: Vectors
    """Of length one, for every word."""
    to_cue: Floats
    responses: Vectors
    """`meanings[cue] @ to_cue @ responses[word]` is the learned guess at how strongly a cue calls up a word."""


def tables() -> Tables:
    """The data, loaded by the first thread that asks."""
    with _LOADING:
        return _load()


@cache
def _load() -> Tables:
    vocabulary = json.loads((_DATA / "vocabulary.json").read_bytes())
    arrays: dict[str, Any] = {}
    for name in ("links.npz", "edinburgh.npz", "vectors.npz"):
        with (_DATA / name).open("rb") as file, np.load(file) as archive:
            arrays.update(archive)
    words, sayable = vocabulary["words"], vocabulary["sayable"]

    def links(name: str) -> Links:
        return Links(arrays[f"{name}_starts"], arrays[f"{name}_places"], arrays[f"{name}_values"], sayable)

    return Tables(
        words=words,
        places={word: place for place, word in enumerate(words)} | vocabulary["aliases"],
        sayable=sayable,
        commonness=arrays["commonness"],
        lists=links("lists"),
        edinburgh=links("edinburgh"),
        dictionary=links("dictionary"),
        themes=links("themes"),
        relations=links("relations"),
        family=links("family"),
        meanings=Vectors(arrays["meanings"], arrays["meanings_scales"]),
        to_cue=arrays["to_cue"],
        responses=Vectors(arrays["responses"], arrays["responses_scales"]),
    )
