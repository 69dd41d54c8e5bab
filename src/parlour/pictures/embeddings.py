"""What the image model saw, as it is stored. It can be read without the model."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DIMENSIONS = 768
STORED_AS = "<f2"


def centred(embeddings: Sequence[bytes]) -> NDArray[np.float32]:
    """A unit vector for each embedding, once their mean is subtracted. It needs no extra."""
    import numpy as np

    vectors = np.frombuffer(b"".join(embeddings), STORED_AS).reshape(len(embeddings), DIMENSIONS).astype(np.float64)
    if len(set(embeddings)) > 2:  # Any two pictures, however alike, lie on opposite sides of their own mean.
        vectors -= vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-12)
    return vectors.astype(np.float32)
