from workshop.deck.visions._keepsakes import GOLD, gear, key, note, quill
from workshop.painter.kit import *

TIN = "ff6040 d02020 781018"
HATCH = oval(48, 84, 21, 19, -15)
WORKS = [
    fill("281408 603010"),
    glow(56, 74, 24, "ffb040", 0.9),
    group(gear(13), 34, 84),
    group(gear(8, "e8a070 985028"), 44, 68),
    group(gear(11), 66, 97),
    flat(arch(61, 79, 7, 11), "fff8c8"),
    [
        thing(box(35 + index * 2.9, 99.6 - index * 2.9, 11, 3), "fff8e0 a88050", bevel=0.3, drop=0.8)
        for index in range(8)
    ],
    line("35 94 55 74; 38 91 38 97; 44 85 44 91; 50 79 50 85", "201008", 0.5),
    figure(52, 88, 11, "107078", "walk"),
]
BODY = "14 92! 26 74 44 60 55 50 60 37 71 33 80 39 82 50 80 62 82 80 74 100 56 110 34 106"
RIVETS = along(dot(0, 0, 0.65, "ffe0a0"), "56 53 66 61 80 60", 8)
PLUME = thing(
    leaf(0, 0, 34, 180, 0.13), "58d0c0 106068", metal=0.4, bevel=0.6, drop=0.7, on=line("0 0 -32 0", "ffe090", 0.5)
)

CARD = Recipe(
    description="A red tin bird sings on a workbench with a key in its back, its side open on brass gears and a tiny lit staircase, with loose feathers below.",
    sun=(10, 10),
    light="fff0c8",
    shade="183c48",
    air="408888",
    steps=[
        fill("185860 0c3038", ("planks", "041c20", 12, 0.5)),
        inside(
            arch(16, 50, 34, 52),
            [
                sky("98e0d8 fff8d0", 50),
                town("0 50 34 50", 6, "68a8a8", "407880", 6, 0.3),
                line("16 0 16 50; 0 24 34 24", "103038", 1.2),
            ],
            ("30241c", 2.4),
        ),
        group(
            [
                line("84 68 104 68", "684020", 2),
                line("88 68 88 94; 96 68 96 88", "90a8a8", (2.6, 0.6)),
                group(gear(14, "488080 204848"), 98, 106),
            ],
            soft=0.4,
        ),
        plane("-20 112 120 112 170 152 -70 152", 160, 50, fill("885028 c08848 683818", ("boards", "301808", 12, 0.6))),
        beam("2 20 32 8 100 130 30 140", 0.2),
        shadow(56, 128, 32),
        [group(PLUME, 28, 92, 1, turn) for turn in (-22, -6, 10, 26)],
        line(
            "46 106 43 117 46 127 54 129; 46 127 40 130; 60 106 59 116 63 125 71 127; 63 125 58 129",
            GOLD,
            1.9,
            smooth=False,
            metal=0.5,
        ),
        group(key(), 29, 54, 1.55, 52),
        line(arc(21, 44, 13, 13, 150, 260), "fff0c0", 0.4, a=0.7),
        thing(poly("79 39 95 33 83 46 95 48 80 52"), GOLD, metal=0.5, bevel=0.6),
        [group(PLUME, 68, 37, 0.45, turn) for turn in (30, 55, 80)],
        thing(
            BODY,
            TIN,
            gloss=0.7,
            metal=0.25,
            rim=0.7,
            on=[
                flat("84 60 72 66 72 90 58 112 90 104", "ffe8b0 e0a050", pattern=("scales", "a04020", 4, 0.6)),
                line("54 51 66 60 82 59", "581018", 0.5),
                RIVETS,
            ],
        ),
        dot(72, 44, 4, GOLD),
        dot(72.4, 44, 2.5, "101018", gloss=1),
        inside(HATCH, WORKS, (GOLD, 1.8)),
        [group(PLUME, 40, 103, size, turn) for size, turn in ((0.7, -55), (0.85, -35), (0.7, -16))],
        dot(40, 103, 2.4, GOLD),
        copies(note("ffe888"), "91 24 1.5 10; 78 14 1.8 -12; 60 13 1.3 8; 92 7 1.1 -10; 47 22 1"),
        group(quill("ffffff b8e0e0"), 46, 146, 1.7, -88),
        group(quill("ff9060 d03020"), 88, 128, 1, 20),
        group(gear(7), 62, 141, 1, 0, 0.5),
        group(gear(4.4), 76, 135, 1, 0, 0.5),
        line(spiral(12, 126, 5, 3), "e0e0d0", 0.4, drop=0.6),
        line("70 148 86 142", "d8e0e0", 1.1, drop=0.6),
        line("86 142 99 137", "187078", 4, drop=0.8),
        gloom(50, 78, 105, 0.4),
    ],
)
