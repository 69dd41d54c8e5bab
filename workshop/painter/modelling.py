"""Turn a flat silhouette into a lit, painted form."""

from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, mix, ramp
from workshop.painter.fields import blur, ease, inflate, pixel_grid, sample, shift
from workshop.painter.geometry import Box
from workshop.painter.patterns import Pattern, pattern_ink
from workshop.painter.pen import Mask
from workshop.painter.recipe import Steps


class SurfaceOptions(TypedDict, total=False):
    vol: float
    rim: float
    gloss: float
    metal: float
    glass: float
    bevel: float
    drop: float
    fog: float
    a: float
    angle: float
    pattern: Pattern | None
    on: Steps


@dataclass(frozen=True)
class Surface:
    vol: float = 0.8  # How round it looks.
    rim: float = 0.4  # Light along the edge that faces the sun.
    gloss: float = 0
    metal: float = 0
    glass: float = 0  # How much of the middle can be seen through.
    bevel: float = 0  # If given, the form is flat, with an edge this wide.
    drop: float = 0  # A soft shadow on what lies behind.
    fog: float = 0
    a: float = 1
    angle: float = 90  # The direction of its gradient.
    pattern: Pattern | None = None
    on: Steps = ()  # Markings, which are shaded with the form.

    def margin(self, canvas: Canvas) -> float:
        """The pixels needed round the silhouette."""
        return min(canvas.unit, canvas.resolution) * (4 if self.drop else 0.8) + self.bevel * canvas.unit


def model(canvas: Canvas, mask: Mask | None, pigment: str | Array, surface: Surface) -> None:
    """Paint a mask with mottled pigment, grainy shading, a lit rim and a shadow behind."""
    if mask is None:
        return
    at, alpha = mask.window, mask.alpha
    part = canvas.excerpt(at)
    fine = min(canvas.unit, canvas.resolution)  # Edges and shadows shrink with a group, but never grow.
    sun_x, sun_y = canvas.towards_sun(at)
    height = _relief(alpha, surface, canvas.unit) if surface.vol else None
    colour = _pigment(part, alpha, pigment, surface, height)
    if height is not None:
        colour, alpha = _shade(part, colour, alpha, height, (sun_x, sun_y), surface)
    colour *= 1 - 0.22 * (1 - blur(mask.alpha, fine * 0.3))[..., None]  # Pigment pools at the edge.
    if surface.rim:
        edge = 1 - shift(blur(mask.alpha, fine * 0.19), -sun_x * fine * 0.38, -sun_y * fine * 0.38)
        colour = mix(colour, canvas.light, np.clip(edge * surface.rim * (1 + 0.3 * part.grain), 0, 1))
    if surface.drop:
        behind = shift(blur(mask.alpha, fine * 0.85), -sun_x * fine * 1.1, -sun_y * fine * 1.1)
        canvas.darken(behind * surface.drop * (1 - mask.alpha * surface.glass), at)
    canvas.solid[at] += (bool(surface.vol) - canvas.solid[at]) * alpha
    canvas.cover_with(mix(colour, canvas.air, surface.fog) if surface.fog else colour, alpha * surface.a, at)


def _relief(alpha: Array, surface: Surface, unit: float) -> Array:
    if surface.bevel:
        return blur(alpha, surface.bevel * unit * 0.6) * surface.bevel * unit * 2.2
    return inflate(alpha)


def _pigment(part: Canvas, alpha: Array, pigment: str | Array, surface: Surface, height: Array | None) -> Array:
    x, y = part.coordinates()
    body = alpha >= alpha.max() / 2
    if isinstance(pigment, str):
        along = x * float(np.cos(np.radians(surface.angle))) + y * float(np.sin(np.radians(surface.angle)))
        start, end = along[body].min(), along[body].max()
        colour = ramp(pigment, (along - start) / max(end - start, 0.01) + 0.04 * part.wash + 0.02 * part.grain)
    else:
        colour = pigment.astype(np.float32)
    if surface.pattern:
        bounds = x[body].min() - 2, y[body].min() - 2, x[body].max() + 2, y[body].max() + 2
        colour = apply_pattern(part, colour, surface.pattern, bounds, None if surface.bevel else height)
    if surface.on:
        part.image = colour
        part.run(surface.on)
        colour = part.image
    warmth = np.array([0.035, 0, -0.035], np.float32)
    return colour * (1 + part.hue[..., None] * warmth + 0.03 * part.wash[..., None])


def apply_pattern(canvas: Canvas, colour: Array, pattern: Pattern, bounds: Box, height: Array | None = None) -> Array:
    kind, ink, size, strength = (*pattern, 0.8)[:4]
    amount = pattern_ink(canvas, str(kind), float(size), bounds)
    if height is not None:  # The pattern wraps round the form.
        reach = float(height.max())
        down, across = (blur(slope, reach * 0.2) for slope in np.gradient(height))
        x, y = pixel_grid(amount)
        amount = sample(amount, x - across * reach * 0.12, y - down * reach * 0.12)
    return mix(colour, str(ink), np.clip(amount, 0, 1) * float(strength))


def _shade(
    part: Canvas, colour: Array, alpha: Array, height: Array, sun: tuple[float, float], surface: Surface
) -> tuple[Array, Array]:
    down, across = np.gradient(height)
    facing = 1 / np.sqrt(across * across + down * down + 1)
    lit = (0.6 - 0.8 * (across * sun[0] + down * sun[1])) * facing
    shine = ease(0.93, 1.01, lit + 0.012 * part.grain)
    if surface.metal:  # Polished metal mirrors bands of bright and dark surroundings.
        bands = np.sin(lit * 8.5 + 0.25 * part.wash + 0.12 * part.grain) * surface.metal
        colour = colour * (1 + np.minimum(bands, 0)[..., None] * (0.62 - 0.3 * part.shade))
        colour += (1 - colour) * part.light * np.maximum(bands, 0)[..., None] * 0.35
    lit += 0.045 * part.grain
    colour = mix(colour, colour * part.shade + part.shade * 0.12, ease(0.75, -0.1, lit) * surface.vol)
    gloss = max(surface.gloss, surface.metal * 0.7, surface.glass)
    colour += (1 - colour) * part.light * (ease(0.65, 1.1, lit) * 0.35 * surface.vol + shine * gloss)[..., None]
    if surface.glass:
        alpha = alpha * np.maximum(1 - surface.glass * ease(0.3, 0.9, facing), shine**3 * 0.8)
    return colour, alpha
