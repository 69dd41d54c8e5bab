"""WebKit and Firefox, as the system has them. Playwright drives only its own builds, so these go through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests import needs
from tests.browser.party import PATIENCE

WIDTH, HEIGHT = 390, 664

_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
_WATCH = """
    window.faults = [];
    // That one only says that a second layout waits for the next frame.
    addEventListener("error", ({ message }) => message.startsWith("ResizeObserver loop") || faults.push(message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(`Blocked: ${event.blockedURI}`));
"""
_IS_STILL = """
    const isMoving = (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < 3000;
    return [...document.images].every((each) => each.complete || each.loading === "lazy")
        && document.fonts.status === "loaded" && !document.getAnimations().some(isMoving);
"""


@contextmanager
def _screen():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (driver and browser and shutil.which("Xvfb")):
        needs.missing("WebKit")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    # The window can be no narrower than its toolbars.
    (settings := folder / "gtk-3.0").mkdir()
    (settings / "gtk.css").write_text("* { min-width: 0; padding: 0; font-size: 1px; }", encoding="utf-8")
    with _screen() as display:
        env = {**os.environ, "DISPLAY": display, "HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        env["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"  # OpenGL without a graphics card is very slow.
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env)) as session:
            session.set_window_size(WIDTH, HEIGHT + 30)
            yield session


@contextmanager
def firefox(folder):
    driver, browser = shutil.which("geckodriver"), shutil.which("firefox-esr") or shutil.which("firefox")
    if not (driver and browser):
        needs.missing("Firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.enable_bidi = True
    # It looks no name up, and so stays on loopback.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as session:
        session.browsing_context.set_viewport(session.current_window_handle, {"width": WIDTH, "height": HEIGHT})
        yield session


class Phone:
    """One of those browsers. Each step waits until it can be done."""

    def __init__(self, session, folder):
        self.session, self.folder = session, folder
        self.run = session.execute_script

    def until(self, condition, what=""):
        return WebDriverWait(self.session, PATIENCE / 1000, 0.05, _NOT_YET).until(lambda _: condition(), what)

    def open(self, url):
        self.session.get(url)
        self.run(_WATCH)

    def find(self, selector):
        return self.until(lambda: self.session.find_element("css selector", selector), selector)

    def tap(self, selector):
        self._click("css selector", selector)

    def enter(self, selector, text):
        self.find(selector).send_keys(text, Keys.ENTER)

    def press(self, label):
        """The last button whose name starts so."""
        is_named = f'starts-with(normalize-space(), "{label}") or starts-with(@aria-label, "{label}")'
        self._click("xpath", f"(//button[not(@disabled) and ({is_named})])[last()]")

    def _click(self, by, target):
        self.until(lambda: self.run(_IS_STILL) and not self.session.find_element(by, target).click(), target)

    def look(self, name):
        """Checks what holds for every screen, and leaves a picture of it."""
        self.session.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        self.until(lambda: self.run(_IS_STILL))
        self.session.save_screenshot(self.folder / f"{name}.png")
        faults = self.run("return faults")
        assert not faults, faults
        assert self.run("return document.documentElement.scrollWidth - innerWidth") <= 0
