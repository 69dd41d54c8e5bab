"""The database's tables, as the steps that lead from an empty database to today's format."""

import json
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol


class Sql(Protocol):
    """Runs one statement with `?` for its values, and returns a cursor."""

    def __call__(self, statement: str, values: Sequence[Any] = ..., /) -> Any: ...


class Dialect(NamedTuple):
    """The words in which SQLite and PostgreSQL differ."""

    blob: str
    clustered: str


def _format_1(sql: Sql, dialect: Dialect) -> None:
    blob, clustered = dialect
    sql(f"""CREATE TABLE tables (
        code TEXT PRIMARY KEY, version BIGINT NOT NULL, touched DOUBLE PRECISION NOT NULL, snapshot {blob} NOT NULL
    )""")
    sql(f"""CREATE TABLE log (
        code TEXT, version BIGINT, at DOUBLE PRECISION NOT NULL, entry {blob} NOT NULL, PRIMARY KEY (code, version)
    ) {clustered}""")
    sql("""CREATE TABLE decks (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL, touched DOUBLE PRECISION NOT NULL
    )""")
    sql(f"""CREATE TABLE cards (
        deck TEXT, id TEXT, kind TEXT NOT NULL, description TEXT NOT NULL,
        width INTEGER NOT NULL, height INTEGER NOT NULL, bytes INTEGER NOT NULL,
        sight {blob}, small {blob} NOT NULL, large {blob} NOT NULL, PRIMARY KEY (deck, id)
    )""")
    sql(f"CREATE TABLE probe (ballast {blob})")


def _format_2(sql: Sql, dialect: Dialect) -> None:
    sql("""CREATE TABLE server (
        uptime DOUBLE PRECISION NOT NULL, counted_until DOUBLE PRECISION NOT NULL, operator_key TEXT NOT NULL
    )""")
    sql("INSERT INTO server VALUES (0, ?, ?)", (time.time(), secrets.token_urlsafe(18)))
    # `touched` turns from a date into an uptime. Format 1 doesn't say when its server ran, so nothing is idle yet.
    sql("UPDATE tables SET touched = 0")
    sql("UPDATE decks SET touched = 0")
    _let_games_keep_their_cards(sql)
    sql(f"CREATE TABLE archive (ended DOUBLE PRECISION NOT NULL, moves {dialect.blob} NOT NULL)")
    sql("CREATE INDEX archive_order ON archive (ended)")


def _let_games_keep_their_cards(sql: Sql) -> None:
    for column in (
        "language TEXT",
        "revision BIGINT NOT NULL DEFAULT 0",
        "removed INTEGER NOT NULL DEFAULT 0",
        # Where it was made, and its size: for the shares of the quota.
        "code TEXT NOT NULL DEFAULT ''",
        "address TEXT NOT NULL DEFAULT ''",
        "bytes BIGINT NOT NULL DEFAULT 0",
    ):
        sql(f"ALTER TABLE decks ADD COLUMN {column}")
    sql("UPDATE decks SET bytes = (SELECT coalesce(sum(cards.bytes), 0) FROM cards WHERE deck = decks.id)")
    sql("CREATE TABLE retired (deck TEXT, card TEXT, PRIMARY KEY (deck, card))")
    sql("CREATE TABLE dealt (code TEXT, number BIGINT, deck TEXT, card TEXT, PRIMARY KEY (code, number, card))")
    sql("CREATE INDEX dealt_cards ON dealt (deck, card)")
    for (code,) in sql("SELECT code FROM tables").fetchall():
        (snapshot,) = sql("SELECT snapshot FROM tables WHERE code = ?", (code,)).fetchone()
        with suppress(ValueError, LookupError, TypeError):  # It has no deck, or is damaged.
            table = json.loads(snapshot)["table"]
            deck, named = table["settings"][table["game"]]["deck"]["id"], set(json.dumps(table["match"]).split('"'))
            cards = sql("SELECT id, kind FROM cards WHERE deck = ? AND width > 0", (deck,)).fetchall()
            # A kind that was added after the deal must not hide the built-in cards that the game has of it.
            dealt_kinds = {kind for card, kind in cards if card in named}
            for card, kind in cards:
                if kind in dealt_kinds:
                    sql("INSERT INTO dealt VALUES (?, ?, ?, ?)", (code, table["matches"], deck, card))


STEPS: tuple[Callable[[Sql, Dialect], None], ...] = (_format_1, _format_2)
"""A step that has been released never changes."""
FORMAT = len(STEPS)
"""Of the schema. A snapshot has its own."""


def upgrade(sql: Sql, dialect: Dialect, found: int) -> None:
    """Brings a database of the format `found`, which is 0 for an empty one, to `FORMAT`."""
    for step in STEPS[found:]:
        step(sql, dialect)
