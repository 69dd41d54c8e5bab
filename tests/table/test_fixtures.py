"""What a released parlour stored must always open. Add to `stored/`, and never change what is there."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.guests import Guest, http, play
from tests.library.test_commands import run
from tests.servers import Server

STORED = Path(__file__).parent / "stored"
RESTLESS = "DDRDR"
"""Today's bots read this table's visions differently, and would move their pawns before its views are compared."""


def read(name):
    return json.loads((STORED / name).read_text(encoding="utf-8"))


def server_on(dump, folder):
    """A server, not yet started, whose data is that dump of a released one's."""
    server = Server(folder)
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        database.executescript((STORED / dump).read_text(encoding="utf-8"))
    return server


def differences(old, new, path=""):
    """Where `new` lacks or has changed something of `old`. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [found for key in old for found in differences(old[key], new.get(key, ...), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [found for at, item in enumerate(old) for found in differences(item, new[at], f"{path}/{at}")]
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]


def as_shown_today(view):
    """A released view, with what is different now: remarks are typed, a word can be changed, and leavers are apart."""
    names = {member["id"]: member["name"] for member in view["members"]}
    for line in view["chat"]:
        if remark := line["remark"]:
            kind, grounds, *_ = remark["code"].split("_")
            cues = [
                dict(zip(("seen", "meant"), cue.split("→"), strict=False)) for cue in remark["args"].get("cues", ())
            ]
            line["remark"] = {**remark["args"], "type": kind, "grounds": grounds, "cues": cues}
            line["to"] = names[view["players"][remark["args"]["seat"]]] if kind == "advice" else ""
    if view["game"] == "medium" and view["play"] and view["play"]["word"]:
        view["play"]["may"].append("change_word")
    left = [member for member in view["members"] if member["away"]]
    members = [member for member in view["members"] if member not in left]
    return view | {"members": members, "departed": [{"name": member["name"]} for member in left]}


def assert_pictures_are_whole(server, table, wanted):
    headers = {"Authorization": f"Bearer {table['tokens'][0]}"}
    cards = http.get(f"{server.url}/api/tables/{table['code']}/cards", headers=headers).json()
    assert bool(wanted) == bool(table["own_pictures"])
    for card in wanted:
        digest = hashlib.sha256(http.get(f"{server.url}/{cards[card]['large']}").content).hexdigest()[:16]
        assert [cards[card]["kind"], cards[card]["description"], digest] == table["own_pictures"][card]


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    server = server_on("evening-1.sql", tmp_path_factory.mktemp("evening"))
    with closing(sqlite3.connect(server.data / "parlour.db")) as database, database:
        database.execute(
            "UPDATE tables SET snapshot = CAST(replace(CAST(snapshot AS TEXT), ?, ?) AS BLOB) WHERE code = ?",
            ('"paused":false', '"paused":true', RESTLESS),
        )
    with server:
        yield server
    assert "Traceback" not in server.log


@pytest.mark.parametrize("table", read("evening-1.json"), ids=lambda table: table["about"])
async def test_every_seat_sees_what_it_saw_before_the_upgrade_and_plays_on(evening, table):
    guests = [await Guest(table["code"], token).connect(evening) for token in table["tokens"]]
    for guest, view in zip(guests, table["views"], strict=True):
        await guest.send({"type": "ping"})
        await guest.until(lambda guest=guest: any(message["type"] == "pong" for message in guest.messages))
        view["paused"] |= table["code"] == RESTLESS
        assert guest.view["version"] >= view.pop("version")  # Opening a table brings its deck's summary up to date.
        assert differences(as_shown_today(view), guest.view) == []

    in_sight = [card for card in table["own_pictures"] if card in str(table["views"])]
    assert_pictures_are_whole(evening, table, in_sight)
    if table["record"]:
        assert differences(table["record"], http.get(f"{evening.url}/api/tables/{table['code']}/record").json()) == []

    (host,) = [guest for guest in guests if guest.view["you"] == guest.view["owner"]]
    if host.view["paused"]:
        await host.do("pause", paused=False)
    if host.view["phase"] == "playing":
        enough = host.view["version"] + (30 if host.view["pace"] == "instant" else 1)
        await play(guests, until=lambda view: view["phase"] == "over" or view["version"] >= enough)
    if table["deck_key"]:
        await host.do("to_lobby")
        await host.do("use_deck", key=table["deck_key"])
        assert_pictures_are_whole(evening, table, table["own_pictures"])
        await host.do("start")


async def test_a_stored_table_of_each_game_is_played_to_its_end(tmp_path):
    tables = read("format-1.json")
    with server_on("format-1.sql", tmp_path) as server:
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
