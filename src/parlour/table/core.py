"""The table as one pure function: a table, an event and the time go in, and a `Step` comes out.

A driver gives it a store, sockets, a clock and somewhere for bots to think. For each event it calls `advance`, stores
the step's table if the step has an `entry`, and only then adopts the step and does what it says.
"""

import logging
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from parlour.bots.bot import Decision
from parlour.games.game import STALE, Refusal
from parlour.table import access, chat, limits, matches, pacing, refusals, rules, seat_requests, seating, views
from parlour.table.events import (
    Change,
    Closed,
    Due,
    Elsewhere,
    Event,
    Received,
    Relayed,
    Reloaded,
    Step,
    Supplied,
    Thought,
)
from parlour.table.live import Connection, LiveTable, find_host, grace_until
from parlour.table.messages import (
    Ack,
    Act,
    Bye,
    Gesture,
    Hello,
    History,
    Hurry,
    Ping,
    Pong,
    Recall,
    Refused,
    Signal,
    Signalled,
    encode,
)
from parlour.table.state import Table

log = logging.getLogger(__name__)

STORE_RETRY_SECONDS = 1.0
BROKEN_RETRY_SECONDS = 30.0


def advance(live: LiveTable, event: Event, now: float, failure: Refusal | None = None) -> Step:
    """What follows from `event`. A step makes at most one change to the stored table.

    If that change can't be stored, or this call throws, call it again with the same `live` and event, and with
    `failure` set to `STORE_UNAVAILABLE` or `BROKEN`. The step then refuses the change, and does all the rest.
    """
    return _Advance(live, now, failure).run(event)


