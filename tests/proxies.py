"""A real nginx on loopback, and the manual's recipes for it."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests import needs

_HOSTING = (Path(__file__).parents[1] / "docs" / "hosting.md").read_text(encoding="utf-8")
LOCATION, BALANCER = re.findall(r"```nginx\n(.*?)```", _HOSTING, re.DOTALL)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def https_server(folder, port, body):
    """A `server` block, with a new certificate of its own making."""
    if not shutil.which("openssl"):
        needs.missing("OpenSSL")
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    return f"server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key; {body} }}"


@contextmanager
def nginx(folder, http):
    """`http` is the inside of that block."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        needs.missing("nginx")
    temporary = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid pid; events {{ worker_connections 1000; }}
        http {{ access_log off; {temporary} {http} }}"""
    )
    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        deadline = time.monotonic() + 30
        while not (folder / "pid").exists():
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        yield
    finally:
        process.terminate()
        process.wait()


@contextmanager
def balanced(folder, servers):
    """The manual's recipe for many machines, in front of these. It stands in for a server, by its `url`."""
    port, upstream = free_port(), "".join(f"server 127.0.0.1:{server.port};" for server in servers)
    balancer = re.sub(r"(\s*server \S+;)+", upstream, BALANCER)
    location = LOCATION.replace("127.0.0.1:8377", "parlour")
    with nginx(folder, f"{balancer} server {{ listen 127.0.0.1:{port}; {location} }}"):
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/games/parlour")
