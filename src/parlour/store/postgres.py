"""The store in PostgreSQL, for any number of nodes."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

import psycopg

from parlour.store.schema import FORMAT, Dialect, Sql, upgrade
from parlour.store.store import Access, Move, Store, StoreError, UnavailableError

T = TypeVar("T")

# One statement, so that a commit takes one round trip. Locking in one order keeps two nodes from deadlocking.
_APPEND = """
    WITH moves AS (
        SELECT m.* FROM unnest(%b::text[], %b::bigint[], %b::bytea[], %b::bytea[], %b::float8[])
            WITH ORDINALITY AS m (code, version, snapshot, entry, at, place)
        JOIN tables USING (code) ORDER BY code FOR UPDATE OF tables
    ), stored AS (
        UPDATE tables SET version = m.version, touched = %b::float8, snapshot = m.snapshot
        FROM moves m WHERE tables.code = m.code AND tables.version = m.version - 1
        RETURNING m.code, m.version, m.at, m.entry, m.place
    ), logged AS (
        INSERT INTO log SELECT code, version, at, entry FROM stored ON CONFLICT DO NOTHING
    )
    SELECT place FROM stored
"""


class PostgresStore(Store):
    def __init__(self, url: str) -> None:
        super().__init__()
        self.name = f"parlour_{secrets.token_hex(8)}"
        """What PostgreSQL knows this node's connections by."""
        self._url = url
        self._connections: dict[Access, psycopg.Connection[Any]] = {}
        with self.setting_up() as connection:
            connection.execute("CREATE TABLE IF NOT EXISTS format (version INTEGER NOT NULL)")
            (found,) = connection.execute("SELECT coalesce(max(version), 0) FROM format").fetchall()[0]
            if found > FORMAT:
                raise StoreError("The database was written by a newer parlour, and is untouched; upgrade to open it.")
            if found < FORMAT:
                upgrade(_sql_on(connection), Dialect(blob="BYTEA", clustered=""), found)
                connection.execute(f"DELETE FROM format; INSERT INTO format VALUES ({FORMAT})")
            self._read_server_row(_sql_on(connection))

    def connect(self) -> psycopg.Connection[Any]:
        quick_to_notice: dict[str, Any] = {"keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 5000}
        connection = psycopg.connect(
            self._url, autocommit=True, application_name=self.name, connect_timeout=3, **quick_to_notice
        )
        connection.execute("SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'")
        return connection

    @contextmanager
    def setting_up(self) -> Iterator[psycopg.Connection[Any]]:
        """A transaction for changing the schema, in which nodes that start together take turns. Raises `StoreError`."""
        try:
            with self.connect() as connection, connection.transaction():
                connection.execute("SET LOCAL lock_timeout = '30s'; SELECT pg_advisory_xact_lock(hashtext('parlour'))")
                yield connection
        except psycopg.ProgrammingError as error:
            # A URL that can't be parsed is quoted in the error, password and all.
            cause = error.diag.message_primary or "its URL can't be read"
            raise StoreError(f"Can't use the database: {cause}.") from None
        except psycopg.Error as error:
            raise StoreError(f"Can't reach the database: {str(error).splitlines()[0]}.") from None

    @contextmanager
    def _connection(self, access: Access) -> Iterator[psycopg.Connection[Any]]:
        """A connection that died while idle is replaced. Work is never repeated, since it may have been committed."""
        try:
            if access not in self._connections or _has_died(self._connections[access]):
                self._disconnect(access)
                self._connections[access] = self.connect()
            yield self._connections[access]
        except psycopg.Error as error:
            raise UnavailableError(str(error).partition("\n")[0]) from error

    def _disconnect(self, access: Access) -> None:
        if access in self._connections:
            self._connections.pop(access).close()

    def _transact(self, access: Access, work: Callable[[Sql], T]) -> T:
        with self._connection(access) as connection, connection.transaction() if access == "write" else nullcontext():
            return work(_sql_on(connection))

    def _append_all(self, moves: Sequence[Move]) -> list[bool]:
        columns = [list(column) for column in zip(*moves, strict=True)]
        with self._connection("write") as connection:
            stored = {
                place for (place,) in connection.execute(_APPEND, (*columns, self.uptime), binary=True).fetchall()
            }
        return [place in stored for place in range(1, len(moves) + 1)]


def _has_died(connection: psycopg.Connection[Any]) -> bool:
    """Looks without waiting. The first read may bring only the server's farewell, and the second the closed socket."""
    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.Error:
        return True
    return False


def _sql_on(connection: psycopg.Connection[Any]) -> Sql:
    def sql(statement: str, values: Sequence[Any] = ()) -> Any:
        return connection.execute(statement.replace("?", "%s"), values, binary=True)

    return sql
