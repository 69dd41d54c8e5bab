"""Bodies and clothes, drawn flat on the card."""

from collections.abc import Sequence
from typing import Unpack

import numpy as np

from workshop.deck.characters._clay import Ball, Rod, Solid, rotation
from workshop.deck.characters._light import Lighting, normals, stage_at
from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, darker, mix, rgb
from workshop.painter.fields import blur, ease, sample, shift
from workshop.painter.geometry import Points, evenly, paths, points, spline
from workshop.painter.modelling import SurfaceOptions
from workshop.painter.recipe import Steps, step
from workshop.painter.shapes import Outline, blob, limb, oval, twin
from workshop.painter.steps.forms import silhouette, thing
from workshop.painter.steps.groups import group


@step
def creases(canvas: Canvas, p: Points, w: float = 1.6) -> None:
    """Folds in cloth: a sharp valley, with a lit ridge beside it."""
    if mask := silhouette(canvas, limb(p, (0.1, w, w * 0.6, 0.1)), canvas.unit * 5):
        at, unit = mask.window, canvas.unit
        sun_x, sun_y = canvas.towards_sun(at)
        valley = (
            blur(mask.alpha, unit * 0.2) * 0.35
            + shift(blur(mask.alpha, unit * w * 0.7), sun_x * unit, sun_y * unit) * 0.8
        )
        ridge = shift(blur(mask.alpha, unit * 0.5), -sun_x * unit * w, -sun_y * unit * w)
        canvas.image[at] *= 1 + ridge[..., None] * 0.32 * canvas.light
        canvas.darken(valley, at)


@step
def _drape(canvas: Canvas) -> None:
    """The slight rise and fall of cloth that hangs."""
    swell = canvas.noise(5, 24, 2)
    canvas.image *= 1 + 0.07 * np.tanh(swell * 2.5)[..., None]


def cloth(shape: Outline, c: str, folds: Points = "", marks: Steps = (), **options: Unpack[SurfaceOptions]) -> Steps:
    on = [marks, _drape(), creases(folds) if len(folds) else []]
    return thing(shape, c, **{"vol": 0.95, "rim": 0.3, "drop": 0.6, "on": on, **options})


def arm(
    joints: str,
    c: str,
    widths: tuple[float, float, float] = (14, 12, 8),
    cuff: str = "",
    hand: Steps = (),
    on_top: bool = False,
    **options: Unpack[SurfaceOptions],
) -> Steps:
    """A sleeve through its shoulder, elbow and wrist. The `hand` is drawn about 0, 0 and continues the forearm.

    A long glove lies `on_top`, where a sleeve grows out of the body.
    """
    shoulder, elbow, wrist = points(joints)
    upper, lower = ((end - elbow) / np.hypot(*(end - elbow)) for end in (shoulder, wrist))
    folds = _elbow_folds(elbow, upper, lower, widths[1])
    upper_arm, forearm = limb([shoulder, elbow], widths[:2]), limb([elbow, wrist - lower * widths[2] * 0.5], widths[1:])
    is_folded = upper @ lower > 0.55
    parts = [upper_arm, forearm] if is_folded else [upper_arm + forearm]
    top, *rest = (cloth(part, c, folds, **options) for part in parts)
    band = twin("0 -.05 .52 -.12! .56 .42! 0 .5", *wrist, widths[2], np.degrees(np.arctan2(lower[0], -lower[1])))
    return [
        top if on_top else _seamless(top, *shoulder.tolist(), widths[0]),
        rest,
        group(hand, *wrist.tolist()),
        thing(band, cuff or darker(c, 0.12), drop=0.4),
    ]


@step
def _seamless(canvas: Canvas, sleeve: Steps, x: float, y: float, width: float) -> None:
    """Let the top of a sleeve fade into the body under it, or it looks like a doll's joint."""
    body, under = ease(0.55, 1, blur(canvas.solid, canvas.unit * 1.6)), canvas.image.copy()
    canvas.run(sleeve)
    xs, ys = canvas.coordinates()
    canvas.image[:] = mix(canvas.image, under, body * ease(width, width * 0.3, np.hypot(xs - x, ys - y + width * 0.3)))


