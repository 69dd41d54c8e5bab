"""Fits the blend's weights to what people said, and reports how well they do on cue pairs left out of the fit.

Each file has the columns cue_a, cue_b, response and count.
"""

import csv
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from parlour.words import blend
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


def fit(paths: Sequence[Path], target: Path) -> None:
    questions = [question for path in paths for question in _questions(path)]
    features = np.array([list(question.features.values()) for question in questions], np.float64)
    said = np.array([question.said for question in questions], np.float64)
    hits, likelihood = np.zeros(len(questions)), 0.0
    for fold in range(FOLDS):
        held_out = np.arange(len(questions)) % FOLDS == fold
        scores = _best_weights(features[~held_out], said[~held_out]) @ features[held_out]
        hits[held_out] = np.take_along_axis(said[held_out], scores.argmax(axis=1)[:, None], axis=1)[:, 0]
        likelihood += (said[held_out] * special.log_softmax(scores, axis=1)).sum() / said.sum()
    for path in paths:
        rate = hits[[question.file == path.name for question in questions]].mean()
        print(f"{path.name}: on held-out pairs a person said the bot's word {rate:.1%} of the time")
    print(f"Mean log-likelihood of a held-out answer: {likelihood:.3f}")
    weights = dict(zip(questions[0].features, _best_weights(features, said).round(3).tolist(), strict=True))
    target.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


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
        yield Question(path.name, {name: values[kept] for name, values in features.items()}, said[kept])


def _best_weights(features: NDArray[np.float64], said: NDArray[np.float64]) -> NDArray[np.float64]:
    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        log_chances = special.log_softmax(weights @ features, axis=1)
        error = np.exp(log_chances) * said.sum(axis=1, keepdims=True) - said
        gradient = np.einsum("qfc,qc->f", features, error) + 2 * PENALTY * weights
        return -(said * log_chances).sum() + PENALTY * weights @ weights, gradient

    return np.asarray(optimize.minimize(loss, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B").x)
