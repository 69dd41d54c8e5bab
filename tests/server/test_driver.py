"""The driver, with a real store."""

import asyncio
import dataclasses
import json
import threading

import pytest

from parlour.bots.registry import BOTS
from parlour.games.registry import GAMES
from parlour.server.registry import TableRegistry
from parlour.store.sqlite import SqliteStore
from parlour.table import limits, seating, tokens
from parlour.table.messages import Act, Hello
from tests.guests import eventually


class Socket:
    def __init__(self, driver):
        self.driver, self.heard, self.closed = driver, [], False
        self.connection = driver.connect(self)

    def send(self, *messages):
        self.heard += map(json.loads, messages)

    def close(self):
        self.closed = True

    async def act(self, kind, **fields):
        act = Act(str(len(self.heard)), json.dumps({"type": kind, **fields}).encode())
        await self.driver.receive(self.connection, act)
        return next(message for message in self.heard if message.get("id") == act.id).get("code")


@pytest.fixture
async def driver(tmp_path):
    store = SqliteStore(tmp_path / "parlour.db")
    registry = TableRegistry(store, max_tables=10)
    async with registry.visit(await registry.create("mysterium", {"pace": "instant"})) as driver:
        yield driver
        for connection in list(driver.live.viewers):
            await driver.disconnect(connection)
    await store.close()


async def seat(driver, name):
    await driver.change(
        lambda table: seating.sit(table, name, tokens.digest(name), program=False, previous=None), "sit"
    )
    socket = Socket(driver)
    await driver.receive(socket.connection, Hello(name))
    return socket


def fail(*_):
    raise RuntimeError("a fault")


async def test_a_rule_that_throws_changes_nothing(driver, monkeypatch):
    ann, _ = await seat(driver, "Ann"), await seat(driver, "Ben")
    before = driver.table
    with monkeypatch.context() as patch:
        patch.setitem(GAMES, "mysterium", dataclasses.replace(GAMES["mysterium"], view=fail))
        assert await ann.act("start") == "broken"
    assert driver.table is before
    assert await ann.act("start") is None


async def test_slow_advice_holds_nobody_else_up(driver, monkeypatch):
    begun, go_on = threading.Event(), threading.Event()

    def slowly(*_):
        begun.set()
        go_on.wait(30)

    monkeypatch.setitem(BOTS, "mysterium", dataclasses.replace(BOTS["mysterium"], advise=slowly))
    ann, ben = await seat(driver, "Ann"), await seat(driver, "Ben")
    assert [await ann.act("add_bot"), await ann.act("start")] == [None, None]
    asking = asyncio.create_task(ann.act("ask_bot", member=3))
    await eventually(begun.is_set)
    assert await ben.act("chat", text="meanwhile") is None and not asking.done()
    go_on.set()
    assert await asking == "no_advice"


async def test_tabs_that_open_at_once_do_not_pass_the_limit(driver):
    tabs = [await seat(driver, "Ann"), *(Socket(driver) for _ in range(3 * limits.TABS))]
    await asyncio.gather(*(driver.receive(tab.connection, Hello("Ann")) for tab in tabs[1:]))
    assert sum(not tab.closed for tab in tabs) == limits.TABS
