"""Small living things, alone and in swarms."""

from math import degrees, pi

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, darker, mix, ramp
from workshop.painter.geometry import Points, evenly, points, spline
from workshop.painter.modelling import Surface, model
from workshop.painter.pen import Mask, Pen, window_round
from workshop.painter.recipe import Step, Steps, step
from workshop.painter.shapes import blob, limb, oval
from workshop.painter.steps.forms import line, thing
from workshop.painter.steps.groups import group


def _bird(canvas: Canvas, pen: Pen, colour: Array) -> None:
    for wing, tone in ((canvas.rng.choice([-0.6, 0.8]), 0.85), (-canvas.uniform(0.4, 1), 1)):
        pen.poly(
            spline([0.2, 0, 0.2, wing * 0.45, -0.45, wing, -0.45, wing, -0.1, wing * 0.4, -0.15, 0]), colour * tone
        )
    pen.leaf(0.5, 0, 1, pi, colour, 0.2)
    for fork in (-0.25, 0.25):
        pen.leaf(-0.3, 0, 0.5, pi + fork, colour, 0.12)


def _fish(canvas: Canvas, pen: Pen, colour: Array) -> None:
    for x, turn in ((-0.45, -0.5), (-0.45, 0.5), (0.15, -0.9), (0.15, 0.8)):
        pen.leaf(x, 0, 0.55, pi + turn + canvas.uniform(-0.2, 0.2), mix(colour, canvas.light, 0.35), 0.35, 0.75)
    pen.poly(spline(".62 0 .35 -.2 -.1 -.17 -.55 0 -.1 .15 .35 .17"), colour)
    pen.leaf(0.55, 0.05, 1, pi, mix(colour, canvas.light, 0.55), 0.1).oval(0.43, -0.05, 0.035, c="201828")


def _moth(canvas: Canvas, pen: Pen, colour: Array) -> None:
    for side in (-1, 1):
        with pen.at(0, 0, 1, 0, side * canvas.uniform(0.6, 1)):
            pen.poly(spline("0 0! -.1 .42 -.36 .36 -.34 .12"), colour * 0.8)
            pen.poly(spline(".1 0! .34 .35 .3 .68! -.06 .48"), colour).oval(0.16, 0.4, 0.07, c=colour * 0.45)
            pen.poly(".2 0 .42 .12", colour * 0.4, w=0.025)
    pen.oval(-0.03, 0, 0.26, 0.055, colour * 0.4)


def _bat(canvas: Canvas, pen: Pen, colour: Array) -> None:
    for side in (-1, 1):
        wing = spline("0 -.1! .3 -.36! .65 -.32 .9 -.05! .66 -.08 .55 .1! .38 0 .25 .16! 0 .12!")
        pen.poly(wing * (side, canvas.uniform(0.7, 1.3)), colour).leaf(side * 0.05, -0.1, 0.24, -pi / 2, colour)
    pen.oval(0, 0.02, 0.11, 0.2, colour)


def _page(canvas: Canvas, pen: Pen, colour: Array) -> None:
    with pen.at(0, 0, 1, canvas.uniform(0, 360), canvas.uniform(0.5, 1)):
        pen.poly(spline("-.4 -.5! .35 -.55! .3 0 .45 .5! -.3 .55! -.42 0"), colour)
        for y in (-0.3, -0.12, 0.06, 0.24):
            pen.poly([-0.28, y, 0.2, y - 0.03], colour * 0.55, w=0.03)


def _bubble(canvas: Canvas, pen: Pen, colour: Array) -> None:
    pen.oval(0, 0, 0.4, c=colour, a=0.15).oval(0, 0, 0.4, c=colour, a=0.7, w=0.04).oval(-0.14, -0.16, 0.08, a=0.9)


def _petal(canvas: Canvas, pen: Pen, colour: Array) -> None:
    pen.leaf(0, 0, 1, canvas.uniform(0, 7), colour, 0.5)


_FLIERS = {"bird": _bird, "fish": _fish, "moth": _moth, "bat": _bat, "page": _page, "bubble": _bubble, "petal": _petal}


@step
def flock(canvas: Canvas, p: Points, n: int, size: float, c: str, kind: str = "bird", width: float = 8) -> None:
    """A swarm that streams along a curve, growing as it goes."""
    path, headings = evenly(spline(p, closed=False), 100)
    pen = canvas.pen()
    for index in np.sort(canvas.rng.integers(100, size=n)).tolist():
        x, y = path[index] + canvas.rng.normal(0, width * (0.12 + index * 0.006), 2)
        turn = (0 if kind == "bat" else degrees(headings[index])) + canvas.uniform(-18, 18)
        scale = size * (0.25 + index / 100) * canvas.uniform(0.6, 1.1)
        with pen.at(x, y, scale, turn, 1 if abs(turn) < 90 else -1):
            _FLIERS[kind](canvas, pen, canvas.pick(c))
    canvas.lay(pen)


