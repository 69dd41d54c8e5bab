"""Who is connected to a table, and so who has the host's controls."""

import time
from typing import Protocol

from parlour.store.store import Company
from parlour.table.state import Table

HOST_GRACE = 5.0
"""Seconds that an absent host keeps the controls, so that a reload hands nothing over."""


class Connection(Protocol):
    member: int | None

    async def send(self, message: bytes) -> None:
        """Never waits and never raises: a client that can't take it is dropped."""

    def close(self) -> None: ...


class Presence:
    __slots__ = ("_host_seen", "connections", "leased", "members")

    def __init__(self) -> None:
        self.connections: tuple[Connection, ...] = ()
        self.members: frozenset[int] = frozenset()
        """Connected to any node."""
        self.leased = False
        self._host_seen = time.monotonic()

    def here(self) -> frozenset[int] | None:
        """The members connected to this node; `None` when not even a watcher is."""
        if not self.connections:
            return None
        return frozenset(connection.member for connection in self.connections if connection.member is not None)

    def update(self, company: Company, table: Table) -> None:
        members = company.members | (self.here() or frozenset())
        if table.host in self.members and table.host not in members:
            self._host_seen = time.monotonic() - (HOST_GRACE if table.pace == "instant" else 0)
        self.members, self.leased = members, company.leased

    def grace_left(self, table: Table) -> float:
        return 0 if table.host in self.members else max(0, self._host_seen + HOST_GRACE - time.monotonic())

    def host(self, table: Table) -> int | None:
        if table.host in self.members or self.grace_left(table):
            return table.host
        present = (member.id for member in table.members if member.kind == "person" and member.id in self.members)
        return next(present, table.host)
