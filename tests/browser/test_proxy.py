"""Under a sub-path, behind a real nginx with HTTPS, set up as the manual says."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.party import OTHER_NAME, add_bots, expect_phase, let_a_bot_play, start, view_of

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
LOCATION = re.search(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)[1]
IDLE_SECONDS = 6


@contextmanager
def nginx(folder, location):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "This test needs nginx. On Debian, run: sudo apt-get install nginx-light"
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    temporary = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid pid; events {{}}
        http {{ access_log off; {temporary} proxy_read_timeout {IDLE_SECONDS}s;
            server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key; {location} }} }}"""
    )
    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        deadline = time.monotonic() + 30
        while not (folder / "pid").exists():
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        yield f"https://{OTHER_NAME}:{port}/games/parlour"
    finally:
        process.terminate()
        process.wait()


def test_a_game_keeps_its_prefix_and_outlasts_the_idle_limit(party, server, tmp_path):
    with nginx(tmp_path, LOCATION.replace("8377", str(server.port))) as base:
        code = party.open_table("mysterium", pace="instant")
        ann, tv = (party.phone(ignore_https_errors=True), party.laptop(ignore_https_errors=True))
        fetched, sockets = [], []
        for page in (ann, tv):
            page.on("response", lambda response: fetched.append((response.url, response.status)))
            page.on("websocket", lambda socket: sockets.append(socket.url))
        party.join(code, "Ann", ann, base)
        tv.goto(f"{base}/tv/{code}")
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
    with nginx(tmp_path, location) as base:
        tv = party.laptop(ignore_https_errors=True)
        tv.goto(f"{base}/tv/{party.open_table('medium')}")
        expect(tv.locator("body")).to_contain_text("WebSocket")
