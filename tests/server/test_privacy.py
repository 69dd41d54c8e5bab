"""What a locked table gives out over HTTP, and to whom."""

from tests.guests import Guest, gather, http, join, play


def bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


async def test_a_locked_tables_cards_and_record_need_a_seat_or_a_pass(server):
    ann, ben, cat = guests = await gather(server, "mysterium", 3, start=True)
    await play(guests)
    tv, table = await join(server, ann.code), f"{server.url}/api/tables/{ann.code}"
    watcher_pass = tv.view["watcher_pass"]

    def statuses(token):
        return {http.get(f"{table}/{part}", headers=bearing(token)).status_code for part in ("cards", "record")}

    assert statuses(None) == {200}
    await ann.do("kick", member=cat.view["you"])
    await ann.do("lock", locked=True)
    assert [statuses(token) for token in (ben.token, watcher_pass)] == [{200}] * 2
    assert [statuses(token) for token in (None, cat.token, "guess", "watch.guess")] == [{403}] * 4
    assert [message["code"] for message in (await join(server, ann.code)).messages] == ["locked"]
    await tv.close()
    assert (await Guest(ann.code, watcher_pass).connect(server)).view["watchers"] == 1
    await ann.do("send_watchers_away")
    assert statuses(watcher_pass) == {403}


async def test_an_acting_host_cannot_upload(server):
    ann, ben = await gather(server)
    await ann.close()
    await ben.until(lambda: ben.view["host"] == ben.view["you"])
    decks, deck = f"{server.url}/api/tables/{ann.code}/decks", {"name": "Ours", "words": ["apple", "pear"]}
    assert [http.post(decks, json=deck, headers=bearing(who.token)).status_code for who in (ben, ann)] == [403, 201]


async def test_a_claim_is_made_withdrawn_and_granted(server):
    ann, ben = await gather(server)
    table = f"{server.url}/api/tables/{ann.code}"
    await ben.close()
    await ann.until(lambda: ann.member("Ben")["away"])
    (absent,) = http.get(table).json()["absent"]
    first = http.post(f"{table}/claims", json={"member": absent["id"]}).json()["token"]
    assert http.delete(f"{table}/claims", headers=bearing(first)).status_code == 204
    second = http.post(f"{table}/claims", json={"member": absent["id"]}).json()["token"]
    await ann.do("chat", text="is that you, Ben?")
    await ann.do("answer_request", request=ann.view["requests"][0]["id"], agree=True)
    states = [http.get(f"{table}/claims", headers=bearing(token)).json()["state"] for token in (first, second)]
    assert states == ["over", "granted"]
    assert (await Guest(ann.code, second).connect(server)).view["you"] == absent["id"]


async def test_only_the_private_link_gives_the_owners_seat_back(server):
    ann, ben = await gather(server)
    owner = f"{server.url}/api/tables/{ann.code}/owner"
    assert http.post(owner, headers=bearing(ben.token)).status_code == 403
    assert http.get(f"{server.url}/api/tables").status_code == 403
    listed = http.get(f"{server.url}/api/tables", headers=server.operator).json()
    assert {"code": ann.code, "game": "medium", "names": ["Ann", "Ben"]} in listed
    token = http.post(owner, headers=server.operator).json()["token"]
    assert (await Guest(ann.code, token).connect(server)).view["you"] == ann.view["owner"]
