"""Refusals as HTTP answers."""

import msgspec
from aiohttp import web

from parlour.games.game import Refusal

TOO_FAST = Refusal("too_fast", "That is too much at once. Wait a moment and try again.")
TOO_MANY_CONNECTIONS = Refusal("too_many_connections", "Too many connections come from your address.")
WRONG_ORIGIN = Refusal(
    "wrong_origin", "That page is not this server's. Behind a proxy, pass on the Host header or set --public-url."
)
WRONG_PASSWORD = Refusal("wrong_password", "This server needs its password for a new table.")
NO_TABLES_FROM_AFAR = Refusal("no_tables_from_afar", "Only whoever runs this server opens tables. Ask them for a link.")
NOT_OPERATOR = Refusal("not_operator", "That needs the private link, which the server prints when it starts.")
NOT_FOUND = Refusal("not_found", "There is nothing here.")
WRONG_METHOD = Refusal("not_found", "This address takes another HTTP method.")
NO_UPGRADE = Refusal("no_upgrade", "This address takes only WebSockets. A proxy must pass on the Upgrade header.")

_STATUS = {
    "bad_token": 401,
    **dict.fromkeys(("no_tables_from_afar", "not_operator", "owners_seat", "other_side"), 403),
    **dict.fromkeys(("wrong_origin", "wrong_password", "not_host", "kicked", "left", "bad_key", "locked"), 403),
    **dict.fromkeys(("no_table", "no_deck", "not_found"), 404),
    **dict.fromkeys(("table_full", "not_over", "already_asked", "not_away"), 409),
    "damaged": 410,
    **dict.fromkeys(("too_large", "too_big", "picture_too_large", "uploads_full", "uploads_full_for_you"), 413),
    **dict.fromkeys(("too_fast", "too_many_connections", "uploads_busy"), 429),
    "broken": 500,
    **dict.fromkeys(("store_unavailable", "server_full"), 503),
}


def too_large(limit: int) -> Refusal:
    return Refusal("too_large", f"That is larger than the limit of {limit} bytes.", {"most": limit})


def answer(body: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json", headers=headers)


def refuse(refusal: Refusal) -> web.Response:
    return answer(refusal, _STATUS.get(refusal.code, 400))
