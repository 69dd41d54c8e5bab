"""How much and how fast one client may ask. `docs/hosting.md` states these."""

import asyncio
import time
from collections import Counter
from typing import NamedTuple
from weakref import WeakValueDictionary

MESSAGE_BYTES = 16_384
FRAME_BYTES = 1_048_576
"""Up to here a long message is refused politely. Past it the socket is closed unread."""
NESTING = 16
UNREAD_BYTES = 1_048_576
"""A client that lets this much pile up is dropped."""
HELLO_SECONDS = 10
SOCKETS_PER_ADDRESS = 200
_ADDRESSES_KEPT = 20_000


class Rate(NamedTuple):
    burst: int
    per_second: float


MESSAGES = Rate(200, 40)
"""For each connection. The rest are for each address."""
REQUESTS = Rate(5000, 100)
NEW_TABLES = Rate(30, 1 / 60)
NEW_SEATS = Rate(120, 1 / 5)
NEW_DECKS = Rate(60, 1 / 30)
GUESSES = Rate(40, 1 / 15)
"""Wrong codes and passwords."""


class Bucket:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at = time.monotonic()

    def has_room(self) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left >= 1

    def take(self) -> bool:
        if not self.has_room():
            return False
        self._left -= 1
        return True


class Limiter:
    def __init__(self, *, on: bool) -> None:
        self.on = on
        self.sockets: Counter[str] = Counter()
        self._buckets: dict[tuple[Rate, str], Bucket] = {}
        self._opened: dict[tuple[str, str | None], None] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn_to_guess(self, address: str) -> asyncio.Lock:
        """An address makes one guess at a time, or all that it sent at once would be tried before any had counted."""
        return self._turns.setdefault(address, asyncio.Lock())

    def knows(self, address: str, code: str | None) -> bool:
        return (address, code) in self._opened

    def note_opened(self, address: str, code: str) -> None:
        self._opened.pop((address, code), None)
        self._opened[address, code] = None
        if len(self._opened) > _ADDRESSES_KEPT:
            del self._opened[next(iter(self._opened))]

    def take(self, rate: Rate, address: str) -> bool:
        return not self.on or self._bucket(rate, address).take()

    def has_room(self, rate: Rate, address: str) -> bool:
        return not self.on or self._bucket(rate, address).has_room()

    def _bucket(self, rate: Rate, address: str) -> Bucket:
        # Put back last, so that the address that has been quiet longest is the one to be forgotten.
        bucket = self._buckets.pop((rate, address), None) or Bucket(rate)
        self._buckets[rate, address] = bucket
        if len(self._buckets) > _ADDRESSES_KEPT:
            del self._buckets[next(iter(self._buckets))]
        return bucket
