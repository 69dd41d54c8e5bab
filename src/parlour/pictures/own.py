"""People's own pictures: a file of a deck becomes a card."""

import hashlib
import unicodedata

import msgspec

from parlour.pictures.deck import Kind
from parlour.pictures.entries import path_of
from parlour.pictures.folders import kind_of
from parlour.pictures.limits import check_bytes

LARGE_SIDE = 1200
SMALL_SIDE = 480
DESCRIPTION_LENGTH = 120


class Picture(msgspec.Struct, frozen=True):
    """A card of one's own. `small` and `large` are WebP files; the size is the large one's."""

    id: str
    """The same for the same picture as the same kind of card, whatever its file is called."""
    kind: Kind
    description: str
    small: bytes
    large: bytes
    width: int
    height: int


def prepare(name: str, data: bytes) -> Picture:
    """Make a card of the file whose path within its deck is `name`, or raise `RefusedError`.

    Decoding a photo takes a while, so call this off the event loop.
    """
    from parlour.pictures import pixels  # Pillow loads with the first picture, and not when the server starts.

    check_bytes(name, len(data))
    image = pixels.decode(name, data, LARGE_SIDE)
    kind = kind_of(name) or "vision"
    large = pixels.encode(image, LARGE_SIDE)
    return Picture(
        id=card_id(kind, large),
        kind=kind,
        description=description_of(name),
        small=pixels.encode(image, SMALL_SIDE),
        large=large,
        width=image.width,
        height=image.height,
    )


def card_id(kind: str, picture: bytes) -> str:
    return hashlib.sha256(kind.encode("ascii") + picture).hexdigest()[:16]


def description_of(name: str) -> str:
    """The file's name as words. It is empty if there are none, and a page then names the card's kind."""
    stem = unicodedata.normalize("NFC", path_of(name).stem[:500])  # macOS stores accents apart from their letters.
    spaced = "".join(" " if sign in "_-" or unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in stem)
    words = " ".join(spaced.split())[:DESCRIPTION_LENGTH]
    return words[:1].upper() + words[1:]
