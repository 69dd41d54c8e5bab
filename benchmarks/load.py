"""Tables of four that play whole games of Medium over real sockets, on loopback."""

import asyncio
import time
from collections.abc import Sequence
from random import Random
from typing import Any

import aiohttp
import msgspec

from parlour.bots import random_action

SEATS = 4


class Glance(msgspec.Struct):
    """The little of a message that every seat reads. Only the mover decodes its whole view."""

    type: str
    version: int = 0
    phase: str = ""
    waiting_for: tuple[int, ...] = ()


_glance = msgspec.json.Decoder(Glance).decode


class Table:
    def __init__(self, sockets: Sequence[aiohttp.ClientWebSocketResponse[Any]], seed: int) -> None:
        self.sockets = sockets
        self.latest = Glance("view")
        self.seconds: list[float] = []
        """For each move, until all seats were shown it."""
        self._views = [b""] * len(sockets)
        self._versions = [0] * len(sockets)
        self._rng = Random(seed)
        self._shown: asyncio.Future[None] | None = None
        self._wanted = 0
        self._readers = [asyncio.create_task(self._read(seat)) for seat in range(len(sockets))]

    async def _read(self, seat: int) -> None:
        async for frame in self.sockets[seat]:
            glance = _glance(frame.data)
            waiting = self._shown if self._shown and not self._shown.done() else None
            if glance.type == "view":
                self._views[seat], self._versions[seat], self.latest = frame.data, glance.version, glance
                if waiting and min(self._versions) >= self._wanted:
                    waiting.set_result(None)
            elif glance.type != "ack" and waiting:
                waiting.set_exception(RuntimeError(frame.data))

    async def all_see(self, version: int) -> None:
        if min(self._versions) < version:
            self._wanted, self._shown = version, asyncio.get_running_loop().create_future()
            await self._shown

    def view(self, seat: int) -> dict[str, Any]:
        return msgspec.json.decode(self._views[seat], type=dict[str, Any])

    async def move(self) -> None:
        seat, version = 0, self.latest.version + 1
        action: dict[str, Any] | None = {"type": "start"}
        if self.latest.phase == "playing":
            seat = self.latest.waiting_for[0]
            action = random_action(self.view(seat), self._rng)
        message = msgspec.json.encode({"type": "act", "id": f"{self._rng.getrandbits(64):x}", "action": action})
        sent = time.perf_counter()
        await self.sockets[seat].send_frame(message, aiohttp.WSMsgType.TEXT)
        await self.all_see(version)
        self.seconds.append(time.perf_counter() - sent)

    async def play(self, moves: int, pause: float = 0) -> None:
        """`pause` is the mean wait before a move, drawn as the peer's driver draws it."""
        for _ in range(moves):
            if pause:
                await asyncio.sleep(2 * pause * self._rng.random())
            await self.move()


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def open_table(http: aiohttp.ClientSession, urls: Sequence[str], seed: int, seats: int) -> Table:
    """With several nodes, every table's seats are spread over all of them."""

    async def post(path: str, body: object) -> Any:
        async with http.post(f"{urls[0]}/api/tables{path}", json=body, raise_for_status=True) as answer:
            return await answer.json()

    code = (await post("", {"game": "medium", "options": {"pace": "instant"}}))["code"]
    tokens = [(await post(f"/{code}/seats", {"name": f"Player {seat}"}))["token"] for seat in range(seats)]
    sockets = []
    for seat, token in enumerate(tokens):
        url = f"{urls[(seat + seed) % len(urls)]}/api/tables/{code}/socket"
        sockets.append(await http.ws_connect(url, decode_text=False))
        await sockets[-1].send_json({"type": "hello", "token": token})
    table = Table(sockets, seed)
    await table.all_see(seats)
    return table


async def open_tables(http: aiohttp.ClientSession, urls: Sequence[str], count: int, seats: int = SEATS) -> list[Table]:
    tables: list[Table] = []
    for first in range(0, count, 25):
        seeds = range(first, min(count, first + 25))
        tables += await asyncio.gather(*(open_table(http, urls, seed, seats) for seed in seeds))
    return tables
