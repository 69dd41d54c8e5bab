"""Whatever happens to the server or its disk, no acknowledged move is lost."""

import asyncio
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.crashes import play_through_kills
from tests.guests import eventually, gather, http, level, play
from tests.library.test_commands import run
from tests.servers import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


async def test_twenty_kills_lose_and_double_nothing(server):
    totals = await play_through_kills(server, kills=20, tables=8)
    assert totals["resent"] and totals["expired"] and totals["games"] >= 9
    assert "Traceback" not in server.log


async def in_an_attempt(server, words):
    guests = await gather(server, start=True, short=True)
    await play(guests, until=lambda view: view["play"]["phase"] == "think")
    for guest, word in zip(guests, words, strict=False):
        await guest.do("say", attempt=0, word=word)
    await level(guests)
    return guests


async def in_an_appeal(server):
    ann, _ = guests = await in_an_attempt(server, ["divan", "settee"])
    await ann.do("appeal", attempt=0, other=1)
    await level(guests)
    return guests


async def in_the_finale(server):
    """The psychics look at the ghost's answers."""
    ghost, *_ = guests = await gather(server, "mysterium", 3, start=True)
    for hour in (1, 2, 3):
        await play(
            guests, until=lambda view, hour=hour: (view["play"]["hour"], view["play"]["phase"]) == (hour, "guesses")
        )
        for index, psychic in enumerate(ghost.view["play"]["psychics"]):
            card = ghost.view["play"]["answers"][index][hour - 1]
            await guests[psychic["seat"]].do("place_pawn", hour=hour, psychic=index, card=card)
    await play(guests, until=lambda view: view["play"]["phase"] == "vote")
    return guests


async def test_a_clean_stop_and_a_forced_one_bring_back_every_seat_and_secret(server):
    lobby = await gather(server)
    games = [await in_an_attempt(server, ["quorum"]), await in_an_appeal(server), await in_the_finale(server)]
    before = {guest: guest.view for guests in (lobby, *games) for guest in guests}
    assert await asyncio.to_thread(server.stop) == 0
    assert not (server.data / "parlour.db-wal").exists()
    for _ in range(2):
        server.kill()
        server.start()
        for guest, view in before.items():
            await guest.close()
            await guest.connect(server)
            assert all(guest.view[part] == view[part] for part in ("version", "you", "seat", "play"))
    for guests in games:
        await play(guests)
    await lobby[0].do("start")
    assert "Traceback" not in server.log


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def gone(server):
    server.data.rename(server.data.with_name("elsewhere"))
    yield
    assert not server.data.exists()
    server.data.with_name("elsewhere").rename(server.data)


@contextmanager
def full(server):
    process, size = psutil.Process(server.process.pid), (server.data / "parlour.db-wal").stat().st_size
    process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    yield
    process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))


@pytest.mark.parametrize("trouble", [locked, gone, *([full] if sys.platform == "linux" else [])])
async def test_moves_are_refused_while_the_store_is_in_trouble(server, trouble):
    ann, ben = await gather(server, bots=1, start=True)
    await play([ann, ben], until=lambda view: view["play"]["turn"]["number"] >= 1)
    with trouble(server):
        assert http.get(f"{server.url}/health").status_code == 503
        assert (await ann.act("chat", "once", text="hello"))["code"] == "store_unavailable"
        assert http.post(f"{server.url}/api/tables", json={"game": "medium"}).status_code == 503
        assert not ann.view["chat"] and not ben.view["chat"]
    assert http.get(f"{server.url}/health").status_code == 200
    assert (await ann.act("chat", "once", text="hello"))["type"] == "ack"
    await play([ann, ben])


@pytest.mark.parametrize(
    "snapshot", [b"\x00junk", b"[]", b'{"format": 99, "table": {}}', b'{"format": 1, "table": {}}']
)
async def test_a_damaged_snapshot_costs_only_its_table(server, snapshot):
    (hurt,) = await gather(server, people=1)
    others = await gather(server, start=True)
    await hurt.close()
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        with database:
            database.execute("UPDATE tables SET snapshot = ? WHERE code = ?", (snapshot, hurt.code))
        await eventually(lambda: http.get(f"{server.url}/api/tables/{hurt.code}").json()["code"] == "damaged")
        await play(others)
        assert database.execute("SELECT snapshot FROM tables WHERE code = ?", (hurt.code,)).fetchone() == (snapshot,)
    assert http.get(f"{server.url}/health").status_code == 200


async def test_a_backup_taken_in_mid_game_restores(server, tmp_path):
    guests = await gather(server, people=3, start=True)
    await play(guests, until=lambda view: view["play"]["turn"]["number"] >= 2)
    saved = guests[0].view["version"]
    playing = asyncio.create_task(play(guests))
    command = [sys.executable, "-m", "parlour", "backup", tmp_path / "copy.db", "--data", server.data]
    await asyncio.to_thread(subprocess.run, command, check=True)
    await playing
    restored = Server(tmp_path / "restored")
    restored.data.mkdir()
    shutil.copy(tmp_path / "copy.db", restored.data / "parlour.db")
    with restored:
        for guest in guests:
            await guest.close()
            await guest.connect(restored)
        assert guests[0].view["version"] >= saved
        await play(guests)


def test_a_second_server_on_the_same_data_is_refused(server):
    second = run("--host", "127.0.0.1", "--port", 0, "--data", server.data)
    assert second.returncode == 1 and "already" in second.stderr
