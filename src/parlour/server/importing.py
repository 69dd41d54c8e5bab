"""Turning picture files into a stored deck, one at a time and off the event loop."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from parlour.errors import RefusedError
from parlour.games.game import Refusal
from parlour.pictures import limits, own, sight
from parlour.pictures.entries import Entry, folder_entries
from parlour.server import errors
from parlour.server.config import StartError
from parlour.server.packs import summarise
from parlour.server.registry import TableRegistry
from parlour.store.decks import DeckStore, NewCard, OwnCard, OwnDeck
from parlour.table import names
from parlour.table.state import GivenDeck


class Progress(Struct):
    name: str
    done: int
    total: int
    refusal: Refusal | None = None


def refusal_of(error: RefusedError) -> Refusal:
    return Refusal(error.code, error.message, error.refusal.args)


def _prepare(entry: Entry) -> NewCard:
    picture = own.prepare(entry.name, entry.read())
    card = OwnCard(picture.id, picture.kind, picture.description, picture.width, picture.height)
    return NewCard(card, picture.small, picture.large)


async def add_pictures(
    store: DeckStore, deck: OwnDeck, entries: Sequence[Entry], room_left: float
) -> AsyncIterator[Progress]:
    held = len(deck.cards)
    for done, entry in enumerate(entries, 1):
        refusal = None
        try:
            if held >= limits.MAX_PICTURES:
                raise limits.deck_is_full(entry.name)
            if room_left <= 0:
                refusal = errors.UPLOADS_FULL
            elif await store.add(deck.id, card := await asyncio.to_thread(_prepare, entry)):
                held += 1
                room_left -= len(card.small) + len(card.large)
        except RefusedError as error:
            refusal = refusal_of(error)
        yield Progress(entry.name, done, len(entries), refusal)


async def look_at(store: DeckStore, deck: OwnDeck) -> AsyncIterator[Progress]:
    """Keeps what the image model sees in each card. The first call downloads the model."""
    unseen = [card for card in deck.cards if card.sight is None]
    yield Progress("", 0, len(unseen))
    for done, card in enumerate(unseen, 1):
        if picture := await store.picture(deck.id, card.id, "large"):
            try:
                (seen,) = await asyncio.to_thread(sight.embed, [picture])
            except RefusedError as error:
                yield Progress(card.description, done, len(unseen), refusal_of(error))
                return
            await store.set_sight(deck.id, card.id, seen)
        yield Progress(card.description, done, len(unseen))


async def house_deck(store: DeckStore, folder: Path, report: Callable[[str, Progress], None]) -> GivenDeck:
    """The deck of `--pictures`. It is named by its content, so that an unchanged folder is converted only once."""
    try:
        entries = folder_entries(folder)
    except RefusedError as error:
        raise StartError(error.message) from None
    deck_id, name = await asyncio.to_thread(_fingerprint, entries), names.tidy(folder.resolve().name)
    deck = await store.load(deck_id)
    if deck is None:
        draft = OwnDeck(f"{deck_id}-draft", "mysterium", name, ())
        await store.create(draft.id, draft.game, draft.name)
        async for step in add_pictures(store, draft, entries, float("inf")):
            report("Reading pictures", step)
        await store.rename(draft.id, deck_id)
        deck = await store.load(deck_id)
    if deck is None or not deck.cards:
        raise StartError(f"{folder} holds no picture that can be used.")
    return await summarise(deck)


async def show_house_deck(registry: TableRegistry, report: Callable[[str, Progress], None]) -> None:
    """It takes minutes, so the server is open meanwhile, and its tables are told when the bots have seen it all."""
    given, store = registry.decks.house["mysterium"], registry.decks.store
    if sight.available() and given.summary.readable < 1 and (deck := await store.load(given.id)):
        async for step in look_at(store, deck):
            report("Showing the pictures to the bots", step)
        registry.decks.house["mysterium"] = await summarise(await store.load(given.id) or deck)
        for driver in registry.drivers:
            await registry.renew_house_decks(driver)


def _fingerprint(entries: Sequence[Entry]) -> str:
    content = hashlib.sha256()
    for entry in entries:
        content.update(ascii(entry.name).encode())
        with suppress(RefusedError):
            content.update(entry.read())
    return f"house-{content.hexdigest()[:24]}"
