"""A driver for tests: the pure table with a store, sockets and a clock that are all in memory."""

import itertools
import json
from random import Random

import msgspec

from parlour.bots import random_action
from parlour.games.game import Refusal
from parlour.table import events, pacing, refusals, seating, settings, snapshot, tokens
from parlour.table.core import advance
from parlour.table.live import open_table
from parlour.table.messages import ClientMessage
from parlour.table.modes import dealing

NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal"]
_numbers = itertools.count(1)


class Evening:
    """One table. Time passes only in `wait`, and everything else is done by the time that a call returns."""

    def __init__(self, game="medium", **options):
        self.now, self.rng, self.store_is_up = 1000.0, Random(0), True
        self.stored = (snapshot.encode(settings.new_table("TABLE", game, options, {})), 0)
        self.restart()

    def restart(self):
        """As after a crash: only what was stored is left."""
        self.live = open_table(snapshot.decode(self.stored[0]), self.stored[1], self.now)
        self.wake_at, self.connected = None, {}

    @property
    def table(self):
        return self.live.table

    def handle(self, event):
        step = self._step(event)
        thinking = step.think
        while thinking or (self.wake_at is not None and self.wake_at <= self.now):
            later = self._step(events.Thought(pacing.think(thinking, self.rng)) if thinking else events.Due())
            thinking = later.think
        return step

    def _step(self, event):
        step = advance(self.live, event, self.now)
        if step.entry and not self.store_is_up:
            step = advance(self.live, event, self.now, refusals.STORE_UNAVAILABLE)
            assert step.entry is None
        if step.entry:
            self.stored = (snapshot.encode(step.live.table), step.live.version)
        self.live, self.wake_at = step.live, step.wake_at
        for connection, message in step.messages:
            self.connected[connection].hear(json.loads(message))
        for connection in step.closing:
            self.connected.pop(connection).closed = True
        return step

    def supply(self, need):
        if isinstance(need, events.NeedAdvice):
            return pacing.advise(need.task, need.seat, need.psychic, self.rng)
        if isinstance(need, events.NeedModeDeal):
            return dealing.deal(need)
        return events.Deal({}, self.rng.getrandbits(32)) if isinstance(need, events.NeedDeal) else refusals.NO_DECK

    def wait(self, seconds):
        end = self.now + seconds
        while self.wake_at is not None and self.wake_at <= end:
            self.now = self.wake_at
            self.handle(events.Due())
        self.now = end

    def change(self, apply):
        """The refusal's code, if there is one."""
        refusal = self.handle(events.Change(apply, "test")).refusal
        return refusal and refusal.code

    def join(self, name, previous=None):
        """Someone who has sat down and connected, or else the refusal's code."""
        token = tokens.new_token()
        digest, before = tokens.digest(token), previous and tokens.digest(previous)
        refused = self.change(lambda table: seating.sit(table, name, digest, program=False, previous=before))
        return refused or Person(self, token)

    def watch(self, watcher_pass=None):
        return Person(self, watcher_pass)

    def gather(self, people=2, bots=0, start=False):
        guests = [self.join(name) for name in NAMES[:people]]
        for _ in range(bots):
            guests[0].do("add_bot")
        if start:
            guests[0].do("start")
        return guests

    def play(self, guests, until=lambda view: view["phase"] == "over"):
        """Random moves, and when no person has one, time for the bots and the timers."""
        while not until(guests[0].view):
            moves = ((guest, random_action(guest.view, self.rng)) for guest in guests)
            guest, action = next((move for move in moves if move[1]), (None, None))
            if guest:
                guest.do(action)
            else:
                assert self.wake_at is not None, "Nothing would ever happen."
                self.wait(self.wake_at - self.now)


class Person:
    """A connection, which keeps every message that it is sent."""

    def __init__(self, evening, token):
        self.evening, self.token, self.messages, self.view = evening, token, [], None
        self.connect()

    @property
    def id(self):
        return self.view["you"]

    @property
    def bye(self):
        return self.messages[-1]["code"] if self.closed and self.messages[-1]["type"] == "bye" else None

    def connect(self):
        self.connection, self.closed = next(_numbers), False
        self.evening.connected[self.connection] = self
        self.send({"type": "hello", "token": self.token})
        return self

    def close(self):
        self.evening.connected.pop(self.connection, None)
        self.evening.handle(events.Closed(self.connection))

    def hear(self, message):
        self.messages.append(message)
        if message["type"] == "view":
            self.view, self.token = message, message["watcher_pass"] or self.token

    def send(self, message):
        if isinstance(message, dict):
            message = msgspec.json.decode(json.dumps(message), type=ClientMessage)
        step = self.evening.handle(events.Received(self.connection, message))
        if step.need:
            supplied = events.Supplied(step.need, self.evening.supply(step.need))
            step = self.evening.handle(events.Received(self.connection, message, supplied))
        return step

    def refusal(self, action, **fields):
        action = {"type": action, **fields} if isinstance(action, str) else action
        refusal = self.send({"type": "act", "id": str(next(_numbers)), "action": action}).refusal
        return refusal.code if isinstance(refusal, Refusal) else None

    def do(self, action, **fields):
        assert (code := self.refusal(action, **fields)) is None, (action, code)

    def member(self, name):
        return next(member for member in self.view["members"] if member["name"] == name)

    def history(self):
        self.send({"type": "recall"})
        return self.messages[-1]["lines"]
