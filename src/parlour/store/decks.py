"""People's own decks in the store. A word is a card without a picture."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from parlour.store.store import Sql, Store


class OwnCard(NamedTuple):
    id: str
    kind: str
    description: str = ""
    width: int = 0
    height: int = 0
    sight: bytes | None = None


class NewCard(NamedTuple):
    card: OwnCard
    small: bytes = b""
    large: bytes = b""


class OwnDeck(NamedTuple):
    id: str
    game: str
    name: str
    cards: tuple[OwnCard, ...]


class DeckStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def create(self, deck: str, game: str, name: str, cards: Sequence[NewCard] = ()) -> None:
        def work(sql: Sql) -> None:
            sql("INSERT INTO decks VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", (deck, game, name, self._store.uptime))
            _insert(sql, deck, cards)

        await self._store.write(work)

    async def add(self, deck: str, card: NewCard) -> bool:
        """False if the deck has that card already, or has been removed."""
        exists = "SELECT 1 FROM decks WHERE id = ?"
        return await self._store.write(lambda sql: bool(sql(exists, (deck,)).fetchone() and _insert(sql, deck, [card])))

    async def load(self, deck: str) -> OwnDeck | None:
        def work(sql: Sql) -> OwnDeck | None:
            row = sql("SELECT game, name FROM decks WHERE id = ?", (deck,)).fetchone()
            if row is None:
                return None
            cards = sql("SELECT id, kind, description, width, height, sight FROM cards WHERE deck = ?", (deck,))
            return OwnDeck(deck, row[0], row[1], tuple(sorted(OwnCard(*card) for card in cards.fetchall())))

        return await self._store.read(work)

    async def picture(self, deck: str, card: str, size: Literal["small", "large"]) -> bytes | None:
        statement = f"SELECT {size} FROM cards WHERE deck = ? AND id = ?"
        row = await self._store.read(lambda sql: sql(statement, (deck, card)).fetchone())
        return row[0] if row else None

    async def set_sight(self, deck: str, card: str, sight: bytes) -> None:
        statement = "UPDATE cards SET sight = ? WHERE deck = ? AND id = ?"
        await self._store.write(lambda sql: sql(statement, (sight, deck, card)).rowcount)

    async def touch(self, decks: Iterable[str]) -> None:
        """A deck lasts as long as a table that uses it."""
        statement, ids = "UPDATE decks SET touched = ? WHERE id = ?", sorted(decks)
        await self._store.write(lambda sql: [sql(statement, (self._store.uptime, deck)).rowcount for deck in ids])

    async def rename(self, deck: str, new_id: str) -> None:
        def work(sql: Sql) -> None:
            if sql("UPDATE decks SET id = ? WHERE id = ?", (new_id, deck)).rowcount:
                sql("UPDATE cards SET deck = ? WHERE deck = ?", (new_id, deck))

        await self._store.write(work)

    async def remove(self, deck: str) -> None:
        def work(sql: Sql) -> None:
            sql("DELETE FROM decks WHERE id = ?", (deck,))
            sql("DELETE FROM cards WHERE deck = ?", (deck,))

        await self._store.write(work)

    async def expire(self, before: float) -> None:
        statement = "SELECT id FROM decks WHERE touched < ?"
        for (deck,) in await self._store.read(lambda sql: sql(statement, (before,)).fetchall()):
            await self.remove(deck)

    async def size(self) -> int:
        """Bytes in all decks."""
        return await self._store.read(lambda sql: int(sql("SELECT coalesce(sum(bytes), 0) FROM cards").fetchone()[0]))


def _insert(sql: Sql, deck: str, cards: Sequence[NewCard]) -> int:
    added = 0
    for card, small, large in cards:
        size = len(small) + len(large) + 200  # A word's row takes room too.
        values = (deck, card.id, card.kind, card.description, card.width, card.height, size, card.sight, small, large)
        added += sql("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", values).rowcount
    return added
