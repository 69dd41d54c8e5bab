"""Stored packs, as tables use them: an upload, a word list and the folder of `--pictures` are all the same here."""

import asyncio
import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from parlour.games.game import Cards, Refusal
from parlour.games.registry import GAMES
from parlour.store.packs import Deal, PackStore, StoredCard, StoredPack
from parlour.store.store import Store
from parlour.table import events, refusals, snapshot, tokens
from parlour.table.messages import DeckSummary
from parlour.table.state import GivenDeck, Table
from parlour.words.language import detect_language

K = TypeVar("K")
V = TypeVar("V")

HOUSE = "house"
"""The key and the id of the pack of `--pictures`. Format 1 had one for each state of the folder, `house-…`."""
_CACHED = 16


class OwnPack(NamedTuple):
    stored: StoredPack
    cards: Sequence[StoredCard]
    given: GivenDeck


class Packs:
    """A pack's id is the digest of its key and stays on the server, so only its maker can give it to a table."""

    def __init__(self, store: Store) -> None:
        self.store = PackStore(store)
        self.house: dict[str, GivenDeck] = {}
        """By game. New tables start with it."""
        self._tables = store
        self._loaded: dict[str, OwnPack] = {}
        self._sights: dict[tuple[Deal, str], Mapping[str, bytes]] = {}

    async def load(self, pack_id: str) -> OwnPack | None:
        stored = await self.store.find(HOUSE if self.house and pack_id.startswith(f"{HOUSE}-") else pack_id)
        if stored is None:
            return None
        pack = self._loaded.get(stored.id)
        if pack is None or pack.stored != stored:
            cards = await self.store.cards(stored.id)
            pack = OwnPack(stored, cards, await asyncio.to_thread(_summarise, stored, cards))
        return _keep(self._loaded, stored.id, pack)

    async def open(self, key: str) -> OwnPack | None:
        """The pack that this key may change. Whoever runs the server is given ids, which serve as keys too."""
        by_id = key.isascii() and key.isalnum() and key != HOUSE
        return await self.load(tokens.digest(key)) or (await self.load(key) if by_id else None)

    async def to_give(self, key: str, game: str) -> GivenDeck | Refusal:
        pack = await (self.load(HOUSE) if key == HOUSE and self.house else self.open(key))
        if pack is None:
            return refusals.NO_DECK
        if pack.stored.game != game:
            return refusals.WRONG_DECK
        await self.store.touch([pack.stored.id])
        return pack.given

    async def deal(self, table: Table) -> events.Deal | Refusal:
        """The table's pack as it is now, and its cards, which the next game keeps whatever happens to the pack."""
        if table.current.deck is None:
            return events.Deal({}, tokens.new_seed())
        pack = await self.load(table.current.deck.id)
        if pack is None:
            return refusals.NO_DECK
        cards = pack.cards
        if table.rules.pictured:  # A word needs no keeping, as the game's state holds all of it.
            cards = await self.store.deal(pack.stored.id, Deal(table.code, table.matches + 1))
        return events.Deal(by_kind(cards), tokens.new_seed(), pack.given)

    async def pictures(self, table: Table) -> Sequence[StoredCard]:
        """The own pictures that the table's game was dealt, or in the lobby those that the next one would be."""
        if table.current.deck is None or not table.rules.pictured:
            return ()
        if deal := deal_of(table):
            return await self.store.dealt(deal)
        pack = await self.load(table.current.deck.id)
        return pack.cards if pack else ()

    async def sight(self, table: Table) -> Mapping[str, bytes] | None:
        """What the image model saw in the own pictures of the table's game."""
        if table.current.deck is None or not table.rules.pictured:
            return None
        key = Deal(table.code, table.matches), table.current.deck.summary.id
        sight = self._sights.get(key)
        if sight is None:
            sight = {card.id: card.sight for card in await self.pictures(table) if card.sight}
        return _keep(self._sights, key, sight)

    async def purge(self) -> None:
        """Deletes the cards that have left their packs, unless a table is still playing or showing a game of them."""
        for deal in await self.store.deals_of_unwanted_cards():
            stored = await self._tables.load(deal.code)
            with suppress(snapshot.UnreadableError):
                table = snapshot.decode(stored.snapshot) if stored else None
                # A deal that is ahead of its table is about to be committed.
                if table is None or (deal.number <= table.matches and deal != deal_of(table)):
                    await self.store.forget(deal)
        await self.store.purge()


def deal_of(table: Table) -> Deal | None:
    return Deal(table.code, table.matches) if table.match else None


def by_kind(cards: Sequence[StoredCard]) -> Cards:
    kinds = sorted({card.kind for card in cards})
    return {kind: tuple(card.id for card in cards if card.kind == kind) for kind in kinds}


def _keep(cache: dict[K, V], key: K, value: V) -> V:
    cache.pop(key, None)
    cache[key] = value
    if len(cache) > _CACHED:
        del cache[next(iter(cache))]
    return value


def _summarise(pack: StoredPack, cards: Sequence[StoredCard]) -> GivenDeck:
    ids, seen, language = [card.id for card in cards], sum(card.sight is not None for card in cards), None
    if GAMES[pack.game].pictured:
        readable = seen / max(1, len(cards))
    else:
        language = pack.language or detect_language(ids)
        readable = share_known(ids, language)
    summary = DeckSummary(
        id=hashlib.sha256(repr((pack.id, seen, ids)).encode()).hexdigest()[:12],
        name=pack.name,
        counts=dict(Counter(card.kind for card in cards)),
        readable=round(readable, 3),
        pack=tokens.digest(pack.id)[:12],
        language=language,
    )
    return GivenDeck(pack.id, summary)


def share_known(words: list[str], language: str) -> float:
    from parlour.words.associations import known_share  # It brings NumPy, which most starts don't need.

    return known_share(words, language=language)
