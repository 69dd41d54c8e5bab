"""A clear sheet to draw marks on, which is then used as a mask or laid down in colour."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import cos, sin
from typing import Any, Self, TypeAlias

import cv2
import numpy as np
import skia

from workshop.painter.colour import Array, Colour, rgb
from workshop.painter.geometry import Points, placement, points

Window: TypeAlias = tuple[slice, slice]
WHITE = "ffffff"


@dataclass(frozen=True)
class Mask:
    """Coverage from 0 to 1 of one window of the canvas. Small things cost little because windows are tight."""

    window: Window
    alpha: Array


def window_round(coverage: Array, margin: float = 0) -> Window | None:
    """The window that holds every pixel above zero, or None if there is none."""
    x, y, width, height = cv2.boundingRect(np.ascontiguousarray(coverage, np.uint8))
    if not width:
        return None
    pad = int(margin) + 2
    rows, columns = coverage.shape
    return slice(max(0, y - pad), min(rows, y + height + pad)), slice(max(0, x - pad), min(columns, x + width + pad))


class Pen:
    def __init__(self, size: tuple[int, ...], matrix: Array) -> None:
        self.pixels = np.zeros((size[0], size[1], 4), np.uint8)
        self._surface = skia.Surface(self.pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
        self.skia = self._surface.getCanvas()
        self.skia.concat(skia.Matrix.MakeAll(*matrix.ravel().tolist()))
        self._paint = skia.Paint(AntiAlias=True, StrokeCap=skia.Paint.kRound_Cap, StrokeJoin=skia.Paint.kRound_Join)

    def _ink(self, colour: Colour, a: float, w: float = 0) -> Any:
        red, green, blue = (min(1.0, max(0.0, value)) for value in rgb(colour).tolist())
        self._paint.setColor4f(skia.Color4f(red, green, blue, float(a)))
        self._paint.setStyle(skia.Paint.kStroke_Style if w else skia.Paint.kFill_Style)
        self._paint.setStrokeWidth(float(w))
        return self._paint

    @contextmanager
    def moved(self, matrix: Array) -> Iterator[None]:
        self.skia.save()
        self.skia.concat(skia.Matrix.MakeAll(*matrix.ravel().tolist()))
        yield
        self.skia.restore()

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, squash: float = 1) -> Any:
        return self.moved(placement(x, y, scale, turn, squash))

    def poly(self, p: Points, c: Colour = WHITE, a: float = 1, w: float = 0) -> Self:
        """A filled polygon or, given a width, an open line."""
        path = skia.Path()
        path.addPoly([skia.Point(x, y) for x, y in points(p).tolist()], not w)
        self.skia.drawPath(path, self._ink(c, a, w))
        return self

    def oval(self, x: float, y: float, rx: float, ry: float = 0, c: Colour = WHITE, a: float = 1, w: float = 0) -> Self:
        ry = ry or rx
        self.skia.drawOval(skia.Rect(x - rx, y - ry, x + rx, y + ry), self._ink(c, a, w))
        return self

    def box(self, x: float, y: float, width: float, height: float, c: Colour = WHITE, a: float = 1) -> Self:
        self.skia.drawRect(skia.Rect(x, y, x + width, y + height), self._ink(c, a))
        return self

    def leaf(
        self, x: float, y: float, size: float, angle: float, c: Colour = WHITE, fat: float = 0.35, a: float = 1
    ) -> Self:
        """A pointed dab from x, y. The angle is in radians."""
        dx, dy, path = size * cos(angle), size * sin(angle), skia.Path()
        path.moveTo(x, y)
        path.quadTo(x + dx * 0.45 - dy * fat, y + dy * 0.45 + dx * fat, x + dx, y + dy)
        path.quadTo(x + dx * 0.45 + dy * fat, y + dy * 0.45 - dx * fat, x, y)
        self.skia.drawPath(path, self._ink(c, a))
        return self

    def coverage(self) -> Array:
        """How much of each pixel of the whole sheet is drawn on."""
        return cv2.extractChannel(self.pixels, 3).astype(np.float32) / 255

    def mask(self, margin: float = 0) -> Mask | None:
        alpha = cv2.extractChannel(self.pixels, 3)
        window = window_round(alpha, margin)
        return Mask(window, alpha[window].astype(np.float32) / 255) if window else None
