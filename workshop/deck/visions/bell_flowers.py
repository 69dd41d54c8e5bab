from workshop.deck.visions._keepsakes import GOLD, lantern, top_hat
from workshop.deck.visions._wildlife import toadstool
from workshop.painter.kit import *

BLOOM = [
    thing(oval(0, 21, 12, 4.4), "20102c 583820", vol=0),
    line("0 16 1 25", "684020", 1),
    dot(1, 25.6, 2.3, GOLD),
    thing(
        twin("0 0 5 1.4 7.4 8 9 15 15 21! 10 20.4 7 18! 4 20 0 17.6!"),
        "7868d8 c89048 f0c068",
        metal=0.6,
        on=[line("-8 10 0 8.6 8 10;-9 13 0 11.6 9 13", "583818", 0.5)],
        pattern=("rust", "4858b8", 5, 0.35),
    ),
    thing([leaf(0, -1, 7, turn, 0.25) for turn in (35, 90, 145)], "488878 204850"),
]


def mourner() -> Steps:
    return [
        figure(0, 0, 22, "201830", "walk", legs="141020"),
        group(top_hat(), 0.6, -21.4, 0.4),
        line("3 -12 9 -25 11 -24", "302018", 0.4),
        group(lantern(), 11, -24, 0.4),
    ]


CARD = Recipe(
    description="Bronze bells hang from giant bluebell stems in the violet rain, over a tiny procession in top hats carrying lanterns past toadstools.",
    sun=(20, 20),
    light="d8d8ff",
    shade="282060",
    air="6860b0",
    steps=[
        sky("100c38 383090 9890d8", 130),
        clouds("-10 30 30 20 60 34 110 22", 10, "6058b0 383080 201858", 2, 0.7),
        group(
            [
                line("30 130 34 90 48 74 60 78;76 130 72 100 60 92", "385880", 1.2),
                copies(BLOOM, "60 78 .42 -10; 45 77 .36 8; 60 92 .3 10"),
                meadow(122, 128, "283870 485898", 120, 30),
            ],
            fog=0.45,
            soft=0.4,
        ),
        hills(126, 3, "585090 181430"),
        line("-4 146 30 138 60 131 100 126", "a898c0 786898", (13, 5), vol=0, pattern=("stone", "383060", 3, 0.5)),
        line("8 152 4 90 14 36 42 8 76 10 90 24", "68a898 204858", (5, 3.4, 1.2)),
        line("13 40 22 36 28 42;48 7 56 10 58 17", "58988c", 1.2),
        line("98 152 98 100 90 68 78 62", "488880 183848", (4, 1.2)),
        group(BLOOM, 90, 23, 0.8, -22),
        group(BLOOM, 57, 16, 1.5, -10),
        group(BLOOM, 28, 42, 1.35, 14),
        group(BLOOM, 79, 62, 1, 12),
        line("34 34 33 28;84 52 88 46;8 76 5 70;42 82 48 80", "d8d0ff", 0.4, a=0.7),
        thing("6 152! 6 120 16 94 30 84! 18 104 13 128", "306868 102838"),
        glow(50, 126, 34, "ffb860", 0.45),
        group(toadstool("c04878 601848"), 86, 128, 1.5),
        copies(mourner(), "74 130 .55; 63 132 .68; 50 135 .85"),
        copies(mourner(), "35 139 1"),
        copies(mourner(), "18 144 1.25"),
        copies(toadstool("e05868 801838"), "88 152 1.3 8; 70 152 .8 -8"),
        ripples(48, 146, 8, "b8b0f0"),
        glow(46, 40, 40, "ffb860", 0.25),
        rain(420, size=9, a=0.5),
    ],
)
