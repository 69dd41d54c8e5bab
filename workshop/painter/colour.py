"""Colours. In a recipe a colour is six hex digits, and several of them in one string make a gradient."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Colour: TypeAlias = str | Array

_RAMP_SIZE = 512


def rgb(colour: Colour) -> Array:
    """A colour as three numbers from 0 to 1. Of a gradient, its first colour."""
    return _stops(colour)[0] if isinstance(colour, str) else colour


def mix(a: Colour, b: Colour, share: float | Array) -> Array:
    """Move from `a` towards `b`, by one share or by a share for each pixel."""
    start = rgb(a)
    weight = np.asarray(share, np.float32)
    return np.asarray(start + (rgb(b) - start) * (weight[..., None] if weight.ndim else weight))


def ramp(gradient: str, position: float | Array) -> Array:
    """The gradient's colour at each position from 0 to 1."""
    rows: Array = (np.clip(position, 0, 1) * (_RAMP_SIZE - 1)).astype(np.intp)
    return _table(gradient).take(rows, axis=0)


def blend(a: str, b: str, share: float = 0.5) -> str:
    """For recipes: the colour or gradient `a`, moved towards the colour `b`."""
    return " ".join(bytes((mix(stop, b, share) * 255).round().astype(np.uint8)).hex() for stop in a.split())


def darker(colour: str, share: float = 0.35) -> str:
    return blend(colour, "100c1c", share)


def lighter(colour: str, share: float = 0.35) -> str:
    return blend(colour, "fff8e8", share)


@cache
def _stops(gradient: str) -> Array:
    words = gradient.split()
    if not words or any(len(word) != 6 for word in words):
        raise ValueError(f"{gradient!r} is not a colour: write six hex digits, such as 'c8362e'")
    return np.array([list(bytes.fromhex(word)) for word in words], np.float32) / 255


@cache
def _table(gradient: str) -> Array:
    stops = _stops(gradient)
    known, wanted = np.linspace(0, 1, len(stops)), np.linspace(0, 1, _RAMP_SIZE)
    return np.stack([np.interp(wanted, known, channel) for channel in stops.T], -1).astype(np.float32)
