"""What a request may rely on: the server's parts, and who is asking."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeVar

import msgspec
from aiohttp import web

from parlour.games.game import Refusal
from parlour.server import errors, limits
from parlour.server.config import Config
from parlour.table import refusals, tokens
from parlour.table.hall import Hall
from parlour.table.presence import Connection
from parlour.table.refusals import RefusalError
from parlour.table.room import Room
from parlour.table.state import Member

T = TypeVar("T")
_READ_SECONDS = 30


@dataclass
class Parts:
    config: Config
    hall: Hall
    limiter: limits.Limiter
    port: int
    sockets: set[Connection] = field(default_factory=set)
    uploads: int = 0


PARTS = web.AppKey("parts", Parts)


def parts(request: web.Request) -> Parts:
    return request.app[PARTS]


def or_raise(result: T | Refusal) -> T:
    if isinstance(result, Refusal):
        raise RefusalError(result)
    return result


def _parse_ip(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        ip = ip_address((text or "").strip())
    except ValueError:
        return None
    return getattr(ip, "ipv4_mapped", None) or ip


def _is_proxy(request: web.Request, ip: IPv4Address | IPv6Address | None) -> bool:
    return ip is not None and any(ip in network for network in parts(request).config.proxies)


def forwarded(request: web.Request, header: str) -> list[str]:
    """A forwarded header's values, believed only from a configured proxy."""
    if not _is_proxy(request, _parse_ip(request.remote)):
        return []
    return [value.strip() for line in request.headers.getall(header, ()) for value in line.split(",")]


def address(request: web.Request) -> str:
    """Whose limits this request counts against. One IPv6 customer has a whole /64."""
    ip = _parse_ip(request.remote)
    for hop in reversed(forwarded(request, "X-Forwarded-For")):
        if _is_proxy(request, ip):
            ip = _parse_ip(hop) or ip
    return str(ip_network((int(ip), 64), strict=False) if ip and ip.version == 6 and int(ip) >> 32 else ip)


def spend(request: web.Request, rate: limits.Rate) -> None:
    if not parts(request).limiter.take(rate, address(request)):
        raise RefusalError(errors.TOO_FAST)


@asynccontextmanager
async def guessing(request: web.Request, *misses: Refusal) -> AsyncIterator[None]:
    """After too many misses even a right guess is refused, or the guessing could go on."""
    limiter = parts(request).limiter
    if limiter.on and not limiter.has_room(limits.GUESSES, address(request)):
        raise RefusalError(errors.TOO_FAST)
    try:
        yield
    except RefusalError as error:
        if error.refusal in misses:
            limiter.take(limits.GUESSES, address(request))
        raise


@asynccontextmanager
async def visit(request: web.Request) -> AsyncIterator[Room]:
    """A table that this address has had before is no guess, so a neighbour's guessing locks nobody out."""
    limiter, code, who = parts(request).limiter, request.match_info["code"], address(request)
    guard = nullcontext() if limiter.knows(who, tokens.read_code(code)) else guessing(request, refusals.NO_TABLE)
    async with guard, parts(request).hall.visit(code) as room:
        if limiter.on:
            limiter.note_opened(who, room.table.code)
        yield room


def holder(room: Room, token: str) -> Member:
    member = room.table.holder(tokens.digest(token))
    if member is None:
        raise RefusalError(refusals.BAD_TOKEN)
    if member.gone:
        raise RefusalError(refusals.KICKED if member.gone == "kicked" else refusals.LEFT)
    return member


def bearer(request: web.Request, room: Room) -> Member:
    return holder(room, request.headers.get("Authorization", "").removeprefix("Bearer "))


async def read_bytes(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:
        raise RefusalError(errors.too_large(limit))
    chunks, size = [], 0
    while chunk := await asyncio.wait_for(request.content.readany(), _READ_SECONDS):
        chunks.append(chunk)
        size += len(chunk)
        if size > limit:
            raise RefusalError(errors.too_large(limit))
    return b"".join(chunks)


async def read_json(request: web.Request, body_type: type[T], limit: int = limits.MESSAGE_BYTES) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, limit), type=body_type)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise RefusalError(refusals.malformed(error)) from None
