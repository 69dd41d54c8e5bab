"""Hands with jointed fingers. The wrist is the origin, the fingers point up and the palm faces us."""

from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from workshop.deck.characters._clay import Ball, Point, Rod, Solid, rods, rotation
from workshop.deck.characters._light import Lighting, normals, stage_at
from workshop.painter.canvas import Canvas
from workshop.painter.colour import mix, rgb
from workshop.painter.fields import ease
from workshop.painter.recipe import Steps, step


@dataclass(frozen=True)
class Gesture:
    curls: tuple[float, float, float, float]  # Degrees at each joint, from forefinger to little finger.
    spread: float
    thumb: tuple[Point, Point]  # Its knuckle and its tip.


OPEN = Gesture((6, 10, 14, 12), 11, ((4.6, -4, 1.2), (6.4, -5.8, 1.4)))
REST = Gesture((10, 16, 21, 25), 5, ((4, -4.4, 1.4), (4.6, -7, 2)))
CUP = Gesture((22, 25, 28, 28), 10, ((4.4, -4, 2), (5, -6.2, 3.6)))
GRIP = Gesture((54, 58, 61, 64), 0, ((3.8, -4.6, 2.6), (2.9, -7, 4)))
PINCH = Gesture((42, 30, 20, 10), 7, ((3.2, -4.4, 3), (2.4, -6.6, 5)))
POINT = Gesture((5, 62, 68, 72), 2, ((3.2, -4.6, 2.6), (1.4, -6.2, 4.2)))

_KNUCKLES = ((2.1, -6.6, 6.2), (0.65, -7, 6.8), (-0.8, -6.7, 6.3), (-2.15, -6, 5))  # x, y, finger length


def _sculpt(gesture: Gesture, girth: float) -> tuple[list[Solid], list[Point]]:
    """The solids, and the joints at which the skin is redder."""
    solids: list[Solid] = [
        Rod((0, 0.4, 0), (0, -1, 0), 1.75 * girth, 1.6 * girth),
        Ball((0, -3.7, 0), (2.7, 3.4, 1.1 * girth), 1),
    ]
    joints: list[Point] = []
    for index, ((x, y, length), curl) in enumerate(zip(_KNUCKLES, gesture.curls, strict=True)):
        finger, fan = [(x, y, 0.0)], radians(gesture.spread * (1.3 - index))
        for joint, share in enumerate((0.46, 0.3, 0.24)):
            bend, (px, py, pz) = radians(curl * (0.8, 2.1, 3)[joint]), finger[-1]
            reach = length * share
            finger.append((px + sin(fan) * reach, py - cos(bend) * reach, pz + sin(bend) * reach))
        solids.append(Rod((x * 0.4, -1.5, -0.2), finger[0], 0.8, 0.8 * girth, 0.5))
        solids += rods(finger, [r * girth for r in (0.76, 0.7, 0.61, 0.52)], 0.08)
        joints += finger[1:]
    root = (2.6, -2.6, 0.9)
    solids.append(Rod((0.8, -1, 0.3), root, 1.3, 1.1 * girth, 0.7))
    solids += rods([root, *gesture.thumb], [r * girth for r in (1.05, 0.8, 0.6)], 0.2)
    return solids, [*joints, *gesture.thumb]


@step
def hand(
    canvas: Canvas,
    gesture: Gesture,
    skin: str,
    turn: float,
    twist: float = 0,
    size: float = 1.45,
    girth: float = 1,
    holding: Steps = (),
    gloved: bool = False,
) -> None:
    """`turn` is clockwise from upright. A twist of 180 shows the back, and a negative size makes it the other hand.

    What it is `holding` is painted between the palm and the fingers that curl towards us.
    """
    mirror = np.diag(np.float32([np.sign(size), 1, 1]))
    stage = stage_at(canvas, 0, 0, abs(size), rotation(tilt=turn) @ mirror @ rotation(twist))
    solids, joints = _sculpt(gesture, girth)
    stage.frame(solids, canvas.image.shape)
    depth, cover = stage.relief(solids, 0.25)
    place = stage.model_space(depth)
    flush = np.max([np.exp(-np.square(place - joint).sum(-1) / 1.2) for joint in joints], 0)
    lighting = Lighting(canvas, stage, depth, shadows=0.45)
    pigment = mix(skin, rgb(skin) * rgb("ffa8a0"), flush * (0 if gloved else 0.5))
    colour = lighting.shade(pigment, normals(depth, stage.scale), 0.15, flesh=0 if gloved else 0.8)
    lighting.drop_shadow(0.35)
    lighting.lay(colour, cover)
    if holding:
        canvas.run(holding)
        lighting.lay(colour, cover * ease(2.0, 2.3, depth))
