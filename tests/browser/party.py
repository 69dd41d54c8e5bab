"""People with their own devices, and checks that hold for every screen."""

import json
import time
import urllib.request
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

PATIENCE = 30_000
"""Milliseconds. Only a failing test waits this long."""
OTHER_NAME = "parlour.test"
"""The browser maps it to loopback, and doesn't count it as a secure context."""

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_HAS_DRAWN = "(version) => document.querySelector('[data-version]')?.dataset.version >= version"
_received = WeakKeyDictionary()


class Party:
    """Each device is a browser context with its own storage."""

    def __init__(self, browser, url):
        self.url = url
        self.errors = []
        self._browser = browser
        self._contexts = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        assert not self.errors, "\n".join(self.errors)

    def device(self, width, height, **options):
        """A blank page. `options` are those of Playwright's `new_context`."""
        options = {"reduced_motion": "reduce", **options}
        context = self._browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(PATIENCE)
        context.on("page", self._watch)
        self._contexts.append(context)
        return context.new_page()

    def phone(self, width=390, height=844, **options):
        return self.device(width, height, is_mobile=True, has_touch=True, **options)

    def laptop(self, **options):
        return self.device(1440, 900, **options)

    def tv(self, code, **options):
        page = self.device(1920, 1080, **options)
        page.goto(f"{self.url}/tv/{code}")
        expect(page.locator(".tv")).to_be_visible()
        return page

    def post(self, path, body):
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(f"{self.url}/{path}", json.dumps(body).encode(), headers)
        with _HTTP.open(request, timeout=PATIENCE / 1000) as response:
            return json.load(response)

    def open_table(self, game, **options):
        return self.post("api/tables", {"game": game, "options": options})["code"]

    def join(self, code, name, page=None, url=None):
        """Opens the invitation, on a new phone unless given a page, and sits down."""
        page = page or self.phone()
        page.goto(f"{url or self.url}/{code}")
        page.get_by_label("Your name").fill(name)
        button(page, "Sit down").click()
        expect(page.locator(".room")).to_be_visible()
        return page

    def gather(self, game, *names, bots=0, **options):
        """A lobby: its code, then a page for each name. The first is the host."""
        code = self.open_table(game, **options)
        pages = [self.join(code, name) for name in names]
        add_bots(pages[0], bots)
        return code, *pages

    def _watch(self, page):
        messages = _received[page] = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: messages.append(json.loads(text))))
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._on_console)

    def _on_console(self, message):
        # The browser logs each refused request and dropped socket, which tests cause on purpose.
        from_network = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        if message.type == "error" and not from_network:
            self.errors.append(message.text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def received(page):
    """Every message that the page's sockets have brought."""
    return _received[page]


def view_of(page, when=lambda view: True):
    """The page's latest view, as soon as `when` holds for it and the page has drawn it."""
    deadline = time.monotonic() + PATIENCE / 1000
    while True:
        page.wait_for_timeout(10)
        view = next((message for message in reversed(received(page)) if message["type"] == "view"), None)
        if view and when(view):
            page.wait_for_function(_HAS_DRAWN, arg=view["version"])
            return view
        assert time.monotonic() < deadline, f"The view never came. The last was {view}"


def add_bots(host, count):
    expect(host.locator(".members")).to_be_visible()
    for _ in range(count):
        seated = host.locator(".members li").count()
        button(host, "Add a bot").click()
        expect(host.locator(".members li")).to_have_count(seated + 1)


def expect_phase(page, phase):
    expect(page.locator("[data-phase].room, [data-phase].tv")).to_have_attribute("data-phase", phase)


def start(host, *others):
    button(host, "Start the game").click()
    for page in (host, *others):
        expect_phase(page, "playing")


def from_menu(page, *labels):
    """Opens the table's menu and presses these buttons in turn."""
    button(page, "Table menu").click()
    for label in labels:
        button(page.locator("dialog[open]").last, label).last.click()


def let_a_bot_play(page, name):
    """At an instant table, the quick way to a finished game."""
    from_menu(page, f"Seat options for {name}", "Let a bot play")
    # A verdict may already be showing on top of the menu.
    page.locator("dialog:has(.members) > .sheet-head button").dispatch_event("click")


@cache
def _axe_source():
    assert _AXE.exists(), "axe-core is missing: run `npm ci` in web/."
    return _AXE.read_text(encoding="utf-8")


def axe(page):
    """No violation of WCAG 2.2 AA that axe-core can find, and no sideways scroll."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    violations = page.evaluate(
        """async () => {
            const finite = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < 3000);
            await Promise.allSettled(finite.map((animation) => animation.finished));
            const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
            const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
            return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`));
        }"""
    )
    assert not violations, "\n".join(violations)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def small_targets(page):
    """The controls on show that are under 44 px either way."""
    return page.evaluate(
        """() => [...document.querySelectorAll("button, a.button, input, select, summary")]
            .filter((control) => control.checkVisibility() && !control.closest(".sr-only"))
            .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
            .map((control) => control.outerHTML)"""
    )
