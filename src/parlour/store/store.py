"""The store's interface, and all of it that is the same in SQLite and PostgreSQL."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
log = logging.getLogger(__name__)

FORMAT = 1
"""Of the schema. A snapshot has its own."""
LOG_ENTRIES = 1000
"""A table's log keeps at least this many moves."""


class StoreError(Exception):
    """The store can't be opened. The message is a sentence for the person who runs the server."""


class UnavailableError(Exception):
    """The database is full, locked or out of reach. A later call may work."""


class Stored(NamedTuple):
    version: int
    snapshot: bytes


class Move(NamedTuple):
    code: str
    version: int
    """The new one. The move is stored only on top of the one before."""
    snapshot: bytes
    entry: bytes
    at: float


class Company(NamedTuple):
    """Who is at a table through other nodes, and whether this node runs its timers and bots."""

    members: frozenset[int]
    leased: bool


class Listener(Protocol):
    """Hears what other nodes do. It is called on the event loop."""

    def moved(self, code: str, version: int) -> None: ...
    def company_changed(self, code: str) -> None: ...
    def relayed(self, code: str, message: bytes) -> None: ...
    def missed_news(self) -> None: ...
    def presence_unsaid(self, code: str) -> None: ...


class Sql(Protocol):
    """Runs one statement with `?` for its values, and returns a cursor."""

    def __call__(self, statement: str, values: Sequence[Any] = ..., /) -> Any: ...


Access = Literal["read", "write"]


class Store(ABC):
    """Every call may raise `UnavailableError`. Reads and writes have a thread and a connection each."""

    shared = False
    """Whether other nodes use it too."""

    def __init__(self) -> None:
        self._threads = {access: ThreadPoolExecutor(1, f"store-{access}") for access in ("read", "write")}
        self._waiting: list[tuple[Move, asyncio.Future[bool]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._probe: asyncio.Task[object] | None = None
        self._failing = False

    @abstractmethod
    def _transact(self, access: Access, work: Callable[[Sql], T]) -> T:
        """Runs `work` in one transaction, on that access's thread."""

    @abstractmethod
    def _append_all(self, sql: Sql, moves: Sequence[Move]) -> list[bool]:
        """Stores each move that is at its expected version, with its log entry."""

    @abstractmethod
    def _disconnect(self, access: Access) -> None: ...

    async def read(self, work: Callable[[Sql], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads["read"], self._transact, "read", work)

    async def write(self, work: Callable[[Sql], T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            result = await loop.run_in_executor(self._threads["write"], self._transact, "write", work)
        except UnavailableError as error:
            if not self._failing:
                log.error("The store can't be written, so moves are refused: %s", error)
            self._failing = True
            raise
        if self._failing:
            log.warning("The store is back.")
        self._failing = False
        return result

    async def close(self) -> None:
        if self._committer:
            await self._committer
        for access in ("read", "write"):
            await asyncio.get_running_loop().run_in_executor(self._threads[access], self._disconnect, access)
            self._threads[access].shutdown()

    async def healthy(self) -> bool:
        """Whether a move could be stored now. Callers share one probe."""
        if self._probe is None or self._probe.done():
            # After a failure only a write of a move's size shows that the disk has room again.
            ballast = bytes(65536 if self._failing else 0)
            self._probe = asyncio.create_task(self.write(lambda sql: self._write_probe(sql, ballast)))
        try:
            await asyncio.shield(self._probe)
        except UnavailableError:
            return False
        return True

    @staticmethod
    def _write_probe(sql: Sql, ballast: bytes) -> None:
        sql("DELETE FROM probe WHERE length(ballast) >= 0")
        if ballast:
            sql("INSERT INTO probe VALUES (?)", (ballast,))

    async def create(self, code: str, snapshot: bytes) -> bool:
        """Stores a new table at version 0, unless the code is taken."""
        statement = "INSERT INTO tables VALUES (?, 0, ?, ?) ON CONFLICT DO NOTHING"
        return await self.write(lambda sql: bool(sql(statement, (code, time.time(), snapshot)).rowcount))

    async def load(self, code: str) -> Stored | None:
        statement = "SELECT version, snapshot FROM tables WHERE code = ?"
        row = await self.read(lambda sql: sql(statement, (code,)).fetchone())
        return Stored(*row) if row else None

    async def history(self, code: str) -> list[tuple[int, bytes]]:
        """The log, by version. It is for people to read; a table is restored from its snapshot."""
        statement = "SELECT version, entry FROM log WHERE code = ? ORDER BY version"
        return await self.read(lambda sql: list(sql(statement, (code,)).fetchall()))

    def append(self, move: Move) -> "asyncio.Future[bool]":
        """True once the move is durable; false if the table is at another version. Waiting moves share a commit."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, stored))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        return stored

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
        self._committer = None

    async def _commit(self, batch: list[tuple[Move, "asyncio.Future[bool]"]]) -> None:
        moves = [move for move, _ in batch]
        try:
            results = await self.write(lambda sql: self._append_and_trim(sql, moves))
        except Exception as error:
            for _, stored in batch:
                if not stored.done():
                    stored.set_exception(UnavailableError(str(error)))
        else:
            for (_, stored), result in zip(batch, results, strict=True):
                if not stored.done():
                    stored.set_result(result)

    def _append_and_trim(self, sql: Sql, moves: Sequence[Move]) -> list[bool]:
        results = self._append_all(sql, moves)
        for move in moves:
            if move.version % LOG_ENTRIES == 0:
                sql("DELETE FROM log WHERE code = ? AND version <= ?", (move.code, move.version - LOG_ENTRIES))
        return results

    async def count(self) -> int:
        return await self.read(lambda sql: int(sql("SELECT count(*) FROM tables").fetchone()[0]))

    async def expire(self, before: float, spared: Callable[[str], bool]) -> None:
        """Deletes the tables whose last move is older, a few at a time so that play goes on."""
        rows = await self.read(lambda sql: sql("SELECT code FROM tables WHERE touched < ?", (before,)).fetchall())

        def delete(codes: Sequence[str]) -> Callable[[Sql], None]:
            def work(sql: Sql) -> None:
                for code in codes:
                    if sql("DELETE FROM tables WHERE code = ? AND touched < ?", (code, before)).rowcount:
                        sql("DELETE FROM log WHERE code = ?", (code,))

            return work

        for start in range(0, len(rows), 20):
            await self.write(delete([code for (code,) in rows[start : start + 20] if not spared(code)]))

    # A store with one node has nobody to tell or to hear.

    def listen(self, listener: Listener) -> None:
        return None

    async def attend(self, code: str, members: frozenset[int] | None) -> Company:
        """Says who is connected through this node; `None` when not even a watcher is."""
        return Company(frozenset(), leased=members is not None)

    async def relay(self, code: str, message: bytes) -> None:
        """Passes a message to the table's connections on other nodes."""
        return
