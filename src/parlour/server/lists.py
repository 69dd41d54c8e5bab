"""Reads a word list for the lobby's preview, as `parlour words check` does. Nothing is stored."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from aiohttp import web

from parlour.server import workbooks
from parlour.server.context import owned_table, read_bytes
from parlour.server.errors import answer
from parlour.server.packs import share_known
from parlour.words import lists
from parlour.words.language import get_language, language_codes

routes = web.RouteTableDef()
# One list at a time, so that many workbooks at once take no more memory than one.
_READER = ThreadPoolExecutor(1, "lists")


@routes.post("/api/tables/{code}/words")
async def read_words(request: web.Request) -> web.Response:
    await owned_table(request)
    data = await read_bytes(request, 2 * lists.MAX_BYTES)
    column, language = request.query.get("column"), request.query.get("language")
    return answer(await asyncio.get_running_loop().run_in_executor(_READER, _preview, data, column, language))


def _preview(data: bytes, column: str | None, language: str | None) -> dict[str, Any]:
    text = workbooks.text_of(data)
    word_list = lists.read_list(text, column)
    language = language if language and language in language_codes() else word_list.language
    return {
        **{field: getattr(word_list, field) for field in ("words", "dropped", "changed", "columns", "column")},
        "language": language,
        "languages": {code: get_language(code).name for code in language_codes()},
        "readable": share_known(list(word_list.words), language),
        "text": text if workbooks.is_workbook(data) else None,
    }
