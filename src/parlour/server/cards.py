"""A table's packs and pictures, on their way out."""

from typing import Literal

from aiohttp import web

from parlour.pictures import deck as built_in_deck
from parlour.server import errors
from parlour.server.access import is_operator
from parlour.server.context import bearer, or_raise, services, visit
from parlour.server.errors import answer
from parlour.server.packs import HOUSE, deal_of
from parlour.server.pages import FOR_EVER, serve_file
from parlour.table import access
from parlour.table.listings import Card, ListedPack, built_in_cards, built_in_packs
from parlour.table.state import Table

routes = web.RouteTableDef()

_PACKS_GIVEN_BACK = 30


async def _table_and_viewer(request: web.Request) -> tuple[Table, int]:
    async with visit(request) as driver:
        return driver.table, or_raise(access.holder(driver.table, bearer(request)))


@routes.get("/api/tables/{code}/packs")
async def list_packs(request: web.Request) -> web.Response:
    """The game's built-in packs, that of `--pictures`, and for whoever runs the server the stored ones."""
    table, _ = await _table_and_viewer(request)
    packs = services(request).registry.packs
    listed = built_in_packs(table)
    keys = [HOUSE] if table.game in packs.house else []
    if is_operator(request):
        stored = await packs.store.latest(table.game, _PACKS_GIVEN_BACK)
        keys += [pack.id for pack in stored if not pack.id.startswith(HOUSE)]
    for key in keys:
        if (own := await packs.load(key)) and own.cards:
            summary = own.given.summary
            listed.append(ListedPack(summary.pack, summary.name, summary.counts, key, summary.language))
    return answer(listed)


@routes.get("/api/tables/{code}/cards")
async def list_cards(request: web.Request) -> web.Response:
    table, viewer = await _table_and_viewer(request)
    cards, key = {}, access.key_for(table, viewer)
    for own in await services(request).registry.packs.pictures(table):
        small, large = (f"api/tables/{table.code}/cards/{own.id}/{size}/{key}" for size in ("small", "large"))
        cards[own.id] = Card(own.kind, own.description, small, large, own.width, own.height, built_in=False)
    response = answer(cards | built_in_cards(replaced={card.kind for card in cards.values()}))
    response.enable_compression()
    return response


@routes.get("/api/tables/{code}/cards/{card:[0-9a-f]+}/{size:small|large}/{key}")
async def own_picture(request: web.Request) -> web.Response:
    """An `<img>` sends no header, so the address holds its viewer's key."""
    async with visit(request) as driver:
        table = driver.table
    size: Literal["small", "large"] = "small" if request.match_info["size"] == "small" else "large"
    store, given = services(request).registry.packs.store, table.current.deck
    allowed = access.key_works(table, request.match_info["key"])
    picture = given and allowed and await store.picture(given.id, request.match_info["card"], size, deal_of(table))
    if not picture:
        raise errors.NOT_FOUND.error()
    return web.Response(body=picture, content_type="image/webp", headers={"Cache-Control": f"private, {FOR_EVER}"})


@routes.get(r"/pictures/{name:[\w-]+\.webp}")
async def built_in_picture(request: web.Request) -> web.StreamResponse:
    return serve_file(built_in_deck.FOLDER / request.match_info["name"], f"public, {FOR_EVER}")
