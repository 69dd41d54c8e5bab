from workshop.deck.visions._keepsakes import scissors
from workshop.deck.visions._wildlife import eye, owl, owl_face, toadstool
from workshop.painter.kit import *


def birch(x: float, w: float, lean: float, fog: float, eyes: tuple[float, ...] = ()) -> Steps:
    """Its eyes are at the given heights."""
    scars = scatter(flat(leaf(0, 0, w * 0.5, 0, 0.1), "201c24"), 44, (x - w, 0, x + w, 150), (0.8, 1.3), 8)
    foot = 150 - fog * 46
    trunk = limb([x + lean, -10, x, 70, x - lean, foot], (w * 0.85, w, w * 1.1))
    looks = [
        [
            stain(oval(x + lean * (70 - y) / 80, y, w * 0.5, w * 0.3), "201c24", 0.7, 0.7),
            group(eye("e8b030 985818", 2 if x < 50 else -2), x + lean * (70 - y) / 80, y, w / 22, 0, 1.15),
        ]
        for y in eyes
    ]
    return [thing(trunk, "f8f8f0 d0d0cc", vol=0.7, on=scars, fog=fog), looks]


HOLLOW = [
    flat(oval(0, 0, 5, 4.4), "08060c"),
    edge(oval(0, 0, 5, 4.4), "584850", 0.4),
    sparks(30, (-3, -3, 3, 3), r=0.14, halo=0),
    group([flat(oval(x, -0.4, 0.5), "ff4030") for x in (-1.8, 1.8)], halo="c01010"),
]
UNMASKED = [
    owl("a89888 484048", HOLLOW),
    [
        thing(leaf(-4.6, -9 + n * 0.8, 11.6 - n, -166 - n * 11, 0.16), "c8b8a8 584c50", drop=0.5)
        for n in range(4, -1, -1)
    ],
    line("-17 -17 -21 -14 -19.6 -8; -8 -19 -6 -21.6 -4 -19.6", "d02030", 0.4),
    group([owl_face(), mirrored(flat(oval(2.5, -0.4, 1.1), "08060c"))], -13, -15.4, 1.1, -16),
]

CARD = Recipe(
    description="In a wood of white birches with staring eyes, an owl holds out its own face like a mask and shows a black hollow behind; scissors hang on a red thread above toadstools.",
    sun=(20, 20),
    light="f8f8f0",
    shade="383444",
    air="484a58",
    steps=[
        sky("14141c 383a48 787c88", 125),
        [birch(x, 3, x % 5 - 2, 0.8) for x in range(4, 100, 11)],
        hills(114, 2, "585a64 1c1c24"),
        mist(112, 9, 0.6, "9094a0"),
        birch(36, 7, 2, 0.5, (20, 104)),
        birch(58, 6, -2, 0.55, (14,)),
        birch(74, 8, 1, 0.4, (28, 112)),
        meadow(126, 152, "686870 18181c", 1100, 5),
        birch(11, 19, -3, 0, (26, 96)),
        thing(
            [limb("94 108 82 98 68 94.6 48 96 26 90", (14, 7, 5.4, 4, 1.4)), limb("40 94.6 33 99 27 100", (2.4, 0.8))],
            "f8f8f0 d0d0cc",
            on=scatter(flat(leaf(0, 0, 3, 80, 0.14), "201c24"), 26, (28, 88, 86, 102)),
        ),
        birch(94, 17, 3, 0, (16, 62, 118)),
        stain(limb("80 97.6 89 104", (4, 9)), "e8e8e0", 0.9, 0.8),
        group(UNMASKED, 66, 92, 2.4, drop=0.6),
        line("46 96 46 108", "e02030", 0.45),
        group(scissors(), 49, 119, 1.2, 92),
        copies(toadstool(), "22 149 1.15 6; 33 150 .7 14; 80 149 .9 -8; 71 149 .55"),
        meadow(150, 156, "383840 101014", 300, 7),
    ],
)
