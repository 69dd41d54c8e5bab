"""What any picture suggests, by a pretrained image model.

Only computing a new embedding needs the extra `sight`. NumPy and Pillow load on first use.
"""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.errors import RefusedError
from parlour.pictures.embeddings import DIMENSIONS, STORED_AS, centred

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from parlour.pictures.siglip import Siglip

MODEL = "google/siglip-base-patch16-224"
REVISION = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"
"""Pinned, so that embeddings stored with a deck stay comparable with new ones."""
_STORED_BYTES = DIMENSIONS * 2

_model_in_use = threading.Lock()


def available() -> bool:
    """Whether the extra `sight` is installed. Nothing is imported or downloaded."""
    return all(find_spec(package) for package in ("huggingface_hub", "safetensors"))


def likeness(paths: Sequence[Path]) -> NDArray[np.float32]:
    """How strongly each picture suggests each other: a symmetric matrix from -1 to 1, with 1 on its diagonal.

    What all of them share, such as a painter's style, is taken out, so pass a whole deck at once.
    Needs the extra `sight`, and downloads its model on first use. Raises `RefusedError`, which names the cause.
    """
    from parlour.pictures.entries import read_file

    return centred_cosines([_embedding(str(path), read_file(Path(path), str(path))) for path in paths])


def embed(images: Sequence[bytes]) -> list[bytes]:
    """An embedding for each picture file, as little-endian float16. It is slow: call it off the event loop.

    Raises `RefusedError` if a file is no picture, the extra is missing or the model can't be had.
    """
    return [_embedding(f"Picture {number}", data) for number, data in enumerate(images, 1)]


def centred_cosines(embeddings: Sequence[bytes]) -> NDArray[np.float32]:
    import numpy as np

    vectors = centred(embeddings)
    cosines: NDArray[np.float32] = (vectors @ vectors.T).clip(-1, 1)
    np.fill_diagonal(cosines, 1)
    return cosines


def cache_folder() -> Path:
    """Where this model's embeddings are kept, each under its file's hash. It is safe to delete."""
    from platformdirs import user_cache_path

    return user_cache_path("parlour", appauthor=False) / "sight" / f"{MODEL.replace('/', '--')}-{REVISION[:8]}"


def _embedding(name: str, data: bytes) -> bytes:
    from parlour.pictures import pixels

    cached = cache_folder() / hashlib.sha256(data).hexdigest()
    with suppress(OSError):
        if len(embedding := cached.read_bytes()) == _STORED_BYTES:  # A write that was cut short is done again.
            return embedding
    image = pixels.decode(name, data, formats=(*pixels.FORMATS, "GIF", "BMP", "TIFF"))
    with _model_in_use:  # Two hosts who ask at once share one download and one copy in memory.
        embedding = _model().embed(image).astype(STORED_AS).tobytes()
    with suppress(OSError):  # A full or read-only disk costs only time.
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(embedding)
    return embedding


@cache
def _model() -> Siglip:
    if not available():
        message = 'Seeing pictures needs the extra "sight". In Parlour\'s folder, run: pip install ".[sight]"'
        raise RefusedError("sight_missing", message)

    from huggingface_hub import hf_hub_download

    from parlour.pictures.siglip import Siglip

    try:
        path = hf_hub_download(MODEL, "model.safetensors", revision=REVISION)
    except Exception as error:  # The hub passes on the errors of whichever HTTP client it uses.
        message = f"The image model {MODEL} (813 MB) could not be downloaded from Hugging Face: {error}"
        raise RefusedError("sight_download_failed", message) from error
    try:
        return Siglip(Path(path))
    except Exception as error:
        message = f"The image model can't be read. Delete {Path(path).resolve()} to download it again."
        raise RefusedError("sight_model_damaged", message) from error
