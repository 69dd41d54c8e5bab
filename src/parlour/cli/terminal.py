"""What a running server says in its terminal."""

import io
import os
import re
import sys
import threading
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from parlour.server.config import Config
    from parlour.server.tunnel import Sharing

# Of the 256 colours, no theme changes these two.
_WHITE, _BLACK = 231, 16

_SHARING = {
    "off": "Sharing has stopped.",
    "missing": "Inviting friends far away needs Cloudflare's free program, cloudflared. Install it with this line in "
    "another terminal, and sharing will start by itself:\n\n    {detail}\n",
    "starting": "Asking Cloudflare for an address for friends far away…",
    "failing": "Cloudflare gives no address yet, and parlour keeps trying. Check that this computer is online, and "
    "that no config.yml in ~/.cloudflared is in the way. The last that cloudflared said: {detail}",
    "on": "Friends far away can join at {address}\nInvitations now show this address, and all play through it passes "
    "through Cloudflare. Stop sharing in the page of your private link, or with Ctrl+C.",
    "lost": "The tunnel has broken, and friends far away are cut off. It is being opened again. If it gets a new "
    "address, send them the invitation again.",
}


def welcome(config: "Config", port: int, operator_key: str, *, browser: bool) -> None:
    """Prints the addresses and a QR code, and on a desktop opens the private link."""
    from parlour.server import addresses

    urls = [config.public_url] if config.public_url else addresses.network_urls(config.host, port)
    everywhere = config.host in ("0.0.0.0", "::", "")
    here = addresses.url("localhost" if everywhere else config.host, port)
    best = urls[0] if urls else here
    click.echo(f"Parlour is open at {best}")
    print_qr(best)
    if not urls:
        click.echo("Only this machine can reach it: " + ("it has no network." if everywhere else "see --host."))
    if urls[1:]:
        click.echo(f"If phones can't open that, try {' or '.join(urls[1:])}")
    base = best if config.public_url or os.environ.get("SSH_CONNECTION") else here
    if base != here:
        click.echo(f"On this machine: {here}")
    link = f"{base}?private={operator_key}"
    click.echo(f"Your private link, which you should show nobody: {link}")
    click.echo("Press Ctrl+C to stop. Games are kept.")
    if browser and _on_a_desktop():
        import webbrowser

        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()  # It may wait for the browser.


def _on_a_desktop() -> bool:
    has_screen = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(has_screen) and sys.stdout.isatty() and not os.environ.get("SSH_CONNECTION")


def print_qr(address: str) -> None:
    """In black and white of its own, since many cameras can't read a code that a light theme has inverted."""
    import segno

    drawn = io.StringIO()
    segno.make(address, micro=False).terminal(drawn, compact=True, border=3)
    for line in drawn.getvalue().splitlines():
        # Some terminals leave a gap between lines, where a full block's background shows.
        runs = re.findall("█+|[^█]+", line)
        painted = (click.style(run, fg=_WHITE, bg=_WHITE if "█" in run else _BLACK) for run in runs)
        click.echo("".join(painted), color=True)


def tell_of_sharing(sharing: "Sharing") -> None:
    if sharing.address:
        print_qr(sharing.address)
    detail = "".join(filter(str.isprintable, sharing.detail or "nothing"))
    click.echo(_SHARING[sharing.state].format(address=sharing.address, detail=detail))
