"""What the server says of itself."""

from collections.abc import Iterator
from typing import Any

from aiohttp import web

from parlour import __version__
from parlour.pictures import sight
from parlour.server import access, addresses, errors
from parlour.server.background import background_tasks
from parlour.server.context import Services, services
from parlour.server.errors import answer
from parlour.table import refusals

routes = web.RouteTableDef()


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    if not await services(request).registry.store.healthy():
        raise refusals.STORE_UNAVAILABLE.error()
    return answer({"status": "ok"})


@routes.get("/api/server")
async def describe_server(request: web.Request) -> web.Response:
    server = services(request)
    config = server.config
    urls = [config.public_url] if config.public_url else []
    # Only the machine itself is told its addresses on the local network.
    at_home = addresses.is_local(request.remote or "") and "X-Forwarded-For" not in request.headers
    if not urls and at_home and addresses.is_local(request.host.rpartition(":")[0] or request.host):
        urls = addresses.network_urls(config.host, server.port)
    house = server.registry.decks.house.get("mysterium")
    return answer(
        {
            "version": __version__,
            "addresses": urls,
            "password": bool(config.password) and not access.is_operator(request),
            "operator": access.is_operator(request),
            "sight": sight.available(),
            "pictures": house.summary if house else None,
        }
    )


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    if not services(request).config.metrics:
        raise errors.NOT_FOUND.error()
    import prometheus_client as prometheus  # Only those who want it pay for loading it.

    text = prometheus.generate_latest() + prometheus.generate_latest(_Collector(services(request)))
    return web.Response(body=text, headers={"Content-Type": prometheus.CONTENT_TYPE_LATEST})


class _Collector:
    def __init__(self, server: Services) -> None:
        self._server = server

    def collect(self) -> Iterator[Any]:
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

        registry = self._server.registry
        yield CounterMetricFamily("parlour_moves", "Changes committed", registry.counts["moves"])
        yield CounterMetricFamily("parlour_refusals", "Actions refused by a table", registry.counts["refusals"])
        yield CounterMetricFamily("parlour_tables_created", "Tables created", registry.counts["tables"])
        yield GaugeMetricFamily("parlour_live_tables", "Tables in memory", len(registry.drivers))
        yield GaugeMetricFamily("parlour_connections", "Open sockets", len(self._server.sockets))
        yield GaugeMetricFamily("parlour_background_tasks", "Bots and timers at work", len(background_tasks))
