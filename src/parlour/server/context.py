"""What a request may rely on: the server's services, and who is asking."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeVar

import msgspec
from aiohttp import web

from parlour.errors import RefusedError
from parlour.games.game import Refusal
from parlour.server import errors, limits
from parlour.server.arrivals import Arrivals
from parlour.server.config import Config
from parlour.server.driver import Driver, Socket
from parlour.server.registry import TableRegistry
from parlour.server.tunnel import Tunnel
from parlour.server.uploads import Uploads
from parlour.table import access, refusals, tokens
from parlour.table.state import Table

T = TypeVar("T")
_READ_SECONDS = 30


@dataclass
class Services:
    config: Config
    registry: TableRegistry
    limiter: limits.Limiter
    port: int
    tunnel: Tunnel
    sockets: set[Socket] = field(default_factory=set)
    uploads: Uploads = field(init=False)
    arrivals: Arrivals = field(init=False)

    def __post_init__(self) -> None:
        # The system's temporary folder may be in memory, so the data folder is better where there is one.
        self.uploads = Uploads(None if self.config.database else self.config.data)
        self.arrivals = Arrivals(self.registry)


SERVICES = web.AppKey("services", Services)
TUNNEL = web.AppKey("tunnel", bool)
"""Whether this is the tunnel's own listener, where everyone is a stranger."""


def services(request: web.Request) -> Services:
    return request.app[SERVICES]


def or_raise(result: T | Refusal) -> T:
    if isinstance(result, Refusal):
        raise result.error()
    return result


def _parse_ip(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address((text or "").strip())
    except ValueError:
        return None
    return getattr(ip, "ipv4_mapped", None) or ip


def _is_proxy(request: web.Request, ip: IPv4Address | IPv6Address | None) -> bool:
    return ip is not None and any(ip in network for network in services(request).config.proxies)


def forwarded(request: web.Request, header: str) -> list[str]:
    """A forwarded header's values, believed only from a configured proxy."""
    if request.app[TUNNEL] or not _is_proxy(request, _parse_ip(request.remote)):
        return []
    return [value.strip() for line in request.headers.getall(header, ()) for value in line.split(",")]


def address(request: web.Request) -> str:
    """Whose limits this request counts against."""
    if request.app[TUNNEL]:
        # Cloudflare overwrites the first of these headers, and adds to the end of the second.
        named = request.headers.getall("Cf-Connecting-Ip", None) or request.headers.getall("X-Forwarded-For", [""])
        return f"tunnel {_customer(_parse_ip(named[-1].rpartition(',')[2]))}"
    ip = _parse_ip(request.remote)
    for hop in reversed(forwarded(request, "X-Forwarded-For")):
        if _is_proxy(request, ip):
            ip = _parse_ip(hop) or ip
    return _customer(ip)


def _customer(ip: IPv4Address | IPv6Address | None) -> str:
    """One customer has one IPv4 address, or a whole /64 of IPv6."""
    return str(ip_network((int(ip), 64), strict=False) if ip and ip.version == 6 and int(ip) >> 32 else ip)


def spend(request: web.Request, rate: limits.Rate) -> None:
    if not services(request).limiter.take(rate, address(request)):
        raise errors.TOO_FAST.error()


@asynccontextmanager
async def guessing(request: web.Request, *misses: Refusal) -> AsyncIterator[None]:
    """Counts those refusals as wrong guesses. After too many even a right one is refused, or guessing could go on."""
    limiter, who = services(request).limiter, address(request)
    async with limiter.turn_to_guess(who) if limiter.on else nullcontext():
        if not limiter.has_room(limits.GUESSES, who):
            raise errors.TOO_FAST.error()
        try:
            yield
        except RefusedError as error:
            if error.refusal in misses:
                limiter.take(limits.GUESSES, who)
            raise


@asynccontextmanager
async def visit(request: web.Request) -> AsyncIterator[Driver]:
    """The table in the path. One that this address has had before is no guess, so a neighbour locks nobody out."""
    limiter, code, who = services(request).limiter, request.match_info["code"], address(request)
    async with AsyncExitStack() as visiting:
        async with (
            nullcontext() if limiter.knows(who, tokens.read_code(code)) else guessing(request, refusals.NO_TABLE)
        ):
            driver = await visiting.enter_async_context(services(request).registry.visit(code))
        if limiter.on:
            limiter.note_opened(who, driver.table.code)
        yield driver


def bearer(request: web.Request) -> str | None:
    """The seat's token or the watcher's pass that came with the request. `table.access` says what it opens."""
    return request.headers.get("Authorization", "").removeprefix("Bearer ") or None


async def owned_table(request: web.Request) -> Table:
    """The table in the path. Raises `RefusedError` unless the request is its owner's."""
    async with visit(request) as driver:
        or_raise(access.owner(driver.table, bearer(request)))
        return driver.table


async def read_bytes(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:
        raise errors.too_large(limit).error()
    chunks, size = [], 0
    while chunk := await asyncio.wait_for(request.content.readany(), _READ_SECONDS):
        chunks.append(chunk)
        size += len(chunk)
        if size > limit:
            raise errors.too_large(limit).error()
    return b"".join(chunks)


async def read_json(request: web.Request, body_type: type[T], limit: int = limits.MESSAGE_BYTES) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, limit), type=body_type)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise refusals.malformed(error).error() from None
