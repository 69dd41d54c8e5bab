"""Whole people, posed by their hips, neck, hands and feet. Elbows and knees find their own places.

A grown person is 100 high on the ground y = 0, with the hips at -51, the neck at -81 and the ankles at -3.
An arm reaches 31 from the shoulder to the wrist, and a leg 48 from the hip to the ankle.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workshop.deck.characters._clay import Ball, Point, rods, rotation
from workshop.deck.characters._face import SIDES, Face
from workshop.deck.characters._hair import both, parted, scalp
from workshop.deck.characters._hand import REST, Gesture, hand
from workshop.deck.characters._head import head
from workshop.deck.characters._light import Piece
from workshop.deck.visions._round import Cutout, Form, Parts, Tube, unit
from workshop.painter.colour import Array
from workshop.painter.patterns import Pattern
from workshop.painter.recipe import Steps
from workshop.painter.steps.groups import group

_SHUT = (-1, -1)
_MOODS = {
    "calm": {"lids": _SHUT, "smile": 0.35, "frown": -0.3},
    "fond": {"lids": _SHUT, "smile": 0.85, "frown": -0.5},
    "laughing": {"lids": _SHUT, "smile": 1.3, "gape": 1.35, "mouth": 1.18, "frown": -0.6, "blush": 0.8},
    "grieving": {"lids": _SHUT, "smile": -0.45, "frown": -1.5, "red_nose": 0.5},
    "watching": {"lids": (0.9, 0.9), "smile": 0.4, "frown": -0.5, "brow_lift": (0.4, 0.4)},
}
_AGES = {
    "child": {"length": 0.84, "plump": 0.5, "nose": 0.45, "nose_length": 0.85, "hook": -0.5, "jaw": 0.9, "blush": 0.7},
    "woman": {"length": 0.92, "plump": 0.15, "nose": 0.7, "nose_width": 0.85, "jaw": 0.85, "lashes": 0.6},
    "man": {"length": 0.98, "plump": 0.1, "brow_weight": 1.1, "lips": 0.8},
    "old": {"length": 0.93, "plump": 0.35, "age": 0.6, "brows": "c8c0b8", "lips": 0.7},
}


def face(who: str, mood: str, skin: str = "f4cca8") -> Face:
    return Face(skin, **{"brow_weight": 0.65, "ears": 0.8, "blush": 0.55, **_AGES[who], **_MOODS[mood]})


def hair(style: str, c: str) -> list[Piece]:
    """One of short, bob, bun, curls, or parted, to which `tresses` can be added."""
    if style == "curls":
        turns = [(2.4 * i, 0.05 + i / 46) for i in range(46)]
        spots = [(np.cos(a) * np.sin(t * 1.75), -np.cos(t * 1.75), np.sin(a) * np.sin(t * 1.75)) for a, t in turns]
        curls = [Ball((x * 8, y * 8 - 4, z * 8 - 1.5), 2.6, 0.3) for x, y, z in spots if z < 0.25 or y < -0.55]
        return [Piece([*scalp(0.5), *curls], c, (0, -3, 6), 1.5, 1.2)]
    solids = {
        "short": [*scalp(0.4, 0.8), *rods([(-4, -8.5, 4.5), (1, -8.4, 5.6), (5, -6, 4.4)], [1.8, 2.2, 1.2], 0.6)],
        "bob": [*parted(0.8, 1.5), *both([(6, -4, 0), (6.6, 4, -1.5), (2, 5, -6)], [2.4, 2.8, 3.4], 1.5)],
        "bun": [*parted(0.6), Ball((0, -8, -10), 4.2)],
        "parted": parted(0.8),
    }[style]
    return [Piece(solids, c, (0, -9, 6), 5, 0.15)]


def tresses(c: str, *locks: str) -> Form:
    """Long hair, each lock as the rings of a tube."""
    return Form([Tube(lock, pleats=0.1, streaks=0.13) for lock in locks], c)


@dataclass(frozen=True)
class Clothes:
    top: str
    legs: str = ""  # Bare if none is given, as are the feet without `shoes`.
    shoes: str = "40302c"
    skirt: float = 0  # 0.5 falls to the knees, and 1 to the ankles. It is also the tail of a coat.
    skirt_colour: str = ""
    flare: float = 4
    wind: tuple[float, float] = (0, 0)  # How far the hem is blown.
    collar: str = ""
    pattern: Pattern | None = None
    on: Steps = ()


@dataclass(frozen=True)
class Hand:
    gesture: Gesture = REST
    bend: float = 0  # Clockwise from the line of the forearm.
    twist: float = 150  # 0 shows the palm, and 180 the back.


@dataclass(frozen=True)
class _Limb:
    root: Array
    joint: Array
    end: Array
    bend: Array  # The way that the joint points.

    def at(self, share: float) -> Array:
        """0 is the root, 0.5 the joint and 1 the end."""
        return np.array(
            [np.interp(share, (0, 0.5, 1), axis) for axis in zip(self.root, self.joint, self.end, strict=True)]
        )

    def tube(self, radii: Sequence[float], start: float = 0, wrinkles: float = 0) -> Tube:
        shares = [start, *(share for share in (0.25, 0.44, 0.56, 0.7, 1) if share > start)]
        rings = [[*self.at(share), np.interp(share, np.linspace(0, 1, len(radii)), radii)] for share in shares]
        cap = [*(self.at(start) - unit(self.joint - self.root) * rings[0][3] * 0.9)]
        rings = [[*cap, 0.1], [*cap, rings[0][3] * 0.55], *rings]
        return Tube(np.array(rings), tuple(np.cross(self.bend, self.end - self.root)), wrinkles=wrinkles)


def _reach(root: Array, given: Sequence[float], bone: float, bend: Array) -> _Limb:
    """Two bones from the root to "x y [z [the way that the joint points]]"."""
    end = np.array([*given, root[2]][:3])
    bend = np.array(given[3:]) if given[3:] else bend
    line = unit(end - root)
    bend = unit(bend - line * (bend @ line))
    slack = max(bone**2 - float(np.square(end - root).sum()) / 4, 0.3) ** 0.5
    return _Limb(root, (root + end) / 2 + bend * slack, end, bend)


def person(
    features: Face,
    worn: Sequence[Piece],
    clothes: Clothes,
    pose: str,
    turn: float,
    look: Point,
    hands: tuple[Hand, Hand] = (Hand(), Hand()),
    size: float = 1,
    girth: float = 1,
    stoop: float = 0,
    young: bool = False,
) -> Parts:
    """The parts of one person, for `model`.

    `pose` is "hips; neck; right wrist; left wrist; right ankle; left ankle", each "x y [z]".
    `turn` is 0 to face us and 90 to face right, when the right side is the near one. `look` is the head's yaw,
    nod and tilt. `stoop` rounds the back, or arches it when negative. The `young` have bigger heads.
    """
    hips, neck, *ends = [[float(number) for number in part.split()] for part in pose.split(";")]
    hips = np.array([*hips, 0][:3])
    neck = np.array([*neck, hips[2]][:3])
    up, facing = unit(neck - hips), rotation(turn)[:, 2].astype(float)
    across = unit(np.cross(facing, up))
    ahead, wide = np.cross(up, across), size * girth**0.55 * (1.18 if young else 1.05)
    shoulders = [neck - up * 5 * size + across * side * 6.8 * wide for side in SIDES]
    arms = [
        _reach(shoulder, end, 15.6 * size, across * side * 0.6 - ahead * 0.6 - up * 0.7)
        for side, shoulder, end in zip(SIDES, shoulders, ends[:2], strict=True)
    ]
    legs = [
        _reach(hips + across * side * 3.9 * wide, end, 24 * size, facing + up * 0.4 + across * side * 0.15)
        for side, end in zip(SIDES, ends[2:], strict=True)
    ]
    belly, back = girth**1.25 * (1.12 if clothes.collar else 1), -ahead * stoop * size
    trunk = [
        (hips - up * 2 * size, 9.4, 6.4),
        (hips * 0.66 + neck * 0.34 + back * 0.8, 6.6 * belly, 4.8 * belly),
        (hips * 0.33 + neck * 0.67 + back, 8.2, 6.4),
        (neck - up * 2.6 * size + back * 0.25, 9, 4.6),
        (neck + up * 0.8 * size, 2.6 / girth, 2.6 / girth),
    ]
    trunk = trunk[1 if clothes.skirt else 0 :]
    body = Tube(np.array([[*at, a * wide, b * wide] for at, a, b in trunk]), tuple(across), wrinkles=0.025)
    sleeves = [arm.tube(np.array([3.2, 3.1, 2.8, 2.6, 2]) * wide, wrinkles=0.06) for arm in arms]
    head_size = size * (1.14 if young else 0.8)
    crown = rotation(*look).astype(float)
    skull = neck + up * 1.8 * size + crown @ (0, -7.8, 1.6) * head_size
    throat = Tube(
        np.array([[*(neck - up * size), 2.7 * wide], [*(skull + crown @ (0, 3, -1.5) * head_size), 2.4 * wide]])
    )
    collar = np.array([[*(neck + up * rise * size), r * wide] for rise, r in ((-1.6, 5.2), (0.6, 4), (2.2, 2.8))])
    return [
        Form([throat], features.skin, skin=True),
        _legs(legs, clothes, features.skin, facing, size, wide),
        _skirt(legs, trunk[0][0] + up * size, across, clothes, wide, belly) if clothes.skirt else [],
        Form([body, *sleeves], clothes.top, clothes.pattern, clothes.on),
        Form([Tube(collar, tuple(across))], clothes.collar) if clothes.collar else [],
        Cutout(head(features, *skull[:2].tolist(), head_size, look, worn), skull[2] + 6 * head_size),
        [
            _hand(arm, side, held, features.skin, size * girth**0.5)
            for arm, side, held in zip(arms, SIDES, hands, strict=True)
        ],
    ]


def _hand(arm: _Limb, side: int, held: Hand, skin: str, size: float) -> Cutout:
    heading = unit(arm.end - arm.joint)
    turn = float(np.degrees(np.arctan2(heading[0], -heading[1]))) + held.bend
    drawn = hand(held.gesture, skin, turn, held.twist, -side * 0.7 * size, 1.12)
    return Cutout(group(drawn, *arm.end[:2].tolist()), arm.end[2] + 2.4 * size)


def _legs(legs: Sequence[_Limb], clothes: Clothes, skin: str, facing: Array, size: float, wide: float) -> Parts:
    trousers = bool(clothes.legs) and (not clothes.skirt or bool(clothes.collar))
    radii = np.array([4.5, 4.3, 3.5, 3.1, 2.6] if trousers else [4.4, 3.9, 2.7, 2.8, 1.5]) * wide
    hidden = np.clip(clothes.skirt - 0.18, 0, 0.9)
    tubes, feet = [leg.tube(radii, hidden, 0.07 * trousers) for leg in legs], []
    for leg in legs:
        shin = unit(leg.end - leg.joint)
        instep = unit(np.cross(np.cross(leg.end - leg.root, leg.bend), shin))
        planted = abs(leg.end[1] + 3 * size) < 1.6 * size and shin[1] > 0.6
        toe, down = (facing, np.array([0, 1, 0])) if planted else (unit(instep + shin * 0.9), unit(shin - instep * 0.9))
        sole = ((-2.6, 1.2, 0.2), (-2.2, 1, 2.3), (1.5, 0.8, 2.6), (5, 1.7, 1.8), (8.2, 1.9, 1.6), (8.8, 2, 0.2))
        feet.append(
            Tube(np.array([[*(leg.end + (toe * a + down * b) * size), r * size] for a, b, r in sole]), tuple(down))
        )
    return [
        Form(tubes, clothes.legs or skin, skin=not clothes.legs),
        Form(feet, clothes.shoes or skin, skin=not clothes.shoes),
    ]


def _skirt(legs: Sequence[_Limb], waist: Array, across: Array, clothes: Clothes, wide: float, belly: float) -> Form:
    """Rings that go round both legs."""
    rings = [[*waist, 6.9 * wide * belly, 5.2 * wide * belly]]
    for fall in (0, 0.25, 0.5, 0.75, 1):
        right, left = (leg.at(fall * clothes.skirt) for leg in legs)
        half, loose = (left - right) / 2, (5.2 * belly**0.7 + clothes.flare * fall) * wide
        sideways = abs(half @ across)
        middle = right + half + np.array([*clothes.wind, 0]) * fall**2
        middle[2] = min(middle[2], waist[2] + 4 * wide)  # A hem never opens towards us.
        rings.append([*middle, sideways + loose, np.linalg.norm(half - across * (half @ across)) + loose + wide])
    cloth = Tube(np.array(rings), tuple(across), pleats=0.01 * min(clothes.flare, 6))
    if clothes.skirt_colour:
        return Form([cloth], clothes.skirt_colour)
    return Form([cloth], clothes.top, clothes.pattern, clothes.on)


def unworn(parts: Parts) -> Parts:
    """A person's coat, with nobody in it."""
    return [part for part in parts if isinstance(part, Form) and not part.skin]
