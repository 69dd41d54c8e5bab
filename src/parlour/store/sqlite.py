"""The store in one file."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from parlour.store.schema import schema
from parlour.store.store import FORMAT, Access, Move, Sql, Store, StoreError, UnavailableError

T = TypeVar("T")
FILE_NAME = "parlour.db"


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path.absolute()
        self._connections: dict[Access, tuple[sqlite3.Connection, int]] = {}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # Games hold secrets, so the file is its owner's alone.
            if not self._path.exists():
                self._path.touch(mode=0o600)
            with closing(self._connect()) as connection:
                self._prepare(connection)
        except OSError as error:
            raise StoreError(f"Can't write to {path.parent} ({error.strerror}); choose a folder with --data.") from None
        except sqlite3.Error as error:
            raise StoreError(f"Can't use {path} ({error}); choose another folder with --data.") from None

    def _connect(self) -> sqlite3.Connection:
        # `mode=rw` never makes an empty database where one has gone missing.
        connection = sqlite3.connect(f"{self._path.as_uri()}?mode=rw", uri=True, timeout=1, isolation_level=None)
        connection.execute("PRAGMA synchronous = FULL")
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise StoreError(f"{self._path} was written by a newer parlour, and is untouched; upgrade to open it.")
        connection.execute("PRAGMA journal_mode = WAL")
        statements = schema(blob="BLOB", clustered="WITHOUT ROWID")
        connection.executescript(f"BEGIN IMMEDIATE; {statements} PRAGMA user_version = {FORMAT}; COMMIT;")

    def _connection(self, access: Access) -> sqlite3.Connection:
        # SQLite would go on writing to a file that has been deleted, and lose it all at the end.
        inode = self._path.stat().st_ino
        if access not in self._connections or self._connections[access][1] != inode:
            self._disconnect(access)
            self._connections[access] = (self._connect(), inode)
        return self._connections[access][0]

    def _disconnect(self, access: Access) -> None:
        if access in self._connections:
            self._connections.pop(access)[0].close()

    def _transact(self, access: Access, work: Callable[[Sql], T]) -> T:
        try:
            connection = self._connection(access)
            if access == "read":
                return work(connection.execute)
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                return work(connection.execute)
        except (sqlite3.Error, OSError) as error:
            raise UnavailableError(str(error)) from error

    def _append_all(self, sql: Sql, moves: Sequence[Move]) -> list[bool]:
        results = []
        for code, version, snapshot, entry, at in moves:
            update = "UPDATE tables SET version = ?, touched = ?, snapshot = ? WHERE code = ? AND version = ?"
            stored = bool(sql(update, (version, at, snapshot, code, version - 1)).rowcount)
            if stored:
                sql("INSERT OR REPLACE INTO log VALUES (?, ?, ?, ?)", (code, version, at, entry))
            results.append(stored)
        return results


def claim(folder: Path) -> sqlite3.Connection:
    """Holds the folder until the result is closed or the process ends. Two servers would not see each other's moves."""
    try:
        lock = sqlite3.connect(folder / "parlour.lock", timeout=1, isolation_level=None)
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
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(partial),))
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            partial.unlink()
        raise StoreError(f"Can't write {target} ({getattr(error, 'strerror', error)}).") from None
