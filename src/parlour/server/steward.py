"""What happens at a table when no person acts: its timers run out and its bots play."""

import asyncio
import logging
import secrets
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from parlour.bots.bot import BotContext, Decision, Remark
from parlour.bots.registry import BOTS
from parlour.games.game import STALE, Refusal, Timer
from parlour.server.background import in_background
from parlour.store.store import UnavailableError
from parlour.table import matches, refusals, rules
from parlour.table.state import Table

if TYPE_CHECKING:
    from parlour.server.driver import Driver

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
_HURRY_SECONDS = 3.0
_thinkers = ThreadPoolExecutor(2, "bot")


class Steward:
    """Acts only on the node that holds the table's lease. Its tasks end by themselves, never in mid-commit."""

    __slots__ = ("_alarm", "_driver", "_grace", "_hurry_until", "_pauses", "_playing", "_ringing", "_winding")

    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._alarm: asyncio.TimerHandle | None = None
        self._ringing: Timer | None = None
        self._winding = False
        self._grace: asyncio.TimerHandle | None = None
        self._playing: set[int] = set()
        self._pauses: list[asyncio.Event] = []
        self._hurry_until = 0.0

    def look(self) -> None:
        """Called after every change of the table or of who is present."""
        table, presence = self._driver.table, self._driver.presence
        self._watch_host(presence.grace_left(table) if presence.connections else 0)
        match = table.live if self._on_duty() else None
        clock = match.clock if match else None
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if clock and clock.since is None:
            if presence.connections and not self._winding:
                self._winding = True
                in_background(self._wind())
        elif clock and clock.timer != self._ringing:
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(clock.left_at(time.time()), self._ring, clock.timer, table.matches)
        for member in table.members if match else ():
            if member.played_by_server and member.id not in self._playing:
                self._playing.add(member.id)
                in_background(self._play(member.id))

    def _on_duty(self) -> bool:
        return self._driver.presence.leased and not self._driver.table.paused

    def _watch_host(self, seconds: float) -> None:
        """When an absent host's grace ends, everyone is shown who has the controls."""
        if self._grace:
            self._grace.cancel()
            self._grace = None
        if seconds:
            self._grace = asyncio.get_running_loop().call_later(
                seconds + 0.05, lambda: in_background(self._driver.show())
            )

    def _ring(self, timer: Timer, match: int) -> None:
        self._ringing = timer
        in_background(self._expire(timer, match))

    async def _expire(self, timer: Timer, match: int) -> None:
        def step(table: Table) -> Table | Refusal:
            return matches.expire(table, timer, time.time()) if table.matches == match else STALE

        result = await self._driver.change(step, (None, "expire"))
        if isinstance(result, Refusal):
            await asyncio.sleep(_RETRY_SECONDS)
        # A rule that throws would only throw again.
        if self._ringing == timer and result is not refusals.BROKEN:
            self._ringing = None
            self.look()

    async def _wind(self) -> None:
        """Starts a clock that was stopped while the store was away, or by a node that has left."""

        def step(table: Table) -> Table | Refusal:
            stopped = table.live and table.live.clock and table.live.clock.since is None
            return matches.run_clock(table, time.time()) if stopped and self._on_duty() else refusals.NO_CHANGE

        if isinstance(await self._driver.change(step, (None, "run_clock")), Refusal):
            await asyncio.sleep(_RETRY_SECONDS)
        self._winding = False
        self.look()

    def hurry(self) -> None:
        self._hurry_until = time.monotonic() + _HURRY_SECONDS
        for pause in self._pauses:
            pause.set()

    def _state_for(self, member_id: int) -> Any:
        """The game's state, while it is this steward's job to play that member."""
        table = self._driver.table
        member = table.member(member_id)
        playing = table.live and member and member.played_by_server and member_id in table.live.players
        return table.live.state if table.live and playing and self._on_duty() else None

    async def _play(self, member_id: int) -> None:
        """Until the bot has nothing to do in the state as it is now."""
        rested, confused = False, False
        try:
            while (state := self._state_for(member_id)) is not None:
                table = self._driver.table
                decision = await self._think(table, member_id, at_random=confused)
                if decision and not rested and table.pace != "instant":
                    await self._rest(decision.pause)
                    rested = True
                if self._state_for(member_id) is not state:
                    continue
                if decision is None:
                    return
                step = partial(self._move, member_id, state, decision)
                result = await self._driver.change(step, (member_id, decision.action))
                if result is refusals.STORE_UNAVAILABLE:
                    await asyncio.sleep(_RETRY_SECONDS)
                elif not isinstance(result, Refusal):
                    rested, confused = False, False
                elif self._state_for(member_id) is state:
                    log.warning("A %s bot's move was refused: %s", table.game, result.code)
                    if confused:
                        return
                    confused = True
        except Exception:
            log.exception("A %s bot gave up", self._driver.table.game)
        finally:
            self._playing.discard(member_id)

    def _move(self, member_id: int, state: Any, decision: Decision, table: Table) -> Table | Refusal:
        """Only on the very state that the bot saw, so that it acts once even while a lease changes hands."""
        if self._state_for(member_id) is not state:
            return STALE
        return rules.apply_decision(table, member_id, decision, time.time())

    async def _rest(self, seconds: float) -> None:
        if time.monotonic() < self._hurry_until:
            return
        pause = asyncio.Event()
        self._pauses.append(pause)
        with suppress(TimeoutError):
            await asyncio.wait_for(pause.wait(), seconds)
        self._pauses.remove(pause)

    async def _think(self, table: Table, member_id: int, *, at_random: bool) -> Decision | None:
        bots, view, context = BOTS[table.game], _view_of(table, member_id), await self._context(table, member_id)
        if not at_random:
            try:
                return await asyncio.get_running_loop().run_in_executor(_thinkers, bots.smart, view, context)
            except Exception:
                log.exception("A %s bot failed, and plays this move at random", table.game)
        action = bots.random(view, context.rng)
        return Decision(action) if action else None

    async def advice(self, bot_id: int, asker_id: int) -> Remark | None:
        table = self._driver.table
        advise, bot, seat = BOTS[table.game].advise, table.member(bot_id), table.seat_of(asker_id)
        if (
            not (advise and table.live and bot and bot.played_by_server and bot_id in table.live.players)
            or seat is None
        ):
            return None
        view, context = _view_of(table, bot_id), await self._context(table, bot_id)
        return await asyncio.get_running_loop().run_in_executor(_thinkers, advise, view, context, seat)

    async def _context(self, table: Table, member_id: int) -> BotContext:
        sight = None
        with suppress(UnavailableError):
            sight = await self._driver.decks.sight(table.current.deck)
        return BotContext(Random(secrets.randbits(64)), zlib.crc32(f"{table.code} {member_id}".encode()), sight)


def _view_of(table: Table, member_id: int) -> Any:
    assert table.match is not None
    return table.rules.view(table.match.state, table.seat_of(member_id))
