"""What the server says of itself."""

from aiohttp import web

from parlour import __version__
from parlour.pictures import sight
from parlour.server import access, addresses
from parlour.server.context import TUNNEL, services
from parlour.server.errors import answer
from parlour.table import refusals
from parlour.words.language import offered_languages

routes = web.RouteTableDef()


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    if not await services(request).registry.store.healthy():
        raise refusals.STORE_UNAVAILABLE.error()
    return answer({"status": "ok"})


@routes.get("/api/server")
async def describe_server(request: web.Request) -> web.Response:
    server = services(request)
    operator, sharing = access.is_operator(request), server.tunnel.sharing
    house = next(iter(server.registry.packs.house.values()), None)
    return answer(
        {
            "version": __version__,
            "addresses": [sharing.address, *_own_addresses(request)] if sharing.address else _own_addresses(request),
            "guests": True,
            "uploads": True,
            "password": bool(server.config.password) and not operator,
            "operator": operator,
            "shared": sharing.address is not None,
            "sharing": sharing if operator else None,
            "languages": {language.code: language.name for language in offered_languages()},
            "keeps_games": server.config.keep_games,
            "sight": sight.available(),
            "pictures": house.summary if house else None,
        }
    )


def _own_addresses(request: web.Request) -> list[str]:
    """Where guests are invited to without a tunnel. It is empty when the page's own address will do."""
    server = services(request)
    if request.app[TUNNEL]:
        return []
    if server.config.public_url:
        return [server.config.public_url]
    # Only a page at localhost needs the addresses on the local network.
    at_home = addresses.is_local(request.remote or "") and "X-Forwarded-For" not in request.headers
    if at_home and addresses.is_local(request.host.rpartition(":")[0] or request.host):
        return addresses.network_urls(server.config.host, server.port)
    return []
