"""People who play through sockets, to bring a page quickly to the moment that a test is about."""

import json
from contextlib import ExitStack
from itertools import count

from websockets.sync.client import connect

from tests.browser.party import PATIENCE, view_of

HOST = 0


class Company(ExitStack):
    """A lobby with these people in it. The first is the host."""

    def __init__(self, party, game, names, **options):
        super().__init__()
        self.party, self.code = party, party.open_table(game, **options)
        self.tokens = [party.post(f"api/tables/{self.code}/seats", {"name": name})["token"] for name in names]
        self._sockets, self._views, self._ids, self.version = [], {}, count(), 0
        for token in self.tokens:
            address = f"ws{party.url.removeprefix('http')}/api/tables/{self.code}/socket"
            self._sockets.append(self.enter_context(connect(address, proxy=None, max_queue=None)))
            self._sockets[-1].send(json.dumps({"type": "hello", "token": token}))

    def _read(self, seat):
        message = json.loads(self._sockets[seat].recv(PATIENCE / 1000))
        if message["type"] == "view":
            self._views[seat] = message
        return message

    def view(self, seat=HOST):
        while self._views.get(seat, {}).get("version", -1) < self.version:
            self._read(seat)
        return self._views[seat]

    @property
    def play(self):
        return self.view()["play"]

    def act(self, seat, kind, *, may_be_late=False, **fields):
        act = {"type": "act", "id": f"script {next(self._ids)}", "action": {"type": kind, **fields}}
        self._sockets[seat].send(json.dumps(act))
        while (message := self._read(seat))["type"] not in ("ack", "refused"):
            pass
        assert may_be_late or message["type"] == "ack", message
        self.version = message.get("version") or self._views[seat]["version"]

    def wait(self, when, seat=HOST):
        """The seat's view, as soon as `when` holds for it."""
        while not when(view := self.view(seat)):
            self._read(seat)
        self.version = view["version"]
        return view

    def let_bots_finish(self):
        for member in self.view()["members"]:
            if not member["bot"]:
                self.act(HOST, "stand_in", member=member["id"])
        self.wait(lambda view: view["phase"] == "over")

    def storage(self, seat):
        """A script that gives a browser this seat too."""
        seats = json.dumps({self.code: {"token": self.tokens[seat]}})
        return f"localStorage['parlour.seats'] = {json.dumps(seats)}"

    def open(self, page, seat):
        """Gives the page this seat too."""
        page.add_init_script(f"if (!localStorage['parlour.seats']?.includes('{self.code}')) {self.storage(seat)}")
        page.goto(f"{self.party.url}/{self.code}")
        return self.show(page)

    def show(self, page):
        """Waits until the page has drawn the last move, and its pictures."""
        view_of(page, lambda view: view["version"] >= self.version)
        page.wait_for_function("() => document.images.length && [...document.images].every((each) => each.complete)")
        return page
