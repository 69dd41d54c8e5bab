"""People's own packs in the store, which calls them decks. A word is a card without a picture.

A card that leaves its pack is only retired, and is deleted once no game that was dealt it is left.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from parlour.store.schema import Sql
from parlour.store.store import Store

T = TypeVar("T")

_ROW_BYTES = 200
# Moves share the store's one writer, so a long job is done in short transactions.
_BATCH_ROWS = 500
_BATCH_BYTES = 2_000_000

_CARD = "cards.id, kind, description, width, height, sight"
_PACK = "id, game, name, language, revision"
_RETIRED = "EXISTS (SELECT 1 FROM retired WHERE retired.deck = cards.deck AND card = cards.id)"
_DEALT = "EXISTS (SELECT 1 FROM dealt WHERE dealt.deck = cards.deck AND card = cards.id)"
_UNWANTED = f"({_RETIRED} OR cards.deck IN (SELECT id FROM decks WHERE removed = 1))"


class StoredCard(NamedTuple):
    id: str
    kind: str
    description: str = ""
    width: int = 0
    height: int = 0
    sight: bytes | None = None


class NewCard(NamedTuple):
    card: StoredCard
    small: bytes = b""
    large: bytes = b""

    @property
    def size(self) -> int:
        return len(self.small) + len(self.large) + _ROW_BYTES


class StoredPack(NamedTuple):
    id: str
    game: str
    name: str
    language: str | None = None
    revision: int = 0
    """Rises with every change."""


class Maker(NamedTuple):
    """Whose shares of the store a pack counts against."""

    code: str = ""
    address: str = ""


class Quota(NamedTuple):
    """The bytes of all packs, of those made at one table and of those from one address; and the cards of one pack."""

    everyone: float = float("inf")
    table: float = float("inf")
    address: float = float("inf")
    cards: float = float("inf")


class Deal(NamedTuple):
    """One game at a table."""

    code: str
    number: int


class NotAdded(Enum):
    NO_PACK = auto()
    DUPLICATE = auto()
    PACK_FULL = auto()
    SHARE_FULL = auto()
    STORE_FULL = auto()


class PackStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def _write(self, work: Callable[[Sql], T]) -> T:
        """One at a time across all nodes, so that a limit which was checked still holds."""

        def in_turn(sql: Sql) -> T:
            sql("UPDATE server SET uptime = uptime")  # Its one row serves as the lock.
            return work(sql)

        return await self._store.write(in_turn)

    async def create(
        self, pack: StoredPack, maker: Maker, quota: Quota, cards: Sequence[NewCard] = ()
    ) -> NotAdded | None:
        """Stores a pack with its first cards. One that exists takes the new name, and keeps its cards."""
        size = sum(card.size for card in cards)

        def work(sql: Sql) -> NotAdded | None:
            if full := _lacks_room(sql, maker, quota, size + _ROW_BYTES):
                return full
            sql(
                "INSERT INTO decks (id, game, name, language, touched, code, address, bytes) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
                "SET name = excluded.name, touched = excluded.touched, removed = 0, revision = decks.revision + 1",
                (pack.id, pack.game, pack.name, pack.language, self._store.uptime, *maker, size + _ROW_BYTES),
            )
            return None

        if full := await self._write(work):
            return full
        for batch in _batches(cards, lambda card: card.size):
            await self._write(partial(_insert, pack=pack.id, cards=batch))
        return None

    async def add(self, pack: str, new: NewCard, quota: Quota) -> NotAdded | None:
        return await self._write(lambda sql: _add(sql, pack, new, quota))

    async def move(self, pack: str, card: str, kind: str, new_id: Callable[[str, bytes], str]) -> None:
        """Puts a picture among another kind. It becomes a new card, so that a game in play keeps the old one."""

        def work(sql: Sql) -> None:
            found = f"SELECT {_CARD}, small, large FROM cards WHERE deck = ? AND id = ? AND NOT {_RETIRED}"
            row = sql(found, (pack, card)).fetchone()
            if row and (old := StoredCard(*row[:-2])).kind != kind:
                _add(sql, pack, NewCard(old._replace(id=new_id(kind, row[-1]), kind=kind), *row[-2:]), Quota())
                _retire(sql, pack, [card])

        await self._write(work)

    async def retire(self, pack: str, cards: Sequence[str]) -> None:
        await self._write(lambda sql: _retire(sql, pack, cards))

    async def describe(self, pack: str, card: str, description: str) -> None:
        await self._change_card(pack, card, "description", description)

    async def set_sight(self, pack: str, card: str, sight: bytes) -> None:
        await self._change_card(pack, card, "sight", sight)

    async def _change_card(self, pack: str, card: str, column: str, value: object) -> None:
        def work(sql: Sql) -> None:
            sql(f"UPDATE cards SET {column} = ? WHERE deck = ? AND id = ?", (value, pack, card))
            _changed(sql, pack)

        await self._write(work)

    async def find(self, pack: str) -> StoredPack | None:
        statement = f"SELECT {_PACK} FROM decks WHERE id = ? AND removed = 0"
        row = await self._store.read(lambda sql: sql(statement, (pack,)).fetchone())
        return StoredPack(*row) if row else None

    async def latest(self, game: str, most: int) -> list[StoredPack]:
        """A game's packs, the last used first."""
        statement = f"SELECT {_PACK} FROM decks WHERE game = ? AND removed = 0 ORDER BY touched DESC LIMIT ?"
        return [StoredPack(*row) for row in await self._store.read(lambda sql: sql(statement, (game, most)).fetchall())]

    async def cards(self, pack: str) -> list[StoredCard]:
        return await self._store.read(lambda sql: _cards(sql, pack))

    async def picture(self, pack: str, card: str, size: Literal["small", "large"], deal: Deal | None) -> bytes | None:
        """A picture of the pack as it is now, or as it was at `deal`."""
        wanted = "id IN (SELECT card FROM dealt WHERE code = ? AND number = ?)" if deal else f"NOT {_UNWANTED}"
        statement = f"SELECT {size} FROM cards WHERE deck = ? AND id = ? AND {wanted}"
        row = await self._store.read(lambda sql: sql(statement, (pack, card, *(deal or ()))).fetchone())
        return row[0] if row else None

    async def deal(self, pack: str, deal: Deal) -> list[StoredCard]:
        """The pack's cards, which are kept for that game from now on."""

        def work(sql: Sql) -> list[StoredCard]:
            # The game before stays on the screens until this one has been committed.
            sql("DELETE FROM dealt WHERE code = ? AND number <> ? - 1", deal)
            sql(f"INSERT INTO dealt SELECT ?, ?, deck, id FROM cards WHERE deck = ? AND NOT {_UNWANTED}", (*deal, pack))
            return _dealt(sql, deal)

        return await self._write(work)

    async def dealt(self, deal: Deal) -> list[StoredCard]:
        return await self._store.read(lambda sql: _dealt(sql, deal))

    async def touch(self, packs: Iterable[str]) -> None:
        """A pack lasts as long as a table that uses it."""
        statement, ids = "UPDATE decks SET touched = ? WHERE id = ?", sorted(packs)
        await self._write(lambda sql: [sql(statement, (self._store.uptime, pack)).rowcount for pack in ids])

    async def remove(self, pack: str) -> None:
        await self._write(lambda sql: sql("UPDATE decks SET removed = 1 WHERE id = ?", (pack,)).rowcount)

    async def remove_earlier(self, pack: str) -> None:
        """Removes the copies, named `PACK-…`, that format 1 made of a pack whenever it changed."""
        await self._write(lambda sql: sql("UPDATE decks SET removed = 1 WHERE id LIKE ?", (f"{pack}-%",)).rowcount)

    async def expire(self, before: float) -> None:
        """Removes the packs that no table has used since that uptime."""

        def work(sql: Sql) -> None:
            sql("UPDATE decks SET removed = 1 WHERE touched < ?", (before,))
            sql("DELETE FROM dealt WHERE code NOT IN (SELECT code FROM tables)")

        await self._write(work)

    async def deals_of_unwanted_cards(self) -> list[Deal]:
        statement = (
            "SELECT DISTINCT code, number FROM dealt WHERE deck IN (SELECT id FROM decks WHERE removed = 1) "
            "OR (deck, card) IN (SELECT deck, card FROM retired)"
        )
        return [Deal(*row) for row in await self._store.read(lambda sql: sql(statement).fetchall())]

    async def forget(self, deal: Deal) -> None:
        await self._write(lambda sql: sql("DELETE FROM dealt WHERE code = ? AND number = ?", deal).rowcount)

    async def purge(self) -> None:
        """Deletes the cards that neither a pack nor a game has."""
        untidy = "SELECT id FROM decks WHERE removed = 1 UNION SELECT deck FROM retired"
        for (pack,) in await self._store.read(lambda sql: sql(untidy).fetchall()):
            await self._purge(pack)

    async def _purge(self, pack: str) -> None:
        doomed = f"FROM cards WHERE deck = ? AND {_UNWANTED} AND NOT {_DEALT}"

        def delete(rows: Sequence[tuple[str, int]]) -> Callable[[Sql], None]:
            def work(sql: Sql) -> None:
                these, values = f"{doomed} AND id IN ({', '.join('?' * len(rows))})", (pack, *(id for id, _ in rows))
                (freed,) = sql(f"SELECT coalesce(sum(bytes), 0) {these}", values).fetchone()
                sql(f"DELETE {these}", values)
                sql("UPDATE decks SET bytes = bytes - ? WHERE id = ?", (freed, pack))

            return work

        def tidy(sql: Sql) -> None:
            left = "SELECT id FROM cards WHERE deck = ?"
            sql(f"DELETE FROM retired WHERE deck = ? AND card NOT IN ({left})", (pack, pack))
            sql(f"DELETE FROM decks WHERE id = ? AND removed = 1 AND NOT EXISTS ({left})", (pack, pack))

        rows = await self._store.read(lambda sql: sql(f"SELECT id, bytes {doomed}", (pack,)).fetchall())
        for batch in _batches(rows, lambda row: int(row[1])):
            await self._write(delete(batch))
        await self._write(tidy)


