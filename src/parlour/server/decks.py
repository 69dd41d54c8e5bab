"""People's own words and pictures, on their way in. The protocol calls such a pack a deck."""

import asyncio
import sys
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from parlour.errors import RefusedError
from parlour.games.registry import GAMES
from parlour.pictures import limits as picture_limits
from parlour.pictures import own
from parlour.pictures.deck import Kind
from parlour.pictures.entries import upload_entries
from parlour.server import limits, uploads
from parlour.server.context import address, owned_table, read_json, services, spend
from parlour.server.errors import answer
from parlour.server.importing import NO_ROOM, Progress, add_pictures, look_at
from parlour.server.packs import OwnPack, by_kind
from parlour.store.packs import Maker, NewCard, Quota, StoredCard, StoredPack
from parlour.store.store import UnavailableError
from parlour.table import names, refusals, tokens
from parlour.words import lists
from parlour.words.folding import tidy
from parlour.words.language import language_codes

routes = web.RouteTableDef()

_NAME_LENGTH = 60
_CHOICE_BYTES = 32 * picture_limits.MAX_PICTURES


class NewDeck(Struct):
    name: str
    words: list[str] | None = None
    language: str | None = None


class Move(Struct):
    cards: Annotated[list[Annotated[str, Meta(pattern="^[0-9a-f]+$")]], Meta(max_length=picture_limits.MAX_PICTURES)]
    kind: Kind | None
    """`None` takes them out of the deck."""


class Promise(Struct):
    more: bool


async def _keyed_pack(request: web.Request) -> OwnPack:
    pack = await services(request).registry.packs.open(request.headers.get("Deck-Key", ""))
    if pack is None:
        raise refusals.NO_DECK.error()
    return pack


async def _picture_pack(request: web.Request) -> tuple[str, OwnPack]:
    """The table's code, and the pack that its owner wants to change."""
    table, pack = await owned_table(request), await _keyed_pack(request)
    if not GAMES[pack.stored.game].pictured:
        raise refusals.WRONG_DECK.error()
    return table.code, pack


def _quota(request: web.Request) -> Quota:
    """No one host can fill the store: a table may take a quarter of it, and an address half."""
    server = services(request)
    everyone = server.config.max_upload_bytes
    return Quota(everyone, everyone / 4, everyone / 2 if server.limiter.on else everyone, picture_limits.MAX_PICTURES)


@routes.post("/api/tables/{code}/decks")
async def create_deck(request: web.Request) -> web.Response:
    table = await owned_table(request)
    body = await read_json(request, NewDeck, 4 * lists.MAX_BYTES)
    if (body.words is None) != table.rules.pictured:
        raise refusals.WRONG_DECK.error()
    if body.language not in (None, *language_codes()):
        raise refusals.malformed(f"`language` is one of {', '.join(language_codes())}").error()
    spend(request, limits.NEW_DECKS)
    cards = await asyncio.to_thread(_text_cards, body.words or [], table.rules.kinds[0])
    key = tokens.new_token()
    pack = StoredPack(tokens.digest(key), table.game, names.tidy(body.name[:_NAME_LENGTH]), body.language)
    maker = Maker(table.code, tokens.digest(address(request)))
    if full := await services(request).registry.packs.store.create(pack, maker, _quota(request), cards):
        raise NO_ROOM[full].error()
    return answer({"key": key}, 201)


def _text_cards(typed: list[str], kind: str) -> list[NewCard]:
    if len(typed) > lists.MAX_WORDS or any(len(word) > lists.MAX_LENGTH for word in typed):
        limit = f"a list has at most {lists.MAX_WORDS} entries of {lists.MAX_LENGTH} characters"
        raise refusals.malformed(limit).error()
    words = {word.casefold(): word for word in map(tidy, reversed(typed)) if word}
    return [NewCard(StoredCard(word, kind)) for word in words.values()]


@routes.post("/api/tables/{code}/decks/files")
async def add_files(request: web.Request) -> web.StreamResponse:
    (code, pack), server = await _picture_pack(request), services(request)
    name = request.query.get("name", "picture")[-500:]
    limit = picture_limits.MAX_ZIP_BYTES if name.lower().endswith(".zip") else picture_limits.MAX_BYTES

    async def steps() -> AsyncGenerator[Progress, None]:
        picture_limits.check_bytes(name, request.content_length or 0, limit)
        async with server.arrivals.under_way(code), server.uploads.received(name, request.content, limit) as file:
            entries = await server.uploads.in_turn(lambda: upload_entries(name, file))
            store = server.registry.packs.store
            async for step in add_pictures(store, server.uploads, pack.stored.id, entries, _quota(request)):
                yield step
            await server.registry.renew_pack(pack.stored.id)

    return await _stream(request, code, name, steps)


@routes.post("/api/tables/{code}/decks/sight")
async def add_sight(request: web.Request) -> web.StreamResponse:
    (code, pack), registry = await _picture_pack(request), services(request).registry

    async def steps() -> AsyncGenerator[Progress, None]:
        async for step in look_at(registry.packs.store, pack):
            yield step
        await registry.renew_pack(pack.stored.id)

    return await _stream(request, code, "", steps)


async def _stream(
    request: web.Request, code: str, name: str, steps: Callable[[], AsyncGenerator[Progress, None]]
) -> web.StreamResponse:
    """Answers with a line for each step. The work goes on if the listener is cut off, so nothing is sent twice."""
    server = services(request)
    headers = {"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no", "Cache-Control": "no-store"}
    response = web.StreamResponse(headers=headers)

    async def say(step: Progress) -> None:
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write(msgspec.json.encode(step) + b"\n")

    from_here = uploads.FROM_AN_ADDRESS if server.limiter.on else sys.maxsize
    with server.uploads.place(code, uploads.AT_A_TABLE), server.uploads.place(address(request), from_here):
        try:
            async with aclosing(steps()) as running:
                async for step in running:
                    await say(step)
        except RefusedError as error:
            await say(Progress(name, 1, 1, error.refusal))
        except UnavailableError:
            await say(Progress(name, 1, 1, refusals.STORE_UNAVAILABLE))
    return response


@routes.post("/api/tables/{code}/decks/arriving")
async def promise_more(request: web.Request) -> web.Response:
    table, body = await owned_table(request), await read_json(request, Promise)
    await services(request).arrivals.promise(table.code, body.more)
    return web.Response(status=204)


@routes.post("/api/tables/{code}/decks/moves")
async def move_cards(request: web.Request) -> web.Response:
    (_, pack), registry = await _picture_pack(request), services(request).registry
    move = await read_json(request, Move, _CHOICE_BYTES)
    if move.kind is None:
        await registry.packs.store.retire(pack.stored.id, move.cards)
    else:
        for card in move.cards:
            await registry.packs.store.move(pack.stored.id, card, move.kind, own.card_id)
    await registry.renew_pack(pack.stored.id)
    await registry.packs.purge()
    return web.Response(status=204)


@routes.get("/api/deck")
async def describe_deck(request: web.Request) -> web.Response:
    return answer((await _keyed_pack(request)).given.summary)


@routes.get("/api/deck/cards")
async def list_deck(request: web.Request) -> web.Response:
    return answer(by_kind((await _keyed_pack(request)).cards))


@routes.delete("/api/deck")
async def remove_deck(request: web.Request) -> web.Response:
    pack, packs = await _keyed_pack(request), services(request).registry.packs
    await packs.store.remove(pack.stored.id)
    await packs.purge()
    return web.Response(status=204)
