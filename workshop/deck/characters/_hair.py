"""Hair, beards and headwear that several characters share."""

from collections.abc import Sequence
from math import cos, pi, sin

from workshop.deck.characters._clay import Ball, Drum, Point, Solid, rods
from workshop.deck.characters._face import SIDES, Face
from workshop.deck.characters._light import Piece


def both(points: Sequence[Point], radii: Sequence[float], melt: float = 0.5) -> list[Solid]:
    """A lock on each side of the head."""
    return [rod for s in SIDES for rod in rods([(s * x, y, z) for x, y, z in points], radii, melt)]


def scalp(full: float = 0, forward: float = 0) -> list[Solid]:
    """Hair that lies close to the skull. Moving it `forward` lowers the hairline."""
    return [
        Ball((0, -4.6 - full * 0.6, -1.7 + forward - full), (7.5 + full, 7.4 + full, 8.5 + full), nod=-25),
        Ball((0, 0.5, -4.5), (6 + full, 5.5, 4.6 + full), 1),
    ]


def parted(full: float = 0, side: float = 0) -> list[Solid]:
    """Hair drawn back over the temples from a parting."""
    wings = [
        rods(
            [(side + s * 1.6, -8.8, 4.4), (s * 5.2, -6.6, 3.2), (s * 6.5, -2.2, 0.8)], [1.5, 1.6 + full, 1 + full], 0.5
        )
        for s in SIDES
    ]
    return [*scalp(full * 0.5), *wings[0], *wings[1]]


def fringe_of_hair(colour: str, full: float = 1.4) -> Piece:
    """What is left round a bald crown, or shows under a hat."""
    rim = both([(6.3, -0.5, 2), (6.6, -3, 0.5), (5.6, -1.5, -4.5), (0, 0, -7.5)], [0.6, full, full * 1.7, full * 2])
    return Piece(rim, colour, (0, -7, 9), 3, 0.1 * full**3)


def moustache(face: Face, colour: str, reach: float = 3.4, droop: float = 1.4, full: float = 0.85) -> Piece:
    """A negative `droop` waxes its ends upwards."""
    y = face.nose_y + 0.35 + full * 0.5
    curve = [
        (0.5, y, 7.9),
        (reach * 0.55, y + 0.6, 7.5),
        (reach * 0.85, y + 0.6 + droop * 0.3, 6.9),
        (reach, y + droop, 6.7),
    ]
    return Piece(both(curve, [full * 0.8, full, full * 0.6, 0.15], 0.2), colour, (0, y - 1.5, 9), full * 2)


def beard(face: Face, colour: str, length: float = 4, wide: float = 5, wave: float = 0.3) -> Piece:
    low, side = face.chin_y, 6 * face.width
    solids = both([(side, 1, 1.5), (side - 0.8, low * 0.62, 3), (2, low - 0.6, 5.4)], [0.9, 2, 2.2], 1)
    solids.append(Ball((0, low + length * 0.35, 4.6), (wide, 2.2 + length * 0.65, 3.6), 1.5))
    return Piece(solids, colour, (0, -8, 6), 3.5, wave)


def brimmed(
    colour: str, band: str, brim: float, crown: float, curl: float = 0, flare: float = 0, tilt: float = 0
) -> list[Piece]:
    """A hat that is pushed back a little, to show the eyes."""

    def drum(rise: float, radius: float, height: float, flare: float = 0, curl: float = 0) -> list[Solid]:
        at = (rise * sin(tilt * pi / 180), -5.8 - rise, -0.5 - rise * 0.2)
        return [Drum(at, radius, height, flare, curl, tilt, -12)]

    return [
        Piece(drum(0, brim, 0.7, curl=curl) + drum(crown / 2, 7.6 + flare, crown, flare), colour),
        Piece(drum(1.9, 8, 2.4), band),
    ]


def peaked_cap(colour: str, band: str, flare: float = 1, height: float = 3) -> list[Piece]:
    return [
        Piece([Drum((0, -8.2 - height / 2, -0.8), 8 + flare, height + 1, flare, nod=-10)], colour),
        Piece([Drum((0, -6.2, -0.3), 8.2, 3.4, nod=-3)], band),
        Piece([Ball((0, -5, 6), (6.2, 0.6, 5), nod=14)], "181820", gloss=0.7),
        Piece(
            [
                Ball((0, -8.6, 8.5), (1.4, 1.6, 0.7)),
                *both([(0, -6.3, 8.2), (4, -6.3, 7.1), (7, -6.3, 4.2)], [0.3] * 3, 0.02),
            ],
            "e8b848",
            gloss=0.8,
        ),
    ]


def hoop(at: Point, radius: float, wire: float, tall: float = 1, sweep: float = 0) -> list[Solid]:
    """A ring that faces forwards. `sweep` takes its right side back."""
    turns = [i * pi / 10 for i in range(21)]
    ring = [(at[0] + radius * cos(t), at[1] + radius * tall * sin(t), at[2] - sweep * cos(t)) for t in turns]
    return rods(ring, [wire] * 21, 0.02)


def spectacles(face: Face, colour: str, radius: float = 2.3, y: float = 0, tall: float = 1) -> Piece:
    x = face.eye_x
    solids = [rod for s in SIDES for rod in hoop((s * x, y, 8.2), radius, 0.17, tall, s * 0.4)]
    solids += both([(0, y - 0.6, 8.9), (x - radius, y - 0.2, 8.6)], [0.16] * 2, 0.02)
    solids += both([(x + radius, y, 7.8), (7, -0.6, 3.5), (7.2, -0.8, 0)], [0.16] * 3, 0.02)
    return Piece(solids, colour, gloss=0.7)


def earrings(colour: str, size: float = 0.8) -> Piece:
    return Piece(both([(7, 3.2, 0.4), (7.1, 5.4, 0.6)], [0.2, size]), colour, gloss=0.9)


def tiara(colour: str, y: float, points: int = 7, height: float = 4, radius: float = 6.6) -> Piece:
    solids: list[Solid] = [Drum((0, y, -0.3), radius + 0.3, 1.6)]
    for index in range(points):
        angle = (index / (points - 1) - 0.5) * 3
        x, z, top = radius * sin(angle), radius * cos(angle), y - height * (1 - abs(angle) * 0.25)
        solids += [*rods([(x, y, z - 0.8), (x * 1.15, top, z)], [1, 0.15], 0.3), Ball((x * 1.15, top, z), 0.55, 0.1)]
    return Piece(solids, colour, gloss=0.9)
