from workshop.deck.visions._kit import *
from workshop.painter.kit import *

FARMER = person(
    face("man", "calm", "c08858"),
    [fringe_of_hair("383030"), *brimmed("f0d888", "785030", 13, 6)],
    Clothes("c84830", "405068"),
    "0 -45; -19 -69; -22 -60 -4; -24 -58 10 0 1 .3; -14 -3; 26 -5",
    -72,
    (-62, 10, -8),
    (Hand(GRIP, 20, 40), Hand(GRIP, 20)),
    stoop=2,
)

CARD = Recipe(
    description="A farmer hauls a huge thundercloud on a chain across cracked, dry land. Its rain leaves a green trail behind him, all the way back to a red barn.",
    sun=(-20, 30),
    light="fff0c8",
    shade="686080",
    air="e8d8a8",
    steps=[
        sky("a8b098 f0e0a8", 100),
        hills(100, 0.3, "e8c888 c89050", depth=50),
        plane(
            "-10 101 110 101 220 156 -120 156",
            200,
            120,
            flat(box(0, 0, 200, 120), "e8c888 c89050", pattern=("cracks", "785028", 12, 0.7)),
        ),
        stain("84 101! 98 101! 94 108 98 118 96 128 74 132 52 126 60 116 78 108", "609048", 0.95, 0.5),
        meadow(117, 131, "a8d068 306838", 700, 4.4, "fff8d8", span=(56, 96)),
        thing(
            poly("86 101.6 86 96.6 89 93.6 95 93.6 97 96.6 97 101.6"),
            "b83828",
            bevel=0.2,
            on=flat(box(87.6, 98, 2.6, 4), "f0e0c8"),
        ),
        flat(poly("89 93 95.4 93 98 97 92.4 97"), "484048"),
        line("85.4 97 89 93.2", "484048", 0.6),
        stain(poly("50 50 98 50 94 124 56 124"), "687888", 0.4, 3),
        rain(420, (52, 50, 98, 120), "e8f0f8", 8, 92, 0.7),
        line("82 50 78 58 81 62 75 71 78 74 72 90;78 58 72 63 70 69", "fffbd0", (1.2, 0.3), False, vol=0),
        glow(78, 66, 12, "fff8b0", 0.5),
        clouds("46 24 68 16 94 22", 14, "c8c8c8 485068", 2),
        clouds("32 40 62 34 104 38", 13, "9098a8 303850", 3),
        chain("46 47 58 43 66 34 69 22 68 12", "484048", 3),
        clouds("56 12 70 11 84 14", 6, "b8bcc0 606880", 1),
        shadow(35, 142, 20, 1.8),
        group(
            model(FARMER, Cutout(chain("-30 -52 -24 -64 -16 -70 -6 -80 27 -168", "484048", 4.4, 0), 8)), 31, 141, 0.56
        ),
    ],
)
