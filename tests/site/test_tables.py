"""The site's stand-in for the server, without a browser."""

import asyncio
import itertools
import json
from random import Random
from types import SimpleNamespace

import pytest

from parlour.bots import random_action
from parlour.site.tables import Tables, describe_site
from tests.guests import http
from tests.servers import Server

_numbers = itertools.count(1)


class Tab:
    """A worker with one page. `disk` is shared with other tabs, which are never told of a move."""

    def __init__(self, disk):
        self.disk, self.is_full, self.messages, self.closed = disk, False, [], False
        self.heard = asyncio.Event()
        self.tables, self.connection = Tables(self), next(_numbers)

    async def load(self, code):
        await asyncio.sleep(0)
        return self.disk.get(code)

    async def save(self, code, snapshot, version, language):
        await asyncio.sleep(0)
        if self.is_full:
            raise OSError("The disk is full.")
        if is_next := version == (self.disk[code].version + 1 if code in self.disk else 0):
            self.disk[code] = SimpleNamespace(snapshot=snapshot, version=version)
        return is_next

    def send(self, _, text):
        self.messages.append(json.loads(text))
        self.heard.set()

    def close(self, _):
        self.closed = True

    @property
    def view(self):
        return next(message for message in reversed(self.messages) if message["type"] == "view")

    async def ask(self, path, body=None):
        result = json.loads(await self.tables.request("POST" if body else "GET", path, json.dumps(body or {})))
        return result["answer"] if "answer" in result else result["refusal"]["code"]

    async def open(self, game, **options):
        code = (await self.ask("api/tables", {"game": game, "options": {"pace": "instant", **options}}))["code"]
        return await self.enter(code, (await self.ask(f"api/tables/{code}/seats", {"name": "Ann"}))["token"])

    async def enter(self, code, token):
        self.code, self.token = code, token
        await self.say({"type": "hello", "token": token})
        return self

    async def say(self, message):
        await self.tables.receive(self.code, self.connection, json.dumps(message))

    async def act(self, action, act_id=None):
        """The refusal's code, if there is one."""
        act_id = act_id or str(next(_numbers))
        await self.say({"type": "act", "id": act_id, "action": action})
        return next(message for message in reversed(self.messages) if message.get("id") == act_id).get("code")


def chat(text):
    return {"type": "chat", "text": text}


@pytest.mark.parametrize("game", ["medium", "mysterium"])
async def test_a_daily_seance_is_played_to_its_record_by_a_new_tab_for_each_move(game):
    tab, rng = await Tab({}).open(game, mode={"type": "daily", "date": "2026-12-31"}), Random(0)
    assert await tab.act({"type": "start"}) is None
    assert await tab.ask(f"api/tables/{tab.code}/record") == "not_over"
    while tab.view["phase"] == "playing":
        tab.heard.clear()
        if action := random_action(tab.view, rng):
            await tab.act(action)
            tab = await Tab(dict(tab.disk)).enter(tab.code, tab.token)
        else:
            await tab.heard.wait()
    assert "Ann" in (await tab.ask(f"api/tables/{tab.code}/record"))["names"]


async def test_two_tabs_that_move_at_once_lose_no_move_and_repeat_none():
    first = await Tab({}).open("medium")
    second = await Tab(first.disk).enter(first.code, first.token)
    for number in range(3):
        assert await asyncio.gather(first.act(chat(f"a{number}")), second.act(chat(f"b{number}"))) == [None, None]
    assert await asyncio.gather(first.act(chat("c"), "same"), second.act(chat("c"), "same")) == [None, None]
    for tab in (first, second):
        await tab.tables.moved(tab.code)
        assert sorted(line["text"] for line in tab.view["chat"]) == ["a0", "a1", "a2", "b0", "b1", "b2", "c"]


async def test_a_move_that_cant_be_stored_is_refused_and_never_shown():
    tab = await Tab({}).open("medium")
    tab.is_full = True
    assert await tab.act(chat("lost")) == "store_unavailable"
    assert await tab.ask("api/tables", {"game": "medium"}) == "no_storage"
    tab.is_full = False
    assert await tab.act(chat("kept")) is None
    assert [line["text"] for line in tab.view["chat"]] == ["kept"]


async def test_a_table_that_is_missing_or_from_a_newer_site_says_so_and_is_left_alone():
    newer = SimpleNamespace(snapshot='{"format": 999, "table": {}}', version=3)
    for code, why in (("NONE", "no_table"), ("NEWER", "damaged")):
        tab = await Tab({"NEWER": newer}).enter(code, "token")
        assert [(message["type"], message["code"]) for message in tab.messages] == [("bye", why)]
        assert tab.closed and tab.disk == {"NEWER": newer}


async def test_bad_input_is_refused():
    tab = await Tab({}).open("medium")
    assert await tab.ask("api/tables", {"game": "chess"}) == "unknown_game"
    assert await tab.ask(f"api/tables/{tab.code}/keys", {"any": 1}) == "not_found"
    assert await tab.act({"type": "use_deck", "key": "mine"}) == "no_deck"
    assert await tab.act(chat("half an emoji: \ud83d")) == "malformed"


def test_it_says_of_itself_all_that_a_server_does(tmp_path):
    with Server(tmp_path) as server:
        theirs, ours = http.get(f"{server.url}/api/server").json(), describe_site()
    assert ours.keys() == theirs.keys()
    assert ours["languages"] == theirs["languages"]
    assert theirs["guests"] and theirs["uploads"] and not ours["guests"] and not ours["uploads"]
