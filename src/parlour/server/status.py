"""What the server says of itself."""

from collections.abc import Iterator
from typing import Any

from aiohttp import web

from parlour import __version__
from parlour.pictures import sight
from parlour.server import addresses, errors
from parlour.server.context import Parts, parts
from parlour.server.errors import answer
from parlour.table import refusals
from parlour.table.refusals import RefusalError
from parlour.table.steward import chores

routes = web.RouteTableDef()


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    if not await parts(request).hall.store.healthy():
        raise RefusalError(refusals.STORE_UNAVAILABLE)
    return answer({"status": "ok"})


@routes.get("/api/server")
async def describe_server(request: web.Request) -> web.Response:
    server = parts(request)
    config = server.config
    urls = [config.public_url] if config.public_url else []
    # Only the machine itself is told its addresses on the local network.
    at_home = addresses.is_local(request.remote or "") and "X-Forwarded-For" not in request.headers
    if not urls and at_home and addresses.is_local(request.host.rpartition(":")[0] or request.host):
        urls = addresses.network_urls(config.host, server.port)
    house = server.hall.decks.house.get("mysterium")
    return answer(
        {
            "version": __version__,
            "addresses": urls,
            "password": bool(config.password),
            "sight": sight.available(),
            "pictures": house.summary if house else None,
        }
    )


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    if not parts(request).config.metrics:
        raise RefusalError(errors.NOT_FOUND)
    import prometheus_client as prometheus  # Only those who want it pay for loading it.

    text = prometheus.generate_latest() + prometheus.generate_latest(_Collector(parts(request)))
    return web.Response(body=text, headers={"Content-Type": prometheus.CONTENT_TYPE_LATEST})


class _Collector:
    def __init__(self, server: Parts) -> None:
        self._server = server

    def collect(self) -> Iterator[Any]:
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

        hall = self._server.hall
        yield CounterMetricFamily("parlour_moves", "Changes committed", hall.counts["moves"])
        yield CounterMetricFamily("parlour_refusals", "Actions refused by a table", hall.counts["refusals"])
        yield CounterMetricFamily("parlour_tables_created", "Tables created", hall.counts["tables"])
        yield GaugeMetricFamily("parlour_live_tables", "Tables in memory", len(hall.rooms))
        yield GaugeMetricFamily("parlour_connections", "Open sockets", len(self._server.sockets))
        yield GaugeMetricFamily("parlour_background_tasks", "Bots and timers at work", len(chores))
