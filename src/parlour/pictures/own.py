"""People's own pictures: a file of a deck becomes a card."""

import hashlib
import unicodedata

import msgspec

from parlour.pictures.deck import KINDS, Kind
from parlour.pictures.entries import Entry, folder_entries, path_of, upload_entries, zip_entries
from parlour.pictures.errors import PictureError
from parlour.pictures.limits import check_bytes

__all__ = ["Entry", "Picture", "PictureError", "folder_entries", "prepare", "upload_entries", "zip_entries"]

LARGE_SIDE = 1200
SMALL_SIDE = 480
DESCRIPTION_LENGTH = 120

_FOLDERS = {folder: kind for kind in KINDS for folder in (kind, f"{kind}s")}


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
    """Make a card of the file whose path within its deck is `name`, or raise `PictureError`.

    Decoding a photo takes a while, so call this off the event loop.
    """
    from parlour.pictures import pixels  # Pillow loads with the first picture, and not when the server starts.

    check_bytes(name, len(data))
    image = pixels.decode(name, data, LARGE_SIDE)
    kind = _kind_of(name)
    large = pixels.encode(image, LARGE_SIDE)
    return Picture(
        id=hashlib.sha256(kind.encode("ascii") + large).hexdigest()[:16],
        kind=kind,
        description=_description_of(name) or kind.capitalize(),
        small=pixels.encode(image, SMALL_SIDE),
        large=large,
        width=image.width,
        height=image.height,
    )


def _kind_of(name: str) -> Kind:
    """The nearest folder that names a kind decides, so a wrapping folder may be called anything."""
    for folder in path_of(name).parents:
        if kind := _FOLDERS.get(folder.name.strip().casefold()):
            return kind
    return "vision"


def _description_of(name: str) -> str:
    stem = unicodedata.normalize("NFC", path_of(name).stem)  # macOS stores accents apart from their letters.
    spaced = "".join(" " if sign in "_-" or unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in stem)
    words = " ".join(spaced.split())[:DESCRIPTION_LENGTH]
    return words[:1].upper() + words[1:]
