from workshop.deck.visions._furnishing import panel_door
from workshop.deck.visions._keepsakes import bottle, lantern
from workshop.deck.visions._wildlife import scallop
from workshop.painter.kit import *

CENTRE = (42, 70)
WALLS = ("f8b070 e07858", "68b0b0 286878", "f8d8a0 d89868", "d86878 883858")
SHRINK = 0.895
STAIR = thing(
    poly(
        "-14 0 " + " ".join(f"{-14 + n * 3} {-3 - n * 3} {-11 + n * 3} {-3 - n * 3}" for n in range(7)) + " 7 -17 -9 0"
    ),
    "fffaf0 e8d0c0",
    bevel=0.3,
    drop=0.9,
)
FURNITURE = (
    [group(panel_door("286878"), 7, 0, 0.52), figure(-8, 0, 18, "a02038", "walk", skirt=0.8)],
    [group(STAIR, 1, 0, 1.15), group(lantern(), -9, -27, 0.5)],
    [copies(bottle(), "-8 0 .8; 8 0 .6"), group(bottle("d85868 782040"), 0, 0, 0.95)],
    [flat(arch(0, -4, 12, 19), "203060 6880c0"), moon(2, -16, 2.6), edge(arch(0, -4, 12, 19), "fff0e0", 1.2)],
)


def whorl(chamber: float, share: float = 1) -> tuple[float, float]:
    """A point on the outer wall, or `share` of the way out to it."""
    x, y = arc(*CENTRE, 70 * SHRINK**chamber * share, start=82 - chamber * 40)[0].tolist()
    return x, y


def chamber(index: int) -> Steps:
    outer = [whorl(index + part / 6) for part in range(7)]
    inner = [whorl(index + 9 + part / 6) for part in range(6, -1, -1)]
    room = blob(
        [outer[0], *outer, outer[-1], whorl(index + 1.16, 0.7), inner[0], *inner, inner[-1], whorl(index + 0.16, 0.7)]
    )
    size = SHRINK**index * 1.08
    x, y = whorl(index + 0.6, 0.7)
    foot = y + 12 * size
    boards = flat(box(x - 40, foot, 80, 40), "a86048 683030", pattern=("planks", "401820", 4 * size, 0.5))
    scene = [
        fill(WALLS[index % 4], ("stripes", "fff0d8", 3 * size, 0.15)),
        glow(x, y, 16 * size, a=0.5),
        boards,
        group(FURNITURE[index % 4], x, foot + size, size),
        shade(box(-50, -50, 200, 250) - room, 1, 2.4 * size),
    ]
    return inside(room, scene, ("fffaf0 f8dcd8", 0.5 + 2 * size))


CARD = Recipe(
    description="A tentacled nautilus on the seabed is cut open to show a spiral of ever smaller rooms, with staircases, doors, bottles and a woman in red.",
    sun=(10, 0),
    light="fff4e0",
    shade="583860",
    air="68a8b0",
    steps=[
        sky("287888 104058 102840", 140),
        rays(0.3),
        flock("60 20 80 14 100 4", 24, 4, "88d0d0", "fish"),
        tree(2, 146, 40, "e86860", girth=0.14, levels=6),
        tree(96, 146, 40, "c85878", girth=0.16, levels=5),
        hills(138, 2, "d8b098 785868", depth=14),
        shadow(58, 143, 30),
        [
            line(
                [
                    whorl(0, share),
                    *(
                        (x - n * 9 + share * 8, y + (n * 7 + share * 40) % 6)
                        for n, (x, y) in enumerate([whorl(0, share)] * 4, 1)
                    ),
                ],
                "ffc8a8 e07868",
                (3.4, 2, 0.4),
                drop=0.5,
            )
            for share in (0.5, 0.6, 0.7, 0.8, 0.9)
        ],
        thing(
            poly([whorl(part / 6 - 0.1, 1.08) for part in range(57)]),
            "fff0e0 f0c8b8",
            vol=0.6,
            gloss=0.4,
            drop=0.8,
            on=[
                line([whorl(part / 3, 0.9), whorl(part / 3 + 0.1, 1.12)], "c85838", (0.4, 2.4), vol=0)
                for part in range(27)
            ],
        ),
        [chamber(index) for index in range(23, -1, -1)],
        dot(*CENTRE, 4, "ffffff e8c8d8", drop=0.8),
        glow(*CENTRE, 8),
        group(scallop(), 16, 149, 0.6, -15),
        [dot(x, y, r, "ffffff e0c8d8", drop=0.7) for x, y, r in ((28, 146, 1.8), (33, 148, 1.2), (90, 147, 1.6))],
        flock("10 40 14 22 8 4", 18, 4, "c8f8f8", "bubble", 5),
    ],
)
