"""Limits and guards, as a stranger meets them."""

import asyncio
import re
import socket
import time
from collections import Counter

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from parlour.server import limits
from tests.guests import Guest, create, eventually, gather, http, join, play, sit, socket_url
from tests.servers import Server


@pytest.fixture
def guarded(tmp_path):
    with Server(tmp_path, rate_limits=True) as running:
        yield running


def gauge(server, name):
    return float(re.search(rf"^parlour_{name} (\S+)$", http.get(f"{server.url}/metrics").text, re.MULTILINE)[1])


async def test_eight_friends_at_one_address_meet_no_limit(guarded):
    for _ in range(8):
        assert http.get(f"{guarded.url}/api/tables/WRNG").status_code == 404
    guests = await gather(guarded, people=8, start=True, short=True)
    for guest in guests * 5:
        await guest.close()
        await guest.connect(guarded)
    await play(guests)


def test_guessing_codes_is_stopped_whatever_address_is_claimed(guarded):
    code = create(guarded)
    guarded.stop()
    guarded.start()
    ours = create(guarded)
    statuses = [
        http.get(f"{guarded.url}/api/tables/AAAA", headers={"X-Forwarded-For": f"198.51.100.{n}"}).status_code
        for n in range(limits.GUESSES.burst + 5)
    ]
    assert (statuses[0], statuses[-1]) == (404, 429)
    assert http.get(f"{guarded.url}/api/tables/{code}").json()["code"] == "too_fast"
    assert sit(guarded, ours, "A neighbour of the guesser")


async def test_guesses_made_at_once_count_like_any_others(tmp_path):
    with Server(tmp_path, "--password", "secret", "--proxy", "127.0.0.1", rate_limits=True) as server:
        code = http.post(f"{server.url}/api/tables", json={"game": "medium"}, headers=server.operator).json()["code"]
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as client:

            async def statuses(guest, method, path, body=None):
                headers = {"X-Forwarded-For": f"198.51.100.{guest}"}
                requests = (client.request(method, path, json=body, headers=headers) for _ in range(80))
                return Counter(answer.status_code for answer in await asyncio.gather(*requests))

            began = time.monotonic()
            codes = await statuses(1, "GET", "/api/tables/AAAA")
            passwords = await statuses(2, "POST", "/api/tables", {"game": "medium", "password": "guess"})
            allowed = limits.GUESSES.burst + (time.monotonic() - began) * limits.GUESSES.per_second
            assert limits.GUESSES.burst <= codes[404] <= allowed and limits.GUESSES.burst <= passwords[403] <= allowed
            assert await statuses(3, "GET", f"/api/tables/{code}") == {200: 80}


def test_a_configured_proxy_is_believed_about_the_last_hop_only(tmp_path):
    with Server(tmp_path, "--proxy", "127.0.0.1", rate_limits=True) as server:

        def new_table(hops):
            return http.post(f"{server.url}/api/tables", json={"game": "medium"}, headers={"X-Forwarded-For": hops})

        made = [new_table(f"203.0.113.{n}, 198.51.100.1").status_code for n in range(limits.NEW_TABLES.burst + 2)]
        assert (made[0], made[-1], new_table("198.51.100.2").status_code) == (201, 429, 201)


async def test_a_flood_is_refused_and_others_play_on(guarded):
    ann, ben = await gather(guarded)
    for _ in range(limits.MESSAGES.burst + 100):
        await ben.send({"type": "ping"})
    await ben.until(lambda: any(message.get("code") == "too_fast" for message in ben.messages))
    await ann.do("start")


async def test_a_socket_from_another_sites_page_is_refused(server):
    code = create(server)
    for origin in ("https://example.org", "null", f"{server.url}.example.org"):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(socket_url(server, code), origin=origin, proxy=None)
    assert (await Guest(code, None).connect(server, origin=server.url)).view["phase"] == "lobby"


