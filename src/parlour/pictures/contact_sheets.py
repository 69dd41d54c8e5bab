"""Rows of cards, with nothing on them but a label."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from parlour.pictures.deck import FOLDER, built_in

_GAP, _LABEL = 10, 34


def draw(rows: Sequence[Mapping[str, str]], height: int, file: Path) -> None:
    """Each row maps a label to a card's id."""
    deck = built_in()
    widths = [{label: deck[card].width * height // deck[card].height for label, card in row.items()} for row in rows]
    width = max(sum(row.values()) + _GAP * len(row) for row in widths) + _GAP
    sheet = Image.new("RGB", (width, len(rows) * (height + _LABEL + _GAP)), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(26)
    for number, row in enumerate(rows):
        x, y = _GAP, number * (height + _LABEL + _GAP)
        for label, card in row.items():
            pen.text((x, y + 2), label, "black", font)
            with Image.open(FOLDER / deck[card].large) as picture:
                sheet.paste(picture.resize((widths[number][label], height)), (x, y + _LABEL))
            x += widths[number][label] + _GAP
    file.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(file, quality=88)
