"""Cloudflare's program for tunnels: finding it, running it, and asking it for its address."""

import asyncio
import os
import platform
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiohttp
import msgspec

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "armhf", "armv6l": "arm", "i686": "386"}
_HOSTNAME = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


def find() -> str | None:
    folders = os.get_exec_path()
    if sys.platform == "win32":
        # An installer changes PATH only for programs that start after it.
        places = (
            r"%ProgramFiles(x86)%\cloudflared",
            r"%ProgramFiles%\cloudflared",
            r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
        )
        folders += map(os.path.expandvars, places)
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


def install_line() -> str:
    """The command that installs it on this system."""
    system, machine = platform.system(), platform.machine()
    if system == "Windows":
        return "winget install Cloudflare.cloudflared"
    if system == "Darwin":
        return "brew install cloudflared"
    build = f"cloudflared-linux-{_ARCHITECTURES.get(machine, machine)}"
    if shutil.which("dpkg"):
        return f"curl -fLO {_DOWNLOADS}/{build}.deb && sudo dpkg -i {build}.deb"
    return f"curl -fLO {_DOWNLOADS}/{build} && sudo install {build} /usr/local/bin/cloudflared"


class _QuickTunnel(msgspec.Struct):
    hostname: str = ""


class Running:
    def __init__(self, process: asyncio.subprocess.Process, http: aiohttp.ClientSession) -> None:
        self._process = process
        self._http = http
        self.last_words = ""
        """The last line of its log, for a person who wonders why it fails."""

    @property
    def ended(self) -> bool:
        return self._process.returncode is not None

    async def address(self) -> str | None:
        """The tunnel's public address, if it is connected just now."""
        with suppress(aiohttp.ClientError, TimeoutError, ValueError, msgspec.DecodeError):
            async with self._http.get("/ready") as ready, self._http.get("/quicktunnel") as named:
                hostname = msgspec.json.decode(await named.read(), type=_QuickTunnel).hostname
                if ready.status == 200 and _HOSTNAME.fullmatch(hostname):
                    return f"https://{hostname}/"
        return None

    async def follow_log(self) -> None:
        assert self._process.stdout
        while said := await self._process.stdout.read(65536):
            self.last_words = said.decode(errors="replace").strip().rpartition("\n")[2][-300:]


@asynccontextmanager
async def run(program: str, port: int, *, over_tcp: bool) -> AsyncIterator[Running]:
    """A quick tunnel to that port of this machine. It ends with the block, or with this process."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        metrics = f"127.0.0.1:{free.getsockname()[1]}"
    command = [program, "tunnel", "--no-autoupdate", "--url", f"http://127.0.0.1:{port}", "--metrics", metrics]
    command += ["--protocol", "http2"] if over_tcp else []
    # Out of the terminal's reach, so that Ctrl+C stops the server first, and that stops the tunnel.
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    leash = (sys.executable, "-I", str(Path(__file__).with_name("leash.py")))
    process = await asyncio.create_subprocess_exec(
        *leash, *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **apart
    )
    assert process.stdin
    http = aiohttp.ClientSession(f"http://{metrics}", timeout=aiohttp.ClientTimeout(5))
    running = Running(process, http)
    following = asyncio.create_task(running.follow_log())
    try:
        yield running
    finally:
        process.stdin.close()
        await http.close()
        await process.wait()
        following.cancel()
