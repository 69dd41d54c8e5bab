"""How alike two pictures look to the image model, in whole numbers, which are the same on every machine."""

import struct
from array import array
from collections.abc import Mapping
from functools import lru_cache
from math import isqrt
from operator import mul

from parlour.pictures.embeddings import DIMENSIONS

_LENGTH = 400
"""Of a look. Hardly any of its numbers is then too large for a byte."""


def centre(embeddings: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each picture's look: its embedding without what all of them share, such as a frame or a painter's style."""
    rows = [[int(value * 2**24) for value in struct.unpack(f"<{DIMENSIONS}e", each)] for each in embeddings.values()]
    if len(set(embeddings.values())) > 2:  # Any two pictures, however alike, lie on opposite sides of their own mean.
        mean = [sum(column) // len(rows) for column in zip(*rows, strict=True)]
        rows = [[value - usual for value, usual in zip(row, mean, strict=True)] for row in rows]
    return dict(zip(embeddings, map(_as_bytes, rows), strict=True))


def _as_bytes(row: list[int]) -> bytes:
    length = isqrt(sum(map(mul, row, row))) or 1
    rounded = ((2 * _LENGTH * value + length) // (2 * length) for value in row)
    return array("b", [max(-127, min(value, 127)) for value in rounded]).tobytes()


@lru_cache(maxsize=20_000)
def cosine(first: bytes, second: bytes) -> int:
    """In thousandths."""
    product: int = sum(map(mul, array("b", first), array("b", second)))
    return 1000 * product // _LENGTH**2