def _batches(items: Sequence[T], size_of: Callable[[T], int]) -> Iterator[Sequence[T]]:
    start = size = 0
    for end, item in enumerate(items, 1):
        size += size_of(item)
        if size >= _BATCH_BYTES or end - start == _BATCH_ROWS or end == len(items):
            yield items[start:end]
            start, size = end, 0


def _cards(sql: Sql, pack: str) -> list[StoredCard]:
    rows = sql(f"SELECT {_CARD} FROM cards WHERE deck = ? AND NOT {_RETIRED}", (pack,)).fetchall()
    return sorted(StoredCard(*row) for row in rows)


def _dealt(sql: Sql, deal: Deal) -> list[StoredCard]:
    joined = "dealt JOIN cards ON cards.deck = dealt.deck AND id = card"
    return sorted(StoredCard(*row) for row in sql(f"SELECT {_CARD} FROM {joined} WHERE code = ? AND number = ?", deal))


def _lacks_room(sql: Sql, maker: Maker, quota: Quota, size: int) -> NotAdded | None:
    share = "coalesce(sum(CASE WHEN {} = ? THEN bytes END), 0)"
    statement = f"SELECT coalesce(sum(bytes), 0), {share.format('code')}, {share.format('address')} FROM decks"
    everyone, table, address = map(int, sql(statement, maker).fetchone())
    if everyone + size > quota.everyone:
        return NotAdded.STORE_FULL
    # A share may be passed by its last card, so that even a small one has room for something.
    return NotAdded.SHARE_FULL if table >= quota.table or address >= quota.address else None


