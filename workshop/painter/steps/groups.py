"""Steps made of steps: moved together, repeated, seen through a shape or laid on a plane."""

from typing import TypedDict, Unpack

import cv2
import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, mix, rgb
from workshop.painter.fields import blur, pixel_grid, sample, shift
from workshop.painter.geometry import Box, Points, evenly, placement, points, spline
from workshop.painter.pen import window_round
from workshop.painter.recipe import Step, Steps, step
from workshop.painter.shapes import Outline, box
from workshop.painter.steps.forms import edge, silhouette


class Effects(TypedDict, total=False):
    a: float  # Below 1, a ghost.
    fog: float
    dye: tuple[str, float]  # A colour and its share: a silhouette, a statue.
    blot: str  # Only its shadow is seen, in this colour.
    soft: float  # Out of focus.
    drop: float  # A shadow on the wall behind.
    halo: str  # A glow of this colour round it.
    cast: tuple[float, float]  # A shadow on the ground: its lean and its length, negative to fall away from us.
    reflect: float  # Its mirror image in the ground.


@step
def group(
    canvas: Canvas,
    steps: Steps,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    turn: float = 0,
    squash: float = 1,
    **effects: Unpack[Effects],
) -> None:
    """Paint steps with their origin at x, y. A negative scale mirrors them."""
    with canvas.moved(placement(x, y, scale, turn, squash)):
        if not effects:
            canvas.run(steps)
            return
        behind, outer_cover = canvas.image.copy(), canvas.cover
        canvas.cover = np.zeros_like(outer_cover)
        canvas.run(steps)
    _apply_effects(canvas, behind, effects)
    canvas.cover = np.maximum(outer_cover, canvas.cover * effects.get("a", 1))


def _apply_effects(canvas: Canvas, behind: Array, effects: Effects) -> None:
    tight = window_round(canvas.cover > 0.3)
    if tight is None:
        return
    tall, unit = tight[0].stop - tight[0].start, canvas.resolution
    reach = tall * 1.5 if "cast" in effects or "reflect" in effects else 0
    at = window_round(canvas.cover > 0.02, reach + unit * (9 + 3 * effects.get("soft", 0))) or tight
    cover, foot = canvas.cover[at], tight[0].stop - at[0].start - 2 - unit * 0.3
    if "dye" in effects:
        colour, share = effects["dye"]
        tone = 0.6 + 0.8 * canvas.image[at].mean(-1, keepdims=True)
        canvas.image[at] = mix(canvas.image[at], np.minimum(rgb(colour) * tone, 1), cover * share)
    if "blot" in effects:
        canvas.image[at] = behind[at] * mix("ffffff", effects["blot"], cover)
    if "fog" in effects:
        canvas.image[at] = mix(canvas.image[at], canvas.air, cover * effects["fog"])
    if "reflect" in effects:
        x, y = pixel_grid(cover)
        x += canvas.wash[at] * unit * 0.15
        fade = np.exp(-np.abs(y - foot) / tall * 1.5) * (y > foot) * (1 - cover) * effects["reflect"]
        seen = sample(cover, x, 2 * foot - y, cv2.BORDER_CONSTANT) * fade
        canvas.image[at] = mix(canvas.image[at], blur(sample(canvas.image[at], x, 2 * foot - y), unit * 0.25), seen)
    if "cast" in effects:
        canvas.darken(_lying_shadow(cover, foot, unit, *effects["cast"]) * (1 - cover), at)
    if "drop" in effects:
        sun_x, sun_y = canvas.towards_sun(tight)
        canvas.darken(
            shift(blur(cover, unit), -sun_x * unit * 2, -sun_y * unit * 2) * (1 - cover) * effects["drop"], at
        )
    if "halo" in effects:
        canvas.lighten((blur(cover, unit * 3) + blur(cover, unit) * 0.4) * (1 - cover * 0.8), effects["halo"], at)
    if "soft" in effects:
        radius = effects["soft"] * unit
        canvas.image[at] = mix(canvas.image[at], blur(canvas.image[at], radius), np.clip(blur(cover, radius) * 4, 0, 1))
    if "a" in effects:
        canvas.image[at] = mix(behind[at], canvas.image[at], effects["a"])


