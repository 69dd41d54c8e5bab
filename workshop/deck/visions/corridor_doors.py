from workshop.deck.visions._furnishing import open_hand, panel_door
from workshop.deck.visions._keepsakes import GOLD, key, toy_balloon
from workshop.painter.kit import *


def bay(index: int) -> Step:
    """One length of corridor: each is smaller than the last, and twisted a little further."""
    paper = fill("d8a030 b87820", ("stripes", "804018", 7, 0.35))
    door = group(panel_door("882030 581020" if index % 3 else "30484c 182830"), 15, 60, 1.05)
    tiles = [
        fill("f0e0b0"),
        flat([box(x * 10, y * 10, 10, 10) for x in range(6) for y in range(3) if (x + y + index) % 2], "381420"),
    ]
    beam_ends = box(-50, -66, 100, 132) - box(-47, -63, 94, 126)
    return group(
        [
            plane("-50 -66 50 -66 33 -44 -33 -44", 60, 30, fill("401420 601c28")),
            plane("-33 44 33 44 50 66 -50 66", 60, 30, tiles),
            plane("-50 -66 -33 -44 -33 44 -50 66", 30, 60, [paper, door]),
            plane("33 -44 50 -66 50 66 33 44", 30, 60, [paper, door, shade(box(-9, -9, 60, 80), 0.35)]),
            thing(beam_ends - box(-47, 0, 94, 80), "601c24 381018", bevel=0.8, drop=0.8),
        ],
        56,
        62,
        1.75 * 0.72**index,
        -14 + index * 11,
    )


CARD = Recipe(
    description="A corridor of doors twists like a corkscrew to where a red balloon waits; a pale hand reaches from one door towards a key on the chequered floor.",
    sun=(56, 60),
    light="fff0c0",
    shade="401c30",
    air="e8c070",
    steps=[
        fill("401018"),
        tint(56, 62, 24, "fff8d0", 1),
        [bay(index) for index in range(6, -1, -1)],
        glow(56, 62, 18, a=0.9),
        line("56 70 57 78 54 85 56 92", "301818", 0.3),
        group(toy_balloon(), 56, 70, 0.95, 4),
        flat(poly("-2 40 9 43 20 128 -2 148"), "100408"),
        line("0 92 12 97 20 104", "e0e0d0 a8b0a0", (7, 5.6), drop=0.7),
        group(open_hand("c8d8b0 789078"), 19, 103, 1.05, 128, drop=1),
        thing(poly("-8 30 4 36 11 146 -8 160"), "882030 401018", bevel=1, drop=1),
        dot(7, 112, 2, GOLD),
        stain(oval(60, 134, 24, 9, -14), "200810", 0.8, 3),
        group(key(), 60, 133, 1.8, -14, 0.85, halo="805010"),
        gloom(54, 80, 100, 0.4),
    ],
)
