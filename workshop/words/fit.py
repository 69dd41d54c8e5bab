"""Fits the blend's weights to what people said, and reports how well they do on cue pairs left out of the fit.

Each file has the columns cue_a, cue_b, response and count.
"""

import csv
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from parlour.words import blend
from parlour.words.associations import between
from parlour.words.cues import known, understand
from parlour.words.folding import tokens
from parlour.words.tables import Floats, tables

CANDIDATES = 800
PENALTY = 0.5
FOLDS = 10


@dataclass(frozen=True)
class Question:
    file: str
    features: dict[str, Floats]
    said: Floats
    """The share of people who said each candidate."""
    cues: tuple[str, ...]
    responses: Counter[str]

    def agreement(self) -> float:
        """The share of people who said the bot's first word, or its regular plural."""
        word = "".join(tokens(between(*self.cues)[0].word))
        return sum(self.responses[word + ending] for ending in ("", "s", "es")) / self.responses.total()


def fit(paths: Sequence[Path], target: Path) -> None:
    questions = [question for path in paths for question in _questions(path)]
    features = np.array([list(question.features.values()) for question in questions], np.float64)
    said = np.array([question.said for question in questions], np.float64)
    hits = np.zeros(len(questions))
    for fold in range(FOLDS):
        held_out = np.arange(len(questions)) % FOLDS == fold
        _save(questions[0], _best_weights(features[~held_out], said[~held_out]), target)
        hits[held_out] = [question.agreement() for question in compress(questions, held_out)]
    for path in paths:
        rate = hits[[question.file == path.name for question in questions]].mean()
        print(f"{path.name}: on held-out pairs a person said the bot's word {rate:.1%} of the time")
    _save(questions[0], _best_weights(features, said), target)


def _save(question: Question, weights: NDArray[np.float64], target: Path) -> None:
    """Write the weights where the bot reads them, and make it forget the old ones."""
    named = dict(zip(question.features, weights.round(3).tolist(), strict=True))
    target.write_text(json.dumps(named, indent=2) + "\n", encoding="utf-8")
    for cached in (blend.weights, blend.profile, between):
        cached.cache_clear()


def _questions(path: Path) -> Iterator[Question]:
    answers: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            answers[tuple(sorted((row["cue_a"], row["cue_b"])))]["".join(tokens(row["response"]))] += int(row["count"])
    data = tables()
    for cues, responses in answers.items():
        a, b = map(understand, cues)
        features = blend.features(blend.profile(a), blend.profile(b))
        said = np.zeros(data.sayable, np.float32)
        for word, count in responses.items():
            if (place := known(word)) is not None and place < data.sayable:
                said[place] += count / responses.total()
        # Only plausible words are compared, which keeps the fit quick.
        plausible = features["learned"] + features["learned_both"] + features["step"] + features["in_lists"]
        plausible[sum(data.family.row(word) for word in (*a, *b)) > 0] = -np.inf
        kept = np.argsort(-plausible)[:CANDIDATES]
        yield Question(
            path.name, {name: values[kept] for name, values in features.items()}, said[kept], cues, responses
        )


def _best_weights(features: NDArray[np.float64], said: NDArray[np.float64]) -> NDArray[np.float64]:
    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        log_chances = special.log_softmax(weights @ features, axis=1)
        error = np.exp(log_chances) * said.sum(axis=1, keepdims=True) - said
        gradient = np.einsum("qfc,qc->f", features, error) + 2 * PENALTY * weights
        return -(said * log_chances).sum() + PENALTY * weights @ weights, gradient

    return np.asarray(optimize.minimize(loss, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B").x)
