"""Keeps a tunnel open for as long as the operator wants the server shared."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Literal

from msgspec import Struct

from parlour.server import cloudflared

CONNECT_SECONDS = 20.0
RECONNECT_SECONDS = 60.0
"""cloudflared mends a short cut by itself, and that keeps the address."""
POLL_SECONDS = 0.5
_LONGEST_PAUSE = 60.0


class Sharing(Struct, frozen=True):
    state: Literal["off", "missing", "starting", "failing", "on", "lost"]
    address: str | None = None
    detail: str | None = None
    """While cloudflared is missing, the line that installs it. While it is failing, what it said."""


class Tunnel:
    def __init__(self, listen: Callable[[], AbstractAsyncContextManager[int]], tell: Callable[[Sharing], None]) -> None:
        """`listen` opens the listener for strangers and gives its port. `tell` hears of every change."""
        self.sharing = Sharing("off")
        self._listen = listen
        self._tell = tell
        self._keeping: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()

    async def start(self) -> None:
        async with self._switching:
            if self._keeping is None:
                self._set(Sharing("starting") if cloudflared.find() else _missing())
                self._keeping = asyncio.create_task(self._keep_open())

    async def stop(self) -> None:
        async with self._switching:
            if self._keeping:
                self._keeping.cancel()
                await asyncio.wait([self._keeping])
                self._keeping = None
                self._set(Sharing("off"))

    def _set(self, sharing: Sharing) -> None:
        before, self.sharing = self.sharing, sharing
        if (sharing.state, sharing.address) != (before.state, before.address):
            self._tell(sharing)

    async def _keep_open(self) -> None:
        failures, over_tcp = 0, False
        while True:
            program = await self._installed()
            try:
                async with self._listen() as port, cloudflared.run(program, port, over_tcp=over_tcp) as running:
                    worked = await self._watch(running)
                    cause = running.last_words
            except OSError as error:
                worked, cause = False, str(error)
            failures = 0 if worked else failures + 1
            if not worked:
                over_tcp = not over_tcp  # Many networks block the UDP that it tries by default.
            if failures >= 2:
                self._set(Sharing("failing", detail=cause))
            await asyncio.sleep(min(_LONGEST_PAUSE, POLL_SECONDS * 2 ** min(failures, 10)))

    async def _installed(self) -> str:
        while not (program := cloudflared.find()):
            self._set(_missing())
            await asyncio.sleep(POLL_SECONDS)
        if self.sharing.state == "missing":
            self._set(Sharing("starting"))
        return program

    async def _watch(self, running: cloudflared.Running) -> bool:
        """Returns when it has ended or stayed unconnected for too long, with whether it was ever connected."""
        worked, deadline = False, time.monotonic() + CONNECT_SECONDS
        while True:
            if not running.ended and (address := await running.address()):
                worked, deadline = True, time.monotonic() + RECONNECT_SECONDS
                self._set(Sharing("on", address))
            elif worked:
                self._set(Sharing("lost"))
            if running.ended or time.monotonic() > deadline:
                if worked:
                    self._set(Sharing("lost"))
                return worked
            await asyncio.sleep(POLL_SECONDS)


def _missing() -> Sharing:
    return Sharing("missing", detail=cloudflared.install_line())