def _lying_shadow(cover: Array, foot: float, unit: float, lean: float, stretch: float) -> Array:
    x, y = pixel_grid(cover)
    height = (y - foot) / stretch
    lying = sample(cover, x - height * lean, foot - height, cv2.BORDER_CONSTANT)
    contact = blur(cover * (y > foot - unit), unit * 0.7)
    return blur(lying, unit * 0.35) * 0.7 * np.exp(-np.abs(height) / unit / 90) + contact * 1.2


def copies(steps: Steps, places: str, **effects: Unpack[Effects]) -> list[Step]:
    """The same steps at each of "x y [scale [turn]]; ..."."""
    return [group(steps, *map(float, place.split()), **effects) for place in places.split(";")]


def mirrored(steps: Steps, x: float = 0) -> list[Steps]:
    """The steps, and their mirror image about the upright line at x."""
    return [steps, group(steps, 2 * x, 0, -1)]


def around(steps: Steps, x: float, y: float, n: int, start: float = 0, sweep: float = 360) -> list[Step]:
    """Copies turned about x, y: petals, spokes, the hours of a clock."""
    return [group(steps, x, y, 1, start + sweep * index / n) for index in range(n)]


def along(
    steps: Steps,
    p: Points,
    n: int,
    scale: tuple[float, float] = (1, 1),
    follow: bool = False,
    **effects: Unpack[Effects],
) -> list[Step]:
    """Copies evenly spaced on a curve, growing from one scale to another, turned with it if they `follow`."""
    spots, headings = evenly(spline(p, closed=False), n)
    places = np.column_stack([spots, np.linspace(*scale, n), np.degrees(headings) * follow]).round(3)
    return [group(steps, *place, **effects) for place in places.tolist()]


@step
def scatter(
    canvas: Canvas,
    steps: Steps,
    n: int,
    area: Box,
    scale: tuple[float, float] = (1, 1),
    turn: float = 0,
    flip: bool = True,
    haze: float = 0,
) -> None:
    """Copies strewn over an area, with one scale at its top and another at its foot. `haze` fogs the far ones."""
    left, top, right, bottom = area
    for index in range(n):
        near = (index + canvas.uniform()) / n
        x = left + (right - left) * ((index * 0.618 + canvas.uniform(0, 0.3)) % 1)
        size = (scale[0] + (scale[1] - scale[0]) * near) * canvas.uniform(0.85, 1.15)
        size *= -1 if flip and canvas.uniform() < 0.5 else 1
        effects: Effects = {"fog": haze * (1 - near)} if haze else {}
        canvas.run(group(steps, x, top + (bottom - top) * near, size, canvas.uniform(-turn, turn), **effects))


@step
def inside(
    canvas: Canvas, shape: Outline, steps: Steps, frame: tuple[str, float] | None = None, soft: float = 0
) -> None:
    """Paint only within a shape: a view through a window, a scene in a silhouette. `frame` is a colour and width."""
    if mask := silhouette(canvas, shape, soft * 3 * canvas.unit):
        part = canvas.excerpt(mask.window)
        part.run(steps)
        alpha = blur(mask.alpha, soft * canvas.unit) if soft else mask.alpha
        at = mask.window
        canvas.image[at] = mix(canvas.image[at], part.image, alpha)
        canvas.solid[at] += (part.solid - canvas.solid[at]) * alpha
        canvas.cover[at] = np.maximum(canvas.cover[at], part.cover * alpha)
    if frame:
        canvas.run(edge(shape, *frame, drop=0.5))


@step
def plane(canvas: Canvas, corners: Points, w: float, h: float, steps: Steps, clip: bool = True) -> None:
    """Paint a w by h picture in perspective. Its corners go clockwise from the picture's top left."""
    source = points([0, 0, w, 0, w, h, 0, h]).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(source, points(corners).astype(np.float32))
    if abs(np.linalg.det(matrix)) < 1e-6:  # Seen edge on.
        return
    outer, canvas.plane = canvas.plane, (0, 0, w, h)
    with canvas.moved(matrix, (w / 2, h / 2)):
        canvas.run(inside(box(0, 0, w, h), steps) if clip else steps)
    canvas.plane = outer
