"""What is for whoever runs the server: sharing and metrics. The tunnel's listener has none of these routes."""

from collections.abc import Iterator
from typing import Any

from aiohttp import web

from parlour.server import access, errors
from parlour.server.background import background_tasks
from parlour.server.context import Services, services
from parlour.server.errors import answer

routes = web.RouteTableDef()


@routes.post("/api/sharing")
@routes.delete("/api/sharing")
async def switch_sharing(request: web.Request) -> web.Response:
    if not access.is_operator(request):
        raise errors.NOT_OPERATOR.error()
    tunnel = services(request).tunnel
    await (tunnel.start() if request.method == "POST" else tunnel.stop())
    return answer(tunnel.sharing)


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
