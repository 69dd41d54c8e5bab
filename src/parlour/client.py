"""An async client for a running server. It reconnects by itself, and no action is lost or applied twice."""

import asyncio
import inspect
import json
import secrets
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any
from urllib.parse import quote

import aiohttp

from parlour.bots.wire import Bot, as_function
from parlour.errors import RefusedError

__all__ = ["Seat", "create_table", "join"]

_TRY_AGAIN = ("store_unavailable", "too_fast")
_REFUSALS_IN_A_ROW = 10


async def create_table(
    url: str, game: str, options: Mapping[str, Any] | None = None, *, password: str | None = None
) -> str:
    """The new table's code. Raises `RefusedError`, or `ConnectionError` if no parlour answers at `url`."""
    async with aiohttp.ClientSession() as http:
        body = {"game": game, "options": dict(options or {}), "password": password}
        return str((await _post(http, f"{url.rstrip('/')}/api/tables", body))["code"])


@asynccontextmanager
async def join(
    url: str, code: str, name: str | None = None, *, token: str | None = None, bot: bool = True, patience: float = 60
) -> AsyncIterator["Seat"]:
    """Sits down under `name`, returns to the seat of `token`, or with neither watches.

    A seat is marked as a bot's unless `bot` is false; only a person can be the host, appeal or vote on an appeal.
    Raises `RefusedError`, or `ConnectionError` once the server has been out of reach for `patience` seconds.
    """
    table = f"{url.rstrip('/')}/api/tables/{quote(code.strip(), safe='')}"
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30)) as http:
        if token is None and name is not None:
            token = (await _post(http, f"{table}/seats", {"name": name, "bot": bot}))["token"]
        seat = Seat(token)
        connection = asyncio.create_task(seat._stay_connected(http, f"{table}/socket", patience))
        try:
            await anext(seat.views())
            yield seat
        finally:
            connection.cancel()
            await asyncio.wait([connection])


async def _post(http: aiohttp.ClientSession, url: str, body: dict[str, Any]) -> dict[str, Any]:
    try:
        async with http.post(url, json=body) as response:
            answer: dict[str, Any] = await response.json()
            if not response.ok:
                raise RefusedError(answer["code"], answer["message"])
    except (aiohttp.ClientError, TimeoutError, ValueError, KeyError) as error:
        raise ConnectionError(f"No parlour answers at {url.partition('/api/')[0]}.") from error
    return answer


class Seat:
    """A place at a table, from `join`."""

    def __init__(self, token: str | None) -> None:
        self.token = token
        """Keep it, secretly, to come back to this seat."""
        self.view: dict[str, Any] = {}
        """The latest `view` message."""
        self._socket: aiohttp.ClientWebSocketResponse[Any] | None = None
        self._unanswered: dict[str, tuple[str, asyncio.Future[dict[str, Any]]]] = {}
        self._news = asyncio.Event()
        self._failure: Exception | None = None

    async def views(self) -> AsyncIterator[dict[str, Any]]:
        """The view as it is now, and again after each change. A slow reader skips to the latest."""
        while True:
            news = self._news
            if self._failure:
                raise self._failure
            if self.view:
                yield self.view
            await news.wait()

    async def act(self, action: Mapping[str, Any]) -> int:
        """The table's version once the action is stored, by when `view` shows it. Raises `RefusedError`."""
        return await self._act(action, self.view["match"])

    async def _act(self, action: Mapping[str, Any], match: int) -> int:
        act_id = secrets.token_hex(8)
        message = json.dumps({"type": "act", "id": act_id, "action": dict(action), "match": match})
        while True:
            if self._failure:
                raise self._failure
            answered: asyncio.Future[dict[str, Any]] = asyncio.get_running_loop().create_future()
            self._unanswered[act_id] = (message, answered)
            try:
                if self._socket:
                    with suppress(aiohttp.ClientError, ConnectionError):
                        await self._socket.send_str(message)
                answer = await answered
            finally:
                del self._unanswered[act_id]
            if answer["type"] == "ack":
                return int(answer["version"])
            if answer["code"] not in _TRY_AGAIN:
                raise RefusedError(answer["code"], answer["message"])
            await asyncio.sleep(0.5)

    async def play(self, bot: Bot, *, rng: Random | None = None) -> dict[str, Any]:
        """Lets a bot play this seat to the end of the game under way, or else of the next, and gives the last view.

        The bot thinks on a thread, so it may be slow; it may also be `async`. A move that was overtaken by another
        player's is dropped, and any other refusal is raised.
        """
        think, rng = as_function(bot), rng or Random()
        match = self.view["match"] + (self.view["phase"] != "playing")
        overtaken = 0
        async for view in self.views():
            if view["match"] > match or (view["match"] == match and view["phase"] != "playing"):
                break
            if view["phase"] != "playing" or view["paused"] or view["seat"] is None:
                continue
            action = await asyncio.to_thread(think, view, rng)
            try:
                if action := await action if inspect.isawaitable(action) else action:
                    await self._act(action, view["match"])
                overtaken = 0
            except RefusedError as error:
                overtaken += 1
                if self.view["version"] == view["version"] or overtaken > _REFUSALS_IN_A_ROW:
                    raise RefusedError(error.code, f"The bot's {action!r} was refused: {error.message}") from None
        return self.view

    async def _stay_connected(self, http: aiohttp.ClientSession, url: str, patience: float) -> None:
        reached = time.monotonic()
        try:
            while True:
                try:
                    async with http.ws_connect(url, heartbeat=10) as socket:
                        try:
                            await self._converse(socket)
                        finally:
                            self._socket, reached = None, time.monotonic()
                except aiohttp.WSServerHandshakeError as error:
                    if error.status in (404, 410):
                        raise RefusedError("no_table", "There is no table with this code.") from None
                except (aiohttp.ClientError, OSError):
                    pass
                away = time.monotonic() - reached
                if away > patience or not self.view:
                    raise ConnectionError(f"No parlour answers at {url.partition('/api/')[0]}.")
                await asyncio.sleep(min(2, 0.1 + away / 4))
        except Exception as error:
            self._fail(error)
        finally:
            self._fail(self._failure or ConnectionError("This seat's connection has been closed."))

    async def _converse(self, socket: aiohttp.ClientWebSocketResponse[Any]) -> None:
        await socket.send_json({"type": "hello", "token": self.token or self.view.get("watcher_pass")})
        self._socket = socket
        for unanswered, _ in list(self._unanswered.values()):
            await socket.send_str(unanswered)
        async for frame in socket:
            message: dict[str, Any] = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {"type": None}
            if message["type"] == "view":
                self.view = message
                self._tell()
            elif message["type"] == "bye":
                raise RefusedError(message["code"], message["message"])
            elif message["type"] in ("ack", "refused") and message["id"] in self._unanswered:
                answered = self._unanswered[message["id"]][1]
                if not answered.done():
                    answered.set_result(message)

    def _tell(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    def _fail(self, error: Exception) -> None:
        self._failure = error
        for _, answered in self._unanswered.values():
            if not answered.done():
                answered.set_exception(error)
        self._tell()
