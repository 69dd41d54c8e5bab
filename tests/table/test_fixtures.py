"""What a released parlour stored must always open. Add to `stored/`, and never change what is there."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.guests import Guest, http, play
from tests.library.test_commands import run
from tests.servers import Server

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("dump", sorted(STORED.glob("*.sql")), ids=lambda path: path.stem)
async def test_a_stored_table_of_each_game_opens_whole_and_plays_on(dump, tmp_path):
    server = Server(tmp_path, "--keep-days", "36500")
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    tables = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    assert {table["game"] for table in tables} == {"medium", "mysterium"}
    with server:
        for table in tables:
            guests = [await Guest(table["code"], token).connect(server) for token in table["tokens"]]
            assert [guest.view["play"]["hand"] for guest in guests] == table["hands"]
            assert [line["text"] for line in guests[0].view["chat"] if line["text"]] == table["chat"]
            if table["game"] == "mysterium":
                cards = http.get(f"{server.url}/api/tables/{table['code']}/cards").json()
                assert {card for row in guests[0].view["play"]["table"] for card in row} <= set(cards)
            await play(guests)
    assert "Traceback" not in server.log


@pytest.mark.parametrize("record", sorted(STORED.glob("record-*.json")), ids=lambda path: path.stem)
def test_a_saved_record_is_still_told(record):
    story = run("replay", record).stdout
    assert "Ben" in story and len(story.splitlines()) > 10
