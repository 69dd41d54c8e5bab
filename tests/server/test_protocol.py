"""The fixed interface, over real sockets."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.guests import Guest, create, gather, http, join, level, next_move, play, sit


@pytest.mark.parametrize(
    ("game", "people", "bots"), [("medium", 2, 0), ("medium", 3, 2), ("mysterium", 3, 0), ("mysterium", 2, 3)]
)
async def test_a_whole_game_ends_and_has_a_record(server, game, people, bots):
    guests = await gather(server, game, people, bots, start=True)
    record = f"{server.url}/api/tables/{guests[0].code}/record"
    assert http.get(record).json()["code"] == "not_over"
    await play(guests)
    saved = http.get(record).json()
    assert (saved["game"], saved["names"][:2], len(saved["names"])) == (game, ["Ann", "Ben"], people + bots)
    assert all(member["games"] == 1 for member in guests[0].view["members"])
    versions = [message["version"] for message in guests[1].messages if message["type"] == "view"]
    assert versions == sorted(versions)
    assert set(versions) == set(range(versions[0], versions[-1] + 1))


async def test_the_ack_follows_the_view_that_shows_the_move(server):
    (ann,) = await gather(server, people=1)
    version = await ann.do("add_bot")
    view, ack = ann.messages[-2:]
    assert (view["version"], len(view["members"]), ack["type"]) == (version, 2, "ack")


async def test_an_id_among_the_last_sixteen_is_not_applied_again(server):
    ann, ben = await gather(server)
    first = await ann.act("add_bot", "same")
    for number in range(15):
        await ann.do("chat", text=f"line {number}")
    assert await ann.act("add_bot", "same") == first
    assert len(ann.view["members"]) == 3
    assert (await ben.act("chat", "same", text="ids are per seat"))["version"] == first["version"] + 16


@pytest.mark.parametrize(
    "message",
    [
        "not json",
        "[]",
        b"\xff\xfe",
        {"type": "dance"},
        {"type": "hello"},
        {"type": "act", "id": 7, "action": {"type": "add_bot"}},
        {"type": "act", "id": "a"},
        {"type": "act", "id": "a", "action": {"type": "cheat"}},
        {"type": "act", "id": "a", "action": {"type": "say", "attempt": 0, "word": "early"}},
        {"type": "act", "id": "a", "action": {"type": "add_bot"}, "match": 4},
        {"type": "act", "id": "a", "action": {"type": "chat", "text": "x" * 20_000}},
        {"type": "act", "id": "a", "action": {"type": "set_options", "options": {"teams": "perhaps"}}},
        '{"type":"act","id":"a","action":{"type":"chat","text":"\\ud800"}}',
        '{"type":"act","id":"a","action":{"type":"add_bot","deep":' + "[" * 5000 + "]" * 5000 + "}}",
    ],
    ids=lambda message: ascii(message)[:60],
)
async def test_a_bad_message_is_refused_to_its_sender_alone(server, message):
    ann, ben = await gather(server)
    version = ann.view["version"]
    answer = await ann.ask(message)
    assert answer["type"] == "refused" and answer["code"] and answer["message"]
    if isinstance(message, dict) and message.get("id") == "a":
        assert answer["id"] == "a"
    assert await ann.do("add_bot") == version + 1
    await level([ann, ben])
    assert {message["type"] for message in ben.messages} == {"view"}


async def test_only_the_host_starts_and_a_watcher_does_nothing(server):
    ann, ben = await gather(server)
    watcher = await join(server, ann.code)
    assert await ben.refusal("start") == "not_host"
    assert await watcher.refusal("chat", text="hello") == "not_seated"
    await ann.do("start")
    assert await ann.refusal("start") == "in_game"
    await level([ann, ben, watcher])
    mover, action = next_move([ann, ben], Random(0))
    assert await (ben if mover is ann else ann).refusal(action)
    assert watcher.view["play"]["hand"] == []


def test_codes_are_forgiving_and_unknown_ones_are_not_found(server):
    codes = [create(server) for _ in range(30)]
    assert not set("".join(codes)) & set("01OIL")
    assert sit(server, f"%20{codes[0].lower()}%20", "Ann")
    for code in ("AAAAA", "10101", "x", "é" * 5, "A" * 500, "%00", "%20"):
        assert http.post(f"{server.url}/api/tables/{code}/seats", json={"name": "Ann"}).status_code == 404


@pytest.mark.parametrize(
    "body",
    [{}, [], {"game": "chess"}, {"game": "medium", "options": {"pace": []}}, {"game": "medium", "options": {"x": 1}}],
)
def test_a_table_that_makes_no_sense_is_refused(server, body):
    answer = http.post(f"{server.url}/api/tables", json=body)
    assert answer.status_code == 400 and answer.json()["message"]


async def test_a_wrong_token_gets_no_view(server):
    (ann,) = await gather(server, people=1)
    other_table = sit(server, create(server), "Ben")
    for token in ("", "guess", other_table):
        stranger = await Guest(ann.code, token).connect(server)
        assert [message["code"] for message in stranger.messages] == ["bad_token"]


async def test_tokens_and_keys_are_kept_only_as_digests(server):
    ann, ben = await gather(server, start=True)
    table = f"{server.url}/api/tables/{ann.code}"
    key = http.post(f"{table}/keys", headers={"Authorization": f"Bearer {ann.token}"}).json()["key"]
    token = http.post(f"{table}/tokens", json={"key": key}).json()["token"]
    assert http.post(f"{table}/tokens", json={"key": key}).json()["code"] == "bad_key"
    phone = await Guest(ann.code, token).connect(server)
    assert phone.view["play"]["hand"] == ann.view["play"]["hand"] != []
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        rows = database.execute("SELECT snapshot FROM tables UNION ALL SELECT entry FROM log").fetchall()
    everything = f"{rows} {server.log} {ben.messages}"
    assert ann.code in everything
    assert not any(secret in everything for secret in (ann.token, key, token))


async def test_gestures_are_passed_on_unstored_but_never_the_ghosts(server):
    ghost, ben, cat = await gather(server, "mysterium", 3, start=True)
    version = cat.view["version"]
    await ghost.send({"type": "signal", "gesture": {"type": "react", "reaction": "groan"}})
    assert await ghost.refusal("chat", text="warmer") == "silent"
    await ben.send({"type": "signal", "gesture": {"type": "point", "card": "a", "x": 0.5, "y": 0.5}})
    signals = await cat.until(lambda: [message for message in cat.messages if message["type"] == "signal"])
    assert [signal["member"] for signal in signals] == [ben.view["you"]]
    assert cat.view["version"] == version


async def deal_invented_words(server, host):
    """A real card, such as "hand", may also be the name of a field."""
    deck = {"name": "Invented", "words": [f"zv{first}{second}q" for first in "aeiouy" for second in "bcdfghjklmnpr"]}
    headers = {"Authorization": f"Bearer {host.token}"}
    made = http.post(f"{server.url}/api/tables/{host.code}/decks", json=deck, headers=headers)
    await host.do("use_deck", key=made.json()["key"])


@pytest.mark.parametrize("game", ["medium", "mysterium"])
async def test_no_secret_reaches_a_watcher_or_the_wrong_seat(server, game):
    guests = await gather(server, game, 4)
    if game == "medium":
        await deal_invented_words(server, guests[0])
    await guests[0].do("start")
    guests.append(await join(server, guests[0].code))
    await level(guests)
    rng = Random(1)
    while guests[0].view["phase"] != "over":
        for holder in guests[:4]:
            for other in set(guests) - {holder}:
                assert not [card for card in holder.view["play"]["hand"] if repr(card) in str(other.view)]
        mover, action = next_move(guests, rng)
        if "word" in action:
            action["word"] = f"secret{guests[0].view['version']}"
        await mover.do(action)
        await level(guests)
        if "word" in action and mover.view["play"]["word"] and mover.view["play"]["phase"] == "think":
            assert not any(action["word"] in str(other.view) for other in guests if other is not mover)
    assert "'seed':" not in str([guest.messages for guest in guests])
