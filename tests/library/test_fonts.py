"""The bundled fonts draw every letter of every language."""

import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parents[2]
TEXTS = ("web/src/text/*/*/*.json", "src/parlour/pictures/deck/text/*.json", "src/parlour/words/data/*/cards.txt")


def letters_of(face):
    drawn = set()
    for rule in (ROOT / "web/src/styles/fonts.css").read_text(encoding="utf-8").split("@font-face"):
        if (file := re.search(r'url\("(.+?)"', rule)) and re.search(face, file[1]):
            ranges = re.findall(r"U\+(\w+)(?:-(\w+))?", rule)
            asked = {code for first, last in ranges for code in range(int(first, 16), int(last or first, 16) + 1)}
            drawn |= asked & TTFont(ROOT / "web/node_modules" / file[1]).getBestCmap().keys()
    return set(map(chr, drawn))


@pytest.mark.parametrize("face", ["fraunces", "alegreya.*400-normal", "alegreya.*700", "alegreya.*italic"])
def test_a_face_has_every_letter(face):
    text = "".join(file.read_text(encoding="utf-8") for pattern in TEXTS for file in ROOT.glob(pattern))
    used = "".join(letter for letter in set(text) if letter.isalpha() or letter in "„“”‚‘’«»¿¡…–")
    assert set(used + used.upper()) - letters_of(face) == set()