def _elbow_folds(elbow: Array, upper: Array, lower: Array, width: float) -> str:
    inward = (upper + lower) / (np.hypot(*(upper + lower)) + 1e-6) * width
    crook = elbow + inward * 0.55
    folds = [
        [crook + away * 0.3, crook - inward * 0.3 + away * 0.5, crook - inward * 0.6 + away]
        for away in (upper * width * 0.9, lower * width * 0.7, lower * 0, upper * width * 1.6)
    ]
    return ";".join(" ".join(f"{value:.1f}" for value in np.ravel(fold)) for fold in folds)


@step
def flesh(canvas: Canvas, solids: Sequence[Solid], skin: str) -> None:
    """A neck, bare shoulders or a forearm, modelled in the card's own units."""
    stage = stage_at(canvas, 0, 0, 1, rotation())
    stage.frame(solids, canvas.image.shape)
    depth, cover = stage.relief(solids, 0.8)
    lighting = Lighting(canvas, stage, depth, shadows=0.4)
    pigment = rgb(skin) * (0.95 + 0.015 * canvas.wash[stage.window])[..., None]
    lighting.lay(lighting.shade(pigment, normals(depth, stage.scale * 2.5).astype(np.float32), 0.14, flesh=1), cover)


def neck(x: float, y: float, skin: str, w: float = 11, lean: float = 0) -> Steps:
    """From under the skull at x, y down to the collar."""
    return flesh([Rod((x, y, 0), (x + lean, y + 20, 0), w * 0.52, w * 0.6)], skin)


def shoulders(x: float, y: float, half: float, girth: float) -> list[Solid]:
    """A neck, collarbones and chest. x, y is the pit of the neck, and `girth` the neck's radius."""
    solids: list[Solid] = [
        Rod((x, y - 18, 0), (x, y, 0), girth, girth),
        Ball((x, y + 15, 0), (half * 0.85, 17, girth * 1.5), 4),
    ]
    for side in (-1, 1):
        solids.append(Rod((x + side * 2, y - 3, -1), (x + side * half * 0.8, y + 6, 0), girth * 0.6, girth * 0.7, 3))
        solids.append(
            Rod((x + side * 2.5, y + 4, girth * 0.85), (x + side * half * 0.6, y + 5, girth * 0.4), 1, 0.8, 3)
        )
    return solids


@step
def looming(canvas: Canvas, figure: Steps, dx: float, dy: float, strength: float = 0.8) -> None:
    """Paint a figure, and its shadow on the wall behind it, somewhat larger than life."""
    outer, canvas.cover = canvas.cover, np.zeros_like(canvas.cover)
    canvas.run(figure)
    x, y = canvas.coordinates()
    thrown = sample(canvas.cover, *canvas.to_pixels(50 + (x - dx - 50) / 1.12, 110 + (y - dy - 110) / 1.12))
    canvas.darken(blur(thrown, canvas.unit * 0.8) * (1 - canvas.cover) * strength)
    canvas.cover = np.maximum(outer, canvas.cover)


def beads(p: Points, c: str, n: int, r: float = 1, **options: Unpack[SurfaceOptions]) -> Steps:
    """Buttons, pearls or rivets along curves."""
    spots = np.vstack([evenly(spline(run, closed=False), n)[0] for run in paths(p)])
    return thing([oval(x, y, r) for x, y in spots.tolist()], c, **{"gloss": 0.8, "drop": 0.5, "rim": 0.1, **options})


def collar(x: float, y: float, c: str = "f4ecdc", tie: str = "", scale: float = 1, turn: float = 0) -> Steps:
    """A shirt collar that meets at x, y, with a bow tie if it has a colour."""
    wings = blob("0 0! 7 -6! 8.5 -1 5 5! ;0 0! -7 -6! -8.5 -1 -5 5!")
    bow = thing("0 1.5! 6.5 -1.5! 7 2 6 5!;0 1.5! -6.5 -1.5! -7 2 -6 5!", tie or c, drop=0.6, gloss=0.3)
    knot = thing(oval(0, 1.5, 1.5, 1.9), tie or c, drop=0.4)
    return group([thing(wings, c, vol=0.5, drop=0.6), [bow, knot] if tie else []], x, y, scale, turn)
