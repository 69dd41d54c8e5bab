from workshop.deck.visions._keepsakes import anchor, book, key
from workshop.deck.visions._trinkets import blaze
from workshop.painter.kit import *

BERG = poly("22 48 78 48 92 62 88 82 94 92 76 116 66 120 54 144 42 124 30 118 22 98 10 86 14 64")
TIP = poly("20 49 25 37 30 36 32 27 62 25 66 18 72 34 80 49")

CARD = Recipe(
    description="Shelves of books and a great key are frozen inside an iceberg under the sea; a lone reader sits by a fire on its tip, and an anchor hangs below.",
    sun=(30, 10),
    light="f0fcff",
    shade="284878",
    air="78b0d8",
    steps=[
        sky("182858 6890c0 f8d8c0", 48),
        sparks(70, (0, 0, 100, 30)),
        hills(47, 5, "d8e8f8 88a8d0", 0.3, crag=1, length=22),
        flat(box(-2, 48, 104, 104), "2878a8 0c2c58 040c24"),
        beam("4 48 20 48 40 150 -6 150", 0.15, "a0e0ff", 3),
        group(flat(BERG, "a8e8f8 48a0d0"), halo="58c0f0"),
        inside(
            BERG,
            [
                shelves(4, 96, 52, 136, "c83830 e8b048 287868 f0e0c0 784890", 16, "305878"),
                flat(BERG, "b0ecff 3088d0", a=0.16),
                flat(poly("22 48 32 48 22 70 30 96 42 124 30 118 10 86 10 60"), "e8fcff 78c0e8", a=0.8),
                flat(poly("78 48 94 62 94 92 54 146 56 122 78 96 80 68"), "78c8f0 2060a8", a=0.85),
                glow(52, 100, 20, "d0f8ff", 0.7),
                group(key(), 52, 101, 1.8, 35),
                line(
                    "32 48 22 70 30 96 42 124;78 48 80 68 78 96 56 122 54 144;22 70 40 78 46 66 62 60;80 68 92 62;78 96 66 84 68 76;30 96 10 86",
                    "f0ffff",
                    0.4,
                    smooth=False,
                    a=0.8,
                ),
            ],
        ),
        edge(BERG, "d8f8ff", 0.6),
        thing(
            TIP,
            "ffffff c0e0f8",
            bevel=0.6,
            on=[flat(poly("66 18 72 34 80 49 62 49 68 36;40 27 46 38 38 49 32 49 34 38"), "78a8d8")],
        ),
        thing(poly("32 27 38 24 60 23.6 64 27 58 31 40 31.6"), "ffffff e0f0ff", vol=0.1),
        shadow(44, 28.4, 7, 1.4),
        shadow(55, 27.6, 6, 1.4),
        line("-2 48 14 48.6 30 47.8 50 49 76 48 102 48.6", "e8fcff", 1),
        smoke("56 16 60 9 74 5 92 4", (2, 8), "c8c8d8", 0.5),
        blaze(55, 27, 9, 15),
        glow(55, 22, 13, "ff9030", 0.45),
        line("50 27.4 60 26;51 26 60 27.6", "381c10", 1),
        group(book("287868"), 42, 28, 0.42),
        figure(44, 28, 19, "b82828", "sit"),
        thing(poly("46 18 48.6 19 51 16.6 50.4 20 48.4 21.4 46 21"), "fff8e0"),
        chain("26 44 14 56 10 84 15 112", "8898a8 485868", 2.6),
        group(anchor("d8a060 885028"), 17, 126, 1.45, -8),
        flock("70 142 86 128 98 110", 22, 3, "88c8e8", "fish"),
        flock("94 100 96 76 95 54", 10, 1.2, "c0e8ff", "bubble", 3),
    ],
)
