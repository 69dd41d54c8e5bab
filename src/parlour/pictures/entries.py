"""The files of a deck, in a zip or a folder: listed first and read one by one, so that progress can be shown."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from parlour.errors import RefusedError
from parlour.pictures.errors import file_error
from parlour.pictures.limits import (
    MAX_BYTES,
    MAX_DIRECTORY_BYTES,
    MAX_FILES,
    MAX_UNPACKED_BYTES,
    MAX_ZIP_BYTES,
    MEGA,
    check_bytes,
)

_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "icon\r", "@eadir", "notice.txt"}
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ENCRYPTED = 0x1


class Entry(NamedTuple):
    name: str
    """The path within the deck."""
    read: Callable[[], bytes]
    """Raises `RefusedError` for this file alone."""


def path_of(name: str) -> PurePosixPath:
    """A path within a deck, written on any system. It is never used to open or write a file."""
    return PurePosixPath(name.replace("\\", "/"))


def upload_entries(name: str, file: IO[bytes]) -> list[Entry]:
    """What an uploaded file holds: a zip's entries, nothing if it is clutter, or else itself. Keep it open."""
    if _is_clutter(name):
        return []
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    if file.read(4) in _ZIP_STARTS:
        check_bytes(name, size, MAX_ZIP_BYTES)
        return _zip_entries(name, file)
    check_bytes(name, size)

    def read() -> bytes:
        file.seek(0)
        return file.read()

    return [Entry(name, read)]


class _ShortReads:
    """A zip's file that refuses a long read. `zipfile` takes the directory in one, at whatever size it claims."""

    def __init__(self, name: str, file: IO[bytes]) -> None:
        self._name, self._file = name, file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > MAX_DIRECTORY_BYTES:
            raise _too_many_files(self._name)
        return self._file.read(size)


def _open_zip(name: str, file: IO[bytes]) -> ZipFile:
    guarded = cast(IO[bytes], _ShortReads(name, file))
    try:
        return ZipFile(guarded, metadata_encoding="utf-8")  # macOS writes UTF-8 names without marking them so.
    except UnicodeDecodeError:
        return ZipFile(guarded)


def _zip_entries(name: str, source: IO[bytes]) -> list[Entry]:
    """The zip's files by name, without clutter. Raises `RefusedError` if the whole zip is of no use."""
    try:
        archive = _open_zip(name, source)
    except RefusedError:
        raise
    except Exception as error:  # Bad headers raise much besides BadZipFile.
        raise file_error("zip_damaged", name, "is damaged, incomplete or not a zip") from error
    if len(archive.infolist()) > MAX_FILES:
        raise _too_many_files(name)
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
    """The folder's files by name, at any depth, without clutter. Raises `RefusedError` if it is of no use."""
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
    """The bytes of a file within the limit, or a `RefusedError` that calls it `name`."""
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
            return b"".join(iter(partial(stream.read, MEGA), b""))  # A header that lies can't blow up one piece.
    except Exception as error:
        raise file_error("picture_damaged", name, "is damaged or incomplete") from error


def _is_clutter(name: str) -> bool:
    parts = path_of(name).parts
    return any(part.casefold() in _CLUTTER or (part.startswith(".") and part != "..") for part in parts)


def _too_many_files(name: str) -> RefusedError:
    return file_error("too_many_files", name, f"holds more than {MAX_FILES} files", limit=MAX_FILES)


def _no_pictures(name: str) -> RefusedError:
    return file_error("no_pictures", name, "holds no pictures")
