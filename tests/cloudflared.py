"""A stand-in for `cloudflared`, which reaches nothing but loopback.

It answers on the metrics port as the real one does, with a new name at each start, and writes down how it was started.
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import NamedTuple


class Start(NamedTuple):
    pid: int
    arguments: list[str]
    hostname: str

    @property
    def url(self):
        """The server's listener for strangers."""
        return self.arguments[self.arguments.index("--url") + 1]


class StandIn:
    """Give a server `env`, whose PATH has no real `cloudflared`. Files in the folder steer it while it runs."""

    def __init__(self, folder: Path, *, installed=True, domain="parlour.test"):
        from tests import needs  # The program itself runs without the tests' packages.

        needs.posix()
        self.folder = folder / "cloudflared"
        self.folder.mkdir()
        self.env = {"PATH": str(self.folder)}
        (self.folder / "domain").write_text(domain)
        if installed:
            self.install()

    def install(self):
        script = self.folder / "script"
        script.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S "{__file__}" "{self.folder}" "$@"\n')
        script.chmod(0o755)
        script.rename(self.folder / "cloudflared")

    @property
    def starts(self):
        log = self.folder / "starts"
        return [Start(*json.loads(line)) for line in log.read_text().splitlines()] if log.exists() else []

    def block(self, *protocols):
        """It is ready only while its protocol, `quic` or `http2`, isn't among these."""
        (self.folder / "blocked").write_text(" ".join(protocols))


def main(folder, arguments):
    hostname = f"tunnel-{os.getpid()}.{(folder / 'domain').read_text()}"
    protocol = arguments[arguments.index("--protocol") + 1] if "--protocol" in arguments else "quic"

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            blocked = (folder / "blocked").exists() and protocol in (folder / "blocked").read_text()
            self.send_response(503 if blocked and self.path == "/ready" else 200)
            self.send_header("Content-Type", "text/plain")
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": hostname}).encode())

        def log_message(self, *_):
            pass

    host, port = arguments[arguments.index("--metrics") + 1].split(":")
    server = HTTPServer((host, int(port)), Metrics)
    with (folder / "starts").open("a") as log:
        print(json.dumps([os.getpid(), arguments, hostname]), file=log)
    print(f"Trying {protocol}", file=sys.stderr, flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
