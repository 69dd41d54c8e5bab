"""Making a table, and sitting down at it."""

import time
from typing import Any

from aiohttp import web
from msgspec import Struct

from parlour.server import access, limits
from parlour.server.context import address, bearer, or_raise, read_json, services, spend, visit
from parlour.server.errors import answer
from parlour.table import limits as table_limits
from parlour.table import seating, tokens
from parlour.table.record import record

routes = web.RouteTableDef()


class NewTable(Struct):
    game: str
    options: dict[str, Any] | None = None
    password: str | None = None


class NewSeat(Struct):
    name: str
    bot: bool = False
    previous: str | None = None


class NewToken(Struct):
    key: str


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    body = await read_json(request, NewTable)
    await access.check_may_open_table(request, body.password)
    spend(request, limits.NEW_TABLES)
    code = await services(request).registry.create(body.game, body.options or {})
    services(request).limiter.note_opened(address(request), code)
    return answer({"code": code}, 201)


@routes.get("/api/tables/{code}")
async def describe_table(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        table = driver.table
    names = [member.name for member in table.members]
    return answer(
        {"code": table.code, "game": table.game, "phase": table.phase, "locked": table.locked, "names": names}
    )


@routes.post("/api/tables/{code}/seats")
async def take_seat(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        body = await read_json(request, NewSeat)
        spend(request, limits.NEW_SEATS)
        token = tokens.new_token()
        digest, previous = tokens.digest(token), tokens.digest(body.previous) if body.previous else None
        seated = await driver.change(
            lambda table: seating.sit(table, body.name, digest, program=body.bot, previous=previous), (None, "sit")
        )
    or_raise(seated)
    return answer({"token": token}, 201)


@routes.post("/api/tables/{code}/keys")
async def cut_key(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        member, key = bearer(request, driver), tokens.new_token()
        spend(request, limits.NEW_SEATS)
        digest = tokens.digest(key)
        or_raise(
            await driver.change(
                lambda table: seating.cut_key(table, member.id, digest, time.time()), (member.id, "key")
            )
        )
    return answer({"key": key, "seconds": table_limits.KEY_SECONDS}, 201)


@routes.post("/api/tables/{code}/tokens")
async def use_key(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        key, token = tokens.digest((await read_json(request, NewToken)).key), tokens.new_token()
        digest = tokens.digest(token)
        or_raise(await driver.change(lambda table: seating.use_key(table, key, digest, time.time()), (None, "token")))
    return answer({"token": token}, 201)


@routes.get("/api/tables/{code}/record")
async def get_record(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        return answer(or_raise(record(driver.table)))
