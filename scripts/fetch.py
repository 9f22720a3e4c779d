"""Getting the programs that pip cannot: the browsers, Node, PostgreSQL and actionlint."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts import browsers, chromium, postgres
from scripts.environment import ROOT, VENV

_NODE_VERSION = "22.20.0"
_NODE_FOLDER = VENV / "node"
_ACTIONLINT = VENV / "actionlint"
_LONGEST_DOWNLOAD = 900


def have_chromium() -> bool:
    def found() -> bool:
        with sync_playwright() as playwright:
            return chromium.find(playwright) is not None

    if not chromium.find_shell():
        _from_apt(chromium.SHELL, "fonts-noto-core")
    return (
        found()
        or (_from_apt("chromium", "fonts-noto-core") and found())
        or (_run(sys.executable, "-m", "playwright", "install", "chromium") and found())
    )


def have_firefox() -> bool:
    """And geckodriver, which Debian lacks and conda-forge has."""
    if not (browsers.find_firefox() or _from_apt("firefox-esr")):
        return False
    if not browsers.find_geckodriver():
        _from_conda("geckodriver", browsers.GECKODRIVER_FOLDER)
    return bool(browsers.find_geckodriver())


def have_webkit() -> bool:
    packages = ("webkit2gtk-driver", "xvfb")
    return bool(browsers.find_webkit() or (_from_apt(*packages) and browsers.find_webkit()))


def have_postgres() -> bool:
    return bool(postgres.programs() or (_from_apt("postgresql") and postgres.programs()))


def have_caddy() -> bool:
    """Only Linux runs the tests that need it."""
    return sys.platform != "linux" or bool(shutil.which("caddy")) or _from_apt("caddy")


def have_actionlint() -> bool:
    """It is then on this process's PATH."""
    os.environ["PATH"] = os.pathsep.join([os.environ.get("PATH", ""), str(_ACTIONLINT / "bin")])
    if not shutil.which("actionlint"):
        _from_conda("actionlint", _ACTIONLINT)
    return bool(shutil.which("actionlint"))


def have_script_checkers() -> bool:
    """Node, and what package-lock.json pins. Both are then on this process's PATH."""
    folders = (ROOT / "node_modules" / ".bin", _NODE_FOLDER / "bin", _NODE_FOLDER / "Scripts")
    os.environ["PATH"] = os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])
    if not shutil.which("npm") and not _from_apt("nodejs", "npm"):
        _run(
            sys.executable, "-m", "nodeenv", f"--node={_NODE_VERSION}", "--force", str(_NODE_FOLDER)
        )
    if (npm := shutil.which("npm")) is None:
        return False
    stamp = ROOT / "node_modules" / "installed"
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        if not _run(npm, "ci", "--no-audit", "--no-fund", "--loglevel=error"):
            return False
        stamp.write_text(wanted)
    return True


def _from_apt(*packages: str) -> bool:
    """Only for root, as in a container: this never asks for a password."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
    install = ("apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages)
    return _run("apt-get", "update", "-qq") and _run(*install)


def _from_conda(package: str, folder: Path) -> None:
    if conda := shutil.which("micromamba") or shutil.which("conda"):
        source = ("--override-channels", "-c", "conda-forge")
        _run(conda, "create", "-y", "-p", str(folder), *source, package)


def _run(*command: str) -> bool:
    print(f"Fetching: {' '.join(command)}", flush=True)
    try:
        done = subprocess.run(command, stdout=subprocess.DEVNULL, timeout=_LONGEST_DOWNLOAD)
    except subprocess.TimeoutExpired:
        return False
    return done.returncode == 0
