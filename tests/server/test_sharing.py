"""The private link and the tunnel, with a stand-in for cloudflared."""

import asyncio
import os
import platform
import signal
from contextlib import nullcontext
from types import SimpleNamespace

import httpx
import psutil
import pytest

from parlour.server import cloudflared, limits, tunnel
from tests.cloudflared import StandIn
from tests.guests import Guest, create, eventually, http, sit
from tests.servers import Server


def described(url, headers=None):
    return http.get(f"{url}/api/server", headers=headers).json()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def connected(server, stand_in, starts=1):
    """The stand-in's latest start, once its address is the first that the server gives."""
    await eventually(lambda: len(stand_in.starts) == starts)
    start = stand_in.starts[-1]
    await eventually(lambda: described(server.url)["addresses"][:1] == [f"https://{start.hostname}/"])
    return start


async def test_only_the_private_link_shares_and_sharing_can_be_stopped(tmp_path):
    stand_in = StandIn(tmp_path, installed=False)
    with Server(tmp_path, env=stand_in.env) as server:
        control, operator = f"{server.url}/api/sharing", server.operator
        assert "set-cookie" not in httpx.get(f"{server.url}/?private=guess", trust_env=False).headers
        assert http.post(control).json()["code"] == "not_operator" and described(server.url)["sharing"] is None
        assert described(server.url, operator)["sharing"]["state"] == "off"

        missing = http.post(control, headers=operator).json()
        assert missing["state"] == "missing" and "cloudflared" in missing["detail"] and missing["detail"] in server.log
        stand_in.install()
        start = await connected(server, stand_in)
        assert start.arguments[:2] == ["tunnel", "--no-autoupdate"] and start.url != server.url
        assert start.hostname in server.log and "passes through Cloudflare" in server.log
        far = await Guest(create(server), None).connect(start)

        assert http.delete(control).status_code == 403
        assert http.delete(control, headers=operator).json()["state"] == "off"
        await eventually(lambda: far.closed)
        assert has_ended(start.pid) and described(server.url)["addresses"] == []
        with pytest.raises(httpx.ConnectError):
            described(start.url)
    assert "Traceback" not in server.log


async def test_all_that_comes_through_the_tunnel_is_a_strangers(tmp_path):
    stand_in = StandIn(tmp_path)
    flags = ("--share", "--metrics", "--proxy", "127.0.0.1", "--public-url", "http://192.0.2.7:8377")
    with Server(tmp_path, *flags, env=stand_in.env, rate_limits=True) as server:
        far, operator = await connected(server, stand_in), server.operator
        said = described(far.url, operator | {"Host": "localhost"})
        assert (said["addresses"], said["operator"], said["sharing"]) == ([f"https://{far.hostname}/"], False, None)
        link = f"{far.url}/?{server.private_link.partition('?')[2]}"
        assert "set-cookie" not in httpx.get(link, trust_env=False).headers
        for method, path in (("GET", "metrics"), ("POST", "api/sharing"), ("DELETE", "api/sharing")):
            assert http.request(method, f"{far.url}/{path}", headers=operator).status_code == 404
        refused = http.post(f"{far.url}/api/tables", json={"game": "medium"}, headers=operator)
        assert (refused.status_code, refused.json()["code"]) == (403, "no_tables_from_afar")

        code = create(server)
        guest = await Guest(code, sit(far, code, "Ann")).connect(far, origin=f"https://{far.hostname}")
        await guest.do("add_bot")

        def guess(address, claimed):
            headers = {"Cf-Connecting-Ip": address, "X-Forwarded-For": f"203.0.113.{claimed}"}
            return http.get(f"{far.url}/api/tables/AAAA", headers=headers).status_code

        guesses = [guess("198.51.100.1", number) for number in range(limits.GUESSES.burst + 5)]
        assert (guesses[0], guesses[-1], guess("198.51.100.2", 0)) == (404, 429, 404)


async def test_a_dead_tunnel_starts_again_and_none_outlives_the_server(tmp_path):
    stand_in = StandIn(tmp_path)
    with Server(tmp_path, "--share", "--password", "secret", env=stand_in.env) as server:
        first, link = await connected(server, stand_in), server.private_link
        os.kill(first.pid, signal.SIGKILL)
        second = await connected(server, stand_in, 2)
        assert "broken" in server.log and second.hostname in server.log
        tries = [{"game": "medium", "password": password} for password in ("guess", "secret")]
        assert [http.post(f"{second.url}/api/tables", json=body).status_code for body in tries] == [403, 201]
        server.kill()
        await eventually(lambda: has_ended(second.pid))
        third = await connected(server.start(), stand_in, 3)
        assert server.private_link == link
        assert await asyncio.to_thread(server.stop) == 0 and has_ended(third.pid)
    with Server(tmp_path, "--new-private-link") as renewed:
        assert renewed.private_link.partition("?")[2] != link.partition("?")[2]


async def test_a_tunnel_tries_tcp_and_keeps_its_address_over_a_short_cut(tmp_path, monkeypatch):
    stand_in, told = StandIn(tmp_path), []
    monkeypatch.setenv("PATH", stand_in.env["PATH"])
    monkeypatch.setattr(tunnel, "POLL_SECONDS", 0.01)
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(tunnel, "time", clock)
    kept = tunnel.Tunnel(lambda: nullcontext(9), told.append)

    async def give_up_on(starts):
        await eventually(lambda: len(stand_in.starts) == starts)
        clock.now += 100
        await eventually(lambda: len(stand_in.starts) > starts)

    stand_in.block("quic", "http2")
    await kept.start()
    try:
        await give_up_on(1)
        await give_up_on(2)
        assert kept.sharing.state == "failing"
        stand_in.block("quic")
        await give_up_on(3)
        address = await eventually(lambda: kept.sharing.address)
        stand_in.block("quic", "http2")
        await eventually(lambda: kept.sharing.state == "lost")
        stand_in.block()
        assert await eventually(lambda: kept.sharing.address) == address
    finally:
        await kept.stop()
    assert ["http2" in start.arguments for start in stand_in.starts] == [False, True, False, True]
    assert [sharing.state for sharing in told] == ["starting", "failing", "on", "lost", "on", "off"]
    assert all(has_ended(start.pid) for start in stand_in.starts)


@pytest.mark.parametrize(("system", "said"), [("Windows", "winget "), ("Darwin", "brew "), ("Linux", "linux-arm64")])
def test_each_system_has_its_line_to_install(monkeypatch, system, said):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    assert said in cloudflared.install_line()
