"""Making a table, and sitting down at it."""

import time
from contextlib import suppress
from typing import Any

from aiohttp import web
from msgspec import Struct

from parlour.server import errors, limits
from parlour.server.access import check_may_open_table, is_operator
from parlour.server.context import address, bearer, or_raise, read_json, services, spend, visit
from parlour.server.errors import answer
from parlour.table import access, listings, seat_requests, seating, snapshot, tokens
from parlour.table import limits as table_limits
from parlour.table.record import record

routes = web.RouteTableDef()

_TABLES_LISTED = 40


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
    attempt: str | None = None
    """A secret of the caller's own. Sent again with it, a key gives the same token, in case the answer was lost."""


class NewClaim(Struct):
    member: int
    previous: str | None = None


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    body = await read_json(request, NewTable)
    await check_may_open_table(request, body.password)
    spend(request, limits.NEW_TABLES)
    code = await services(request).registry.create(body.game, body.options or {})
    services(request).limiter.note_opened(address(request), code)
    return answer({"code": code}, 201)


@routes.get("/api/tables")
async def list_tables(request: web.Request) -> web.Response:
    """The latest tables with an owner, for the operator alone."""
    if not is_operator(request):
        raise errors.NOT_OPERATOR.error()
    listed = []
    for stored in await services(request).registry.store.latest(_TABLES_LISTED):
        with suppress(snapshot.UnreadableError):
            table = snapshot.decode(stored)
            if table.owner is not None:
                names = [member.name for member in table.members if member.kind == "person"]
                listed.append({"code": table.code, "game": table.game, "names": names})
    return answer(listed)


@routes.get("/api/tables/{code}")
async def describe_table(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        present = await driver.who_is_present()
        return answer(listings.describe(driver.table, present))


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
        member, key = or_raise(access.member(driver.table, bearer(request))), tokens.new_token()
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
        body = await read_json(request, NewToken)
        token = tokens.digest(f"{body.key} {body.attempt}") if body.attempt else tokens.new_token()
        key, digest = tokens.digest(body.key), tokens.digest(token)
        or_raise(await driver.change(lambda table: seating.use_key(table, key, digest, time.time()), (None, "token")))
    return answer({"token": token}, 201)


@routes.post("/api/tables/{code}/claims")
async def claim_seat(request: web.Request) -> web.Response:
    """The token opens nothing until the host has agreed."""
    async with visit(request) as driver:
        body, token = await read_json(request, NewClaim), tokens.new_token()
        spend(request, limits.NEW_SEATS)
        digest, previous = tokens.digest(token), tokens.digest(body.previous) if body.previous else None
        present = await driver.who_is_present()
        claimed = await driver.change(
            lambda table: seat_requests.claim(table, body.member, digest, previous, present, time.time()),
            (None, "claim"),
        )
    or_raise(claimed)
    return answer({"token": token}, 201)


@routes.get("/api/tables/{code}/claims")
async def describe_claim(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        digest = tokens.digest(bearer(request) or "")
        return answer({"state": seat_requests.claim_state(driver.table, digest, driver.live.present, time.time())})


@routes.delete("/api/tables/{code}/claims")
async def withdraw_claim(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        digest = tokens.digest(bearer(request) or "")
        or_raise(await driver.change(lambda table: seat_requests.withdraw(table, digest), (None, "withdraw")))
    return web.Response(status=204)


@routes.post("/api/tables/{code}/owner")
async def give_owners_seat(request: web.Request) -> web.Response:
    if not is_operator(request):
        raise errors.NOT_OPERATOR.error()
    async with visit(request) as driver:
        digest = tokens.digest(token := tokens.new_token())
        or_raise(await driver.change(lambda table: seating.give_owner_token(table, digest), (None, "owner_token")))
    return answer({"token": token}, 201)


@routes.get("/api/tables/{code}/record")
async def get_record(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        or_raise(access.holder(driver.table, bearer(request)))
        return answer(or_raise(record(driver.table)))
