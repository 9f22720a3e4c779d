"""The cache of compiled kernels, tried on a tiny package laid out as a game's is."""

import os
import shutil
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


def answer_and_hits(package, cache, program=PROGRAM):
    environment = {**os.environ, "HOMESTRETCH_CACHE": str(cache)}
    command = [sys.executable, "-B", "-c", program]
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


def holed(data):
    """Still a pickle, with the damage deep inside the compiled code."""
    middle = len(data) // 2
    return data[:middle] + bytes(64) + data[middle + 64 :]


@pytest.mark.parametrize(
    ("files", "damage"),
    [
        pytest.param("*.nbi", lambda data: b"", id="empty index"),
        pytest.param("*.nbi", lambda data: data[:-20], id="truncated index"),
        pytest.param("*.nb?", lambda data: data[::-1], id="garbage"),
        pytest.param("*.nbc", lambda data: b"", id="empty code"),
        pytest.param("*.nbc", holed, id="a hole in the code"),
    ],
)
def test_a_damaged_cache_is_compiled_again_and_mended(package, tmp_path, files, damage):
    cache = tmp_path / "cache"
    answer_and_hits(package, cache)
    for file in cache.rglob(files):
        file.write_bytes(damage(file.read_bytes()))
    assert answer_and_hits(package, cache) == ["1", "0"]
    assert answer_and_hits(package, cache) == ["1", "1"]


def test_kernels_run_when_the_index_can_be_neither_read_nor_replaced(package, tmp_path):
    cache = tmp_path / "cache"
    answer_and_hits(package, cache)
    for file in list(cache.rglob("*.nbi")):
        file.unlink()
        file.mkdir()
    assert answer_and_hits(package, cache) == ["1", "0"]


def test_a_file_in_a_folders_place_does_not_move_the_cache_into_the_source(package, tmp_path):
    cache, files = tmp_path / "cache", set(package.rglob("*"))
    answer_and_hits(package, cache)
    folder = next(cache.rglob("*.nbi")).parent
    shutil.rmtree(folder)
    folder.touch()
    assert answer_and_hits(package, cache) == ["1", "0"]
    assert set(package.rglob("*")) == files


def test_kernels_run_on_a_full_disk(package, tmp_path):
    pytest.importorskip("resource")
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); "
    assert answer_and_hits(package, tmp_path / "cache", no_room + PROGRAM) == ["1", "0"]
    assert answer_and_hits(package, tmp_path / "cache") == ["1", "0"]


def test_code_cached_for_other_arguments_is_not_run(package, tmp_path):
    cache = tmp_path / "cache"
    (package / "same.py").write_text(KERNEL.replace("():", "(x):").format("", "same", "x"))
    program = "from outer.game.same import same; print(same(1), same(1.5))"
    answer_and_hits(package, cache, program)
    first, second = sorted(cache.rglob("*.nbc"))
    shutil.copy(second, first)
    assert answer_and_hits(package, cache, program) == ["1", "1.5"]
