"""A server's life: start, tidy up now and then, and stop cleanly."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import NamedTuple

from aiohttp import web

from parlour.server import importing
from parlour.server.app import build_app
from parlour.server.config import Config, StartError
from parlour.server.context import Services
from parlour.server.limits import Limiter
from parlour.server.registry import DAY, TableRegistry
from parlour.server.tunnel import Sharing, Tunnel
from parlour.store.cluster import Cluster
from parlour.store.sqlite import FILE_NAME, SqliteStore, claim
from parlour.store.store import Store, StoreError, UnavailableError
from parlour.words.language import get_language

_COLLECT_SECONDS = 0.25
_SWEEP_SECONDS = 1800


class Terminal(NamedTuple):
    """What the server tells whoever runs it."""

    ready: Callable[[int, str], None]
    """Takes the port and the operator's key."""
    report: Callable[[str, importing.Progress], None]
    sharing: Callable[[Sharing], None]


def serve(config: Config, terminal: Terminal) -> None:
    """Runs until SIGINT or SIGTERM. Raises `StartError`."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # What a client sent can be in these errors, its token too.
    logging.getLogger("aiohttp.server").addFilter(_is_not_about_a_bad_request)
    with _listen(config.host, config.port) as listener, ExitStack() as held:
        store, cluster = _open_store(config, held)
        if sys.platform == "win32":
            with suppress(KeyboardInterrupt):
                asyncio.run(_run(config, listener, store, cluster, terminal))
        else:
            import uvloop

            _allow_many_sockets()
            uvloop.run(_run(config, listener, store, cluster, terminal))


def _is_not_about_a_bad_request(record: logging.LogRecord) -> bool:
    from aiohttp.http import HttpProcessingError

    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _listen(host: str, port: int) -> socket.socket:
    try:
        if ":" in host:
            return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=host == "::")
        return socket.create_server((host, port))
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise StartError(
                f"Port {port} is already in use. If parlour runs in another window, use that; or choose a --port."
            ) from None
        if code == errno.EACCES:
            raise StartError(f"You may not listen on port {port}; choose one above 1023 with --port.") from None
        raise StartError(f"Can't listen on {host}; --host takes one of this machine's addresses.") from None


def _open_store(config: Config, held: ExitStack) -> tuple[Store, Cluster | None]:
    try:
        if config.database is None:
            held.callback(claim(config.data).close)  # First, so that no upgrade happens under an older server.
            return SqliteStore(config.data / FILE_NAME), None
        try:
            from parlour.store.postgres import PostgresStore
            from parlour.store.postgres_cluster import PostgresCluster
        except ImportError:
            raise StartError('PostgreSQL needs an extra; in parlour\'s folder run: pip install ".[postgres]"') from None
        store = PostgresStore(config.database)
        return store, PostgresCluster(store)
    except StoreError as error:
        raise StartError(str(error)) from None


async def _run(
    config: Config, listener: socket.socket, store: Store, cluster: Cluster | None, terminal: Terminal
) -> None:
    registry = TableRegistry(store, config.max_tables, cluster, keep_games=config.keep_games)
    tunnel = Tunnel(lambda: _listen_for_strangers(server), terminal.sharing)
    server: Services = Services(config, registry, Limiter(on=config.rate_limits), listener.getsockname()[1], tunnel)
    app = build_app(server)
    app.on_shutdown.append(lambda _: _close_sockets(server))
    runner = _runner(app)
    try:
        if cluster:
            cluster.listen(registry)
        if config.new_private_link:
            await store.renew_operator_key()
        if config.pictures:
            await importing.read_house_pack(registry.packs, server.uploads, config.pictures, terminal.report)
        await runner.setup()
        stop = asyncio.Event()
        if sys.platform != "win32":
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await web.SockSite(runner, listener, backlog=1024).start()
        terminal.ready(server.port, store.operator_key)
        if config.share:
            await tunnel.start()
        jobs = (_warm_up(), _collect_young_garbage(), _sweep_now_and_then(registry, config.keep_days))
        upkeep = [asyncio.create_task(job) for job in jobs]
        if config.pictures:
            upkeep.append(asyncio.create_task(importing.show_house_pack(registry, terminal.report)))
        await stop.wait()
        for task in upkeep:
            task.cancel()
    except UnavailableError as error:
        raise StartError(f"The store can't be written ({error}).") from None
    finally:
        await runner.cleanup()  # First, so that nobody starts the tunnel again.
        await tunnel.stop()
        if cluster:
            await cluster.close()
        await store.close()


def _runner(app: web.Application) -> web.AppRunner:
    # No access log: a path holds a table's code.
    return web.AppRunner(app, access_log=None, shutdown_timeout=3, auto_decompress=False)


@asynccontextmanager
async def _listen_for_strangers(server: Services) -> AsyncIterator[int]:
    """All that a tunnel brings comes from loopback, so only a port of its own tells it from the rest."""
    runner = _runner(build_app(server, tunnel=True))
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        yield runner.addresses[0][1]
    finally:
        for connection in runner.server.connections if runner.server else ():
            if connection.transport:
                connection.transport.abort()
        await runner.cleanup()


async def _close_sockets(server: Services) -> None:
    for connection in server.sockets:
        connection.close()


async def _warm_up() -> None:
    # The lexicon is loaded now, and not by the first word said, which would hold up every table.
    await asyncio.to_thread(get_language("en").warm)
    # Tables make little cyclic garbage, and a full collection over thousands of them is a visible pause.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


async def _collect_young_garbage() -> None:
    """A move frees about as much as it makes, so Python would collect seldom, and then stop to walk every table."""
    while True:
        await asyncio.sleep(_COLLECT_SECONDS)
        gc.collect(1)


async def _sweep_now_and_then(registry: TableRegistry, keep_days: float) -> None:
    period = min(_SWEEP_SECONDS, keep_days * DAY / 8)
    while True:
        await asyncio.sleep(period)
        with suppress(UnavailableError):
            await registry.store.count_uptime(period)
            # A move is stamped with the uptime as it was last counted, up to a period before.
            await registry.sweep(keep_days * DAY + period)
