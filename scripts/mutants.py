"""Break the code on purpose, one mutant at a time, and see that a test fails for each.

    python -m scripts.mutants              # all of mutants.toml
    python -m scripts.mutants ludo/ gate   # those with one of these words in their file or name
    python -m scripts.mutants --check      # only see that each still applies

It works on a temporary copy, and ends with an error if a mutant lives or no longer applies.
"""

import argparse
import multiprocessing
import os
import re
import shutil
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pytest

from scripts.environment import ROOT

_PACKAGE = Path("src/homestretch")
_COPIED = ("src", "tests", "scripts", "benchmarks", "docs")
_FLAGS = ("-x", "-q", "--tb=short", "-p", "no:cacheprovider", "-p", "timeout", "--timeout=120")
_SLOW_IMPORTS = [
    *("pytest", "hypothesis.strategies", "sqlalchemy.dialects.postgresql", "alembic.command"),
    *("fastapi", "uvicorn", "httpx", "jinja2", "websockets.sync.client"),
]


@dataclass(frozen=True)
class Mutant:
    file: str
    name: str
    old: str
    new: str
    tests: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.file}: {self.name}"

    def fault(self) -> str | None:
        """Why it cannot be applied, if it cannot."""
        path = ROOT / _PACKAGE / self.file
        if not path.exists():
            return "there is no such file"
        source = path.read_text("utf-8")
        if (count := source.count(self.old)) != 1:
            return f"{self.old!r} is there {count} times, not once"
        try:
            compile(source.replace(self.old, self.new), self.file, "exec")
        except SyntaxError as error:
            return f"it is not Python: {error.msg}"
        return None


def listed() -> list[Mutant]:
    groups = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["group"]
    return [
        Mutant(file, name, old, new, tuple(group["tests"]))
        for group in groups
        for file, mutants in group["files"].items()
        for name, (old, new) in mutants.items()
    ]


def _pytest(copy: Path, tests: tuple[str, ...], mutated: bool) -> None:
    os.chdir(copy)
    sys.path[:0] = [str(copy / "src"), str(copy)]
    # The copy's own, and not the checkout's that this script came from.
    for name in [name for name in sys.modules if name.partition(".")[0] == "scripts"]:
        del sys.modules[name]
    # Cached bytecode is told apart by size and second alone, which two mutants can share.
    sys.dont_write_bytecode = mutated
    os.environ.update(PYTHONPATH=str(copy / "src"), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    with (copy / "output").open("w") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    sys.exit(pytest.main([*_FLAGS, *(f"tests/{each}" for each in tests)]))


def _run(copy: Path, tests: tuple[str, ...], *, mutated: bool) -> tuple[int | None, str]:
    """In a process of its own, as most of a quick run would otherwise go on the same imports."""
    if sys.platform == "linux":
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_SLOW_IMPORTS)
    else:
        context = multiprocessing.get_context("spawn")
    process = context.Process(target=_pytest, args=(copy, tests, mutated))
    process.start()
    process.join()
    return process.exitcode, (copy / "output").read_text("utf-8", "replace")


def killer(copy: Path, mutant: Mutant) -> str | None:
    """The first test that fails."""
    path = copy / _PACKAGE / mutant.file
    kept = path.rename(copy / "unbroken")
    path.write_text(kept.read_text("utf-8").replace(mutant.old, mutant.new), "utf-8")
    code, output = _run(copy, mutant.tests, mutated=True)
    kept.replace(path)
    if code == pytest.ExitCode.OK:
        return None
    if failed := re.search(r"^(?:FAILED|ERROR) (\S+::\w+)", output, re.MULTILINE):
        return failed[1]
    sys.exit(f"{output}\nThe tests could not be run for {mutant}.")


def survivors(mutants: list[Mutant], copy: Path) -> list[Mutant]:
    for folder in _COPIED:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    tests = tuple(dict.fromkeys(test for mutant in mutants for test in mutant.tests))
    code, output = _run(copy, tests, mutated=False)
    if code != pytest.ExitCode.OK:
        sys.exit(f"{output}\nThe tests fail with nothing broken.")
    alive = []
    for mutant in mutants:
        test = killer(copy, mutant)
        print(f"killed  {mutant}  ({test})" if test else f"LIVES   {mutant}", flush=True)
        if test is None:
            alive.append(mutant)
    return alive


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", nargs="*")
    parser.add_argument("--check", action="store_true")
    asked = parser.parse_args()
    mutants = [each for each in listed() if any(word in str(each) for word in asked.words or [""])]
    if not mutants:
        sys.exit("No mutant has any of those words in its file or name.")
    if faults := [f"{each}: {fault}" for each in mutants if (fault := each.fault())]:
        sys.exit("\n".join(["These no longer apply. Mend them in scripts/mutants.toml.", *faults]))
    if asked.check:
        print(f"All {len(mutants)} apply.")
        return
    with tempfile.TemporaryDirectory(prefix="mutants-") as folder:
        alive = survivors(mutants, Path(folder))
    print(f"{len(mutants) - len(alive)} of {len(mutants)} killed.")
    sys.exit(1 if alive else 0)


if __name__ == "__main__":
    main()
