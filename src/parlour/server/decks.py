"""People's own words and pictures, on their way in."""

import asyncio
from collections.abc import AsyncIterator, Callable
from io import BytesIO

from aiohttp import web
from msgspec import Struct

from parlour.errors import RefusedError
from parlour.games.game import Refusal
from parlour.pictures import limits as picture_limits
from parlour.pictures.entries import upload_entries
from parlour.server import errors, limits
from parlour.server.context import bearer, or_raise, read_bytes, read_json, services, spend, visit
from parlour.server.errors import answer
from parlour.server.importing import Progress, add_pictures, look_at, refusal_of
from parlour.server.packs import share_known, summarise
from parlour.store.decks import NewCard, OwnCard, OwnDeck
from parlour.store.store import UnavailableError
from parlour.table import access, names, refusals, tokens
from parlour.table.messages import encode
from parlour.words import judge, lists

routes = web.RouteTableDef()

_NAME_LENGTH = 60


class NewDeck(Struct):
    name: str
    words: list[str] | None = None


async def _game_of_host(request: web.Request) -> str:
    async with visit(request) as driver:
        or_raise(access.owner(driver.table, bearer(request)))
        return driver.table.game


async def _keyed_deck(request: web.Request) -> OwnDeck:
    deck = await services(request).registry.decks.open(request.headers.get("Deck-Key", ""))
    if deck is None:
        raise refusals.NO_DECK.error()
    return deck


async def _room_left(request: web.Request) -> int:
    return services(request).config.max_upload_bytes - await services(request).registry.decks.store.size()


@routes.post("/api/tables/{code}/words")
async def read_words(request: web.Request) -> web.Response:
    await _game_of_host(request)
    data = await read_bytes(request, 2 * lists.MAX_BYTES)
    try:
        word_list = await asyncio.to_thread(lists.read_list, data)
    except lists.ListError as error:
        raise Refusal(error.code, error.message).error() from None
    readable = await asyncio.to_thread(share_known, list(word_list.words))
    return answer({"words": word_list.words, "dropped": word_list.dropped, "readable": readable})


@routes.post("/api/tables/{code}/decks")
async def create_deck(request: web.Request) -> web.Response:
    game = await _game_of_host(request)
    body = await read_json(request, NewDeck, 4 * lists.MAX_BYTES)
    if (body.words is None) != (game == "mysterium"):
        raise refusals.WRONG_DECK.error()
    spend(request, limits.NEW_DECKS)
    cards = await asyncio.to_thread(_word_cards, body.words or [])
    if await _room_left(request) <= 0:
        raise errors.UPLOADS_FULL.error()
    key = tokens.new_token()
    await services(request).registry.decks.store.create(
        tokens.digest(key), game, names.tidy(body.name[:_NAME_LENGTH]), cards
    )
    return answer({"key": key}, 201)


def _word_cards(typed: list[str]) -> list[NewCard]:
    if len(typed) > lists.MAX_WORDS or any(len(word) > lists.MAX_LENGTH for word in typed):
        limit = f"a list has at most {lists.MAX_WORDS} entries of {lists.MAX_LENGTH} characters"
        raise refusals.malformed(limit).error()
    words = {word.casefold(): word for word in map(judge.tidy, reversed(typed)) if word}
    return [NewCard(OwnCard(word, "word")) for word in words.values()]


@routes.post("/api/tables/{code}/decks/files")
async def add_files(request: web.Request) -> web.StreamResponse:
    deck = await _picture_deck(request)
    name, room_left = request.query.get("name", "picture")[-500:], await _room_left(request)
    if room_left <= 0:
        raise errors.UPLOADS_FULL.error()
    limit = picture_limits.MAX_ZIP_BYTES if name.lower().endswith(".zip") else picture_limits.MAX_BYTES

    async def steps() -> AsyncIterator[Progress]:
        try:
            picture_limits.check_bytes(name, request.content_length or 0, limit)
            entries = await asyncio.to_thread(upload_entries, name, BytesIO(await read_bytes(request, limit)))
        except RefusedError as error:
            yield Progress(name, 1, 1, refusal_of(error))
            return
        async for step in add_pictures(services(request).registry.decks.store, deck, entries, room_left):
            yield step

    return await _stream(request, steps)


@routes.post("/api/tables/{code}/decks/sight")
async def add_sight(request: web.Request) -> web.StreamResponse:
    deck = await _picture_deck(request)
    return await _stream(request, lambda: look_at(services(request).registry.decks.store, deck))


async def _picture_deck(request: web.Request) -> OwnDeck:
    await _game_of_host(request)
    deck = await _keyed_deck(request)
    return or_raise(deck if deck.game == "mysterium" else refusals.WRONG_DECK)


async def _stream(request: web.Request, steps: Callable[[], AsyncIterator[Progress]]) -> web.StreamResponse:
    """Only a few at once, since a zip is held in memory. The answer starts when the body has been read."""
    server = services(request)
    if server.uploads >= limits.UPLOADS_AT_ONCE:
        raise errors.UPLOADS_BUSY.error()
    headers = {"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no", "Cache-Control": "no-store"}
    response = web.StreamResponse(headers=headers)
    server.uploads += 1
    try:
        async for step in steps():
            await response.prepare(request)
            await response.write(encode(step) + b"\n")
    except UnavailableError:
        await response.prepare(request)
        await response.write(encode(Progress("", 1, 1, refusals.STORE_UNAVAILABLE)) + b"\n")
    finally:
        server.uploads -= 1
    return response


@routes.get("/api/deck")
async def describe_deck(request: web.Request) -> web.Response:
    return answer((await summarise(await _keyed_deck(request))).summary)


@routes.delete("/api/deck")
async def remove_deck(request: web.Request) -> web.Response:
    deck, registry = await _keyed_deck(request), services(request).registry
    tables = (driver.table for driver in registry.drivers)
    if any(table.live and table.current.deck and table.current.deck.id == deck.id for table in tables):
        raise refusals.DECK_IN_USE.error()
    await registry.decks.store.remove(deck.id)
    return web.Response(status=204)
