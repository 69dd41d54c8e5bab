"""A table in memory: one queue in which each change is applied, committed, and only then shown."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import msgspec

from parlour.games.game import STALE, Action, Refusal
from parlour.server.packs import Decks
from parlour.server.presence import Connection, Presence
from parlour.server.steward import Steward
from parlour.store.store import Company, Move, Store, Stored, UnavailableError
from parlour.table import actions, chat, limits, matches, refusals, rules, snapshot, tokens, views
from parlour.table.messages import Ack, Act, Bye, Gesture, Hurry, Refused, Signalled
from parlour.table.state import Table

log = logging.getLogger(__name__)
encode = msgspec.json.Encoder().encode

_RETRIES = 20
_NEEDS_MORE = (actions.Start, actions.UseDeck, actions.AskBot)

Step = Callable[[], Awaitable[tuple[Table, Any] | Refusal | int]]
"""Gives the next table and its log entry; or why not; or the version at which it was done before."""


class Driver:
    def __init__(self, stored: Stored, store: Store, decks: Decks, counts: Counter[str]) -> None:
        self.version = stored.version
        self.table = snapshot.decode(stored.snapshot)
        self.presence = Presence()
        self.decks = decks
        self._store = store
        self._counts = counts
        self._queue = asyncio.Lock()
        self._steward = Steward(self)

    @property
    def host(self) -> int | None:
        return self.presence.host(self.table)

    async def change(self, step: Callable[[Table], Table | Refusal], entry: Any) -> int | Refusal:
        """Applies a pure step in its turn, and gives the new version."""

        async def logged() -> tuple[Table, Any] | Refusal:
            table = step(self.table)
            return table if isinstance(table, Refusal) else (table, entry)

        async with self._queue:
            return await self._commit(logged)

    async def act(self, connection: Connection, act: Act) -> None:
        async with self._queue:
            result = await self._commit(lambda: self._try_act(connection.member, act))
            if isinstance(result, Refusal):
                self._counts["refusals"] += 1
                await connection.send(encode(Refused(act.id, result.code, result.message, result.args)))
            else:
                await connection.send(encode(Ack(act.id, result)))
            if self.table.former:
                await self._dismiss_the_gone()

    async def _try_act(self, member_id: int | None, act: Act) -> tuple[Table, Any] | Refusal | int:
        table = self.table
        member = table.member(member_id)
        if member is None:
            return refusals.NOT_SEATED
        if version := table.acts.get(member.id, {}).get(act.id):
            return version
        action = rules.read_action(table.game, act.action)
        if isinstance(action, Refusal):
            return action
        if act.match is not None and act.match != table.matches:
            return STALE
        given: rules.Circumstances | Refusal = rules.Circumstances(time.time(), self.host, self.presence.members)
        if isinstance(action, _NEEDS_MORE) and isinstance(given, rules.Circumstances):
            given = rules.forbidden(table, member, action, given) or await self._gather(member.id, action, given)
        after = given if isinstance(given, Refusal) else rules.apply(table, member, action, given)
        if isinstance(after, Refusal):
            return after
        if after.member(member.id):
            after = rules.remember_act(after, member.id, act.id, self.version + 1)
        # A deck's key is a secret, and talk should not outlive the chat.
        unlogged = isinstance(action, actions.UseDeck | actions.Chat)
        return after, (member.id, action.__struct_config__.tag if unlogged else action)

    async def _gather(
        self, member_id: int, action: Action, given: rules.Circumstances
    ) -> rules.Circumstances | Refusal:
        if isinstance(action, actions.UseDeck):
            deck = await self.decks.to_give(action.key, self.table.game) if action.key is not None else None
            return deck if isinstance(deck, Refusal) else msgspec.structs.replace(given, deck=deck)
        if isinstance(action, actions.AskBot):
            return msgspec.structs.replace(given, advice=await self._steward.advice(action.member, member_id))
        own = await self.decks.cards(self.table.current.deck)
        return own if isinstance(own, Refusal) else msgspec.structs.replace(given, own=own, seed=tokens.new_seed())

    async def _commit(self, step: Step) -> int | Refusal:
        try:
            for _ in range(_RETRIES):
                result = await step()
                if isinstance(result, int):
                    return result
                if isinstance(result, Refusal):
                    # Another node may be ahead, and the move fair after all.
                    if self._store.shared and await self._reload():
                        continue
                    return result
                table, entry = result
                now = time.time()
                # Drawn first, so that a state which can't be shown is never stored.
                shown = self._render(table, self.version + 1)
                if await self._store.append(
                    Move(table.code, self.version + 1, snapshot.encode(table), encode(entry), now)
                ):
                    self._counts["moves"] += 1
                    self.table, self.version = table, self.version + 1
                    await self._send(shown)
                    self._steward.look()
                    return self.version
                if not await self._reload():
                    return refusals.NO_TABLE
        except UnavailableError:
            self._hold_clock()
        except Exception:
            log.exception("A move failed at a table of %s", self.table.game)
            return refusals.BROKEN
        return refusals.STORE_UNAVAILABLE

    def _hold_clock(self) -> None:
        """Time must not run out while moves are refused. The steward starts it again when the store is back."""
        held = matches.stop_clock(self.table, time.time())
        if not isinstance(held, Refusal):
            self.table = held
            self._steward.look()

    def _render(self, table: Table, version: int) -> dict[int | None, bytes]:
        presence = self.presence
        viewers = {connection.member for connection in presence.connections}
        return views.render(table, version, viewers, presence.members, presence.host(table), time.time())

    async def _send(self, shown: dict[int | None, bytes]) -> None:
        for connection in self.presence.connections:
            await connection.send(shown[connection.member])

    async def _show(self) -> None:
        await self._send(self._render(self.table, self.version))

    async def show(self) -> None:
        async with self._queue:
            await self._show()

    async def _dismiss_the_gone(self) -> None:
        for connection in self.presence.connections:
            if connection.member is not None and self.table.member(connection.member) is None:
                kicked = any(gone.id == connection.member and gone.gone == "kicked" for gone in self.table.former)
                await say_bye(connection, refusals.KICKED if kicked else refusals.LEFT)

    async def _reload(self) -> bool:
        """Whether the store had another version."""
        stored = await self._store.load(self.table.code)
        if stored is None or stored.version == self.version:
            return False
        self.table, self.version = snapshot.decode(stored.snapshot), stored.version
        await self._show()
        await self._dismiss_the_gone()
        self._steward.look()
        return True

    async def catch_up(self, version: int | None = None) -> None:
        """Takes in what other nodes have done, unless this one has `version` already."""
        if self._store.shared:
            async with self._queue:
                if version is None or version > self.version:
                    await self._reload()

    async def enter(self, connection: Connection) -> Refusal | None:
        async with self._queue:
            twins = [other for other in self.presence.connections if other.member == connection.member]
            if connection.member is None and len(twins) >= limits.WATCHERS:
                return refusals.TOO_MANY_WATCHERS
            if connection.member is not None and len(twins) >= limits.TABS:
                twins[0].close()
            self.presence.connections += (connection,)
            if not await self._meet():
                await connection.send(self._render(self.table, self.version)[connection.member])
            await self._dismiss_the_gone()
        member = self.table.member(connection.member)
        if member and member.stand_in:
            await self.change(lambda table: rules.take_back(table, member.id, time.time()), (member.id, "back"))
        return None

    async def leave(self, connection: Connection) -> None:
        async with self._queue:
            self.presence.connections = tuple(other for other in self.presence.connections if other is not connection)
            if not self.presence.connections and self.presence.leased:
                await self._commit(lambda: self._timed(matches.stop_clock))
            await self._meet()

    async def meet(self) -> None:
        """Finds out who is at the table through other nodes."""
        async with self._queue:
            await self._meet()

    async def _meet(self) -> bool:
        """Whether it sent everyone a view."""
        presence = self.presence
        before, was_leased, version = presence.members, presence.leased, self.version
        company = Company(frozenset(), leased=False)
        with suppress(UnavailableError):
            company = await self._store.attend(self.table.code, presence.here())
        presence.update(company, self.table)
        if presence.leased and not was_leased and self.table.live and self.table.live.clock:
            await self._commit(lambda: self._timed(matches.run_clock))
        self._steward.look()
        if presence.members != before and self.version == version:
            await self._show()
        return presence.members != before or self.version != version

    async def _timed(self, step: Callable[[Table, float], Table | Refusal]) -> tuple[Table, Any] | Refusal:
        table = step(self.table, time.time())
        return table if isinstance(table, Refusal) else (table, (None, step.__name__))

    async def signal(self, member_id: int | None, gesture: Gesture) -> None:
        member = self.table.member(member_id)
        if member and (isinstance(gesture, Hurry) or chat.may_speak(self.table, member)):
            signalled = Signalled(member.id, gesture)
            await self.pass_on(signalled)
            with suppress(UnavailableError):
                await self._store.relay(self.table.code, encode(signalled))

    async def pass_on(self, signalled: Signalled) -> None:
        if isinstance(signalled.gesture, Hurry):
            self._steward.hurry()  # Never shown, since the ghost may tap it too (Y6).
            return
        message = encode(signalled)
        for connection in self.presence.connections:
            await connection.send(message)


async def say_bye(connection: Connection, why: Refusal) -> None:
    await connection.send(encode(Bye(why.code, why.message)))  # type: ignore[arg-type]
    connection.close()