def _add(sql: Sql, pack: str, new: NewCard, quota: Quota) -> NotAdded | None:
    maker = sql("SELECT code, address FROM decks WHERE id = ? AND removed = 0", (pack,)).fetchone()
    if maker is None:
        return NotAdded.NO_PACK
    found = sql(f"SELECT {_RETIRED} FROM cards WHERE deck = ? AND id = ?", (pack, new.card.id)).fetchone()
    if found and not found[0]:
        return NotAdded.DUPLICATE
    if sql(f"SELECT count(*) FROM cards WHERE deck = ? AND NOT {_RETIRED}", (pack,)).fetchone()[0] >= quota.cards:
        return NotAdded.PACK_FULL
    if found:
        sql("DELETE FROM retired WHERE deck = ? AND card = ?", (pack, new.card.id))
    elif full := _lacks_room(sql, Maker(*maker), quota, new.size):
        return full
    else:
        _insert(sql, pack, [new])
    _changed(sql, pack, 0 if found else new.size)
    return None


def _insert(sql: Sql, pack: str, cards: Sequence[NewCard]) -> None:
    rows = ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"] * len(cards))
    values = [value for new in cards for value in (pack, *new.card, new.size, new.small, new.large)]
    sql(
        f"INSERT INTO cards (deck, id, kind, description, width, height, sight, bytes, small, large) VALUES {rows}",
        values,
    )


def _retire(sql: Sql, pack: str, cards: Sequence[str]) -> None:
    if cards:
        these = f"FROM cards WHERE deck = ? AND id IN ({', '.join('?' * len(cards))})"
        sql(f"INSERT INTO retired SELECT deck, id {these} ON CONFLICT DO NOTHING", (pack, *cards))
        _changed(sql, pack)


def _changed(sql: Sql, pack: str, more_bytes: int = 0) -> None:
    sql("UPDATE decks SET revision = revision + 1, bytes = bytes + ? WHERE id = ?", (more_bytes, pack))
