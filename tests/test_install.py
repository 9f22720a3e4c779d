"""The package as pip installs it, away from the checkout."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

import homestretch as hs
from homestretch.client import Client
from tests.conftest import missing
from tests.servers import DIRECT, Command

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src"


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip(sys.executable, "wheel", "--no-deps", "--no-build-isolation", "-w", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def programs(tmp_path_factory, wheel):
    """A new environment with the wheel, and only what the wheel says that it needs."""
    folder = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    pins = ROOT / "requirements" / "play.txt"
    pip(programs / "python", "install", "--no-compile", "--constraint", pins, wheel)
    return programs


def play_from(programs, folder):
    with Command(folder, "--no-browser", command=[programs / "homestretch"]) as server:
        for game, options in (("ludo", {"preset": "quick"}), ("octiles", {"runners": 2})):
            with Client(server.url) as client:
                table, bot = client.create(game, players=2, **options), hs.bot("easy", seed=1)
                for state in table.turns():
                    table.play(bot.choose(state))
                assert hs.Record.parse(table.record()).final.places
        with httpx.Client(base_url=server.url, **DIRECT) as http:
            linked = re.findall(
                r'"(/static/[^"#]+)', http.get("/").text + http.get(table.link).text
            )
            assert {http.get(path).status_code for path in linked} == {200}


def test_the_wheel_holds_every_file_and_weights_under_5_mb(wheel):
    files = {file for file in SOURCE.rglob("*") if file.is_file() and file.suffix != ".pyc"}
    assert {file.relative_to(SOURCE).as_posix() for file in files} <= set(
        zipfile.ZipFile(wheel).namelist()
    )
    assert 0 < sum(file.stat().st_size for file in files if file.suffix == ".npz") < 5_000_000


def test_both_games_can_be_played_from_the_wheel(programs, tmp_path):
    play_from(programs, tmp_path)


def test_both_games_can_be_played_from_a_git_install(programs, tmp_path):
    if not (ROOT / ".git").exists():
        missing("git repository to install from")
    pip(programs / "python", "install", "--no-deps", "--force-reinstall", f"git+{ROOT.as_uri()}")
    play_from(programs, tmp_path)


def test_a_checkout_by_git_for_windows_has_the_same_bytes(tmp_path):
    if not (ROOT / ".git").exists():
        missing("git repository to check out")
    for setting in ("true", "false"):
        git = ["git", "-c", f"core.autocrlf={setting}", "checkout-index", "--all"]
        subprocess.run([*git, f"--prefix={tmp_path / setting}/"], cwd=ROOT, check=True)
    files = [file for file in (tmp_path / "true").rglob("*") if file.is_file()]
    assert files
    for file in files:
        twin = tmp_path / "false" / file.relative_to(tmp_path / "true")
        assert file.read_bytes() == twin.read_bytes(), file
