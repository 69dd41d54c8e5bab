"""How much a deck of one's own may hold."""

from parlour.errors import RefusedError
from parlour.pictures.errors import file_error

MEGA = 1_000_000
MAX_BYTES = 64 * MEGA
MAX_PIXELS = {"JPEG": 120 * MEGA, "WEBP": 25 * MEGA}
"""By format, so that decoding fits `CONVERTER_BYTES`. JPEG is decoded at a fraction of its size, and WebP in copies."""
MAX_OTHER_PIXELS = 52 * MEGA
CONVERTER_BYTES = 540 * MEGA
MAX_PICTURES = 1_000
MAX_ZIP_BYTES = 1_000 * MEGA
MAX_UNPACKED_BYTES = 2_000 * MEGA
MAX_FILES = 10_000
"""In one zip or folder, pictures or not."""
MAX_DIRECTORY_BYTES = 300 * MAX_FILES
"""A zip's list of its files, which is read into memory whole."""


def check_bytes(name: str, size: int, limit: int = MAX_BYTES) -> None:
    """Refuse a file of `size` bytes if it is past the limit."""
    if size > limit:
        raise file_error("picture_too_large", name, f"is larger than {limit // MEGA} MB", limit=limit // MEGA)


def deck_is_full(name: str) -> RefusedError:
    reason = f"was left out, as a deck holds at most {MAX_PICTURES} pictures"
    return file_error("too_many_pictures", name, reason, limit=MAX_PICTURES)


def needs_too_much_memory(name: str) -> RefusedError:
    return file_error("picture_too_heavy", name, "needs too much memory to read; save it smaller, or as JPEG")
