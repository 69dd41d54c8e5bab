"""Arithmetic in whole numbers, so that the same cues give the same word on every machine.

A strength is stored as a level: its logarithm, in eighths of a doubling. Floats carry only whole numbers that are small
enough for every sum of them to be exact, in whatever order a processor adds them.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Bytes = NDArray[np.int8]
DOUBLING = 8
UNIT = 100
"""The length of a word's vector."""
_EIGHTHS = (256, 279, 304, 332, 362, 395, 431, 470)
AMOUNTS = np.array([0, *(_EIGHTHS[n % DOUBLING] << n // DOUBLING >> 8 for n in range(1, 30 * DOUBLING))], np.int32)
"""The amount that each level stands for."""


def levels(amounts: NDArray[Any]) -> Ints:
    found = np.zeros(amounts.shape, np.int32)
    some = amounts > 0
    found[some] = np.searchsorted(AMOUNTS, amounts[some], side="right") - 1
    return found


def greatest(scores: NDArray[Any], count: int) -> Ints:
    """The places of the greatest scores, in order. Of equal ones the earliest comes first."""
    least = np.partition(scores, -count)[-count] if count < len(scores) else scores.min()
    places = np.flatnonzero(scores >= least)
    return places[np.argsort(-scores[places], kind="stable")[:count]].astype(np.int32)


def products(vectors: Bytes, vector: NDArray[Any]) -> Ints:
    """Each row times a vector. No row's products may add up to more than 2 ** 24."""
    # In blocks that fit the processor's cache, and are too small to wake BLAS's pool of threads.
    factor = vector.astype(np.float32)
    blocks = [vectors[start : start + 400].astype(np.float32) @ factor for start in range(0, len(vectors), 400)]
    return np.concatenate(blocks).astype(np.int32)


@dataclass(frozen=True)
class Links:
    """For each word, some places with a value each: a sparse matrix in compressed rows."""

    starts: Ints
    places: NDArray[np.uint16]
    values: NDArray[np.uint8]

    def of(self, word: int) -> dict[int, int]:
        span = slice(self.starts[word], self.starts[word + 1])
        return dict(zip(self.places[span].tolist(), self.values[span].tolist(), strict=True))

    def row(self, word: int, width: int) -> Ints:
        span = slice(self.starts[word], self.starts[word + 1])
        dense = np.zeros(width, np.int32)
        dense[self.places[span]] = self.values[span]
        return dense

    def mixed(self, words: Ints, weights: Ints, width: int) -> NDArray[np.int64]:
        """The weighted sum of the amounts in several rows of levels."""
        starts = self.starts[words].astype(np.intp)
        lengths = self.starts[words + 1] - starts
        entries = np.arange(lengths.sum()) + np.repeat(starts - (lengths.cumsum() - lengths), lengths)
        amounts = AMOUNTS[self.values[entries]].astype(np.float64) * np.repeat(weights, lengths)
        return np.bincount(self.places[entries], amounts, width).astype(np.int64)
