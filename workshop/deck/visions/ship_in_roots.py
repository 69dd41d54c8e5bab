from workshop.deck.visions._furnishing import treasure_map
from workshop.deck.visions._keepsakes import galleon, lantern
from workshop.deck.visions._wildlife import toadstool
from workshop.painter.kit import *

BARK = "584828 201808"
GRIP = "44 20 34 46 20 66 19 88 32 103 46 102; 70 20 78 48 88 68 82 92 68 104 58 100"
CAP = toadstool("f89838 c85020")

CARD = Recipe(
    description="A galleon hangs in the clutching roots of an upside-down forest, above olive mist, among lanterns, hanging toadstools and a falling map.",
    sun=(60, 130),
    light="fff4b8",
    shade="38442c",
    air="b8c080",
    steps=[
        sky("101c0c 304420 889858 f8f0b8", 150),
        glow(60, 128, 40, a=0.6),
        [
            tree(x, 14, h, "485828", "90a058 687838", 90, fog, 0.06, 6, 2.4, 5, 0.35)
            for x, h, fog in ((8, 135, 0.7), (92, 140, 0.7), (34, 110, 0.6), (74, 100, 0.55))
        ],
        [tree(x, 14, 85, "303818", None, 90, 0.25, 0.1, 6, spread=0.4) for x in (4, 98)],
        clouds("-10 142 40 138 110 144", 10, "fff8c8 c0c480 889050"),
        line("56 20 60 50 70 76 62 96; 50 20 44 50 30 76 36 96", "403820", (8, 3, 1)),
        glow(50, 70, 30, "ffd070", 0.7),
        group(galleon("b06830 582814", sails="fffce8 f0d8a0"), 50, 96, 1.75, -13),
        line(GRIP, BARK, (13, 6, 4.4, 3, 0.5), pattern=("wood", "201808", 4, 0.5), drop=0.7),
        line(
            "20 80 30 82 38 92 40 106 35 116; 86 74 72 80 62 90 58 106 64 118; 26 56 14 58 6 72 9 84; 80 52 92 54 97 66",
            BARK,
            (3.6, 2.4, 0.3),
            drop=0.7,
        ),
        [tree(x, y, 26, "483820", None, 90, 0, 0.07, 4) for x, y in ((30, 101), (72, 101), (48, 102))],
        thing(
            "-10 -10 110 -10 110 16 90 22 74 30 56 27 38 30 20 20 -10 22",
            "282810 504420",
            vol=0.4,
            pattern=("cracks", "100c04", 6, 0.4),
        ),
        pebbles((0, 0, 100, 16), 70, "787048 383018", 2),
        line(
            "-4 4 20 10 44 20; 104 2 84 8 70 20; 40 -4 52 8 56 22; 70 -4 66 10 70 20",
            "887040 584828",
            (1, 4, 9),
            drop=0.8,
            pattern=("wood", "201808", 4, 0.5),
        ),
        foliage(limb("-5 20 20 19 38 28 56 25 74 28 105 17", 7), "b8c050 587028 283814", 1.8, 900),
        vines(0, 100, 22, 26, "688030 304018", 14, 1.4),
        copies(CAP, "14 20 1.05 186; 26 24 .7 170; 88 22 .85 172; 58 27 .55 180", halo="a86010"),
        line("9 84 9 90; 86 82 88 98", "201808", 0.3),
        group(lantern(), 9, 89, 0.62),
        group(lantern(), 88, 97, 0.8),
        group(treasure_map(), 28, 130, 1, 22),
        sparks(60, (0, 40, 100, 130)),
        gloom(52, 90, 95, 0.4),
    ],
)
