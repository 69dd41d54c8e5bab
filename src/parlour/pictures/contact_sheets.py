"""Rows of cards, with nothing on them but a label."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from parlour.pictures.deck import FOLDER, built_in

_GAP, _LABEL = 8, 28


def draw(rows: Sequence[Mapping[str, str]], height: int, file: Path, widest: int = 1500) -> None:
    """Each row maps a label to a card's id, and is as high as fits. An empty row is drawn as a dividing line."""
    deck = built_in()
    shapes = [{label: deck[card].width / deck[card].height for label, card in row.items()} for row in rows]
    heights = [min(height, int((widest - _GAP * (len(row) + 1)) / sum(row.values()))) if row else 0 for row in shapes]
    width = max(
        int(sum(row.values()) * high) + _GAP * (len(row) + 1) for row, high in zip(shapes, heights, strict=True)
    )
    sheet = Image.new("RGB", (width, sum(high + _LABEL + _GAP if high else _GAP for high in heights)), "white")
    pen, font, y = ImageDraw.Draw(sheet), ImageFont.load_default(22), 0
    for row, shape, high in zip(rows, shapes, heights, strict=True):
        x = _GAP
        for label, card in row.items():
            pen.text((x, y + 2), label, "black", font)
            with Image.open(FOLDER / deck[card].large) as picture:
                sheet.paste(picture.resize((int(shape[label] * high), high)), (x, y + _LABEL))
            x += int(shape[label] * high) + _GAP
        if not row:
            pen.rectangle((0, y, width, y + _GAP - 2), "black")
        y += high + _LABEL + _GAP if row else _GAP
    file.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(file)
