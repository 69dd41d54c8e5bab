"""The store in PostgreSQL, for any number of nodes."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import psycopg

from parlour.store.schema import FORMAT, Dialect, upgrade
from parlour.store.store import Access, Company, Listener, Move, Sql, Store, StoreError, UnavailableError

T = TypeVar("T")

HEARTBEAT = 1.0
LEASE = 5.0
"""Seconds of silence after which a node counts as dead, and its tables' timers and bots pass to another."""

_NODES = """
    CREATE TABLE IF NOT EXISTS nodes (id TEXT PRIMARY KEY, until TIMESTAMPTZ NOT NULL);
    CREATE TABLE IF NOT EXISTS presence (
        code TEXT, node TEXT REFERENCES nodes ON DELETE CASCADE, members INTEGER[] NOT NULL,
        arrival BIGINT GENERATED ALWAYS AS IDENTITY, PRIMARY KEY (code, node)
    );
"""

# News is "kind node code detail". PostgreSQL sends it at the commit.
_APPEND = """
    WITH moves AS (
        SELECT * FROM unnest(?::text[], ?::bigint[], ?::bytea[], ?::bytea[], ?::float8[])
            WITH ORDINALITY AS m (code, version, snapshot, entry, at, place)
    ), stored AS (
        UPDATE tables SET version = m.version, touched = ?::float8, snapshot = m.snapshot
        FROM moves m WHERE tables.code = m.code AND tables.version = m.version - 1
        RETURNING m.code, m.version, m.at, m.entry, m.place
    ), logged AS (
        INSERT INTO log SELECT code, version, at, entry FROM stored ON CONFLICT DO NOTHING
    )
    SELECT place, pg_notify('parlour', concat_ws(' ', 'moved', ?::text, code, version)) FROM stored
"""


