"""From a double click to an open browser."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import segno

import run
from parlour.cli import terminal
from tests import needs
from tests.guests import eventually
from tests.servers import Server

ROOT = Path(__file__).parents[2]


def test_the_launcher_finds_a_python_or_says_where_to_get_one(tmp_path):
    needs.posix()
    folder, programs = tmp_path / "Zoë's downloads", tmp_path / "bin"
    for made in (folder, programs):
        made.mkdir()
    launcher = shutil.copy(ROOT / "Start on Mac.command", folder)
    (folder / "run.py").write_text("print('started')")
    (programs / "dirname").symlink_to(shutil.which("dirname"))
    (programs / "python3").symlink_to(shutil.which("false"))  # One that is too old.

    def double_click():
        return subprocess.run([launcher], env={"PATH": str(programs)}, cwd="/", capture_output=True, text=True).stdout

    assert "python.org" in double_click()
    (programs / "python3.12").symlink_to(sys.executable)
    assert double_click() == "started\n"


def test_the_qr_code_takes_no_colour_from_the_terminal(capsys):
    terminal.print_qr("http://192.168.1.20:8377/")
    light = []
    for line in capsys.readouterr().out.splitlines():
        runs = re.findall(r"\x1b\[38;5;(\d+)m\x1b\[48;5;(\d+)m(.*?)\x1b\[0m", line)
        for inked in ("█▀", "█▄"):
            light.append([(ink if cell in inked else paper) == "231" for ink, paper, run in runs for cell in run])
    code = segno.make("http://192.168.1.20:8377/", micro=False)
    expected = [[not dark for dark in row] for row in code.matrix_iter(border=3)]
    assert light[: len(expected)] == expected


async def test_a_terminal_on_a_desktop_opens_the_private_link(tmp_path):
    needs.posix()
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    in_a_terminal = "import sys; sys.stdout.isatty = lambda: True; from parlour.cli import main; main()"
    desktop = {"DISPLAY": ":0", "SSH_CONNECTION": "", "BROWSER": str(browser)}
    with Server(tmp_path, env=desktop, command=(sys.executable, "-c", in_a_terminal)) as server:
        assert await eventually(lambda: opened.exists() and opened.read_text()) == f"{server.private_link}\n"


def test_the_recipes_keep_the_cache_where_the_service_may_write():
    unit = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert f"XDG_CACHE_HOME=/var/cache/{re.search(r'^CacheDirectory=(.+)', unit, re.MULTILINE)[1]}\n" in unit
    image = (ROOT / "Dockerfile").read_text(encoding="utf-8")
    assert f"XDG_CACHE_HOME={re.search(r'^VOLUME (.+)', image, re.MULTILINE)[1]}/" in image


@pytest.mark.parametrize(
    ("ci", "status", "said"), [("", 0, "for want of nginx. Run `sudo"), ("true", 1, "lacks nginx")]
)
def test_tests_that_lack_a_program_are_named_and_fail_in_ci(tmp_path, ci, status, said):
    (tmp_path / "test_it.py").write_text("from tests import needs\ndef test_it(): needs.missing('nginx')")
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", tmp_path]
    env = {**os.environ, "CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.returncode == status and said in result.stdout


def test_without_root_the_test_command_gets_a_browser_and_goes_on(monkeypatch):
    tried = []
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: tried.append(command[1:]) or 1)
    run.install_programs()
    assert tried == [["-m", "playwright", "install", "--only-shell", "chromium"]]
