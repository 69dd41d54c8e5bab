from workshop.deck.visions._keepsakes import galleon, playing_card
from workshop.deck.visions._trinkets import blaze
from workshop.painter.kit import *

SUITS = ("heart", "spade", "diamond")


def ace(index: int) -> Steps:
    return group(playing_card(SUITS[index % 3]), 6, 9, 0.9)


def storey(level: int, bays: int) -> Steps:
    foot, left = 104 - level * 18.6, 33 - bays * 7.4 + level * 0.6
    tents = [
        [
            plane(
                [x + 9, foot - 17, x + 11, foot - 18, x + 19, foot - 1, x + 15, foot],
                12,
                18,
                fill("a03048 601838", ("net", "f0c8b0", 2)),
            ),
            plane([x + 1, foot - 17.6, x + 11, foot - 18, x + 7, foot, x - 4, foot - 0.4], 12, 18, ace(level + bay)),
        ]
        for bay in range(bays)
        for x in [left + bay * 14.8]
    ]
    return [tents, line([left - 1, foot - 18, left + bays * 14.8 - 1, foot - 18.4], "fff0dc", 1, drop=0.7)]


CARD = Recipe(
    description="A house of playing cards on a sea stack burns at the top like a lighthouse, while a ship labours through rain and violet waves.",
    sun=(32, 26),
    light="ffe0b8",
    shade="382c68",
    air="786098",
    steps=[
        sky("0c0824 241858 504090 9880b8", 112),
        clouds("40 14 80 8 115 22", 12, "9878b0 483878 201c48"),
        clouds("56 66 84 58 115 66", 8, "b890b8 584888 403478", 2),
        beam("34 24 110 56 110 100", 0.55),
        waves(108, 128, "7870b8 201c50", 5, 5),
        group(group(galleon(), scale=0.62), 81, 120, -1.3, 14),
        waves(122, 130, "7870b8 201c50", 7, 2),
        thing(
            "-4 102! 68 102! 66 107 58 110! 57 117 51 120! 55 128 50 134! 58 144 56 156! -4 156! 6 138! 1 128 7 118! 0 112",
            "584868 181028",
            vol=0.6,
            pattern=("marble", "100c20", 8),
            rim=0.7,
        ),
        line("-4 103 30 103.6 67 103", "507060 284040", 2.6, drop=0.8),
        glow(34, 26, 34, "ff6020", 0.4),
        [storey(level, 4 - level) for level in range(4)],
        smoke("36 22 48 8 76 0", (8, 20), "181020", 0.7),
        group(blaze(0, 0, 30, 44), 36, 44, 1, 10, halo="a03808"),
        blaze(23, 52, 9, 14),
        blaze(49, 53, 10, 17),
        [
            group(ace(index), x, y, size, turn)
            for index, (x, y, size, turn) in enumerate(((66, 26, 0.75, 35), (88, 38, 0.55, 110), (74, 54, 0.5, -30)))
        ],
        flame(68, 29, 8),
        sparks(90, (30, 0, 90, 50), "ffb040", 0.35),
        ladder("26 146 29 124 32 102", 5.4, "e8b878"),
        figure(28, 128, 14, "f0c030", "reach"),
        waves(141, 152, "8880c8 181440", 10, 2),
        rain(420, angle=108, a=0.4),
    ],
)