async def test_a_client_that_stops_reading_is_dropped_and_slows_nobody(server):
    ann, ben = await gather(server)
    await ben.close()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    await ben.connect(server, sock=narrow, ping_interval=None)
    await ann.until(lambda: not ann.member("Ben")["away"])
    ben.socket.transport.pause_reading()
    for _ in range(2000):
        await ann.do("chat", text="猫" * 300)
        ann.messages.clear()
        if ann.member("Ben")["away"]:
            break
    assert ann.member("Ben")["away"]
    ben.socket.transport.abort()


async def test_seats_watchers_and_bodies_have_limits(server):
    code = create(server)
    seats = f"{server.url}/api/tables/{code}/seats"
    assert http.post(seats, json={"name": "x" * 100_000}).status_code == 413
    assert http.post(seats, content=b"[" * 16_000).status_code == 400
    for number in range(16):
        sit(server, code, f"Guest {number}")
    assert http.post(seats, json={"name": "One more"}).json()["code"] == "table_full"
    watchers = [await join(server, code) for _ in range(101)]
    assert [watcher.messages[0].get("code") for watcher in watchers[-2:]] == [code, "too_many_watchers"]


def test_a_password_and_a_ceiling_guard_new_tables(tmp_path):
    with Server(tmp_path, "--max-tables", "2", env={"PARLOUR_PASSWORD": "sésame"}) as server:
        tries = [{}, {"password": "sesame"}, *[{"password": "sésame"}] * 3]
        answers = [http.post(f"{server.url}/api/tables", json={"game": "medium", **extra}) for extra in tries]
        assert [answer.status_code for answer in answers] == [403, 403, 201, 201, 503]
        assert sit(server, answers[2].json()["code"], "A guest needs none")
        assert "sésame" not in server.log


def test_pages_have_a_strict_policy_and_no_path_leads_out(server):
    policy = http.get(server.url).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    forged = http.get(server.url, headers={"X-Forwarded-Host": "a.test; script-src *"})
    own = f"127.0.0.1:{server.port}"
    assert forged.headers["Content-Security-Policy"].endswith(f"; connect-src 'self' ws://{own} wss://{own}")
    for path in (
        "metrics",
        "assets/..%2F..%2Fplay.py",
        "pictures/cards.json",
        "assets/..%5C__init__.py",
        "x" * 300 + ".js",
    ):
        assert http.get(f"{server.url}/{path}").status_code == 404


@pytest.mark.parametrize(
    ("path", "status", "base"),
    [
        ("/TV/KXM4P", 200, "../"),
        ("/tv/KXM4P/", 200, "../../"),
        ("/KXM4P.", 200, "./"),
        ("/KXM4P)%E2%80%9D", 200, "./"),
        ("/no/such/page", 404, "../../"),
        ("/index.php", 404, "./"),
    ],
)
def test_every_address_gets_a_page_that_finds_its_files(server, path, status, base):
    answer = http.get(server.url + path)
    assert answer.status_code == status and f'<base href="{base}" />' in answer.text
    assert http.get(f"{server.url}/api{path}").json()["code"] == "not_found"


async def test_abandoned_tables_leave_memory_and_then_the_store(tmp_path):
    with Server(tmp_path, "--metrics") as server:
        codes = []
        for number in range(200):
            (ann,) = await gather(server, people=1, bots=number % 3, start=number % 3 > 0, pace="human")
            codes.append(ann.code)
            await ann.close()
            if number % 5 == 0:
                await Guest(ann.code, "outdated").connect(server)
        await eventually(
            lambda: not any(gauge(server, name) for name in ("live_tables", "connections", "background_tasks"))
        )
        assert (await ann.connect(server)).view["you"] and gauge(server, "live_tables") == 1
        await ann.close()
    with Server(tmp_path, "--keep-days", str(1 / 86400)) as server:
        await asyncio.sleep(1.5)
        await eventually(lambda: all(http.get(f"{server.url}/api/tables/{code}").status_code == 404 for code in codes))
