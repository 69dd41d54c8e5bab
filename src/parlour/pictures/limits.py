"""How much a deck of one's own may hold."""

from parlour.pictures.errors import file_error

MEGA = 1_000_000
MAX_BYTES = 64 * MEGA
MAX_PIXELS = 120 * MEGA
MAX_PICTURES = 1_000
MAX_ZIP_BYTES = 1_000 * MEGA
MAX_UNPACKED_BYTES = 2_000 * MEGA
MAX_FILES = 10_000
"""In one zip or folder, pictures or not."""


def check_bytes(name: str, size: int, limit: int = MAX_BYTES) -> None:
    """Refuse a file of `size` bytes if it is past the limit."""
    if size > limit:
        raise file_error("picture_too_large", name, f"is larger than {limit // MEGA} MB", limit=limit // MEGA)


def check_room(name: str, held: int) -> None:
    """Refuse one more picture for a deck that holds `held`, if it is full."""
    if held >= MAX_PICTURES:
        reason = f"was left out, as a deck holds at most {MAX_PICTURES} pictures"
        raise file_error("too_many_pictures", name, reason, limit=MAX_PICTURES)
