"""The built web client."""

import gzip
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from aiohttp import web

from parlour.server import access, errors
from parlour.server.context import services

routes = web.RouteTableDef()

STATIC = Path(__file__).parent.parent / "static"
FOR_EVER = "max-age=31536000, immutable"

# A code in a message is often followed by a full stop or a bracket, which the link then takes in.
_PAGE = re.compile(r"/(rules/\w+|tv|(tv/)?[a-z0-9]{4,6})?\W*", re.IGNORECASE)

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
async def home(request: web.Request) -> web.Response:
    return access.follow_private_link(request) if "private" in request.query else page_or_not_found(request)


def page_or_not_found(request: web.Request) -> web.Response:
    """The answer where no route has one: the client, which draws the page or says that there is none."""
    path, sub_path = request.rel_url.raw_path, services(request).config.sub_path
    if path.startswith(f"{sub_path}/"):
        path = path.removeprefix(sub_path)
    for_a_program = path.startswith("/api/") and "text/html" not in request.headers.get("Accept", "")
    if for_a_program or request.method not in ("GET", "HEAD") or not (STATIC / "index.html").is_file():
        return errors.refuse(errors.NOT_FOUND)
    # The base is relative, so that the page works under whatever path a proxy puts it.
    base = "../" * (path.count("/") - 1) or "./"
    html = (STATIC / "index.html").read_text(encoding="utf-8").replace('<base href="/" />', f'<base href="{base}" />')
    status = 200 if _PAGE.fullmatch(unquote(path)) else 404
    return web.Response(text=html, status=status, content_type="text/html", headers={"Cache-Control": "no-cache"})
