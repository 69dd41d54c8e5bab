"""Who runs the server, and who may open a table."""

import hmac

from aiohttp import web

from parlour.server import errors
from parlour.server.context import TUNNEL, guessing, services
from parlour.table import tokens

_COOKIE_SECONDS = 400 * 86400


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(tokens.digest(given), tokens.digest(secret))


def _cookie(request: web.Request) -> tuple[str, str]:
    """Its name and value. All the ports of one host share their cookies, so each server has a name of its own."""
    key = services(request).registry.store.operator_key
    return f"parlour-{tokens.digest(key)[:8]}", key


def is_operator(request: web.Request) -> bool:
    """Whether this browser has opened the private link. No address shows that, and nobody does through the tunnel."""
    name, key = _cookie(request)
    return not request.app[TUNNEL] and _same(request.cookies.get(name, ""), key)


def follow_private_link(request: web.Request) -> web.Response:
    """Moves the link's key from the address bar, where a room could read it, into a cookie."""
    response = web.Response(status=303, headers={"Location": "./", "Cache-Control": "no-store"})
    name, key = _cookie(request)
    if not request.app[TUNNEL] and _same(request.query["private"], key):
        secure = (services(request).config.public_url or "").startswith(f"https://{request.host}/")
        # With no path of its own, a cookie takes the link's, which only the browser knows behind a proxy.
        response.set_cookie(name, key, max_age=_COOKIE_SECONDS, path="", secure=secure, httponly=True, samesite="Lax")
    return response


async def check_may_open_table(request: web.Request, given_password: str | None) -> None:
    """Raises `RefusedError` unless this is the operator, or has the password, or needs none."""
    password = services(request).config.password
    if is_operator(request):
        return
    if password:
        async with guessing(request, errors.WRONG_PASSWORD):
            if not _same(given_password or "", password):
                raise errors.WRONG_PASSWORD.error()
    elif request.app[TUNNEL]:
        raise errors.NO_TABLES_FROM_AFAR.error()