@step
def shell(canvas: Canvas, x: float, y: float, r: float, c: str) -> None:
    """A logarithmic spiral of ribbed whorls."""
    xs, ys = canvas.coordinates()
    angle = (0.7 - np.arctan2(ys - y, xs - x)) % (2 * pi)
    whorl = (np.log(r / (np.hypot(xs - x, ys - y) + 0.01)) / 0.1 - angle) / (2 * pi)
    if at := window_round(whorl > 0, canvas.unit * 4):
        whorl = whorl[at]
        ribs = angle[at] + np.sin(whorl % 1 * pi) * 0.15
        colour = ramp(c, 0.5 + 0.28 * np.sin(ribs * 11 + canvas.wash[at] * 0.4) + 0.14 * np.sin(ribs * 60))
        colour = mix(colour * canvas.shade, colour, np.abs(np.sin(whorl * pi)) ** 0.5)
        model(canvas, Mask(at, np.clip(whorl * 200, 0, 1)), colour, Surface(vol=0.7, gloss=0.25, drop=0.8))


# Head, neck, hip; far elbow and hand; near elbow and hand; far knee and foot; near knee and foot.
POSES = {
    "stand": "1 -91 0 -82 0 -48  -8 -64 -8 -47  8 -64 10 -47  -3 -25 -5 -2  4 -25 4 -2",
    "walk": "4 -91 2 -82 0 -48  8 -65 19 -55  -8 -66 -13 -50  -4 -26 -17 -4  11 -27 15 -2",
    "run": "15 -86 11 -78 0 -48  22 -63 33 -72  -6 -70 -15 -57  -11 -28 -32 -30  21 -36 18 -8",
    "reach": "0 -91 0 -82 0 -48  -9 -66 -13 -50  14 -88 24 -104  -4 -25 -9 -2  5 -25 5 -2",
    "carry": "3 -91 1 -82 0 -48  -5 -64 -6 -48  12 -67 28 -70  -4 -25 -11 -2  7 -26 9 -2",
    "sit": "2 -68 0 -59 -2 -26  5 -42 17 -33  3 -40 15 -29  19 -28 17 -2  22 -26 23 -2",
    "kneel": "11 -66 7 -58 -2 -27  13 -42 23 -52  10 -40 22 -49  6 -3 -18 -2  10 -3 -14 -2",
    "dance": "-3 -91 -1 -82 2 -48  -15 -90 -12 -107  17 -79 33 -86  2 -25 0 -2  22 -38 40 -28",
    "float": "-9 -88 -6 -80 2 -48  -22 -76 -35 -86  10 -84 20 -98  14 -29 8 -7  21 -36 27 -14",
    "stoop": "22 -74 14 -70 -3 -46  16 -53 26 -42  9 -52 13 -37  0 -25 -7 -2  7 -26 5 -2",
}


def figure(
    x: float,
    y: float,
    h: float,
    coat: str,
    pose: str = "stand",
    skin: str = "ecc4a0",
    hair: str = "30202c",
    legs: str = "282438",
    skirt: float = 0,
    build: float = 1,
    extras: Steps = (),
) -> Step:
    """A small jointed person, standing at x, y and facing right unless `h` is negative.

    `pose` is a name from POSES or eleven joints. `skirt` runs from 0 to 1 (floor length).
    `extras`, such as a hat, are drawn where the person is 100 high, with their feet at the origin.
    """
    head, neck, hip, *joints = points(POSES.get(pose, pose))
    far_arm, near_arm, far_leg, near_leg = np.reshape(joints, (4, 2, 2))
    shoulder = neck + (hip - neck) * 0.14

    def arm(bones: Array, cloth: str) -> Steps:
        return [
            thing(oval(bones[1][0], bones[1][1], 2.7), skin),
            line([shoulder, bones[0], bones[1] * 0.85 + bones[0] * 0.15], cloth, (8, 6, 4.6)),
        ]

    def leg(bones: Array, cloth: str) -> Step:
        return thing(limb([hip, *bones], (10 * build, 6.5, 4)) + oval(bones[1][0] + 2.5, bones[1][1], 5, 2.2), cloth)

    body = limb([shoulder + np.array([0, 3]), (neck + hip) / 2, hip], (17 * build, 14 * build, 16 * build))
    if skirt:
        hem = hip + ((far_leg[1] + near_leg[1]) / 2 - hip) * skirt
        flare = np.array([9 * build + 12 * skirt, 0])
        waist, half = hip * 0.7 + neck * 0.3, np.array([6 * build, 0])
        body += blob(
            [waist - half, waist + half, hem + flare, hem + flare, hem + np.array([0, 2]), hem - flare, hem - flare]
        )
    parts = [
        arm(far_arm, darker(coat)),
        leg(far_leg, darker(legs)),
        leg(near_leg, legs),
        line([head, shoulder], skin, 4.5),
        thing(body, coat),
        thing(oval(head[0], head[1], 6, 7.2), skin, vol=0.5),
        thing(blob("5.5 -4 1 -8.4 -6 -6 -7.4 1 -4 6 -1.5 0 1 -3").at(*head), hair),
        arm(near_arm, coat),
        extras,
    ]
    return group(parts, x, y, h / 100)
