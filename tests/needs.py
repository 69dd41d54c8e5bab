"""Programs that only some tests need. Without one, those are left out and named at the end; in CI they fail."""

import os
from typing import NoReturn

import pytest

LEFT_OUT = "Left out, for want of "
HOW_TO_ADD = {
    "Chromium": "Run `.venv/bin/playwright install --with-deps chromium`, or put Chromium on PATH as `chromium`.",
    "WebKit": "Run `sudo apt-get install webkit2gtk-driver xvfb`.",
    "Firefox": "Install Firefox, and put `geckodriver` on PATH.",
    "PostgreSQL": "Run `sudo apt-get install postgresql` or `brew install postgresql`, or put `initdb` on PATH.",
    "nginx": "Run `sudo apt-get install nginx-light` or `brew install nginx`.",
    "OpenSSL": "Run `sudo apt-get install openssl` or `brew install openssl`.",
    "OpenGL's libraries": "Run `sudo apt-get install libegl1 libgl1`.",
    "Linux or macOS": "On Windows, run the tests in WSL.",
}


def in_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def reason(need: str) -> str:
    return f"{LEFT_OUT}{need}. {HOW_TO_ADD[need]}"


def missing(need: str) -> NoReturn:
    """Ends the test that finds this missing."""
    if in_ci():
        pytest.fail(f"CI may leave nothing out, and lacks {need}. {HOW_TO_ADD[need]}", pytrace=False)
    pytest.skip(reason(need))


def posix() -> None:
    if os.name != "posix":
        missing("Linux or macOS")
