"""How nodes that share a store work together: who is at a table where, and which node runs its timers and bots."""

from typing import NamedTuple, Protocol


class Attendance(NamedTuple):
    elsewhere: frozenset[int]
    """Who is at the table through other nodes."""
    leased: bool
    """Whether this node runs the table's timers and bots."""


class Listener(Protocol):
    """Hears, on the event loop, what happens at the tables that this node attends."""

    def moved(self, code: str, version: int) -> None: ...

    def relayed(self, code: str, message: bytes) -> None: ...

    def presence_changed(self, code: str) -> None:
        """Attend again, and then reload the table. This is also the call after news may have been missed."""


class Cluster(Protocol):
    """A server on SQLite is alone, and has none. Calls may raise `UnavailableError`."""

    def listen(self, listener: Listener) -> None: ...

    async def attend(self, code: str, present: frozenset[int] | None) -> Attendance:
        """Says who is connected through this node, or with `None`, that it has left the table.

        A move through another node is either stored by the time that this returns, or will be told to the listener.
        """

    async def relay(self, code: str, message: bytes) -> None:
        """Passes a message to the table's other nodes."""

    async def close(self) -> None: ...
