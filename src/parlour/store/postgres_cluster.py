"""A cluster that meets in PostgreSQL. Each node has its own channel, and is told only of tables that it attends."""

import asyncio
import threading
from contextlib import suppress
from typing import Any

import psycopg

from parlour.store.cluster import Attendance, Listener
from parlour.store.postgres import PostgresStore
from parlour.store.schema import Sql
from parlour.store.store import UnavailableError

HEARTBEAT = 1.0
LEASE = 5.0
"""Seconds of silence after which a node counts as dead, and its tables' timers and bots pass to another."""

# News is "kind code detail", and PostgreSQL sends it at the commit. A node's name is its channel, and the
# `application_name` of its connections, by which the trigger knows who has moved.
_SET_UP = """
    CREATE TABLE IF NOT EXISTS nodes (id TEXT PRIMARY KEY, until TIMESTAMPTZ NOT NULL);
    CREATE TABLE IF NOT EXISTS presence (
        code TEXT, node TEXT REFERENCES nodes ON DELETE CASCADE, members INTEGER[] NOT NULL,
        arrival BIGINT GENERATED ALWAYS AS IDENTITY, PRIMARY KEY (code, node)
    );
    CREATE OR REPLACE FUNCTION tell_of_move() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify(node, concat_ws(' ', 'moved', NEW.code, NEW.version))
        FROM presence WHERE code = NEW.code AND node <> current_setting('application_name');
        RETURN NULL;
    END $$;
    DO $$ BEGIN
        IF NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = 'tables'::regclass AND tgname = 'moved') THEN
            CREATE TRIGGER moved AFTER UPDATE OF version ON tables FOR EACH ROW EXECUTE FUNCTION tell_of_move();
        END IF;
    END $$;
"""
_STAY_ALIVE = """
    INSERT INTO nodes VALUES (%s, now() + make_interval(secs => %s))
    ON CONFLICT (id) DO UPDATE SET until = excluded.until RETURNING xmax = 0
"""
_BURY_THE_DEAD = """
    WITH dead AS (DELETE FROM nodes WHERE until < now() RETURNING id)
    SELECT pg_notify(other.node, concat_ws(' ', 'presence', code, ''))
    FROM dead JOIN presence gone ON gone.node = dead.id JOIN presence other USING (code)
"""


class PostgresCluster:
    """A `Cluster`. The node that has been at a table longest holds its lease."""

    def __init__(self, store: PostgresStore) -> None:
        self._store = store
        self._node = store.name
        self._attended: set[str] = set()
        self._with_others: set[str] = set()
        self._unsaid: set[str] = set()
        """Tables at which this node's presence could not be stored."""
        self._leaving: asyncio.Task[None] | None = None
        self._closing = threading.Event()
        self._listening: threading.Thread | None = None
        with store.setting_up() as connection:
            connection.execute(_SET_UP)
            self._beat(connection)

    async def attend(self, code: str, present: frozenset[int] | None) -> Attendance:
        def work(sql: Sql) -> list[tuple[str, list[int]]]:
            # Waits for a move that is being stored, since its trigger may have run without seeing this node.
            sql("SELECT FROM tables WHERE code = ? FOR UPDATE", (code,))
            if present is None:
                changed = sql("DELETE FROM presence WHERE code = ? AND node = ?", (code, self._node))
            else:
                changed = sql(
                    "INSERT INTO presence VALUES (?, ?, ?::integer[]) ON CONFLICT (code, node) DO UPDATE "
                    "SET members = excluded.members WHERE presence.members <> excluded.members",
                    (code, self._node, sorted(present)),
                )
            if changed.rowcount:
                self._tell_others(sql, "presence", code)
            return list(sql("SELECT node, members FROM presence WHERE code = ? ORDER BY arrival", (code,)))

        _keep_if(present is not None, code, self._attended)
        self._unsaid.discard(code)
        try:
            rows = await self._store.write(work)
        except UnavailableError:
            self._unsaid.add(code)
            raise
        others = [there for node, there in rows if node != self._node]
        _keep_if(present is not None and bool(others), code, self._with_others)
        return Attendance(frozenset().union(*others), leased=bool(rows) and rows[0][0] == self._node)

    async def relay(self, code: str, message: bytes) -> None:
        if code in self._with_others:
            await self._store.read(lambda sql: self._tell_others(sql, "relay", code, message.decode()))

    def _tell_others(self, sql: Sql, kind: str, code: str, detail: str = "") -> None:
        statement = "SELECT pg_notify(node, ?) FROM presence WHERE code = ? AND node <> ?"
        sql(statement, (f"{kind} {code} {detail}", code, self._node))

    def listen(self, listener: Listener) -> None:
        arguments = (asyncio.get_running_loop(), listener)
        self._listening = threading.Thread(target=self._keep_listening, args=arguments, daemon=True)
        self._listening.start()

    def _keep_listening(self, loop: asyncio.AbstractEventLoop, listener: Listener) -> None:
        while not self._closing.is_set():
            with suppress(psycopg.Error), self._store.connect() as connection:
                connection.execute(f'LISTEN "{self._node}"')
                missed = True
                while not self._closing.is_set():
                    missed |= self._beat(connection)
                    if missed or self._unsaid:
                        loop.call_soon_threadsafe(self._say_again, listener, missed)
                    missed = False
                    for news in connection.notifies(timeout=HEARTBEAT):
                        loop.call_soon_threadsafe(_pass_on, listener, news.payload)
            self._closing.wait(0.3)

    def _beat(self, connection: psycopg.Connection[Any]) -> bool:
        """Stays alive and buries dead nodes. True if this one had been taken for dead, and its presence is lost."""
        (reborn,) = connection.execute(_STAY_ALIVE, (self._node, LEASE)).fetchall()[0]
        connection.execute(_BURY_THE_DEAD)
        return bool(reborn)

    def _say_again(self, listener: Listener, everywhere: bool) -> None:
        for code in self._attended if everywhere else self._attended & self._unsaid:
            listener.presence_changed(code)
        if not self._closing.is_set() and (self._leaving is None or self._leaving.done()):
            self._leaving = asyncio.create_task(self._leave_again())

    async def _leave_again(self) -> None:
        with suppress(UnavailableError):
            while left := self._unsaid - self._attended:
                await self.attend(left.pop(), None)

    async def close(self) -> None:
        self._closing.set()
        if self._leaving:
            await self._leaving
        if self._listening:
            await asyncio.to_thread(self._listening.join, HEARTBEAT + 1)


def _keep_if(wanted: bool, code: str, codes: set[str]) -> None:
    (codes.add if wanted else codes.discard)(code)


def _pass_on(listener: Listener, news: str) -> None:
    kind, code, detail = news.split(" ", 2)
    if kind == "moved":
        listener.moved(code, int(detail))
    elif kind == "presence":
        listener.presence_changed(code)
    elif kind == "relay":
        listener.relayed(code, detail.encode())
