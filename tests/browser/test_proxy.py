"""Behind a real nginx with HTTPS: under a sub-path as the manual says, and in the place of Cloudflare."""

import os
import re
import signal
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.party import OTHER_NAME, Party, add_bots, axe, button, expect_phase, let_a_bot_play, start, view_of
from tests.cloudflared import StandIn
from tests.proxies import LOCATION, free_port, https_server, nginx
from tests.servers import Server

IDLE_SECONDS = 6


@contextmanager
def proxy(folder, location):
    port = free_port()
    with nginx(folder, f"proxy_read_timeout {IDLE_SECONDS}s; {https_server(folder, port, location)}"):
        yield f"https://{OTHER_NAME}:{port}/games/parlour"


def test_a_game_keeps_its_prefix_and_outlasts_the_idle_limit(party, server, tmp_path):
    with proxy(tmp_path, LOCATION.replace("8377", str(server.port))) as base:
        code = party.open_table("mysterium", pace="instant")
        ann, tv = (party.phone(ignore_https_errors=True), party.laptop(ignore_https_errors=True))
        fetched, sockets = [], []
        for page in (ann, tv):
            page.on("response", lambda response: fetched.append((response.url, response.status)))
            page.on("websocket", lambda socket: sockets.append(socket.url))
        party.join(code, "Ann", ann, base)
        tv.goto(f"{base}/TV/{code}/")
        expect(tv.locator("body")).to_contain_text(base.removeprefix("https://"))
        expect(ann.get_by_label("Invitation link", exact=True)).to_have_value(f"{base}/{code}")
        add_bots(ann, 3)
        start(ann, tv)
        view_of(ann, lambda view: view["seat"] in view["waiting_for"])
        ann.wait_for_timeout(IDLE_SECONDS * 1500)
        let_a_bot_play(ann, "Ann")
        expect_phase(tv, "over")
        assert sockets == [f"{base.replace('https', 'wss')}/api/tables/{code}/socket"] * 2
        assert any(url.endswith(".webp") for url, _ in fetched)
        assert not [(url, status) for url, status in fetched if status >= 400 or not url.startswith((base, "blob:"))]


def test_without_upgrades_the_page_says_what_is_wrong(party, server, tmp_path):
    location = re.sub(r".*\$http_(upgrade|connection).*", "", LOCATION.replace("8377", str(server.port)))
    with proxy(tmp_path, location) as base:
        tv = party.laptop(ignore_https_errors=True)
        tv.goto(f"{base}/tv/{party.open_table('medium')}")
        expect(tv.locator("body")).to_contain_text("WebSocket")
        tv.goto(f"{base}/no/such/page")
        expect(tv.get_by_role("heading")).to_have_text("No such page")
        tv.goto(f"{base}/{party.open_table('medium')}.")
        expect(tv.get_by_label("Your name")).to_be_visible()
        tv.goto(f"{base}/?{server.private_link.partition('?')[2]}")
        expect(button(tv, "Invite friends far away")).to_be_visible()
        assert tv.url == f"{base}/" and [cookie["path"] for cookie in tv.context.cookies()] == ["/games/parlour"]


def test_the_operator_invites_a_friend_far_away(browser, tmp_path):
    port = free_port()
    stand_in = StandIn(tmp_path, installed=False, domain=f"{OTHER_NAME}:{port}")
    with Server(tmp_path, env=stand_in.env) as server, Party(browser, server.url) as party:
        code, host = party.open_table("medium", pace="instant"), party.phone(390, 664)
        host.goto(server.private_link)
        party.join(code, "Ann", host)
        tv, sheet = party.tv(code), host.get_by_role("dialog")
        button(host, "Invite friends far away").click()
        expect(sheet).to_contain_text("pass through Cloudflare")
        button(sheet, "Get a link").click()
        expect(sheet.get_by_label("The line that installs")).to_have_value(re.compile("cloudflared"))
        stand_in.install()
        expect(button(sheet, "Stop sharing")).to_be_visible()
        axe(host)
        button(sheet, "Close").click()
        (tunnel,) = stand_in.starts
        expect(host.get_by_label("Invitation link", exact=True)).to_have_value(f"https://{tunnel.hostname}/{code}")
        expect(tv.locator(".address")).to_have_text(tunnel.hostname)

        cloudflare = f"""location / {{
            proxy_pass {tunnel.url}; proxy_http_version 1.1; proxy_set_header Cf-Connecting-Ip 198.51.100.1;
            proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection; }}"""
        with nginx(tmp_path, https_server(tmp_path, port, cloudflare)):
            friend = party.phone(ignore_https_errors=True)
            friend.clock.install()
            party.join(code, "Ben", friend, f"https://{tunnel.hostname}")
            expect(button(friend, "Sharing with friends far away")).to_have_count(0)
            start(host, friend)
            os.kill(tunnel.pid, signal.SIGKILL)
            expect(sheet).to_contain_text("The link has changed")
        expect(sheet.get_by_role("textbox")).to_have_value(f"https://{stand_in.starts[1].hostname}/{code}")
        expect(friend.locator("body")).to_contain_text("You are offline")
        friend.clock.run_for(25_000)
        expect(friend.locator("body")).to_contain_text("whether the link has changed")
        button(sheet, "Stop sharing").click()
        expect(button(sheet, "Get a link")).to_be_visible()