class PostgresStore(Store):
    shared = True

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url
        self._node = secrets.token_hex(8)
        self._connections: dict[Access, psycopg.Connection[Any]] = {}
        self._closing = threading.Event()
        self._listener: Listener | None = None
        self._listening: threading.Thread | None = None
        try:
            with self._connect() as connection:
                self._prepare(connection)
        except psycopg.ProgrammingError as error:
            # A URL that can't be parsed is quoted in the error, password and all.
            cause = error.diag.message_primary or "its URL can't be read"
            raise StoreError(f"Can't use the database: {cause}.") from None
        except psycopg.Error as error:
            raise StoreError(f"Can't reach the database: {str(error).splitlines()[0]}.") from None

    def _connect(self) -> psycopg.Connection[Any]:
        quick_to_notice = {"keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 5000}
        connection = psycopg.connect(self._url, autocommit=True, connect_timeout=3, **quick_to_notice)  # type: ignore[arg-type]
        connection.execute("SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'")
        return connection

    def _prepare(self, connection: psycopg.Connection[Any]) -> None:
        with connection.transaction():
            # Nodes that start together take turns.
            connection.execute("SET LOCAL lock_timeout = '30s'; SELECT pg_advisory_xact_lock(hashtext('parlour'))")
            connection.execute("CREATE TABLE IF NOT EXISTS format (version INTEGER NOT NULL)")
            (found,) = connection.execute("SELECT coalesce(max(version), 0) FROM format").fetchall()[0]
            if found > FORMAT:
                raise StoreError("The database was written by a newer parlour, and is untouched; upgrade to open it.")
            if found < FORMAT:
                upgrade(_sql_on(connection), Dialect(blob="BYTEA", clustered=""), found)
                connection.execute(f"{_NODES} DELETE FROM format; INSERT INTO format VALUES ({FORMAT})")
            self._read_server_row(_sql_on(connection))
        self._beat(connection)

    def _disconnect(self, access: Access) -> None:
        if access in self._connections:
            self._connections.pop(access).close()

    def _transact(self, access: Access, work: Callable[[Sql], T]) -> T:
        try:
            return self._attempt(access, work)
        except (psycopg.Error, _NotBegunError) as error:
            raise UnavailableError(str(error).partition("\n")[0]) from error

    def _attempt(self, access: Access, work: Callable[[Sql], T]) -> T:
        """A connection that died while idle is replaced. Work that may have been committed is never repeated."""
        if access in self._connections:
            with suppress(_NotBegunError):
                return _in_transaction(self._connections[access], work)
            self._disconnect(access)
        self._connections[access] = self._connect()
        return _in_transaction(self._connections[access], work)

    def _append_all(self, sql: Sql, moves: Sequence[Move]) -> list[bool]:
        # Locking in one order keeps two nodes' batches from deadlocking.
        sql("SELECT 1 FROM tables WHERE code = ANY(?) ORDER BY code FOR UPDATE", ([move.code for move in moves],))
        columns = [list(column) for column in zip(*moves, strict=True)]
        stored = {place for place, _ in sql(_APPEND, (*columns, self.uptime, self._node)).fetchall()}
        return [place in stored for place in range(1, len(moves) + 1)]

    async def attend(self, code: str, members: frozenset[int] | None) -> Company:
        """The node that has been at the table longest holds its lease."""

        def work(sql: Sql) -> Company:
            sql("SELECT pg_advisory_xact_lock(hashtext(?))", (code,))
            if members is None:
                changed = sql("DELETE FROM presence WHERE code = ? AND node = ?", (code, self._node))
            else:
                changed = sql(
                    "INSERT INTO presence VALUES (?, ?, ?::integer[]) ON CONFLICT (code, node) DO UPDATE "
                    "SET members = excluded.members WHERE presence.members <> excluded.members",
                    (code, self._node, sorted(members)),
                )
            if changed.rowcount:
                self._tell(sql, "company", code, "")
            rows = sql("SELECT node, members FROM presence WHERE code = ? ORDER BY arrival", (code,)).fetchall()
            elsewhere = frozenset(member for node, there in rows if node != self._node for member in there)
            return Company(elsewhere, leased=bool(rows) and rows[0][0] == self._node)

        try:
            return await self.write(work)
        except UnavailableError:
            if self._listener and not self._closing.is_set():
                self._listener.presence_unsaid(code)
            raise

    async def relay(self, code: str, message: bytes) -> None:
        await self.read(lambda sql: self._tell(sql, "relay", code, message.decode()))

    def _tell(self, sql: Sql, kind: str, code: str, detail: str) -> None:
        sql("SELECT pg_notify('parlour', ?)", (f"{kind} {self._node} {code} {detail}",))

    def listen(self, listener: Listener) -> None:
        self._listener = listener
        arguments = (asyncio.get_running_loop(), listener)
        self._listening = threading.Thread(target=self._keep_listening, args=arguments, daemon=True)
        self._listening.start()

    def _keep_listening(self, loop: asyncio.AbstractEventLoop, listener: Listener) -> None:
        while not self._closing.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute("LISTEN parlour")
                missed = True
                while not self._closing.is_set():
                    if self._beat(connection) or missed:
                        loop.call_soon_threadsafe(listener.missed_news)
                    missed = False
                    for news in connection.notifies(timeout=HEARTBEAT):
                        kind, node, code, detail = news.payload.split(" ", 3)
                        if node != self._node:
                            loop.call_soon_threadsafe(_pass_on, listener, kind, code, detail)
            self._closing.wait(0.3)

    def _beat(self, connection: psycopg.Connection[Any]) -> bool:
        """Stays alive and buries dead nodes. True if this one had been taken for dead, and its presence is lost."""
        (reborn,) = connection.execute(
            "INSERT INTO nodes VALUES (%s, now() + make_interval(secs => %s)) "
            "ON CONFLICT (id) DO UPDATE SET until = excluded.until RETURNING xmax = 0",
            (self._node, LEASE),
        ).fetchall()[0]
        connection.execute(
            "WITH dead AS (DELETE FROM nodes WHERE until < now() RETURNING id) "
            "SELECT pg_notify('parlour', concat_ws(' ', 'company', node, code, '')) "
            "FROM presence JOIN dead ON node = id"
        )
        return bool(reborn)

    async def close(self) -> None:
        self._closing.set()
        if self._listening:
            await asyncio.to_thread(self._listening.join, HEARTBEAT + 1)
        await super().close()


class _NotBegunError(Exception):
    """The connection was dead before any work was sent."""


def _sql_on(connection: psycopg.Connection[Any]) -> Sql:
    def sql(statement: str, values: Sequence[Any] = ()) -> Any:
        return connection.execute(statement.replace("?", "%s"), values, binary=True)

    return sql


def _in_transaction(connection: psycopg.Connection[Any], work: Callable[[Sql], T]) -> T:
    begun = False
    try:
        with connection.transaction():
            begun = True
            return work(_sql_on(connection))
    except psycopg.Error as error:
        if begun:
            raise
        raise _NotBegunError(str(error)) from error


def _pass_on(listener: Listener, kind: str, code: str, detail: str) -> None:
    if kind == "moved":
        listener.moved(code, int(detail))
    elif kind == "company":
        listener.company_changed(code)
    elif kind == "relay":
        listener.relayed(code, detail.encode())
