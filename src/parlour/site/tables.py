"""This browser's tables, behind the server's own addresses and messages: as many of them as one person needs."""

import json
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from parlour import __version__
from parlour.errors import Refusal, RefusedError
from parlour.site.browser import Browser, Downloads
from parlour.site.driver import Driver, load, save
from parlour.table import events, listings, refusals, seating, settings, tokens
from parlour.table.live import Connection
from parlour.table.messages import Bye, ClientMessage, Refused, encode
from parlour.table.record import record
from parlour.words.language import offered_languages

_NOT_FOUND = Refusal("not_found", "There is nothing here.")


def describe_site() -> dict[str, Any]:
    """The answer to `api/server`. The builder puts it in the page, which so need not wait for Python."""
    return {
        "version": __version__,
        "addresses": [],
        "languages": {language.code: language.name for language in offered_languages()},
        **dict.fromkeys(("guests", "uploads", "password", "operator", "shared", "keeps_games", "sight"), False),
        **dict.fromkeys(("sharing", "pictures")),
    }


class Tables:
    def __init__(self, browser: Browser, absent_files: str = "{}") -> None:
        """`absent_files` is JSON: for each language, the paths that `browser.download` will fill."""
        self._browser = browser
        self._downloads = Downloads(browser, json.loads(absent_files))
        self._drivers: dict[str, Driver] = {}

    async def request(self, method: str, path: str, body: str) -> str:
        """JSON with either the `answer` or the `refusal`."""
        try:
            result = await self._route(method, path.split("/"), json.loads(body or "{}"))
        except RefusedError as error:
            result = error.refusal
        return encode({"refusal" if isinstance(result, Refusal) else "answer": result}).decode()

    async def receive(self, code: str, connection: Connection, text: str) -> None:
        """A message from a page's socket. Each must be awaited before that socket's next."""
        try:
            message = msgspec.json.decode(text, type=ClientMessage)
            await (self._drivers.get(code) or await self._open(code)).receive(connection, message)
        except (msgspec.DecodeError, UnicodeError) as error:
            why = refusals.malformed(error)
            self._browser.send(connection, encode(Refused(json.loads(text).get("id"), why.code, why.message)).decode())
        except RefusedError as error:
            if error.refusal in (refusals.NO_TABLE, refusals.DAMAGED):
                self._browser.send(connection, encode(Bye(error.code, error.message)).decode())  # type: ignore[arg-type]
            self._browser.close(connection)

    async def disconnect(self, code: str, connection: Connection) -> None:
        if driver := self._drivers.get(code):
            await driver.handle(events.Closed(connection))

    async def moved(self, code: str) -> None:
        """Another tab has changed this table."""
        if (driver := self._drivers.get(code)) and driver.live.viewers:
            with suppress(RefusedError):
                await driver.catch_up()

    async def _open(self, code: str) -> Driver:
        stored = await load(self._browser, code)
        assert stored is not None
        driver = self._drivers.setdefault(code, Driver(*stored, self._browser, self._downloads))
        await driver.catch_up()
        return driver

    async def _route(self, method: str, path: list[str], body: dict[str, Any]) -> object:
        match method, path:
            case "POST", ["api", "tables"]:
                return await self._create(body["game"], body.get("options") or {})
            case "POST", ["api", "tables", code, "seats"]:
                return await self._sit(await self._open(code), body["name"], body.get("previous"))
            case "GET", ["api", "tables", code]:
                live = (await self._open(code)).live
                return listings.describe(live.table, live.present)
            case "GET", ["api", "tables", code, "packs"]:
                return listings.built_in_packs((await self._open(code)).live.table)
            case "GET", ["api", "tables", code, "record"]:
                return record((await self._open(code)).live.table)
            case "GET", ["api", "tables", _, "cards"]:
                # Offline, the service worker answers for a large picture that it lacks with the one named in the query.
                cards = listings.built_in_cards().items()
                return {key: replace(card, large=f"{card.large}?or={card.small}") for key, card in cards}
        return _NOT_FOUND

    async def _create(self, game: str, options: dict[str, Any]) -> object:
        table = await self._downloads.run(lambda: settings.new_table("", game, options, {}))
        if isinstance(table, Refusal):
            return table
        while not await save(self._browser, replace(table, code=(code := tokens.new_code(0))), 0):
            pass
        return {"code": code}

    async def _sit(self, driver: Driver, name: str, previous: str | None) -> object:
        token = tokens.new_token()
        digest, before = tokens.digest(token), tokens.digest(previous) if previous else None
        sit = events.Change(lambda table: seating.sit(table, name, digest, program=False, previous=before), "sit")
        return (await driver.handle(sit)).refusal or {"token": token}
