"""People's own words and pictures, from upload to the table."""

import asyncio
import io
import json
import os
import random
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from tests.guests import Guest, create, gather, http, play
from tests.servers import Server

STORED = Path(__file__).parent / "stored"


def photo(number, size=(60, 40)):
    file = io.BytesIO()
    Image.new("RGB", size, (number * 12 % 256, number // 2, 255 - number * 5)).save(file, "PNG")
    return file.getvalue()


def album(count, **more):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in {**{f"Trip/Visions/{n}.png": photo(n) for n in range(count)}, **more}.items():
            archive.writestr(name, data)
    return file.getvalue()


def post(server, guest, path, key="", **body):
    headers = {"Authorization": f"Bearer {guest.token}", "Deck-Key": key}
    return http.post(f"{server.url}/api/tables/{guest.code}/{path}", headers=headers, **body)


def upload(server, host, key, name, data):
    answer = post(server, host, "decks/files", key, params={"name": name}, content=data)
    return [json.loads(line) for line in answer.text.splitlines()]


def cards_of(server, guest):
    headers = {"Authorization": f"Bearer {guest.token}"} if guest.token else {}
    return http.get(f"{server.url}/api/tables/{guest.code}/cards", headers=headers).json()


def own_cards(server, guest):
    return {card: info for card, info in cards_of(server, guest).items() if not info["built_in"]}


def fetch(server, card):
    return http.get(f"{server.url}/{card['large']}").status_code


def all_cards_show(server, guest):
    cards, view = cards_of(server, guest), guest.view["play"]
    return all(fetch(server, cards[card]) == 200 for row in (view["hand"], *view["table"]) for card in row)


def stored_cards(server):
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        return database.execute("SELECT count(*) FROM cards").fetchone()[0]


def without_sight(folder):
    (folder / "sitecustomize.py").write_text("import sys; sys.modules['safetensors'] = None")
    return {"PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}


async def table_with_deck(server, pictures=9):
    """Ann is the owner, and will be the ghost."""
    ann, ben = await gather(server, "mysterium")
    key = post(server, ann, "decks", json={"name": "Holiday"}).json()["key"]
    upload(server, ann, key, "trip.zip", album(pictures))
    await ann.do("use_deck", key=key)
    return ann, ben, key


async def begin_upload(server, host, key):
    """A picture of which the last byte is still to come."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    head = f"POST /api/tables/{host.code}/decks/files?name=slow.png HTTP/1.1\r\nHost: here\r\nDeck-Key: {key}\r\n"
    head += f"Authorization: Bearer {host.token}\r\nContent-Length: {len(photo(50))}\r\nConnection: close\r\n\r\n"
    writer.write(head.encode() + photo(50)[:-1])
    return reader, writer


async def test_own_pictures_are_played_and_reach_only_their_table(server):
    ann, ben = guests = await gather(server, "mysterium")
    assert post(server, ben, "decks", json={"name": "Mine"}).status_code == 403
    key = post(server, ann, "decks", json={"name": "Holiday"}).json()["key"]
    assert post(server, ben, "decks/files", key, content=photo(1)).status_code == 403
    steps = upload(server, ann, key, "trip.zip", album(3, **{"notes.jpg": b"not a picture", "__MACOSX/._x": b""}))
    assert [(step["done"], step["total"]) for step in steps] == [(n, 4) for n in range(1, 5)]
    assert [step["name"] for step in steps if step["refusal"]] == ["notes.jpg"]
    await ann.do("use_deck", key=key)
    assert (await ann.act("start"))["args"]["needed"] > 3

    steps = upload(server, ann, key, "more.zip", album(20))
    duplicates = [step["refusal"]["args"]["name"] for step in steps if step["refusal"]]
    assert duplicates == [f"Trip/Visions/{n}.png" for n in range(3)]
    await ben.until(lambda: ben.view["deck"] and ben.view["deck"]["counts"] == {"vision": 20})
    await ann.do("start")
    cards = cards_of(server, ann)
    url = cards[ann.view["play"]["hand"][0]]["large"]
    assert len(cards) == 20 + 72 and key not in str(ben.messages)
    assert Image.open(io.BytesIO(http.get(f"{server.url}/{url}").content)).size == (60, 40)
    assert http.get(f"{server.url}/{url.replace(ann.code, create(server, 'mysterium'))}").status_code == 404
    await play(guests)


async def test_a_game_keeps_the_cards_that_it_was_dealt_and_the_store_no_others(server):
    before = stored_cards(server)
    ann, _, key = await table_with_deck(server)
    await ann.do("start")
    dealt = cards_of(server, ann)
    first, second, *_ = ann.view["play"]["hand"]
    (other,) = await gather(server, "mysterium", people=1)
    await other.do("use_deck", key=key)
    upload(server, other, key, "lieux/mill.png", photo(40))
    post(server, other, "decks/moves", key, json={"cards": [first], "kind": "object"})
    post(server, other, "decks/moves", key, json={"cards": [second], "kind": None})
    await other.until(lambda: other.view["deck"]["counts"] == {"vision": 7, "location": 1, "object": 1})
    assert not {first, second} & set(cards_of(server, other))
    assert cards_of(server, ann) == dealt

    assert http.delete(f"{server.url}/api/deck", headers={"Deck-Key": key}).status_code == 204
    assert cards_of(server, ann) == dealt and all_cards_show(server, ann)
    assert stored_cards(server) == before + 9
    await ann.do("to_lobby")
    assert fetch(server, dealt[first]) == 404
    assert await ann.refusal("start") == "no_deck"
    spare = post(server, ann, "decks", json={"name": "Spare"}).json()["key"]
    http.delete(f"{server.url}/api/deck", headers={"Deck-Key": spare})
    assert stored_cards(server) == before


async def test_an_address_that_a_removed_guest_kept_stops_working(server):
    ann, ben, _ = await table_with_deck(server, 1)
    stranger = Guest(ann.code, None)
    (hers,), (his,), (anyones,) = (own_cards(server, guest).values() for guest in (ann, ben, stranger))
    assert [fetch(server, card) for card in (hers, his, anyones)] == [200, 200, 200]
    await ann.do("kick", member=ben.view["you"])
    await ann.do("lock", locked=True)
    assert [fetch(server, card) for card in (hers, his, anyones)] == [200, 404, 404]
    assert cards_of(server, ben)["code"] == cards_of(server, stranger)["code"] == "locked"


async def test_start_waits_for_slow_uploads_and_other_tables_do_not(server):
    ann, ben, key = await table_with_deck(server)
    slow = [await begin_upload(server, ann, key) for _ in range(3)]
    await ben.until(lambda: ben.view["deck"] and ben.view["cannot_start"])
    assert await ann.refusal("start") == "cards_arriving"
    other, _, _ = await table_with_deck(server, 2)
    assert other.view["deck"]["counts"] == {"vision": 2}

    for reader, writer in slow:
        writer.write(photo(50)[-1:])
        await reader.read()
        writer.close()
    await ann.until(lambda: not ann.view["cannot_start"])
    assert ann.view["deck"]["counts"] == {"vision": 10}
    post(server, ann, "decks/arriving", json={"more": True})
    await ann.until(lambda: ann.view["cannot_start"])
    post(server, ann, "decks/arriving", json={"more": False})
    await ann.until(lambda: not ann.view["cannot_start"], seconds=10)


async def test_the_server_lists_its_packs_and_gives_stored_ones_back_only_to_its_operator(server):
    (ann,) = await gather(server, people=1)
    post(server, ann, "decks", json={"name": "Lost", "words": ["sun", "moon"]})
    path = f"{server.url}/api/tables/{ann.code}/packs"
    built_in = http.get(path).json()
    assert {"id": "home", "counts": {"word": 18}}.items() <= built_in[0].items()
    assert not any(pack["key"] for pack in built_in)
    (lost,) = (pack for pack in http.get(path, headers=server.operator).json() if pack["name"] == "Lost")
    assert http.get(f"{server.url}/api/deck/cards", headers={"Deck-Key": lost["key"]}).json() == {
        "word": ["moon", "sun"]
    }
    await ann.do("use_deck", key=lost["key"])
    assert ann.view["deck"]["pack"] == lost["id"]
    assert await ann.refusal("use_deck", key=lost["id"]) == "no_deck"


async def test_own_words_are_read_and_dealt(server):
    ann, _ = await gather(server)
    typed = "\r\n".join(
        [*(f"{a}{b}zak" for a in "bdfgklmn" for b in ("ar", "oo", "ili", "ux", "emo", "yp", "ën")), "BARZAK"]
    )
    read = post(server, ann, "words", content=typed.encode("utf-8-sig")).json()
    assert (len(read["words"]), len(read["dropped"])) == (56, 1) and read["readable"] < 0.5
    await ann.do(
        "use_deck", key=post(server, ann, "decks", json={"name": "Ours", "words": read["words"]}).json()["key"]
    )
    await ann.do("start")
    assert set(ann.view["play"]["hand"]) <= set(read["words"])
    assert ann.view["options"]["language"] == "another"
    await ann.do("to_lobby")
    await ann.do("use_deck", key=None)
    assert ann.view["options"]["language"] == "en"
    named = post(server, ann, "decks", json={"name": "Ours", "words": read["words"], "language": "en"})
    await ann.do("use_deck", key=named.json()["key"])
    assert ann.view["deck"]["language"] == "en"
    assert post(server, ann, "decks", json={"name": "", "words": [], "language": "xx"}).status_code == 400


async def test_one_table_cannot_fill_the_server(tmp_path):
    def noise(seed):
        file = io.BytesIO()
        Image.frombytes("RGB", (300, 300), random.Random(seed).randbytes(270_000)).save(file, "PNG")
        return file.getvalue()

    with Server(tmp_path, "--max-upload-mb", "2") as server:
        for _ in range(2):
            (ann,) = await gather(server, "mysterium", people=1)
            key = post(server, ann, "decks", json={"name": "Mine"}).json()["key"]
            steps = upload(server, ann, key, "a.zip", album(0, **{f"{n}.png": noise(n) for n in range(8)}))
            assert steps[0]["card"] and steps[-1]["refusal"]["code"] == "uploads_full_for_you"


async def test_the_pack_of_a_folder_follows_that_folder(tmp_path):
    folder = tmp_path / "deck"
    zipfile.ZipFile(io.BytesIO(album(12, **{"readme.txt": b"hello"}))).extractall(folder)
    with Server(tmp_path, "--pictures", str(folder), env=without_sight(tmp_path)) as server:
        assert "readme.txt is not" in server.log
        ann, _ = await gather(server, "mysterium", start=True)
        (taken_out,) = (card for card, info in own_cards(server, ann).items() if info["description"] == "0")
        server.stop()
        (folder / "Trip/Visions/0.png").unlink()
        (folder / "Trip/Visions/1.png").rename(folder / "mill.png")
        (folder / "aunts").mkdir()
        (folder / "aunts/May.png").write_bytes(photo(40))
        server.start()
        assert stored_cards(server) == 13 and "The folder aunts holds visions" in server.log
        await ann.connect(server)
        assert fetch(server, own_cards(server, ann)[taken_out]) == 200
        await ann.do("to_lobby")
        await ann.do("start")
        cards = own_cards(server, ann)
        assert len(cards) == 12 and taken_out not in cards
        assert {"Mill", "May"} <= {card["description"] for card in cards.values()}
    assert "Traceback" not in server.log


@pytest.mark.slow
async def test_bots_are_shown_the_pictures_of_a_folder(tmp_path):
    zipfile.ZipFile(io.BytesIO(album(30))).extractall(tmp_path / "deck")
    with Server(tmp_path, "--pictures", str(tmp_path / "deck")) as server:
        (ann,) = guests = await gather(server, "mysterium", people=1, bots=3, start=True)
        await ann.until(lambda: ann.view["deck"]["readable"] == 1, seconds=250)
        await play(guests)
    assert "Traceback" not in server.log


async def test_the_decks_of_format_1_and_the_games_in_play_with_them_open_whole(tmp_path):
    zipfile.ZipFile(io.BytesIO(album(10))).extractall(tmp_path / "deck")
    server = Server(tmp_path, "--pictures", str(tmp_path / "deck"), env=without_sight(tmp_path))
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "parlour.db")) as database:
        database.executescript((STORED / "decks-1.sql").read_text(encoding="utf-8"))
    tables = json.loads((STORED / "decks-1.json").read_text(encoding="utf-8"))
    next_counts = {"house": {"vision": 10}, "pictures": {"vision": 9, "location": 1}, "words": {"word": 56}}
    with server:
        for name, table in tables.items():
            ann, _ = guests = [await Guest(table["code"], token).connect(server) for token in table["tokens"]]
            assert ann.view["play"]["hand"] == table["hand"]
            assert name == "words" or all_cards_show(server, ann)
            await play(guests)
            await ann.do("use_deck", key=table.get("key", "house"))
            assert ann.view["deck"]["counts"] == next_counts[name]
    assert "Traceback" not in server.log
