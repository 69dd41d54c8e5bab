"""A table while it is in use: what is stored, and with it who is connected and what the bots are about to do."""

from typing import TypeAlias

from msgspec import Struct

from parlour.table.pacing import Pacing
from parlour.table.state import Table

Connection: TypeAlias = int
"""The driver's name for a socket: a random number from 1 to `MOST_CONNECTION`, which also names a new watcher."""
MOST_CONNECTION = 2**31 - 1

OWNER_GRACE = 5.0
"""Seconds that an absent owner keeps the controls, so that a reload hands nothing over."""


class LiveTable(Struct, frozen=True):
    table: Table
    version: int
    grace_until: float
    """When the owner, if away, loses the controls."""
    leased: bool = True
    """Whether this node is the one to run timers and bots."""
    viewers: dict[Connection, int] = {}
    """Who is behind each connection to this node, oldest first: a member's id, or a watcher's, which is negative."""
    elsewhere: frozenset[int] = frozenset()
    present: frozenset[int] = frozenset()
    """The members and watchers that are connected to any node."""
    host: int | None = None
    """Who has the host's controls."""
    pacing: Pacing = Pacing()
    retry_at: float = 0.0
    """After a change that failed, timers and bots wait until then."""

    @property
    def here(self) -> frozenset[int] | None:
        """Who is connected to this node, or `None` if nobody is."""
        return frozenset(self.viewers.values()) if self.viewers else None

    @property
    def on_duty(self) -> bool:
        """Whether timers and bots run here. They rest at an empty table."""
        return self.leased and bool(self.viewers)


def open_table(table: Table, version: int, now: float, *, leased: bool = True) -> LiveTable:
    """A stored table, with nobody connected yet. Its owner gets a moment to be among the first."""
    return LiveTable(table, version, grace_until(table, now), leased, host=table.owner)


def grace_until(table: Table, now: float) -> float:
    return now if table.pace == "instant" else now + OWNER_GRACE


def find_host(live: LiveTable, now: float) -> int | None:
    """The owner; or while the owner is away, the first person present who was seated before the owner went."""
    table = live.table
    if table.owner in live.present or now < live.grace_until:
        return table.owner
    return next((member.id for member in table.deputies if member.id in live.present), table.owner)
