"""A table's pictures, on their way out."""

from typing import Literal

from aiohttp import web
from msgspec import Struct

from parlour.pictures import deck as built_in_deck
from parlour.server import errors
from parlour.server.context import bearer, or_raise, services, visit
from parlour.server.errors import answer
from parlour.server.pages import FOR_EVER, serve_file
from parlour.table import access

routes = web.RouteTableDef()


class Card(Struct):
    kind: str
    description: str
    small: str
    large: str
    width: int
    height: int


@routes.get("/api/tables/{code}/cards")
async def list_cards(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        table = driver.table
    or_raise(access.holder(table, bearer(request)))
    given = table.current.deck
    deck = await services(request).registry.decks.store.load(given.id) if given else None
    cards = {}
    for own in deck.cards if deck else ():
        if own.kind in built_in_deck.KINDS:
            url = f"api/tables/{table.code}/cards/{own.id}"
            cards[own.id] = Card(own.kind, own.description, f"{url}/small", f"{url}/large", own.width, own.height)
    replaced = {card.kind for card in cards.values()}
    for card in built_in_deck.built_in().values():
        if card.kind not in replaced:
            small, large = f"pictures/{card.small}", f"pictures/{card.large}"
            cards[card.id] = Card(card.kind, card.description, small, large, card.width, card.height)
    response = answer(cards)
    response.enable_compression()
    return response


@routes.get("/api/tables/{code}/cards/{card:[0-9a-f]+}/{size:small|large}")
async def own_picture(request: web.Request) -> web.Response:
    async with visit(request) as driver:
        given = driver.table.current.deck
    size: Literal["small", "large"] = "small" if request.match_info["size"] == "small" else "large"
    picture = (
        await services(request).registry.decks.store.picture(given.id, request.match_info["card"], size)
        if given
        else None
    )
    if not picture:
        raise errors.NOT_FOUND.error()
    return web.Response(body=picture, content_type="image/webp", headers={"Cache-Control": f"private, {FOR_EVER}"})


@routes.get(r"/pictures/{name:[\w-]+\.webp}")
async def built_in_picture(request: web.Request) -> web.StreamResponse:
    return serve_file(built_in_deck.FOLDER / request.match_info["name"], f"public, {FOR_EVER}")
