"""The store in one file."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import TypeVar
from urllib.parse import quote

from parlour.store.schema import FORMAT, Dialect, upgrade
from parlour.store.store import Access, Move, Sql, Store, StoreError, UnavailableError

T = TypeVar("T")
FILE_NAME = "parlour.db"
_LOCK_NAME = "parlour.lock"
_LEAST_FREE_BYTES = 1_000_000

# Lets one statement store many moves. After each statement, the thread must win Python's lock back from a busy loop.
_MOVES = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW moves (place, code, version, snapshot, entry, at, uptime) AS SELECT 0, 0, 0, 0, 0, 0, 0;
    CREATE TEMP TRIGGER store_move INSTEAD OF INSERT ON moves BEGIN
        UPDATE tables SET version = new.version, touched = new.uptime, snapshot = new.snapshot
            WHERE code = new.code AND version = new.version - 1;
        SELECT note_conflict(new.place) WHERE changes() = 0;
        INSERT OR REPLACE INTO log SELECT new.code, new.version, new.at, new.entry WHERE changes() = 1;
    END;
"""


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path.absolute()
        self._connections: dict[Access, tuple[sqlite3.Connection, int]] = {}
        self._conflicts: set[int] = set()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # Games hold secrets, so the file is its owner's alone.
            if not self._path.exists():
                self._path.touch(mode=0o600)
            with closing(_connect(self._path)) as connection:
                self._prepare(connection)
        except OSError as error:
            raise _unwritable(path.parent, error) from None
        except sqlite3.Error as error:
            raise StoreError(f"Can't use {path} ({error}); choose another folder with --data.") from None

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise StoreError(f"{self._path} was written by a newer parlour, and is untouched; upgrade to open it.")
        # A write-ahead log needs shared memory, which a network's file system doesn't give.
        connection.execute(f"PRAGMA journal_mode = {'DELETE' if is_on_a_share(self._path.resolve()) else 'WAL'}")
        if found < FORMAT:
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                upgrade(connection.execute, Dialect(blob="BLOB", clustered="WITHOUT ROWID"), found)
                connection.execute(f"PRAGMA user_version = {FORMAT}")
        self._read_server_row(connection.execute)

    def _check_room(self) -> None:
        # The log's file is reused, so on a full disk small writes go on working for a while.
        if shutil.disk_usage(self._path.parent).free < _LEAST_FREE_BYTES:
            raise UnavailableError("the disk is full")

    @contextmanager
    def _connection(self, access: Access) -> Iterator[sqlite3.Connection]:
        try:
            # SQLite would go on writing to a file that has been deleted, and lose it all at the end.
            inode = self._path.stat().st_ino
            if access not in self._connections or self._connections[access][1] != inode:
                self._disconnect(access)
                connection = _connect(self._path)
                connection.create_function("note_conflict", 1, self._conflicts.add)
                connection.executescript(_MOVES)
                self._connections[access] = (connection, inode)
            yield self._connections[access][0]
        except (sqlite3.Error, OSError) as error:
            raise UnavailableError(str(error)) from error

    def _disconnect(self, access: Access) -> None:
        if access in self._connections:
            self._connections.pop(access)[0].close()

    def _transact(self, access: Access, work: Callable[[Sql], T]) -> T:
        with self._connection(access) as connection:
            if access == "read":
                return work(connection.execute)
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                return work(connection.execute)

    def _append_all(self, moves: Sequence[Move]) -> list[bool]:
        values = [value for place, move in enumerate(moves) for value in (place, *move)]
        self._conflicts.clear()
        with self._connection("write") as connection:
            rows = f"(?, ?, ?, ?, ?, ?, {self.uptime}), " * len(moves)
            connection.execute(f"INSERT INTO moves VALUES {rows.removesuffix(', ')}", values)
        return [place not in self._conflicts for place in range(len(moves))]


def _unwritable(folder: Path, error: OSError) -> StoreError:
    return StoreError(f"Can't write to {folder} ({error.strerror}); choose a folder with --data.")


def is_on_a_share(path: PurePath) -> bool:
    """Whether this is a Windows path that begins with another computer's name."""
    drive = path.drive.upper()
    return drive.startswith("\\\\") and not drive.endswith(":")


def uri_of(path: PurePath) -> str:
    """SQLite refuses the host that `Path.as_uri` writes for a share, so here that stays a part of the path."""
    written = path.as_posix()
    return f"file://{'' if written.startswith('/') else '/'}{quote(os.fsencode(written), safe='/:')}"


def _connect(path: Path) -> sqlite3.Connection:
    # `mode=rw` never makes an empty database where one has gone missing.
    connection = sqlite3.connect(f"{uri_of(path.absolute())}?mode=rw", uri=True, timeout=1, isolation_level=None)
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    return connection


def claim(folder: Path) -> sqlite3.Connection:
    """Holds the folder until the result is closed or the process ends. Two servers would not see each other's moves."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / _LOCK_NAME).exists():
            (folder / _LOCK_NAME).touch()
    except OSError as error:
        raise _unwritable(folder, error) from None
    try:
        lock = sqlite3.connect(folder / _LOCK_NAME, timeout=1, isolation_level=None)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        raise StoreError(f"A parlour is already serving from {folder}; use that, or another --data.") from None
    return lock


def back_up(source: Path, target: Path) -> None:
    """Writes a whole, consistent copy, also while a server is using the source."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source}; name its folder with --data.")
    if target.exists() and target.samefile(source):
        raise StoreError("That is the database itself; name another file.")
    partial = None
    try:
        if target.exists() and not (target.is_file() and (not target.stat().st_size or _is_a_backup(target))):
            raise StoreError(f"{target} is there already, and is not a backup of parlour; name another file.")
        handle, partial = tempfile.mkstemp(prefix=f"{target.name}.", suffix=".partial", dir=target.parent)
        os.close(handle)
        with closing(_connect(source)) as connection:
            connection.execute("VACUUM INTO ?", (partial,))
        with Path(partial).open("rb+") as written:
            os.fsync(written.fileno())  # Older versions of SQLite don't.
        Path(partial).replace(target)
    except (sqlite3.Error, OSError) as error:
        if partial:
            with suppress(OSError):
                Path(partial).unlink()
        raise StoreError(f"Can't write {target} ({getattr(error, 'strerror', error)}).") from None


def _is_a_backup(path: Path) -> bool:
    """Whether it has parlour's tables, and is not the database that some server plays from."""
    if path.name == FILE_NAME and path.with_name(_LOCK_NAME).exists():
        return False
    try:
        with closing(sqlite3.connect(f"{uri_of(path.absolute())}?immutable=1", uri=True)) as connection:
            connection.execute("SELECT code, version, touched, snapshot FROM tables LIMIT 0")
    except sqlite3.Error:
        return False
    return True
