"""People's own words and pictures, from upload to the table."""

import io
import json
import zipfile

import pytest
from PIL import Image

from tests.guests import create, gather, http, play
from tests.servers import Server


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


async def test_own_pictures_are_played_and_reach_only_their_table(server):
    ann, ben = guests = await gather(server, "mysterium")
    assert post(server, ben, "decks", json={"name": "Mine"}).status_code == 403
    key = post(server, ann, "decks", json={"name": "Holiday"}).json()["key"]
    steps = upload(server, ann, key, "trip.zip", album(3, **{"notes.jpg": b"not a picture", "__MACOSX/._x": b""}))
    assert [(step["done"], step["total"]) for step in steps] == [(n, 4) for n in range(1, 5)]
    assert [step["name"] for step in steps if step["refusal"]] == ["notes.jpg"]
    await ann.do("use_deck", key=key)
    assert (await ann.act("start"))["args"]["needed"] > 3

    upload(server, ann, key, "more.zip", album(40))
    await ann.do("use_deck", key=key)
    assert ann.view["deck"] | {"id": ""} == {"id": "", "name": "Holiday", "counts": {"vision": 40}, "readable": 0}
    await ann.do("add_bot")
    await ann.do("choose_lead", member=ann.view["you"])
    await ann.do("start")
    cards = http.get(f"{server.url}/api/tables/{ann.code}/cards").json()
    url = cards[ann.view["play"]["hand"][0]]["large"]
    assert len(cards) == 40 + 72 and key not in str(ben.messages)
    assert Image.open(io.BytesIO(http.get(f"{server.url}/{url}").content)).size == (60, 40)
    assert http.get(f"{server.url}/{url.replace(ann.code, create(server, 'mysterium'))}").status_code == 404

    assert http.delete(f"{server.url}/api/deck", headers={"Deck-Key": key}).json()["code"] == "deck_in_use"
    await play(guests)
    assert http.delete(f"{server.url}/api/deck", headers={"Deck-Key": key}).status_code == 204
    assert http.get(f"{server.url}/{url}").status_code == 404
    assert await ann.refusal("start") == "no_deck"
    await ann.do("use_deck", key=None)
    await ann.do("start")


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


async def test_uploads_stop_at_the_server_s_limit(tmp_path):
    with Server(tmp_path, "--max-upload-mb", "0") as server:
        (ann,) = await gather(server, "mysterium", people=1)
        assert post(server, ann, "decks", json={"name": "Mine"}).json()["code"] == "uploads_full"


@pytest.mark.parametrize("seeing", [False, pytest.param(True, marks=pytest.mark.slow)])
async def test_a_server_started_with_pictures_deals_them(tmp_path, seeing):
    zipfile.ZipFile(io.BytesIO(album(30, **{"readme.txt": b"hello"}))).extractall(tmp_path / "deck")
    (tmp_path / "blind").mkdir()
    (tmp_path / "blind" / "sitecustomize.py").write_text("import sys; sys.modules['safetensors'] = None")
    env = {} if seeing else {"PYTHONPATH": str(tmp_path / "blind")}
    with Server(tmp_path, "--pictures", str(tmp_path / "deck"), env=env) as server:
        server.stop()
        server.start()
        assert server.log.count("readme.txt") == 1
        (ann,) = guests = await gather(server, "mysterium", people=1, bots=3, start=True)
        assert ann.view["deck"]["counts"] == {"vision": 30}
        await ann.until(lambda: ann.view["deck"]["readable"] == seeing, seconds=250)
        await play(guests)
    assert "Traceback" not in server.log
