"""A game played through sockets, to bring a page quickly to the moment that a test is about."""

import json
from contextlib import ExitStack
from itertools import count

from websockets.sync.client import connect

from tests.browser.party import PATIENCE, view_of

GHOST = 0


class Script(ExitStack):
    """People in every seat. The first is the host and the ghost."""

    def __init__(self, party, names, **options):
        super().__init__()
        self.party, self.code = party, party.open_table("mysterium", timer="off", **options)
        self.tokens = [party.post(f"api/tables/{self.code}/seats", {"name": name})["token"] for name in names]
        self._sockets, self._views, self._ids, self.version = [], {}, count(), 0
        for token in self.tokens:
            address = f"ws{party.url.removeprefix('http')}/api/tables/{self.code}/socket"
            self._sockets.append(self.enter_context(connect(address, proxy=None, max_queue=None)))
            self._sockets[-1].send(json.dumps({"type": "hello", "token": token}))
        self.act(GHOST, "choose_lead", member=self.view(GHOST)["you"])
        self.act(GHOST, "start")

    def _read(self, seat):
        message = json.loads(self._sockets[seat].recv(PATIENCE / 1000))
        assert message["type"] != "refused", message
        if message["type"] == "view":
            self._views[seat] = message
        return message

    def view(self, seat=GHOST):
        while self._views.get(seat, {}).get("version", -1) < self.version:
            self._read(seat)
        return self._views[seat]

    @property
    def play(self):
        return self.view()["play"]

    def act(self, seat, kind, **fields):
        act = {"type": "act", "id": f"script {next(self._ids)}", "action": {"type": kind, **fields}}
        self._sockets[seat].send(json.dumps(act))
        while (message := self._read(seat))["type"] != "ack":
            pass
        self.version = message["version"]

    def open(self, page, seat):
        """Gives the page this seat too."""
        seats = json.dumps({self.code: {"token": self.tokens[seat]}})
        page.add_init_script(f"localStorage['parlour.seats'] ??= {json.dumps(seats)}")
        page.goto(f"{self.party.url}/{self.code}")
        return self.show(page)

    def show(self, page):
        """Waits until the page has drawn the last move, and its pictures."""
        view_of(page, lambda view: view["version"] >= self.version)
        page.wait_for_function("() => document.images.length && [...document.images].every((each) => each.complete)")
        return page

    def give(self, cards=1):
        while waiting := self.play["may"]["give_vision"]:
            self.act(GHOST, "give_vision", hour=self.play["hour"], psychic=waiting[0], cards=self.play["hand"][:cards])

    def guess(self, wrong=()):
        play = self.play
        for index, psychic in enumerate(play["psychics"]):
            if psychic["dreaming"]:
                stage = len(psychic["found"])
                answer = play["answers"][index][stage]
                card = min(set(play["table"][stage]) - {answer}) if index in wrong else answer
                self.act(psychic["seat"], "place_pawn", hour=play["hour"], psychic=index, card=card)

    def bet(self, seat, psychic, agrees):
        card = self.play["psychics"][psychic]["pawn"]
        self.act(seat, "place_token", hour=self.play["hour"], psychic=psychic, card=card, agrees=agrees)

    def get_ready(self):
        while self.play["phase"] == "guesses":
            self.act(self.play["waiting_for"][0], "ready", hour=self.play["hour"])

    def knock(self, psychic=None):
        self.act(GHOST, "give_verdict", hour=self.play["hour"], psychic=psychic)

    def play_hour(self, cards=1, wrong=()):
        self.give(cards)
        self.guess(wrong)
        self.get_ready()
        self.knock()

    def to_finale(self):
        while not self.play["finale"]:
            self.play_hour()

    def choose_culprit(self, group):
        self.act(GHOST, "choose_culprit", group=group, cards=self.play["hand"][:3])

    def vote(self, groups):
        """Each seat from 1 votes for its group in `groups` when its turn comes."""
        while self.play["phase"] == "vote":
            seat = self.play["waiting_for"][0]
            self.act(seat, "cast_vote", group=groups[seat - 1])
