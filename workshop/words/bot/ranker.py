"""Trains the small network that orders the shortlist, on pairs that the evidence has not seen."""

from functools import cache

import numpy as np

from parlour.words.associations.english import POINT, WEIGHT_BITS, English
from parlour.words.associations.tables import Tables
from workshop.words.bot.learning import Adam
from workshop.words.bot.storing import Arrays

HIDDEN = 48
EPOCHS = 6
BATCH = 32
RATE = 0.006
DECAY = 0.002


class _Unforgetting(English):
    """Keeps every cue's evidence, since each comes up many times."""

    evidence = cache(English.evidence)


def train(tables: Tables, examples: list[tuple[int, int, int]]) -> Arrays:
    """The network's weights as whole numbers, from the places of two cues and of the word that was said."""
    english = _Unforgetting(tables)
    questions, said = [], []
    for a, b, word in sorted(examples):
        places = english.shortlist((a,), (b,))
        if word in places:
            questions.append(english.features((a,), (b,), places).astype(np.int16))
            said.append(places.tolist().index(word))
    print(f"The shortlist has the word for {len(said) / len(examples):.1%} of {len(examples)} pairs.")
    return fit(np.array(questions), np.array(said))


def fit(features: np.ndarray, said: np.ndarray) -> Arrays:
    """`features` has a row for each pair, each order of its cues and each shortlisted word."""
    rng = np.random.default_rng(0)
    width = features.shape[-1]
    sample = features[::10].reshape(-1, width).astype(np.float32)
    mean, spread = sample.mean(axis=0), sample.std(axis=0) + 5
    hidden = Adam(rng.normal(0, 0.1, (width, HIDDEN)).astype(np.float32))
    bias, output = Adam(np.zeros(HIDDEN, np.float32)), Adam(rng.normal(0, 0.1, HIDDEN).astype(np.float32))
    for epoch in range(EPOCHS):
        rate = RATE * (1 - epoch / EPOCHS)
        for batch in np.array_split(rng.permutation(len(said)), len(said) // BATCH):
            inputs = ((features[batch] - mean) / spread).reshape(-1, width)
            active = np.maximum(inputs @ hidden.values + bias.values, 0)
            scores = (active @ output.values).reshape(len(batch), 2, -1).sum(axis=1)
            error = np.exp(scores - scores.max(axis=1, keepdims=True))
            error /= error.sum(axis=1, keepdims=True)
            error[np.arange(len(batch)), said[batch]] -= 1
            error = np.repeat(error, 2, axis=0).ravel() / len(batch)
            back = (active > 0) * error[:, None]
            hidden.step(inputs.T @ back * output.values + DECAY * hidden.values, rate)
            bias.step(back.sum(axis=0) * output.values, rate)
            output.step(error @ active + DECAY * output.values, rate)
    weights = hidden.values / spread[:, None]
    # The first layer's weights are small, since its inputs are not scaled, so it gets more of the bits.
    first, second = 2 ** (WEIGHT_BITS + 4), 2 ** (WEIGHT_BITS - 4) * POINT / np.log(2)
    scaled = {
        "hidden": first * weights,
        "hidden_bias": first * (bias.values - mean @ weights),
        "output": second * output.values,
    }
    return {name: np.round(values).astype(np.int32) for name, values in scaled.items()}
