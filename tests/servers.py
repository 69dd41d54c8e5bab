"""The real `parlour serve`, on loopback."""

import os
import re
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path


class Server:
    """`with Server(tmp_path) as server:`. It keeps its port and data over `kill`, `stop` and `start`."""

    def __init__(
        self, folder: Path, *flags: str, rate_limits=False, env=None, command=(sys.executable, "-m", "parlour")
    ):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.port = 0
        self.process = None
        self._log = folder / "server.log"
        self._command = [*command, "serve", "--host", "127.0.0.1", "--data", str(self.data), *flags]
        self._command += [] if rate_limits else ["--no-rate-limits"]
        # Compiling everything again at each of many starts would take most of the tests' time.
        env = {"PYTHONDONTWRITEBYTECODE": "", **(env or {})}
        self._env = {name: value for name, value in os.environ.items() if not name.startswith("PARLOUR_")} | env

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    @property
    def operator(self):
        """The headers of a browser that has opened the private link."""
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request("GET", "/?" + self.private_link.partition("?")[2])
        cookie = connection.getresponse().headers["Set-Cookie"]
        connection.close()
        return {"Cookie": cookie.partition(";")[0]}

    def start(self):
        before = len(self.log)
        with self._log.open("ab") as log:
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env, cwd=self._log.parent)
        deadline = time.monotonic() + 120
        while "Press Ctrl+C" not in (said := self.log[before:]):
            assert self.process.poll() is None and time.monotonic() < deadline, f"The server did not start:\n{said}"
            time.sleep(0.02)
        self.port = int(re.findall(r"http://127\.0\.0\.1:(\d+)/", said)[-1])
        self.private_link = re.search(r"http\S+\?private=\S+", said)[0]
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
