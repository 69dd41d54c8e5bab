"""One suite for SQLite and PostgreSQL."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from parlour.store import schema
from parlour.store import store as store_module
from parlour.store.packs import Deal, Maker, NewCard, NotAdded, PackStore, Quota, StoredCard, StoredPack
from parlour.store.postgres import PostgresStore
from parlour.store.sqlite import SqliteStore, back_up, is_on_a_share, uri_of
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


def move(code, version, snapshot=b"\x00next"):
    return Move(code, version, snapshot, b"entry %d" % version, time.time())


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


@pytest.fixture
def clock(monkeypatch):
    """The date as the store sees it, in a list so that a test can move it."""
    now = [time.time() + 1000]
    monkeypatch.setattr(store_module, "time", SimpleNamespace(time=lambda: now[0]))
    return now


async def test_old_tables_expire_unless_in_use(store, clock):
    for code in ("OLD", "BUSY", "NEW"):
        await store.create(code, b"first")
        await store.append(move(code, 1))
    await store.count_uptime(100)
    await store.append(move("NEW", 2))
    await store.expire(50, spared=lambda code: code == "BUSY")
    assert (await store.count(), await store.load("OLD"), await store.history("OLD")) == (2, None, [])


async def test_uptime_leaves_out_time_off_and_counts_two_nodes_once(store, open_store, clock):
    await store.count_uptime(60)
    clock[0] += 40 * 86400
    other = open_store()
    assert (other.uptime, other.operator_key) == (60, store.operator_key)
    await other.count_uptime(60)
    clock[0] += 10
    await store.count_uptime(60)
    assert store.uptime == pytest.approx(130)
    clock[0] -= 3600
    await store.count_uptime(60)
    assert store.uptime == pytest.approx(130)
    await other.close()


async def test_what_format_1_stored_long_ago_has_not_been_idle(open_store, monkeypatch):
    def as_released(sql, dialect):
        steps[0](sql, dialect)
        sql("INSERT INTO tables VALUES ('OLD', 3, ?, ?)", (time.time() - 90 * 86400, b"snapshot"))
        sql("INSERT INTO decks VALUES ('deck', 'medium', 'Ours', ?)", (time.time() - 90 * 86400,))

    steps = schema.STEPS
    monkeypatch.setattr(schema, "STEPS", (as_released, *steps[1:]))
    store = open_store()
    await store.expire(store.uptime - 1, spared=lambda code: False)
    await PackStore(store).expire(store.uptime - 1)
    assert await store.load("OLD") == (3, b"snapshot") and await PackStore(store).find("deck")
    await store.expire(store.uptime + 1, spared=lambda code: False)
    assert await store.count() == 0
    await store.close()


def picture(number):
    return NewCard(StoredCard(f"{number:x}", "vision", "A mill", 3, 2), b"small", bytes(795))


async def test_a_pack_is_kept_until_it_expires_and_its_cards_while_a_game_has_them(store):
    packs, deal = PackStore(store), Deal("AAAA", 1)
    await store.create("AAAA", b"table")
    await packs.create(StoredPack("pack", "mysterium", "Holiday"), Maker(), Quota(), [picture(n) for n in range(600)])
    assert await packs.add("pack", picture(1), Quota()) is NotAdded.DUPLICATE
    assert await packs.add("none", picture(1), Quota()) is NotAdded.NO_PACK
    await packs.set_sight("pack", "1", b"seen")
    await packs.retire("pack", [picture(n).card.id for n in range(2, 600)])
    dealt = await packs.deal("pack", deal)
    assert dealt == [picture(0).card, picture(1).card._replace(sight=b"seen")]
    await packs.move("pack", "1", "object", lambda kind, large: "new")
    assert [(card.kind, card.sight) for card in await packs.cards("pack")] == [("vision", None), ("object", b"seen")]
    await packs.expire(store.uptime - 60)
    assert [pack.name for pack in await packs.latest("mysterium", 5)] == ["Holiday"]

    await packs.expire(store.uptime + 60)
    await packs.purge()
    assert (await packs.find("pack"), await packs.dealt(deal)) == (None, dealt)
    assert [await packs.picture("pack", "1", "small", at) for at in (deal, None)] == [b"small", None]
    assert await packs.deals_of_unwanted_cards() == [deal]
    await packs.forget(deal)
    await packs.purge()
    left = "SELECT id FROM decks UNION SELECT id FROM cards UNION SELECT card FROM retired"
    assert await store.read(lambda sql: sql(left).fetchall()) == []


@pytest.mark.parametrize(
    ("quota", "why"),
    [
        (Quota(cards=5), NotAdded.PACK_FULL),
        (Quota(everyone=5500), NotAdded.STORE_FULL),
        (Quota(table=5000), NotAdded.SHARE_FULL),
        (Quota(address=5000), NotAdded.SHARE_FULL),
    ],
)
async def test_pictures_added_at_once_through_two_nodes_stop_at_the_limit(store, open_store, quota, why):
    other = open_store()
    nodes = PackStore(store), PackStore(other)
    await nodes[0].create(StoredPack("pack", "mysterium", "Holiday"), Maker("AAAA", "home"), quota)
    results = await asyncio.gather(*(nodes[n % 2].add("pack", picture(n), quota) for n in range(20)))
    await other.close()
    assert (results.count(None), results.count(why)) == (5, 15)


async def test_a_full_disk_is_unhealthy_before_any_write_has_failed(tmp_path, monkeypatch):
    store = SqliteStore(tmp_path / "parlour.db")
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
        assert not await store.healthy()
    assert await store.healthy()
    assert await store.write(lambda sql: sql("PRAGMA fullfsync").fetchone()) == (1,)
    await store.close()


@pytest.mark.parametrize(
    ("path", "uri", "share"),
    [
        (r"C:\Zoë's games\a#1.db", "file:///C:/Zo%C3%AB%27s%20games/a%231.db", False),
        (r"\\nas\games\parlour.db", "file:////nas/games/parlour.db", True),
    ],
)
def test_a_windows_path_gives_sqlite_no_host(path, uri, share):
    assert (uri_of(PureWindowsPath(path)), is_on_a_share(PureWindowsPath(path))) == (uri, share)


async def test_a_backup_replaces_only_an_earlier_backup(tmp_path):
    source, neighbour = tmp_path / "data" / "parlour.db", tmp_path / "other" / "parlour.db"
    for path in (source, neighbour):
        await SqliteStore(path).close()
    neighbour.with_name("parlour.lock").touch()
    (tmp_path / "thesis.txt").write_text("Years of work")
    (tmp_path / "copy.db.partial").write_text("Not ours either")
    with closing(sqlite3.connect(tmp_path / "mail.db")) as database:
        database.execute("CREATE TABLE tables (name)")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for target in (tmp_path / "thesis.txt", tmp_path / "mail.db", source, neighbour):
        with pytest.raises(StoreError, match="another file"):
            back_up(source, target)
    for _ in range(2):
        back_up(source, tmp_path / "copy.db")
    after = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert after.pop(tmp_path / "copy.db").startswith(b"SQLite") and after == before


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
