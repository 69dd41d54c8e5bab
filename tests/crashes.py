"""Plays many tables while their server is killed again and again, and checks that no move is lost or doubled."""

import asyncio
import json
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

from websockets.exceptions import WebSocketException

from tests.guests import gather, level, next_move

CUT_OFF = (OSError, WebSocketException)


class Party:
    """Two people and two bots, who play one game after another."""

    def __init__(self, guests, seed):
        self.guests, self.rng = guests, Random(seed)
        self.acknowledged, self.log = {}, {}
        self.unanswered = self.last = None
        self.resent = self.games = 0

    async def keep_playing(self, server, enough):
        while not (enough.is_set() and self.unanswered is None and self.guests[0].view["phase"] == "over"):
            try:
                if any(guest.closed for guest in self.guests):
                    await self.reconnect(server)
                await self.move(enough)
            except CUT_OFF:
                await asyncio.sleep(0.05)

    async def reconnect(self, server):
        seen = max(guest.view["version"] for guest in self.guests)
        for guest in self.guests:
            with suppress(*CUT_OFF):
                await guest.close()
            await guest.connect(server)
            assert guest.view["version"] >= seen, "A move that was shown has been lost."
        if self.last:
            guest, action, act_id, version = self.last
            assert await guest.act(action, act_id) == {"type": "ack", "id": act_id, "version": version}
        self.resent += self.unanswered is not None

    async def move(self, enough):
        host = self.guests[0]
        if self.unanswered is None:
            await level(self.guests)
            version, over = host.view["version"], host.view["phase"] != "playing"
            if over and enough.is_set():
                return
            guest, action = (host, {"type": "start"}) if over else next_move(self.guests, self.rng)
            if guest is None:
                await host.until(lambda: host.view["version"] > version)
                return
            self.unanswered = (guest, action, f"{self.rng.getrandbits(64):x}")
        guest, action, act_id = self.unanswered
        answer = await guest.act(action, act_id)
        self.unanswered = None
        if answer["type"] == "ack":
            self.last = (guest, action, act_id, answer["version"])
            self.acknowledged[answer["version"]] = (guest.view["you"], action)
            self.games += action["type"] == "start"

    def read_log(self, database):
        """As it goes, since the store keeps only a log's latest part."""
        rows = database.execute("SELECT version, entry FROM log WHERE code = ?", (self.guests[0].code,))
        self.log.update(rows.fetchall())

    def check(self):
        """The people's moves in the log are exactly those that were acknowledged, at those versions."""
        people = {guest.view["you"] for guest in self.guests}
        log = {version: json.loads(entry) for version, entry in self.log.items()}
        assert sorted(log) == list(range(1, self.guests[0].view["version"] + 1))
        theirs = {v: tuple(entry) for v, entry in log.items() if entry[0] in people and entry[1]["type"] != "add_bot"}
        assert theirs == self.acknowledged
        return sum(entry[1] == "expire" for entry in log.values())


def read_logs(server, parties):
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        for party in parties:
            party.read_log(database)


async def play_through_kills(server, kills, tables, seed=0):
    rng, enough, parties = Random(seed), asyncio.Event(), []
    for number in range(tables):
        game = ("medium", "mysterium")[number % 2]
        parties.append(Party(await gather(server, game, people=2, bots=2), seed + number))
    # Nobody moves at this table but the strict timer, which alone must bring its game to an end.
    idle = await gather(server, pace="human", timer="strict", seconds=1, short=True)
    parties.append(timed := Party(idle, seed))
    timed.move = lambda enough: _let_timers_play(timed, enough)
    async with asyncio.TaskGroup() as group:
        for party in parties:
            group.create_task(party.keep_playing(server, enough))
        for _ in range(kills):
            await asyncio.sleep(rng.uniform(0.1, 0.8))
            server.kill()
            await asyncio.to_thread(server.start)
            read_logs(server, parties)
        enough.set()
    totals = Counter(kills=kills)
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    read_logs(server, parties)
    for party in parties:
        expired = party.check()
        totals.update(acknowledged=len(party.acknowledged), resent=party.resent, games=party.games, expired=expired)
    return totals


async def _let_timers_play(party, enough):
    host = party.guests[0]
    if party.unanswered is None and host.view["phase"] == "playing" and host.view["play"]["phase"] == "think":
        version = host.view["version"]
        await host.until(lambda: host.view["version"] > version)
    else:
        await Party.move(party, enough)
