"""The routes, and the guard that every request passes."""

import re
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from parlour.errors import RefusedError
from parlour.server import admin, cards, decks, errors, limits, lists, pages, socket, status, tables
from parlour.server.context import SERVICES, TUNNEL, Services, forwarded, services, spend
from parlour.store.store import UnavailableError
from parlour.table import refusals

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    # A page's address holds its table's code.
    "Referrer-Policy": "same-origin",
    "Server": "parlour",
}


def build_app(server: Services, *, tunnel: bool = False) -> web.Application:
    app = web.Application(middlewares=[_guard])
    app[SERVICES], app[TUNNEL] = server, tunnel
    app.on_response_prepare.append(_add_headers)
    # Served at both, since some proxies take the sub-path off and some leave it on.
    sub_path = server.config.sub_path
    if sub_path:
        app.router.add_get(sub_path, _add_slash)
    for prefix in dict.fromkeys((sub_path, "")):
        for module in (status, tables, socket, lists, decks, cards, pages, *([] if tunnel else [admin])):
            for route in module.routes:
                assert isinstance(route, web.RouteDef)
                app.add_routes([web.route(route.method, prefix + route.path, route.handler)])
    return app


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(f"{request.path}/")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        response.headers.update(_HEADERS)
    if response.content_type == "text/html":
        # To Safari 15, 'self' doesn't cover sockets. A policy can't name an IPv6 address.
        sites = sorted(site for site in _our_sites(request) if re.fullmatch(r"[a-z0-9.-]+(:[0-9]+)?", site))
        response.headers["Content-Security-Policy"] += "".join(f" ws://{site} wss://{site}" for site in sites)


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if not _same_origin(request):
            raise errors.WRONG_ORIGIN.error()
        if services(request).limiter.on:
            spend(request, limits.REQUESTS)
        return await handler(request)
    except RefusedError as error:
        return pages.page_or_not_found(request) if error.refusal == errors.NOT_FOUND else errors.refuse(error.refusal)
    except UnavailableError:
        return errors.refuse(refusals.STORE_UNAVAILABLE)
    except web.HTTPNotFound:
        return pages.page_or_not_found(request)
    except web.HTTPMethodNotAllowed:
        return errors.answer(errors.WRONG_METHOD, 405)
    except (ConnectionError, TimeoutError, web.RequestPayloadError):
        return errors.refuse(refusals.malformed("the request was cut short"))


def _same_origin(request: web.Request) -> bool:
    """A browser always names the page that opens a socket or posts. A program names none."""
    origin = request.headers.get("Origin")
    return origin is None or _site(origin.partition("://")[2]) in _our_sites(request)


def _our_sites(request: web.Request) -> set[str]:
    server = services(request)
    public = urlsplit((server.tunnel.sharing.address if request.app[TUNNEL] else server.config.public_url) or "").netloc
    return {_site(host) for host in (request.host, public, *forwarded(request, "X-Forwarded-Host")) if host}


def _site(host: str) -> str:
    return host.lower().removesuffix(":443").removesuffix(":80")
