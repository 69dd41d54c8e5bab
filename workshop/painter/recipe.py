"""What a card is made from: its kind, its light and its steps, all as plain data."""

import dataclasses
import functools
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from workshop.painter.canvas import Canvas

P = ParamSpec("P")
_COLOURS = re.compile(r'"[0-9a-f]{6}( [0-9a-f]{6})*"')


class Kind(StrEnum):
    VISION = "vision"
    CHARACTER = "character"
    LOCATION = "location"
    OBJECT = "object"

    @property
    def size(self) -> tuple[int, int]:
        """Width and height in card units."""
        return {Kind.LOCATION: (150, 100), Kind.OBJECT: (100, 100)}.get(self, (100, 150))

    @property
    def resolution(self) -> int:
        """Pixels a unit in the large picture."""
        return 9 if self is Kind.OBJECT else 7


@dataclass(frozen=True)
class Step:
    """One stroke of a recipe, recorded for later."""

    paint: Callable[..., None]
    args: tuple[Any, ...]
    options: Mapping[str, Any]
    variant: int = 0

    def vary(self, variant: int) -> "Step":
        """The same step with another throw of the dice."""
        return dataclasses.replace(self, variant=variant)

    @functools.cached_property
    def seed(self) -> int:
        """Depends on where the step is, so that neither its colours nor other steps reshuffle it."""
        own = [arg for arg in self.args if isinstance(arg, int | float | str)]
        return zlib.crc32(_COLOURS.sub("", _as_text([self.paint, own, self.variant])).encode())


Steps: TypeAlias = Step | Iterable["Steps"]


def flatten(steps: Steps) -> Iterator[Step]:
    if isinstance(steps, Step):
        yield steps
    elif isinstance(steps, list | tuple):
        for part in steps:
            yield from flatten(part)
    else:
        raise TypeError(f"expected a step or a list of steps, not {type(steps).__name__}")


def step(paint: Callable[Concatenate["Canvas", P], None]) -> Callable[P, Step]:
    """Turn a function that paints on a canvas into a word for recipes, which only records its arguments."""

    @functools.wraps(paint)
    def record(*args: P.args, **options: P.kwargs) -> Step:
        return Step(paint, args, options)

    return record


@dataclass(frozen=True, kw_only=True)
class Recipe:
    description: str
    sun: tuple[float, float]  # Where the light comes from; it may lie off the card.
    light: str
    shade: str
    air: str  # What distant things fade into.
    steps: Steps

    def fingerprint(self) -> str:
        """Changes when the picture would, and not when only its words do."""
        return hashlib.sha256(_as_text([self.sun, self.light, self.shade, self.air, self.steps]).encode()).hexdigest()


def _as_text(value: object) -> str:
    return json.dumps(value, default=_as_data)


def _as_data(value: Any) -> object:
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    if isinstance(value, np.ndarray | np.generic):
        return np.asarray(value).round(4).tolist()
    if isinstance(value, range):
        return list(value)
    if callable(value):
        return value.__name__
    raise TypeError(f"a recipe holds plain data, not {type(value).__name__}")
