"""People at a table, as bare as the fixed interface."""

import asyncio
import itertools
import json
from random import Random

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from parlour.bots import random_action

_ids = itertools.count()  # Not `act0`, `act1`…, which the stored tables remember and would only acknowledge again.
http = httpx.Client(trust_env=False, timeout=60, verify=False, limits=httpx.Limits(max_keepalive_connections=0))


def create(server, game="medium", **options):
    answer = http.post(f"{server.url}/api/tables", json={"game": game, "options": {"pace": "instant", **options}})
    assert answer.status_code == 201, answer.text
    return answer.json()["code"]


def sit(server, code, name, **more):
    answer = http.post(f"{server.url}/api/tables/{code}/seats", json={"name": name, **more})
    assert answer.status_code == 201, answer.text
    return answer.json()["token"]


def socket_url(server, code):
    return f"ws{server.url.removeprefix('http')}/api/tables/{code}/socket"


async def eventually(check, seconds=30):
    async with asyncio.timeout(seconds):
        while not (result := check()):
            await asyncio.sleep(0.01)
    return result


class Guest:
    """Keeps every message that it is sent."""

    def __init__(self, code, token):
        self.code, self.token = code, token
        self.messages, self.view = [], None

    async def connect(self, server, **settings):
        self.socket = await connect(socket_url(server, self.code), proxy=None, **settings)
        self.closed, self._news, heard = False, asyncio.Event(), len(self.messages)
        self._reader = asyncio.create_task(self._read())
        await self.send({"type": "hello", "token": self.token})
        await self.until(lambda: len(self.messages) > heard)
        return self

    async def _read(self):
        try:
            async for text in self.socket:
                self.messages.append(message := json.loads(text))
                self.view = message if message["type"] == "view" else self.view
                self._news.set()
        except ConnectionClosed:
            pass
        self.closed = True
        self._news.set()

    async def until(self, check, seconds=30):
        async with asyncio.timeout(seconds):
            while not (result := check()):
                if self.closed:
                    raise ConnectionError("The socket has closed.")
                self._news.clear()
                await self._news.wait()
        return result

    async def send(self, message):
        await self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    async def ask(self, message):
        """The first ack or refusal after it."""
        heard = len(self.messages)
        await self.send(message)
        return await self.until(
            lambda: next((m for m in self.messages[heard:] if m["type"] in ("ack", "refused")), None)
        )

    async def act(self, action, act_id=None, **fields):
        action = {"type": action, **fields} if isinstance(action, str) else action
        return await self.ask({"type": "act", "id": act_id or f"move{next(_ids)}", "action": action})

    async def do(self, action, **fields):
        answer = await self.act(action, **fields)
        assert answer["type"] == "ack", answer
        return answer["version"]

    async def refusal(self, action, **fields):
        return (await self.act(action, **fields)).get("code")

    async def close(self):
        await self.socket.close()
        await self._reader

    def member(self, name):
        return next(member for member in self.view["members"] if member["name"] == name)


async def join(server, code, name=None, **more):
    return await Guest(code, sit(server, code, name, **more) if name else None).connect(server)


async def gather(server, game="medium", people=2, bots=0, start=False, **options):
    code = create(server, game, **options)
    guests = [
        await join(server, code, name) for name in ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal"][:people]
    ]
    for _ in range(bots):
        await guests[0].do("add_bot")
    if start:
        await guests[0].do("start")
    await level(guests)
    return guests


async def level(guests):
    """Waits until all see the same version. While one catches up, a bot's move can put another ahead again."""
    while len(versions := {guest.view["version"] for guest in guests}) > 1:
        for guest in guests:
            await guest.until(lambda guest=guest: guest.view["version"] >= max(versions))


def next_move(guests, rng):
    return next(((guest, action) for guest in guests if (action := random_action(guest.view, rng))), (None, None))


async def play(guests, until=lambda view: view["phase"] == "over", seed=0):
    """Random moves. One may be refused only because a bot or a timer got in first."""
    rng = Random(seed)
    while not until(guests[0].view):
        await level(guests)
        guest, action = next_move(guests, rng)
        version = (guest or guests[0]).view["version"]
        if until(guests[0].view):
            break
        if guest is None:
            await guests[0].until(lambda version=version: guests[0].view["version"] > version)
        elif (answer := await guest.act(action))["type"] == "refused":
            assert guest.view["version"] > version, (action, answer)
    await level(guests)
