"""The image half of SigLIP (Zhai et al., 2023), run with NumPy.

It is a dozen matrix products in a loop, for which PyTorch would add gigabytes to the install.
A test holds it to the embeddings that `transformers` gives for the same weights.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from safetensors import safe_open

Floats = NDArray[np.float32]

SIDE = 224
PATCH = 16
HEADS = 12
LAYERS = 12
_PREFIX = "vision_model."


class Siglip:
    """The weights of `siglip-base-patch16-224`, under the names that they have in its file."""

    def __init__(self, path: Path) -> None:
        with safe_open(path, framework="numpy") as file:  # type: ignore[no-untyped-call, unused-ignore]
            names = [name for name in file.keys() if name.startswith(_PREFIX)]  # noqa: SIM118 (It is no dict.)
            self._weights: dict[str, Floats] = {name.removeprefix(_PREFIX): file.get_tensor(name) for name in names}

    def embed(self, image: Image.Image) -> Floats:
        """The pooled embedding of an RGB picture, of length 1."""
        tokens = self._linear("embeddings.patch_embedding", _patches(image))
        tokens += self._weights["embeddings.position_embedding.weight"]
        for number in range(LAYERS):
            layer = f"encoder.layers.{number}"
            tokens += self._self_attention(f"{layer}.self_attn", self._norm(f"{layer}.layer_norm1", tokens))
            tokens += self._mlp(f"{layer}.mlp", self._norm(f"{layer}.layer_norm2", tokens))
        pooled = self._pool(self._norm("post_layernorm", tokens))
        unit: Floats = pooled / np.linalg.norm(pooled)
        return unit

    def _self_attention(self, name: str, tokens: Floats) -> Floats:
        queries, keys, values = (self._linear(f"{name}.{part}_proj", tokens) for part in "qkv")
        return self._linear(f"{name}.out_proj", _attend(queries, keys, values))

    def _pool(self, tokens: Floats) -> Floats:
        """One learned query, the probe, attends to every patch."""
        weights = np.split(self._weights["head.attention.in_proj_weight"], 3)
        biases = np.split(self._weights["head.attention.in_proj_bias"], 3)
        sources = (self._weights["head.probe"][0], tokens, tokens)
        queries, keys, values = (rows @ w.T + b for rows, w, b in zip(sources, weights, biases, strict=True))
        pooled = self._linear("head.attention.out_proj", _attend(queries, keys, values))
        pooled += self._mlp("head.mlp", self._norm("head.layernorm", pooled))
        return pooled.ravel()

    def _mlp(self, name: str, tokens: Floats) -> Floats:
        return self._linear(f"{name}.fc2", _gelu(self._linear(f"{name}.fc1", tokens)))

    def _linear(self, name: str, tokens: Floats) -> Floats:
        weight = self._weights[f"{name}.weight"]
        return tokens @ weight.reshape(len(weight), -1).T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, tokens: Floats) -> Floats:
        spread = np.sqrt(tokens.var(axis=-1, keepdims=True) + 1e-6)
        standard: Floats = (tokens - tokens.mean(axis=-1, keepdims=True)) / spread
        return standard * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _patches(image: Image.Image) -> Floats:
    """A row for each patch, channel by channel, from -1 to 1. The model learned on squashed pictures, not crops."""
    levels = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BICUBIC), dtype=np.float32)
    across = SIDE // PATCH
    grid = (levels / np.float32(127.5) - 1).reshape(across, PATCH, across, PATCH, 3)
    return grid.transpose(0, 2, 4, 1, 3).reshape(across * across, -1)


def _attend(queries: Floats, keys: Floats, values: Floats) -> Floats:
    queries, keys, values = (rows.reshape(len(rows), HEADS, -1).swapaxes(0, 1) for rows in (queries, keys, values))
    scores = queries @ keys.swapaxes(1, 2) * queries.shape[-1] ** -0.5
    shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
    mixed: Floats = shares @ values / shares.sum(axis=-1, keepdims=True)
    return mixed.swapaxes(0, 1).reshape(mixed.shape[1], -1)


def _gelu(x: Floats) -> Floats:
    """GELU in its tanh form, with which the model was trained."""
    gate: Floats = 0.5 * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x * x * x)))
    return x * gate
