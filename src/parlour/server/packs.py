"""People's own decks, as tables use them."""

import asyncio
import hashlib
from collections import Counter
from collections.abc import Mapping

from parlour.games.game import Cards, Refusal
from parlour.store.decks import DeckStore, OwnDeck
from parlour.store.store import Store
from parlour.table import refusals, tokens
from parlour.table.messages import DeckSummary
from parlour.table.state import GivenDeck

HOUSE_KEY = "house"
"""Names the deck that the server was started with."""
_SIGHTS_KEPT = 8


class Decks:
    """A deck's id is the digest of its key, so only whoever made it can give it to a table."""

    def __init__(self, store: Store) -> None:
        self.store = DeckStore(store)
        self.house: dict[str, GivenDeck] = {}
        self._sights: dict[str, Mapping[str, bytes]] = {}

    async def open(self, key: str) -> OwnDeck | None:
        return await self.store.load(tokens.digest(key))

    async def to_give(self, key: str, game: str) -> GivenDeck | Refusal:
        if key == HOUSE_KEY:
            return self.house.get(game, refusals.NO_DECK)
        deck = await self.open(key)
        if deck is None:
            return refusals.NO_DECK
        if deck.game != game:
            return refusals.WRONG_DECK
        await self.store.touch([deck.id])
        return await summarise(deck)

    async def cards(self, given: GivenDeck | None) -> Cards | Refusal:
        if given is None:
            return {}
        deck = await self.store.load(given.id)
        if deck is None:
            return refusals.NO_DECK
        kinds = {card.kind for card in deck.cards}
        return {kind: tuple(card.id for card in deck.cards if card.kind == kind) for kind in sorted(kinds)}

    async def sight(self, given: GivenDeck | None) -> Mapping[str, bytes] | None:
        if given is None or "word" in given.summary.counts:
            return None
        if given.summary.id not in self._sights:
            deck = await self.store.load(given.id)
            if len(self._sights) >= _SIGHTS_KEPT:
                del self._sights[next(iter(self._sights))]
            self._sights[given.summary.id] = {c.id: c.sight for c in deck.cards if c.sight} if deck else {}
        return self._sights[given.summary.id]


async def summarise(deck: OwnDeck) -> GivenDeck:
    words = [card.id for card in deck.cards if card.kind == "word"]
    seen = sum(card.sight is not None for card in deck.cards)
    readable = await asyncio.to_thread(share_known, words) if words else seen / max(1, len(deck.cards))
    content = hashlib.sha256(repr((deck.id, seen, [card.id for card in deck.cards])).encode()).hexdigest()[:12]
    counts = dict(Counter(card.kind for card in deck.cards))
    return GivenDeck(deck.id, DeckSummary(content, deck.name, counts, round(readable, 3)))


def share_known(words: list[str]) -> float:
    from parlour.words.associations import known_share  # It brings NumPy, which most starts don't need.

    return known_share(words)
