"""One suite for SQLite and PostgreSQL."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from parlour.store import store as store_module
from parlour.store.decks import DeckStore, NewCard, OwnCard
from parlour.store.postgres import PostgresStore
from parlour.store.sqlite import SqliteStore
from parlour.store.store import Move, StoreError


@pytest.fixture(params=["sqlite", "postgres"])
def open_store(request, tmp_path):
    if request.param == "sqlite":
        return lambda: SqliteStore(tmp_path / "what? 100%" / "parlour.db")
    url = request.getfixturevalue("postgres").new_database()
    return lambda: PostgresStore(url)


@pytest.fixture
async def store(open_store):
    opened = open_store()
    yield opened
    await opened.close()


def move(code, version, snapshot=b"\x00next", at=None):
    return Move(code, version, snapshot, b"entry %d" % version, at or time.time())


async def test_a_move_is_there_for_the_next_to_open_the_store(store, open_store):
    assert await store.create("AAAA", b"first")
    assert not await store.create("AAAA", b"other")
    assert await store.append(move("AAAA", 1))
    again = open_store()
    assert await again.load("AAAA") == (1, b"\x00next")
    assert await again.history("AAAA") == [(1, b"entry 1")]
    assert await again.load("BBBB") is None
    assert await again.healthy()
    await again.close()


async def test_a_conflict_fails_no_other_move_in_its_commit(store):
    for code in ("AAAA", "BBBB", "CCCC"):
        await store.create(code, b"first")
    moves = [move("AAAA", 1), move("BBBB", 2), move("GONE", 1), move("CCCC", 1)]
    assert await asyncio.gather(*map(store.append, moves)) == [True, False, False, True]
    assert await store.load("BBBB") == (0, b"first")
    assert await store.history("BBBB") == []


async def test_of_two_writers_exactly_one_gets_each_version(store, open_store):
    rival = open_store()
    await store.create("AAAA", b"first")
    for version in range(1, 20):
        won = await asyncio.gather(store.append(move("AAAA", version, b"0")), rival.append(move("AAAA", version, b"1")))
        assert sorted(won) == [False, True]
        assert await store.load("AAAA") == (version, b"%d" % won.index(True))
    await rival.close()


async def test_a_log_does_not_grow_for_ever(store, monkeypatch):
    monkeypatch.setattr(store_module, "LOG_ENTRIES", 4)
    await store.create("AAAA", b"first")
    for version in range(1, 14):
        await store.append(move("AAAA", version))
    assert [version for version, _ in await store.history("AAAA")] == [9, 10, 11, 12, 13]


async def test_old_tables_expire_unless_in_use(store):
    for code in ("OLD", "BUSY", "NEW"):
        await store.create(code, b"first")
        await store.append(move(code, 1, at=None if code == "NEW" else 1000))
    await store.expire(2000, spared=lambda code: code == "BUSY")
    assert (await store.count(), await store.load("OLD"), await store.history("OLD")) == (2, None, [])


async def test_a_deck_is_kept_seen_and_removed(store):
    decks, card = DeckStore(store), NewCard(OwnCard("ab", "vision", "50%? '; --", 2, 3), b"s", b"large")
    await decks.create("deck", "mysterium", "Holiday")
    assert [await decks.add("deck", card), await decks.add("deck", card), await decks.add("none", card)] == [
        True,
        False,
        False,
    ]
    await decks.set_sight("deck", "ab", b"seen")
    assert (await decks.load("deck")).cards == (card.card._replace(sight=b"seen"),)
    assert await decks.picture("deck", "ab", "large") == b"large"
    await decks.expire(time.time() - 60)
    assert await decks.size() > 0
    await decks.expire(time.time() + 60)
    assert (await decks.load("deck"), await decks.size()) == (None, 0)


def test_a_newer_sqlite_file_is_refused_untouched(tmp_path):
    path = tmp_path / "parlour.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("CREATE TABLE future (x); PRAGMA user_version = 99;")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer"):
        SqliteStore(path)
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]


def test_a_newer_postgres_database_is_refused_untouched(postgres):
    url = postgres.new_database()
    postgres.execute("CREATE TABLE format (version INTEGER); INSERT INTO format VALUES (99)", url)
    with pytest.raises(StoreError, match="newer"):
        PostgresStore(url)
    assert postgres.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'", url) == [("format",)]
