"""Learns to guess associations from the pretrained vectors, for the many words and links that no list has."""

from typing import NamedTuple

import numpy as np

from workshop.words.bot.links import shares
from workshop.words.bot.storing import Floats, Matrix

DIMENSIONS = 128
EPOCHS = 10
BATCH = 256
RATE = 0.012
DROPOUT = 0.2
RESPONSE_RATE, CUE_RATE = 0.005, 1.2
"""How fast each word's own vectors move. They are added to those that are computed from its pretrained ones."""


class Learned(NamedTuple):
    to_cue: Floats
    """A map from any word's pretrained vector to its vector as a cue."""
    own_cues: Floats
    """What each sayable word adds to that."""
    responses: Floats


class Adam:
    def __init__(self, values: Floats) -> None:
        self.values = values
        self._mean, self._square, self._steps = np.zeros_like(values), np.zeros_like(values), 0

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (gradient * gradient - self._square)
        correction = (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.values -= rate * correction * self._mean / (np.sqrt(self._square) + 1e-8)


def neighbourhoods(step: Matrix) -> Matrix:
    """Where a walk of one or two steps from each word ends."""
    strong = Matrix(step.multiply(step > 0.015))
    return Matrix(step + 0.5 * strong @ strong)


def learn(pretrained: Floats, targets: Matrix, weights: Floats, sayable: int) -> Learned:
    """Vectors for cues and for responses, whose product is how much the cue helps.

    A softmax over the sayable words is fitted to each row of `targets`, with a bias that takes up mere commonness.
    `weights` says how much each row counts.
    """
    rng = np.random.default_rng(0)
    targets = Matrix(shares(Matrix(targets[:, :sayable])).multiply(weights[:, None])).astype(np.float32)
    rows = np.flatnonzero(weights)
    start = np.linalg.svd(pretrained[:sayable], full_matrices=False)[2][:DIMENSIONS].T.astype(np.float32) * 3
    to_cue, to_response = Adam(start.copy()), Adam(start.copy())
    free = Adam(np.zeros((sayable, DIMENSIONS), np.float32))
    own_cues = np.zeros((len(pretrained), DIMENSIONS), np.float32)
    bias = Adam(np.log(targets.sum(axis=0) + 0.05).astype(np.float32))
    for epoch in range(EPOCHS):
        rate = RATE * (1 - epoch / EPOCHS)
        for batch in np.array_split(rng.permutation(rows), len(rows) // BATCH):
            inputs = (
                pretrained[batch]
                * (rng.random(pretrained[batch].shape, np.float32) > DROPOUT)
                / np.float32(1 - DROPOUT)
            )
            cues = inputs @ to_cue.values + own_cues[batch]
            responses = pretrained[:sayable] @ to_response.values + free.values
            scores = cues @ responses.T + bias.values
            chances = np.exp(scores - scores.max(axis=1, keepdims=True))
            error = (
                chances * (weights[batch] / chances.sum(axis=1))[:, None].astype(np.float32) - targets[batch].toarray()
            )
            cue_error, response_error = error @ responses, error.T @ cues
            to_cue.step(inputs.T @ cue_error, rate)
            own_cues[batch] -= CUE_RATE * cue_error / (weights[batch, None] + 2)
            to_response.step(pretrained[:sayable].T @ response_error, rate)
            free.step(response_error, rate * RESPONSE_RATE / RATE)
            bias.step(error.sum(axis=0), rate)
    return Learned(to_cue.values, own_cues[:sayable], pretrained[:sayable] @ to_response.values + free.values)