class _Advance:
    """The working out of one step."""

    __slots__ = ("before", "failure", "live", "newcomer", "now", "step")

    def __init__(self, live: LiveTable, now: float, failure: Refusal | None) -> None:
        self.before = self.live = live
        self.now = now
        self.failure = failure
        self.step = Step(live)
        self.newcomer: Connection | None = None

    def run(self, event: Event) -> Step:
        match event:
            case Received():
                self.receive(event)
            case Due():
                self.do_what_is_due()
            case Thought():
                answered = pacing.take_answers(self.live.pacing, self.live.table, event.answers, self.now)
                self.live = replace(self.live, pacing=answered)
                self.do_what_is_due()
            case Change():
                self.step.refusal = self.change(event.apply, event.entry)
            case Closed():
                self.disconnect(event.connection)
            case Reloaded():
                seen = max(event.table.seen_by_owner, self.live.table.seen_by_owner)
                self.live = replace(self.live, table=replace(event.table, seen_by_owner=seen), version=event.version)
                self.set_presence()
            case Elsewhere():
                self.set_presence(elsewhere=event.present, leased=event.leased)
            case Relayed():
                self.pass_on(event.signalled)
        self.show()
        self.plan_ahead()
        self.step.live = self.live
        return self.step

    def change(self, apply: Callable[[Table], Table | Refusal], entry: Any) -> Refusal | None:
        """Makes the step's one change to the stored table, or says why not."""
        live = self.live
        if self.failure is refusals.STORE_UNAVAILABLE:
            # Time must not run out while moves are refused.
            held = matches.stop_clock(live.table, self.now)
            self.live = replace(live, table=held, retry_at=self.now + STORE_RETRY_SECONDS)
        if self.failure:
            return self.failure
        table = apply(live.table)
        if isinstance(table, Refusal):
            return table
        if table.owner in live.present or table.owner != live.table.owner:
            table = seating.note_owner_present(table)
        self.live = replace(live, table=table, version=live.version + 1, retry_at=0.0)
        self.step.entry = entry
        return None

    def send(self, connection: Connection, message: object) -> None:
        self.step.messages.append((connection, encode(message)))

    # Messages.

    def receive(self, event: Received) -> None:
        connection, message = event.connection, event.message
        viewer = self.live.viewers.get(connection)
        if isinstance(message, Act) and viewer is not None:
            self.answer(connection, message.id, self.act(viewer, message, event.supplied))
        elif isinstance(message, Ping):
            self.send(connection, Pong())
        elif isinstance(message, Hello) and viewer is None:
            self.connect(connection, message.token)
        elif isinstance(message, Signal) and viewer is not None:
            self.signal(viewer, message.gesture)
        elif isinstance(message, Recall) and viewer is not None:
            self.send(connection, History(self.live.table.chat))
        else:
            self.answer(connection, message.id if isinstance(message, Act) else None, refusals.HELLO_FIRST)

    def answer(self, connection: Connection, act_id: str | None, result: int | Refusal | None) -> None:
        if isinstance(result, Refusal):
            self.step.refusal = result
            self.send(connection, Refused(act_id, result.code, result.message, result.args))
        elif result is not None and act_id is not None:
            self.send(connection, Ack(act_id, result))

    def act(self, viewer: int, act: Act, supplied: Supplied | None) -> int | Refusal | None:
        """The version that the action made, now or before; or why not; or `None` while the step has a `need`."""
        live, table = self.live, self.live.table
        member = table.member(viewer)
        if member is None:
            return refusals.NOT_SEATED
        if version := table.acts.get(viewer, {}).get(act.id):
            return version
        action = rules.read_action(table.game, act.action)
        if isinstance(action, Refusal):
            return action
        if rules.is_outdated(table, viewer, act):
            return STALE
        given = rules.Circumstances(self.now, find_host(live, self.now), live.present, supplied and supplied.answer)
        if refusal := rules.forbidden(table, member, action, given):
            return refusal
        need = rules.need(table, member, action)
        if need and (supplied is None or supplied.need != need):
            self.step.need = need
            return None

        def apply(table: Table) -> Table | Refusal:
            after = rules.apply(table, member, action, given)
            return after if isinstance(after, Refusal) else rules.remember_act(after, viewer, act.id, live.version + 1)

        return self.change(apply, (viewer, rules.log_entry(action))) or self.live.version

    def signal(self, viewer: int, gesture: Gesture) -> None:
        member = self.live.table.member(viewer)
        if member and (isinstance(gesture, Hurry) or chat.may_speak(self.live.table, member)):
            signalled = Signalled(viewer, gesture)
            self.pass_on(signalled)
            self.step.relay = encode(signalled)

    def pass_on(self, signalled: Signalled) -> None:
        if isinstance(signalled.gesture, Hurry):  # Never shown, since the ghost may tap it too (Y6).
            self.live = replace(self.live, pacing=pacing.hurry(self.live.pacing, self.now))
        else:
            message = encode(signalled)
            self.step.messages += [(connection, message) for connection in self.live.viewers]

    # Coming and going.

    def connect(self, connection: Connection, token: str | None) -> None:
        viewers = dict(self.live.viewers)
        viewer = access.admit(self.live.table, token, new_watcher=-connection)
        if not isinstance(viewer, Refusal) and viewer < 0 and sum(v < 0 for v in viewers.values()) >= limits.WATCHERS:
            viewer = refusals.TOO_MANY_WATCHERS
        if isinstance(viewer, Refusal):
            self.step.refusal = viewer
            self.say_bye(connection, viewer)
            return
        tabs = [other for other, holder in viewers.items() if holder == viewer]
        if len(tabs) >= limits.TABS:
            del viewers[tabs[0]]
            self.step.closing.append(tabs[0])
        self.newcomer = connection
        self.set_presence(viewers={**viewers, connection: viewer})
        member = self.live.table.member(viewer)
        if member and member.stand_in:
            self.change(lambda table: seating.stand_in(table, member, False, self.now), (viewer, "back"))
        else:
            self.start_clock()

    def disconnect(self, connection: Connection) -> None:
        if connection not in self.live.viewers:
            return
        self.set_presence(viewers={other: holder for other, holder in self.live.viewers.items() if other != connection})
        if self.before.on_duty and not self.live.viewers and self.live.table.clock_running:
            self.change(lambda table: matches.stop_clock(table, self.now), (None, "stop_clock"))

    def set_presence(self, **changes: Any) -> None:
        was, live = self.live, replace(self.live, **changes)
        table, present = live.table, live.elsewhere.union(live.viewers.values())
        # These two need no write of their own: they are stored with the next change, and are safe to lose.
        if table.owner in present:
            table = seating.note_owner_present(table)
        if live.on_duty and not was.on_duty:
            table = matches.give_time_back(table)
        owner_went = table.owner in was.present and table.owner not in present
        grace = grace_until(table, self.now) if owner_went else live.grace_until
        self.live = replace(live, table=table, present=present, grace_until=grace)

    def say_bye(self, connection: Connection, why: Refusal) -> None:
        self.send(connection, Bye(why.code, why.message))  # type: ignore[arg-type]
        self.step.closing.append(connection)

    def dismiss_the_gone(self) -> None:
        """Sends away the connections of members who have left or been removed, and of watchers who were told to go."""
        old, table = self.before.table, self.live.table
        if table.members is old.members and table.watch_round == old.watch_round:
            return
        staying = {}
        for connection, viewer in self.live.viewers.items():
            if viewer < 0 and table.watch_round != old.watch_round:
                self.say_bye(connection, refusals.SENT_AWAY)
            elif viewer > 0 and table.member(viewer) is None:
                self.say_bye(connection, access.why_gone(table, viewer))
            else:
                staying[connection] = viewer
        if len(staying) < len(self.live.viewers):
            self.set_presence(viewers=staying)

    def show(self) -> None:
        """Sends a view to everyone for whom something has changed. It goes ahead of any ack."""
        self.dismiss_the_gone()
        before, live = self.before, self.live
        if (host := find_host(live, self.now)) != live.host:
            self.live = live = replace(live, host=host)
        if live.version != before.version or live.present != before.present or host != before.host:
            viewers = live.viewers
        elif self.newcomer is not None:
            viewers = {self.newcomer: live.viewers[self.newcomer]}
        else:
            return
        shown = views.render(live, viewers.values(), self.now)
        self.step.messages[:0] = [(connection, shown[viewer]) for connection, viewer in viewers.items()]

    # What happens when no person acts.

    def start_clock(self) -> bool:
        """Starts a clock that was stopped at an empty table, or while the store was away. False if there is none."""
        table = self.live.table
        if not self.live.on_duty or table.paused or table.clock is None or table.clock_running:
            return False
        self.change(lambda table: matches.run_clock(table, self.now), (None, "run_clock"))
        return True

    def do_what_is_due(self) -> None:
        live, table, now = self.live, self.live.table, self.now
        if not live.on_duty or now < live.retry_at:
            return
        if (still_open := seat_requests.still_open(table, live.present, now)) != table.requests:
            self.change(lambda table: replace(table, requests=still_open), (None, "drop_requests"))
        elif table.live is None or table.paused or self.start_clock():
            pass
        elif table.clock and table.clock.ends_at <= now:
            self.change(lambda table: matches.expire(table, now), (None, "expire"))
        elif move := pacing.next_move(live.pacing, table.live.state, table.bots_in_play, now):
            self.move_bot(*move)
            return
        if self.failure not in (None, refusals.STORE_UNAVAILABLE):
            self.live = replace(self.live, retry_at=now + BROKEN_RETRY_SECONDS)

    def move_bot(self, bot: int, decision: Decision) -> None:
        refusal = self.change(
            lambda table: rules.apply_decision(table, bot, decision, self.now), (bot, decision.action)
        )
        if refusal is None:
            self.live = replace(self.live, pacing=pacing.moved(self.live.pacing, bot))
        elif refusal is not refusals.STORE_UNAVAILABLE:
            log.warning("A %s bot's move was refused: %s", self.live.table.game, refusal.code)
            self.live = replace(self.live, pacing=pacing.refused(self.live.pacing, bot))

    def plan_ahead(self) -> None:
        """Sets bots thinking, and works out when something is next due."""
        live, table, now = self.live, self.live.table, self.now
        times = []
        if live.on_duty and table.requests:
            moot = seat_requests.still_open(table, live.present, now) != table.requests
            times.append(now if moot else min(request.until for request in table.requests))
        if live.on_duty and table.live and not table.paused:
            if table.clock:
                times.append(table.clock.ends_at if table.clock_running else now)
            if bots := table.bots_in_play:
                asked, self.step.think = pacing.ask(live.pacing, table, bots, now)
                self.live = replace(live, pacing=asked)
                if (pause_ends := pacing.next_time(asked, table.live.state, bots, now)) is not None:
                    times.append(pause_ends)
        wake_at = max(min(times), live.retry_at) if times else None
        if now < live.grace_until and live.viewers and table.owner not in live.present:
            wake_at = live.grace_until if wake_at is None else min(wake_at, live.grace_until)
        self.step.wake_at = wake_at
