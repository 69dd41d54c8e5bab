"""The built-in deck, written out in the layout of a deck of one's own."""

import re
import shutil
from collections import Counter
from pathlib import Path

from parlour.pictures.deck import FOLDER, built_in

_NAME_WORDS = 14


def export(folder: Path) -> int:
    """Write one large file a card, and their credits, and return how many.

    Other files in `folder` are left alone.
    A file is named after its card's description, which a deck of one's own reads back. Raises `OSError`.
    """
    taken: Counter[Path] = Counter()
    for card in built_in().values():
        words = re.findall(r"\w+", card.description.lower().replace("'", ""))
        stem = folder / f"{card.kind}s" / "-".join(words[:_NAME_WORDS])
        taken[stem] += 1
        number = f" ({taken[stem]})" if taken[stem] > 1 else ""
        stem.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(FOLDER / card.large, f"{stem}{number}{Path(card.large).suffix}")
    shutil.copyfile(FOLDER / "NOTICE.txt", folder / "NOTICE.txt")
    return taken.total()
