"""The cache of compiled kernels, tried on a tiny package laid out as a game's is."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

KERNEL = "from homestretch.core.kernels import kernel\n{}\n@kernel\ndef {}():\n    return {}\n"
PROGRAM = "from outer.game.top import top; print(top(), sum(top.stats.cache_hits.values()))"


@pytest.fixture
def package(tmp_path):
    folder = tmp_path / "source" / "outer" / "game"
    folder.mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "base.py").write_text(KERNEL.format("", "base", 1))
    (folder / "top.py").write_text(
        KERNEL.format("from outer.game.base import base", "top", "base()")
    )
    return folder


def answer_and_hits(package, cache):
    environment = {**os.environ, "HOMESTRETCH_CACHE": str(cache)}
    command = [sys.executable, "-B", "-c", PROGRAM]
    return subprocess.check_output(
        command, cwd=package.parents[1], env=environment, text=True
    ).split()


def test_kernels_are_cached_away_from_the_source_until_one_that_they_import_changes(
    package, tmp_path
):
    files = set(package.rglob("*"))
    assert answer_and_hits(package, tmp_path / "cache") == ["1", "0"]
    assert answer_and_hits(package, tmp_path / "cache") == ["1", "1"]
    assert set(package.rglob("*")) == files
    (package / "base.py").write_text(KERNEL.format("", "base", 2))
    assert answer_and_hits(package, tmp_path / "cache") == ["2", "0"]


def test_kernels_run_where_no_cache_can_be_written(package):
    assert answer_and_hits(package, package / "base.py") == ["1", "0"]
