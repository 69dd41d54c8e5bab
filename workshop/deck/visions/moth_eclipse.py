from workshop.deck.visions._wildlife import cat
from workshop.painter.kit import *

EYE = blob("15 -7! 22 -14 31 -16 39 -12! 32 -4.6 23 -3.6")
WING = [
    thing(
        "1 2! 18 3 31 10 32 21 23 29 19 38 21 50! 14 40 9 27 3 14",
        "783840 b86840 f0d098",
        vol=0.4,
        on=[
            line("2 4 29 14;2 4 27 24;2 4 18 36;2 4 11 28", "6c5058", 0.3),
            line("30 9 28 20 19 27 12 32", "48304c", 2.2),
            flat(ring(17, 15, 3.4, w=1.8), "40284c"),
            dot(17, 15, 2, "e89038"),
        ],
    ),
    thing(
        "1 -5! 14 -18 33 -27 51 -28! 48 -16 42 -3 33 5 16 6 1 3!",
        "d88848 a85838 683038",
        vol=0.4,
        drop=0.7,
        pattern=("fur", "987860", 2, 0.4),
        on=[
            line("2 -2 46 -26;2 -2 46 -16;2 -2 41 -4;2 -2 30 5", "806060", 0.3),
            line("46 -28 43 -21 44 -16 39 -9 39 -4 31 3 22 6", "48304c", 2.4),
            line("11 -16 9 -10 12 -5 9 0 11 6", "805058", 1.4),
            stain(oval(27, -10, 15, 9.6, -12), "38204c", 0.95, 0.9),
            thing(
                EYE,
                "ffffff",
                vol=0.5,
                on=[
                    dot(26.6, -9.4, 5.4, "b04810 ffc038"),
                    dot(26.6, -9.4, 2.7, "0c0814"),
                    flat(oval(25, -11.4, 1), "ffffff"),
                ],
            ),
            edge(EYE, "180c20", 0.9),
        ],
    ),
    fronds(1.5, -12, 19, "684038 402830", -62, 1, 0, 18, 0.14),
]
MOTH = [
    mirrored(WING),
    thing(twin("0 0 4.6 4 5 14 3 24 0 28"), "f0dcb8", pattern=("bands", "684858", 3.6), drop=0.8),
    thing(oval(0, -2, 6, 8) + oval(0, -10, 3.6), "fff8e4 d8b890", drop=0.6),
    fur(oval(0, -2, 6, 8), 2, 400, (0, -9)),
    dot(-2.6, -11, 1.4, "200c20"),
    dot(2.6, -11, 1.4, "200c20"),
]
CHIMNEY = [
    thing(box(-4, -25, 3, 6) + box(1, -26.6, 3, 7), "b06848"),
    thing(box(-5, -19, 10, 34), "684860 30244c", bevel=0.5, pattern=("brick", "181430", 2.4)),
    thing(box(-6, -21, 12, 2.4), "786080", bevel=0.5),
]

CARD = Recipe(
    description="A vast russet moth with a staring eye on each wing covers the full moon, while a black cat watches from smoking rooftops.",
    sun=(58, 34),
    light="f4ecd0",
    shade="303068",
    air="6870b0",
    steps=[
        sky("080820 141850 303c88 8088c8", 135),
        sparks(220, (0, 0, 100, 110)),
        glow(58, 34, 62, "c8d0ff", 0.4),
        moon(58, 34, 28, "fff8dc"),
        clouds("-10 104 30 112 110 92", 9, "b8bce0 5860a0 384080", 2, 0.8),
        group(MOTH, 52, 49, 1.04, -14, drop=0.9),
        town("-5 128 50 132 105 122", 8, "50589c 404888", "282c64 343070", 36, 0.25, 20),
        mist(134, 8, 0.4),
        flock("30 118 14 96 8 76", 14, 3.4, "f8ecd0", "moth", 7),
        thing(poly("30 152 92 112 112 124 112 152"), "585898 202044", bevel=0.6, pattern=("tiles", "0c0c20", 3.6)),
        smoke("87 104 90 92 83 82 96 68", (2, 12), "d8d8f0", 0.75),
        group(CHIMNEY, 85, 128, 0.95, -5),
        thing(
            poly("-5 128 44 134 70 144 70 155 -5 155"),
            "6060a0 202044",
            bevel=0.6,
            rim=0.9,
            pattern=("scales", "0c0c20", 4),
        ),
        smoke("8 111 7 102 14 94 9 82", (2, 9), "d8d8f0", 0.6),
        group(CHIMNEY, 6, 131, 0.8, 5),
        glow(32, 118, 17, "c8d0ff", 0.4),
        group(cat(), 31, 133, 1.15, 5),
        gloom(52, 55, 95, 0.5),
    ],
)
