"""Turning picture files into the cards of a stored pack, one at a time and off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path

from msgspec import Struct

from parlour.errors import Refusal, RefusedError
from parlour.games.registry import GAMES
from parlour.pictures import limits, own, sight
from parlour.pictures.entries import Entry, folder_entries
from parlour.pictures.errors import file_error
from parlour.pictures.folders import kind_of, unknown_folder
from parlour.server import uploads
from parlour.server.config import StartError
from parlour.server.packs import HOUSE, OwnPack, Packs
from parlour.server.registry import TableRegistry
from parlour.server.uploads import Uploads
from parlour.store.packs import Maker, NewCard, NotAdded, PackStore, Quota, StoredCard, StoredPack
from parlour.table import names, refusals

NO_ROOM = {NotAdded.SHARE_FULL: uploads.SHARE_FULL, NotAdded.STORE_FULL: uploads.FULL}
_looking = asyncio.Lock()


class Progress(Struct):
    name: str
    done: int
    total: int
    refusal: Refusal | None = None
    card: str | None = None
    """The card that the file has become."""
    folder: str | None = None
    """The file's folder, if it names no kind. The card is then a vision, and can be moved."""


Report = Callable[[str, Progress], None]


def _new_card(picture: own.Picture, card_id: str) -> NewCard:
    card = StoredCard(card_id, picture.kind, picture.description, picture.width, picture.height)
    return NewCard(card, picture.small, picture.large)


def _refusal(why: NotAdded, name: str) -> Refusal:
    if why is NotAdded.DUPLICATE:
        return file_error("duplicate_picture", name, "is in the deck already").refusal
    return limits.deck_is_full(name).refusal if why is NotAdded.PACK_FULL else NO_ROOM.get(why, refusals.NO_DECK)


async def add_pictures(
    store: PackStore, converting: Uploads, pack: str, entries: Sequence[Entry], quota: Quota
) -> AsyncIterator[Progress]:
    """Stores each picture as soon as it is converted, so that a cut loses none that came before."""
    why: NotAdded | None = None
    for done, entry in enumerate(entries, 1):
        step = Progress(entry.name, done, len(entries))
        try:
            if why in (None, NotAdded.DUPLICATE):  # Any other reason holds for the rest, which need no converting.
                picture = await converting.convert(entry)
                why = await store.add(pack, _new_card(picture, picture.id), quota)
            step.refusal = _refusal(why, entry.name) if why else None
            if why in (None, NotAdded.DUPLICATE):
                step.card, step.folder = picture.id, unknown_folder(entry.name)
        except RefusedError as error:
            step.refusal = error.refusal
        yield step


async def look_at(store: PackStore, pack: OwnPack) -> AsyncIterator[Progress]:
    """Keeps what the image model sees in each card. The first call downloads the model."""
    unseen = [card for card in pack.cards if card.sight is None]
    yield Progress("", 0, len(unseen))
    for done, card in enumerate(unseen, 1):
        if picture := await store.picture(pack.stored.id, card.id, "large", None):
            try:
                async with _looking:
                    (seen,) = await asyncio.to_thread(sight.embed, [picture])
            except RefusedError as error:
                yield Progress(card.description, done, len(unseen), error.refusal)
                return
            await store.set_sight(pack.stored.id, card.id, seen)
        yield Progress(card.description, done, len(unseen))


async def read_house_pack(packs: Packs, converting: Uploads, folder: Path, report: Report) -> None:
    """Makes the pack of `--pictures` the same as its folder. Raises `StartError` if the folder is of no use."""
    try:
        entries = folder_entries(folder)
    except RefusedError as error:
        raise StartError(error.message) from None
    game = next(name for name, rules in GAMES.items() if rules.pictured)
    await packs.store.create(StoredPack(HOUSE, game, names.tidy(folder.resolve().name)), Maker(), Quota())
    stored = {card.id: card for card in await packs.store.cards(HOUSE)}
    found: set[str] = set()
    for done, entry in enumerate(entries, 1):
        step = Progress(entry.name, done, len(entries))
        try:
            # Named by the file and not by the converted picture, so that only new files are converted.
            card = own.card_id(kind_of(entry.name) or "vision", entry.read())
            if card in found or len(found) == limits.MAX_PICTURES:
                raise _refusal(NotAdded.DUPLICATE if card in found else NotAdded.PACK_FULL, entry.name).error()
            if card not in stored:
                await packs.store.add(HOUSE, _new_card(await converting.convert(entry), card), Quota())
            elif stored[card].description != (description := own.description_of(entry.name)):
                await packs.store.describe(HOUSE, card, description)
            found.add(card)
        except RefusedError as error:
            step.refusal = error.refusal
        report("Reading pictures", step)
    for name in sorted(set(filter(None, (unknown_folder(entry.name) for entry in entries)))):
        reason = "holds visions. For another kind, call it characters, locations or objects"
        report("", Progress(name, 0, 0, file_error("unknown_folder", f"The folder {name}", reason).refusal))
    if not found:
        raise StartError(f"{folder} holds no picture that can be used.")
    await packs.store.retire(HOUSE, sorted(stored.keys() - found))
    await packs.store.remove_earlier(HOUSE)
    await packs.purge()
    await _offer_house_pack(packs)


async def _offer_house_pack(packs: Packs) -> None:
    if pack := await packs.load(HOUSE):
        packs.house[pack.stored.game] = pack.given


async def show_house_pack(registry: TableRegistry, report: Report) -> None:
    """It takes minutes, so the server is open meanwhile, and its tables are told when the bots have seen it all."""
    if sight.available() and (pack := await registry.packs.load(HOUSE)):
        async for step in look_at(registry.packs.store, pack):
            report("Showing the pictures to the bots", step)
        await _offer_house_pack(registry.packs)
        await registry.renew_pack(HOUSE)
