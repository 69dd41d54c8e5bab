"""Colours that a HEIC file gives by number (ITU-T H.273) instead of by an ICC profile."""

import math
from collections.abc import Callable
from functools import lru_cache

from PIL import ImageFilter

# From linear light in each set of primaries to linear sRGB.
_MATRICES = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),  # BT.2020
    11: ((1.1575, -0.1550, -0.0026), (-0.0415, 1.0456, -0.0041), (-0.0181, -0.0786, 1.0966)),  # DCI-P3
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),  # Display P3
}
_UNCHANGED = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))
_WHITE_NITS = 203
"""Where paper white lies in an HDR picture (ITU-R BT.2408). Anything brighter becomes white too."""


def _from_srgb(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else math.pow((level + 0.055) / 1.055, 2.4)


def _to_srgb(light: float) -> float:
    """Left unclipped, so that the table's corners don't drag in the colours between them."""
    return light * 12.92 if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055


def _from_pq(level: float) -> float:
    power = math.pow(level, 1 / 78.84375)
    return math.pow(max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power), 1 / 0.1593018) * 10_000 / _WHITE_NITS


def _from_hlg(level: float) -> float:
    scene = level**2 / 3 if level <= 0.5 else (math.exp((level - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return math.pow(scene, 1.2) * 1000 / _WHITE_NITS


# The curves of television, which are not listed, are close enough to sRGB's.
_CURVES: dict[int, Callable[[float], float]] = {8: float, 16: _from_pq, 18: _from_hlg}


@lru_cache(maxsize=4)
def to_srgb(primaries: int, transfer: int) -> ImageFilter.Color3DLUT | None:
    """The filter that turns such a picture into sRGB, or `None` if it needs none."""
    if primaries not in _MATRICES and transfer not in _CURVES:
        return None
    matrix, curve = _MATRICES.get(primaries, _UNCHANGED), _CURVES.get(transfer, _from_srgb)

    def convert(*levels: float) -> tuple[float, ...]:
        red, green, blue = map(curve, levels)
        return tuple(min(1.5, max(-0.5, _to_srgb(r * red + g * green + b * blue))) for r, g, b in matrix)

    return ImageFilter.Color3DLUT.generate(33, convert)
