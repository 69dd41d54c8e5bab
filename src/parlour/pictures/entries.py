"""The files of a deck, in a zip or a folder: listed first and read one by one, so that progress can be shown."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from parlour.pictures.errors import PictureError, file_error
from parlour.pictures.limits import MAX_BYTES, MAX_FILES, MAX_UNPACKED_BYTES, MAX_ZIP_BYTES, MEGA, check_bytes

_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "icon\r", "@eadir"}
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_RECORD = b"PK\x01\x02"
_ENCRYPTED = 0x1


class Entry(NamedTuple):
    name: str
    """The path within the deck."""
    read: Callable[[], bytes]
    """Raises `PictureError` for this file alone."""


def path_of(name: str) -> PurePosixPath:
    """A path within a deck, written on any system. It is never used to open or write a file."""
    return PurePosixPath(name.replace("\\", "/"))


def upload_entries(name: str, data: bytes) -> list[Entry]:
    """What an uploaded file holds: a zip's entries, nothing if it is clutter, or else itself."""
    if _is_clutter(name):
        return []
    if data.startswith(_ZIP_STARTS):
        return zip_entries(name, data)
    return [Entry(name, lambda: data)]


def zip_entries(name: str, data: bytes) -> list[Entry]:
    """The zip's files by name, without clutter. Raises `PictureError` if the whole zip is of no use."""
    check_bytes(name, len(data), MAX_ZIP_BYTES)
    if data.count(_ZIP_RECORD) > MAX_FILES:  # Counted first, since opening a zip builds an object for every record.
        raise _too_many_files(name)
    try:
        archive = ZipFile(BytesIO(data))
    except Exception as error:  # Bad headers raise much besides BadZipFile.
        raise file_error("zip_damaged", name, "is damaged, incomplete or not a zip") from error
    files = [file for file in archive.infolist() if not file.filename.endswith(("/", "\\"))]
    files = sorted((file for file in files if not _is_clutter(file.filename)), key=lambda file: file.filename)
    if not files:
        raise _no_pictures(name)
    # A file past MAX_BYTES is refused on its own and never unpacked.
    if sum(file.file_size for file in files if file.file_size <= MAX_BYTES) > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // MEGA
        raise file_error("zip_too_large", name, f"unpacks to more than {limit} MB", limit=limit)
    return [Entry(file.filename, partial(_unpack, archive, file)) for file in files]


def folder_entries(folder: Path) -> list[Entry]:
    """The folder's files by name, at any depth, without clutter. Raises `PictureError` if it is of no use."""
    if not folder.is_dir():
        raise file_error("not_a_folder", str(folder), "is not a folder")
    paths = sorted(islice(_walk(folder, ()), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise _too_many_files(str(folder))
    if not paths:
        raise _no_pictures(str(folder))
    names = [path.relative_to(folder).as_posix() for path in paths]
    return [Entry(name, partial(read_file, path, name)) for name, path in zip(names, paths, strict=True)]


def read_file(path: Path, name: str) -> bytes:
    """The bytes of a file within the limit, or a `PictureError` that calls it `name`."""
    try:
        check_bytes(name, path.stat().st_size)
        if path.is_file():  # Reading a pipe would wait for ever.
            return path.read_bytes()
    except OSError as error:
        raise file_error("picture_unreadable", name, f"can't be read ({error.strerror})") from error
    raise file_error("picture_unreadable", name, "can't be read")


def _walk(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    """Links are followed, so that `visions` may point at an album, but never round in a circle."""
    real = folder.resolve()
    if real in above:
        return
    try:
        with os.scandir(folder) as children:
            found = [Path(child) for child in children if not _is_clutter(child.name)]
    except OSError:
        yield folder  # Listed as a file, it gets named as unreadable.
        return
    for path in found:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (`Path.is_dir` raises on a link to a forbidden place.)
        yield from _walk(path, (*above, real)) if is_folder else [path]


def _unpack(archive: ZipFile, file: ZipInfo) -> bytes:
    name = file.filename
    if file.flag_bits & _ENCRYPTED:
        raise file_error("zip_encrypted", name, "is locked with a password; unpack the zip and add its folder")
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # `zipfile` can't bound what the others unpack to.
        raise file_error("zip_method", name, "is packed in an unusual way; unpack the zip and add its folder")
    check_bytes(name, file.file_size)
    try:
        with archive.open(file) as stream:
            return stream.read(file.file_size)  # Without the size, a header that lies would be unpacked in full.
    except Exception as error:
        raise file_error("picture_damaged", name, "is damaged or incomplete") from error


def _is_clutter(name: str) -> bool:
    parts = path_of(name).parts
    return any(part.casefold() in _CLUTTER or (part.startswith(".") and part != "..") for part in parts)


def _too_many_files(name: str) -> PictureError:
    return file_error("too_many_files", name, f"holds more than {MAX_FILES} files", limit=MAX_FILES)


def _no_pictures(name: str) -> PictureError:
    return file_error("no_pictures", name, "holds no pictures")
