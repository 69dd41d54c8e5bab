"""The built web client."""

import gzip
from functools import lru_cache
from pathlib import Path

from aiohttp import web

from parlour.server import access, errors

routes = web.RouteTableDef()

STATIC = Path(__file__).parent.parent / "static"
FOR_EVER = "max-age=31536000, immutable"

# Named here, since the system's own table is wrong for scripts on some Windows machines.
_TEXT = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".webmanifest": "application/json"}
_TYPES = {
    **_TEXT,
    ".webp": "image/webp",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".woff": "font/woff",
    ".txt": "text/plain; charset=utf-8",
}


def serve_file(path: Path, caching: str) -> web.StreamResponse:
    if path.suffix not in _TYPES or len(path.name) > 100 or not path.is_file():
        raise errors.NOT_FOUND.error()
    return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix], "Cache-Control": caching})


@lru_cache(maxsize=64)
def _packed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes())


@routes.get(r"/assets/{name:\w[\w.-]*}")
async def asset(request: web.Request) -> web.StreamResponse:
    path = STATIC / "assets" / request.match_info["name"]
    response = serve_file(path, f"public, {FOR_EVER}")
    if path.suffix in _TEXT and "gzip" in request.headers.get("Accept-Encoding", ""):
        response = web.Response(body=_packed(path), headers={**response.headers, "Content-Encoding": "gzip"})
    response.headers["Vary"] = "Accept-Encoding"
    return response


@routes.get(r"/{name:[\w-]+\.\w+}")
async def icon(request: web.Request) -> web.StreamResponse:
    return serve_file(STATIC / request.match_info["name"], "no-cache")


@routes.get("/")
@routes.get("/{page:[A-Za-z0-9]{2,8}}")
@routes.get("/{page:[A-Za-z0-9]{2,8}}/")
@routes.get("/{page:tv|rules}/{below:[A-Za-z0-9]+}")
async def page(request: web.Request) -> web.Response:
    """The base is relative, so that the page works under whatever path a proxy puts it."""
    if "private" in request.query and not request.match_info:
        return access.follow_private_link(request)
    if request.match_info.get("page") == "metrics" or not (STATIC / "index.html").is_file():
        raise errors.NOT_FOUND.error()
    base = "../" if request.match_info and not request.path.endswith(request.match_info["page"]) else "./"
    html = (STATIC / "index.html").read_text(encoding="utf-8").replace('<base href="/" />', f'<base href="{base}" />')
    return web.Response(text=html, content_type="text/html", headers={"Cache-Control": "no-cache"})
