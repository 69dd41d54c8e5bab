"""A bad network between a browser and the server, on loopback."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """Open pages at `url`, then set the attributes below at any time."""

    lag = 0.0
    """Seconds that each piece of data is held, each way."""
    drop_up = False
    drop_down = False
    """Lose data in silence. A connection that has lost any never carries more that way, and never closes."""
    upgrades = True
    """When false, WebSockets are turned away, as by a proxy that doesn't know them."""

    def __init__(self, server_port):
        self._server_port = server_port
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self._thread.start()
        assert self._ready.wait(30)
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join(30)

    async def _serve(self):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        self._ready.set()
        await self._done.wait()
        listener.close()

    async def _connect(self, from_browser, to_browser):
        to_server = None
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            await asyncio.gather(
                self._carry(from_browser, to_server, lambda: self.drop_up),
                self._carry(from_server, to_browser, lambda: self.drop_down),
            )
        for writer in filter(None, (to_browser, to_server)):
            writer.close()

    async def _carry(self, reader, writer, dropping):
        lost = False
        while data := await reader.read(65536):
            if not self.upgrades and b"upgrade: websocket" in data.lower():
                raise ConnectionRefusedError
            lost = lost or dropping()
            if not lost:
                await asyncio.sleep(self.lag)
                writer.write(data)
        if not lost and not dropping():
            writer.close()
