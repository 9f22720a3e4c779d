"""Finding a Chromium for the browser tests and the screenshots."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

# Nothing but the pages under test should touch the network.
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
)
PLAIN_HTTP_HOST = "laptop.test"
"""A name for this computer that the browser does not trust as it trusts localhost."""
_NAMES = f"MAP {PLAIN_HTTP_HOST} 127.0.0.1"

SHELL = "chromium-headless-shell"
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge")
_INSTALLED = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find(playwright: Playwright) -> str | None:
    """The one in HOMESTRETCH_CHROMIUM, else Playwright's own, else the system's."""
    candidates = (
        os.environ.get("HOMESTRETCH_CHROMIUM"),
        playwright.chromium.executable_path,
        *map(shutil.which, _COMMANDS),
        *_INSTALLED,
    )
    return next((path for path in candidates if path and Path(path).is_file()), None)


def find_shell() -> str | None:
    """Debian's build with no window around the page, which opens each far sooner."""
    return None if os.environ.get("HOMESTRETCH_CHROMIUM") else shutil.which(SHELL)


def launch(playwright: Playwright, *, whole: bool = False, names: str = _NAMES) -> Browser:
    """Only the `whole` browser knows of more than pages, such as adding one to a home screen."""
    program = (None if whole else find_shell()) or find(playwright)
    mapping = f"--host-resolver-rules={names}"
    return playwright.chromium.launch(executable_path=program, args=[*_QUIET, mapping])
