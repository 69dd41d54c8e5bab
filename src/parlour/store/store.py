"""The store's interface, and all of it that is the same in SQLite and PostgreSQL."""

import asyncio
import logging
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from parlour.store.batches import Batches
from parlour.store.batches import Move as Move
from parlour.store.schema import Sql as Sql

T = TypeVar("T")
log = logging.getLogger(__name__)

LOG_ENTRIES = 3000
"""A table's log keeps at least this many moves, which is more than the longest game has."""
_PROBE_SECONDS = 0.1


class StoreError(Exception):
    """The store can't be opened. The message is a sentence for the person who runs the server."""


class UnavailableError(Exception):
    """The database is full, locked or out of reach. A later call may work."""


class Stored(NamedTuple):
    version: int
    snapshot: bytes


Access = Literal["read", "write"]


class Store(ABC):
    """Every call may raise `UnavailableError`. Reads and writes have a thread and a connection each."""

    uptime: float
    """The seconds for which a server has run on this data. Idleness is measured by it, so time off doesn't count."""
    operator_key: str
    """The secret in the private link of whoever runs the server."""

    def __init__(self) -> None:
        self._threads = {access: ThreadPoolExecutor(1, f"store-{access}") for access in ("read", "write")}
        self._batches = Batches(partial(self._on_write_thread, self._append_and_trim))
        self._probe: asyncio.Task[object] | None = None
        self._failing = False

    @abstractmethod
    def _transact(self, access: Access, work: Callable[[Sql], T]) -> T:
        """Runs `work` in one transaction, on that access's thread."""

    @abstractmethod
    def _append_all(self, moves: Sequence[Move]) -> list[bool]:
        """Stores each move that is at its expected version, with its log entry, in one transaction."""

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
        return await self._on_write_thread(self._transact, "write", work)

    async def _on_write_thread(self, job: Callable[..., T], *arguments: object) -> T:
        try:
            result = await asyncio.get_running_loop().run_in_executor(self._threads["write"], job, *arguments)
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
        await self._batches.finish()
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

    async def latest(self, count: int) -> list[bytes]:
        """The snapshots of the tables that were played at last."""
        statement = "SELECT snapshot FROM tables WHERE version > 0 ORDER BY touched DESC LIMIT ?"
        return await self.read(lambda sql: [snapshot for (snapshot,) in sql(statement, (count,)).fetchall()])

    async def history(self, code: str) -> list[tuple[int, bytes]]:
        """The log, by version. It is for people to read; a table is restored from its snapshot."""
        statement = "SELECT version, entry FROM log WHERE code = ? ORDER BY version"
        return await self.read(lambda sql: list(sql(statement, (code,)).fetchall()))

    def append(self, move: Move) -> "asyncio.Future[bool]":
        """True once the move is durable; false if the table is at another version."""
        return self._batches.add(move)

    def _append_and_trim(self, moves: Sequence[Move]) -> list[bool]:
        for move in moves:
            if move.version % LOG_ENTRIES == 0:
                self._transact("write", partial(_trim_log, move))
        return self._append_all(moves)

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


def _trim_log(move: Move, sql: Sql) -> None:
    sql("DELETE FROM log WHERE code = ? AND version <= ?", (move.code, move.version - LOG_ENTRIES))
