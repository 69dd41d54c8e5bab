"""Contact sheets."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

_GAP, _LABEL = 6, 18


def contact_sheet(pictures: Sequence[Image.Image], width: int, labels: Sequence[str] = ()) -> Image.Image:
    """Pictures in rows no wider than `width`, each above its label if there are any."""
    places, x, y, bottom = [], _GAP, _GAP, 0
    for picture in pictures:
        if x > _GAP and x + picture.width + _GAP > width:
            x, y = _GAP, bottom
        places.append((x, y))
        x += picture.width + _GAP
        bottom = max(bottom, y + picture.height + _GAP + (_LABEL if labels else 0))
    right = max(x + picture.width + _GAP for (x, _), picture in zip(places, pictures, strict=True))
    sheet = Image.new("RGB", (right, bottom), "#1c1820")
    for place, picture in zip(places, pictures, strict=True):
        sheet.paste(picture, place)
    for (x, y), picture, label in zip(places, pictures, labels, strict=False):
        ImageDraw.Draw(sheet).text((x, y + picture.height + 1), label, "#f0e8d8", font_size=15)
    return sheet
