"""A table's WebSocket."""

import asyncio
import re
import sys
from contextlib import suppress
from struct import pack

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from parlour.games.game import Refusal
from parlour.server import errors, limits
from parlour.server.background import in_background
from parlour.server.context import address, services, visit
from parlour.server.driver import Driver
from parlour.table import refusals
from parlour.table.messages import ClientMessage, Hello, Ping, Pong, Refused, encode

routes = web.RouteTableDef()

# A phone that falls asleep must show as away soon. A program may be busy for longer, within a proxy's idle minute.
_PAGE_HEARTBEAT = 10
_PROGRAM_HEARTBEAT = 50
_WHOLE_TEXT = 0x81
_PONG = encode(Pong())
_NOT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)
_decode = msgspec.json.Decoder(ClientMessage).decode


class _Named(msgspec.Struct):
    id: str


class Socket:
    __slots__ = ("_transport", "_ws")

    def __init__(self, ws: web.WebSocketResponse[bool], transport: asyncio.Transport) -> None:
        self._ws = ws
        self._transport = transport

    def send(self, *messages: bytes) -> None:
        """In one write, where aiohttp would make a system call for each: a mover is sent a view and an ack."""
        if self._ws.closed or self._transport.is_closing():
            return
        self._transport.write(b"".join(map(_text_frame, messages)))
        if self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self._transport.abort()

    def refuse(self, refusal: Refusal, data: bytes) -> None:
        act_id = None
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            act_id = msgspec.json.decode(data, type=_Named).id[: limits.MESSAGE_BYTES]
        self.send(encode(Refused(act_id, refusal.code, refusal.message, refusal.args)))

    def close(self) -> None:
        in_background(self._ws.close(code=WSCloseCode.GOING_AWAY, drain=False))


def _text_frame(message: bytes) -> bytes:
    """As a server sends it (RFC 6455, 5.2): whole, unmasked, and with its length in the shortest of three forms."""
    length = len(message)
    if length < 126:
        return pack("!BB", _WHOLE_TEXT, length) + message
    if length < 65536:
        return pack("!BBH", _WHOLE_TEXT, 126, length) + message
    return pack("!BBQ", _WHOLE_TEXT, 127, length) + message


@routes.get("/api/tables/{code}/socket")
async def connect(request: web.Request) -> web.StreamResponse:
    limiter, who = services(request).limiter, address(request)
    if limiter.on and limiter.sockets[who] >= limits.SOCKETS_PER_ADDRESS:
        raise errors.TOO_MANY_CONNECTIONS.error()
    limiter.sockets[who] += 1
    try:
        async with visit(request) as driver:
            return await _serve(request, driver)
    finally:
        limiter.sockets[who] -= 1
        if not limiter.sockets[who]:
            del limiter.sockets[who]


async def _serve(request: web.Request, driver: Driver) -> web.StreamResponse:
    # With no writer limit, not even a ping waits for a slow reader; `Socket.send` drops it instead.
    ws: web.WebSocketResponse[bool] = web.WebSocketResponse(
        timeout=1,
        heartbeat=_PAGE_HEARTBEAT if "Origin" in request.headers else _PROGRAM_HEARTBEAT,
        compress=False,
        max_msg_size=limits.FRAME_BYTES,
        writer_limit=sys.maxsize,
        decode_text=False,
    )
    if not ws.can_prepare(request) or request.transport is None:
        raise errors.NO_UPGRADE.error()
    socket = Socket(ws, request.transport)
    await ws.prepare(request)
    bucket = limits.Bucket(limits.MESSAGES) if services(request).limiter.on else None
    services(request).sockets.add(socket)
    impatience = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, socket.close)
    connection = driver.connect(socket)
    try:
        async for frame in ws:
            if frame.type is WSMsgType.ERROR:
                break
            message = errors.TOO_FAST if bucket and not bucket.take() else read_message(frame.data)
            if isinstance(message, Refusal):
                socket.refuse(message, frame.data)
            elif isinstance(message, Ping):  # Most messages are, and they need not wait for the table.
                socket.send(_PONG)
            else:
                if isinstance(message, Hello):
                    impatience.cancel()
                await driver.receive(connection, message)
    finally:
        impatience.cancel()
        services(request).sockets.discard(socket)
        await driver.disconnect(connection)
    return ws


def read_message(data: bytes) -> ClientMessage | Refusal:
    if len(data) > limits.MESSAGE_BYTES:
        return errors.too_large(limits.MESSAGE_BYTES)
    if data.count(b"{") + data.count(b"[") > limits.NESTING and _depth(data) > limits.NESTING:
        return refusals.malformed(f"it is nested more than {limits.NESTING} deep")
    try:
        message: ClientMessage = _decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        return refusals.malformed(error)
    return message


def _depth(data: bytes) -> int:
    deepest = depth = 0
    for bracket in _NOT_BRACKETS.sub(b"", data):
        depth += 1 if bracket in b"[{" else -1
        deepest = max(deepest, depth)
    return deepest
