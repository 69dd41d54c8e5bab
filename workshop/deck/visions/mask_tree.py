from workshop.deck.visions._trinkets import mask
from workshop.deck.visions._wildlife import crow
from workshop.painter.kit import *

BARK = "301820 140a10"
HUNG = (
    (14, 36, 50, 0.8, 8, "fffaec e8d4b8", "283878", 1),
    (60, 22, 34, 0.75, -8, "ffd870 c88830", "802018", 1),
    (90, 44, 62, 0.85, -6, "fffaec e8d4b8", "c02838", 1),
    (30, 10, 20, 0.62, -10, "a8d8d0 589098", "203040", -1),
    (86, 12, 26, 0.62, 9, "f8c8c0 d89090", "601838", 1),
    (61, 60, 86, 0.7, 7, "a8d8d0 589098", "203040", 1),
)

CARD = Recipe(
    description="A dead black tree is hung with pale masks on ropes against a blood-red sky; one mask weeps in the rain while crows watch.",
    sun=(22, 98),
    light="ffb878",
    shade="481828",
    air="c83828",
    steps=[
        sky("601018 a81c20 e04020 f88840", 124),
        moon(10, 114, 11, "ffc070", 0),
        clouds("-10 12 40 2 110 14", 10, "a02830 501020 280818", 2),
        hills(120, 5, "782028", 0.2),
        [tree(x, 123, h, "481420", levels=5) for x, h in ((6, 16), (48, 12))],
        [
            tree(x, y, h, BARK, angle=angle, levels=5, girth=0.08)
            for x, y, h, angle in (
                (72, 34, 40, -110),
                (84, 44, 44, -70),
                (50, 44, 34, -115),
                (26, 38, 28, -150),
                (46, 14, 24, -160),
            )
        ],
        hills(132, 4, "b84028 702020", depth=20),
        thing(
            [
                limb("80 140 76 116 82 92 76 66 72 40 64 22 44 12 26 9", (24, 14, 13, 9, 5, 3, 1)),
                limb("78 76 62 58 46 44 28 38 8 35", (9, 5, 3, 1.2)),
                limb("79 72 88 48 102 34", (7, 4, 2)),
                limb("72 42 82 20 90 6", (5, 3, 1)),
                limb(
                    "76 126 60 136 44 134 30 144 12 146;78 130 68 144 54 152;84 128 94 138 106 138;80 132 84 146 78 156",
                    (11, 5, 3, 0.6),
                ),
            ],
            "482430 201018",
            rim=0.9,
            pattern=("wood", "080408", 4, 0.8),
        ),
        thing(oval(80, 104, 3, 6), "080408", vol=0),
        [
            [rope([x, top, x, y - 5], "d8a868", 0.8), group(mask(c, trim, smile), x, y, size, turn)]
            for x, top, y, size, turn, c, trim, smile in HUNG
        ],
        rope("37 40 37 60", "d8a868", 1.3),
        group(
            [
                mask(trim="304888", smile=-1),
                line("-3.6 -1 -4 5 -3.4 10;3.6 -1 4 5 3.6 9", "68c8f8", (0.6, 1.1), gloss=0.8),
            ],
            36,
            75,
            1.75,
            4,
        ),
        [
            thing(twin("0 -3! 1.3 0 0 1.5", x, y), "d8f4ff 58b0f0", gloss=1)
            for x, y in ((29, 98), (41, 97), (29, 109), (41, 112), (29, 122), (41, 126))
        ],
        flat(oval(34, 139, 15, 3), "78b8e0 305888"),
        ripples(34, 139, 12),
        group(mask("e8d0b8 b89080"), 12, 137, 0.6, -65),
        group(crow(), 20, 36, 0.85),
        group(crow(), 56, 134, -1.15),
        flock("60 108 40 100 8 84", 8, 4, "200810"),
        rain(380, c="ffe8e0", size=8, a=0.55),
    ],
)
