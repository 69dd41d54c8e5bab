from workshop.deck.locations._furniture import panelling, rug, table, window
from workshop.deck.objects._props import GOLD, envelope, scissors, spool, teacup, wheel
from workshop.painter.kit import *

V = View(70, 36, 104, 100)
WALL = [fill("c8a8e0 b090d0", ("sprig", "fff4f8", 9, 0.6)), panelling(90, 24, "e8dcf0")]
GARDEN = [sky("98d0f0 fff8d8", 70), hills(66, 3, "b0d080"), tree(80, 76, 40, "786050", "e0f098 78b060")]
WOOD = "c88848 885028"
SPINNER = [
    line("-14 -16 -20 0;16 -20 22 0;2 -16 3 2", WOOD, 2.2),
    line("-19 -15 21 -21", WOOD, 4, drop=0.5),
    group(wheel(WOOD, WOOD), -4, -37, 1.85),
    line("-4 -37 -9 -17;-4 -37 2 -18;17 -21 18 -44;22 -22 27 -54", WOOD, 1.8, drop=0.4),
    line("-4 -55.6 18 -41;-2 -18.6 18 -37", "d82848", 0.5),
    group(spool("e83050 b01838"), 14, -39, 0.85, 90),
    thing(twin("0 -10 4 -4 4.4 3 0 8", 27, -58, 1, 8), "fffaf0", pattern=("fur", "c8b8c8", 1)),
]


def wool(x: float, y: float, c: str) -> Steps:
    return group(thing(oval(0, 0, 4.2), c, pattern=("bands", darker(c), 1.1, 0.6), drop=0.5), x, y, 1, x * 37)


THREADS = ("e03848", "f8c038", "38a088", "3870c8", "f890b0", "884098")

CARD = Recipe(
    description="Sun pours through the curtains of a lilac sewing room onto a spinning wheel, spools of thread and a desk with scissors, a letter and a teacup.",
    sun=(50, 20),
    light="fff8e0",
    shade="584078",
    air="e0d0f0",
    steps=[
        V.room(
            -14,
            170,
            114,
            50,
            WALL,
            fill("d8a878", ("planks", "785040", 9, 0.6)),
            fill("f0e8f8"),
            back=[
                window(62, 82, 48, 68, GARDEN, "ffffff"),
                line("22 9 102 9", GOLD, 1.6),
                curtain("24 9! 54 9! 44 42 32 64! 36 106! 22 106!", "b878d8 683898", 6),
                curtain("70 9! 100 9! 102 106! 88 106! 92 64! 80 42", "b878d8 683898", 6),
            ],
        ),
        [
            [
                thing(box(92, y, 40, 1.6), WOOD, bevel=0.4, drop=0.8),
                [group(spool(THREADS[(i + y) % 6]), 96 + i * 6.4, y, 0.7) for i in range(6)],
            ]
            for y in (20, 33)
        ],
        V.level(8, 0, 84, 34, rug(84, 34, "8858a8", "f8e0c8")),
        shine(poly("42 82 56 82 74 100 50 100;58 82 72 82 100 100 77 100"), 0.45, 0.7),
        group(SPINNER, 44, 94, 0.98, cast=(0.8, 0.15), drop=0.4),
        table(V, 88, -10, 58, 34, 46, "a86840"),
        group(teacup("8848a8"), 131, 63, 0.95),
        group(envelope(), 101, 65, 0.95, -6, 0.58),
        group(scissors("d8e0f0 8890a8"), 126, 68, 1.1, -4, 0.7),
        wool(9, 87, "38a088"),
        wool(16, 86, "f8c038"),
        thing(poly("2 88 23 88 20 98 5 98"), "e0b068 a87038", pattern=("brick", "583818", 1.4), drop=0.7),
        wool(79, 94, "e03050"),
        line("76 96 68 98 62 93 66 82 63 57", "e03050", 0.5),
        beam("52 14 70 30 106 96 52 98 38 50", 0.25, soft=3),
        lighting("8878a8", (56, 52, 56, "988860"), (116, 56, 36, "706040")),
    ],
)
