"""The store's interface, and all of it that is the same in SQLite and PostgreSQL."""

import asyncio
import logging
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple, Protocol, TypeVar

from parlour.store.schema import Sql as Sql

T = TypeVar("T")
log = logging.getLogger(__name__)

LOG_ENTRIES = 1000
"""A table's log keeps at least this many moves."""
_PROBE_SECONDS = 0.1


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


Access = Literal["read", "write"]


class Store(ABC):
    """Every call may raise `UnavailableError`. Reads and writes have a thread and a connection each."""

    shared = False
    """Whether other nodes use it too."""
    uptime: float
    """The seconds for which a server has run on this data. Idleness is measured by it, so time off doesn't count."""
    operator_key: str
    """The secret in the private link of whoever runs the server."""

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

    def _check_room(self) -> None:
        """Raises `UnavailableError` if the disk is known to be full."""
        return

    def _read_server_row(self, sql: Sql) -> None:
        self.uptime, self.operator_key = sql("SELECT uptime, operator_key FROM server").fetchone()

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
            self._probe = asyncio.create_task(self._try_writing())
        try:
            await asyncio.shield(self._probe)
        except UnavailableError:
            return False
        return True

    async def _try_writing(self) -> None:
        # After a failure only a write of a move's size shows that the disk has room again.
        ballast = secrets.token_bytes(65536 if self._failing else 16)

        def work(sql: Sql) -> None:
            self._check_room()
            sql("DELETE FROM probe")
            sql("INSERT INTO probe VALUES (?)", (ballast,))

        await asyncio.sleep(_PROBE_SECONDS)  # Anyone may ask, and must not keep the disk busy by it.
        await self.write(work)

    async def count_uptime(self, seconds: float) -> None:
        """Adds the last `seconds`, in which this node ran, less any part that another node has counted."""

        def work(sql: Sql) -> None:
            sql("UPDATE server SET uptime = uptime")  # Locks the row.
            (counted_until,), now = sql("SELECT counted_until FROM server").fetchone(), time.time()
            more = max(0, min(seconds, now - counted_until))
            sql("UPDATE server SET uptime = uptime + ?, counted_until = ?", (float(more), now))

        await self.write(work)
        await self.read(self._read_server_row)

    async def renew_operator_key(self) -> None:
        await self.write(lambda sql: sql("UPDATE server SET operator_key = ?", (secrets.token_urlsafe(18),)).rowcount)
        await self.read(self._read_server_row)

    async def create(self, code: str, snapshot: bytes) -> bool:
        """Stores a new table at version 0, unless the code is taken."""
        statement = "INSERT INTO tables VALUES (?, 0, ?, ?) ON CONFLICT DO NOTHING"
        return await self.write(lambda sql: bool(sql(statement, (code, self.uptime, snapshot)).rowcount))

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
        """Deletes the tables whose last move came before that uptime, a few at a time so that play goes on."""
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
