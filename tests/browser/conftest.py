"""Real Chromium pages against the real server, all on loopback."""

import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests import needs
from tests.browser.party import OTHER_NAME, PATIENCE, Party
from tests.browser.relay import Relay
from tests.servers import Server

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP *{OTHER_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=PATIENCE)


def find_chromium():
    """The headless shell is the same engine without windows, and opens a page at a third of the cost."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


# No wider than a module: while Playwright is open, no other event loop can run in this thread.
@pytest.fixture(scope="module")
def browser():
    path = find_chromium()
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=path, args=FLAGS)  # With no path, Playwright's own.
        except Error:
            if path:
                raise
            needs.missing("Chromium")
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def party(browser, server):
    """Fails the test if any of its pages had a script error or broke the content security policy."""
    with Party(browser, server.url) as party:
        yield party


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay
