"""Finding and starting Firefox and WebKit, which Playwright cannot drive as systems ship them."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.chromium import PLAIN_HTTP_HOST
from scripts.environment import VENV

GECKODRIVER_FOLDER = VENV / "geckodriver"
PLAIN_HTTP_HOSTS = {"Firefox": PLAIN_HTTP_HOST, "WebKit": "[::ffff:7f00:1]"}
"""For each browser, a name for this computer that it does not trust as it trusts localhost."""


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which(GECKODRIVER_FOLDER / "bin" / "geckodriver")


def find_webkit() -> str | None:
    """WebKitGTK's own small browser, if its driver and a screen for it are there too."""
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    return str(found[-1]) if found and all(map(shutil.which, ("WebKitWebDriver", "Xvfb"))) else None


def firefox(preferences: Mapping[str, str | int] = {}) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = find_firefox() or ""
    options.add_argument("-headless")
    local = {"network.dns.localDomains": PLAIN_HTTP_HOST, "network.proxy.type": 0}
    options.preferences.update({**local, **preferences})
    return webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver()))


@contextmanager
def webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = find_webkit() or ""
    options.add_argument("--automation")
    with _screen() as display:
        unproxied = {name: each for name, each in os.environ.items() if "proxy" not in name.lower()}
        environment = {**unproxied, "DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _screen() -> Iterator[str]:
    """WebKit has no headless mode."""
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout is not None
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
