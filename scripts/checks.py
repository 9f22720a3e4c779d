"""Every check and test, in the checkout's environment. `check.py` is the way in."""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from homestretch.core.processes import cores
from homestretch.games import GAMES
from scripts import fetch
from scripts.environment import PROGRAMS

_PYTHON_CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
)
_SCRIPT_CHECKS = (("tsc",), ("biome", "ci", "--error-on-warnings", "."))
_NEEDS = {
    "the browser tests: Chromium": fetch.have_chromium,
    "the tests on PostgreSQL: it": fetch.have_postgres,
}
_LONG_NEEDS = {
    "the tests behind a proxy: Caddy": fetch.have_caddy,
    "the games in Firefox: it or geckodriver": fetch.have_firefox,
    "the games in WebKit: it or its driver": fetch.have_webkit,
}
_MOST_TEST_PROCESSES = 4
"""Each starts a browser and a PostgreSQL of its own."""
_WARM_UP = "import sys, homestretch.games as g; g.find(sys.argv[1]).engine().warm_up()"


def main() -> int:
    parser = argparse.ArgumentParser("check.py", epilog="Any other arguments go to pytest.")
    parser.add_argument("--quick", action="store_true", help="run only the quick tests")
    parser.add_argument("--all", action="store_true", help="add the long trials, as CI does")
    options, for_pytest = parser.parse_known_args()
    os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    # Hundreds of processes would each compile our modules again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if options.quick:
        return 0 if _tests_pass("not slow", for_pytest) else 1

    # Once, beside the linters, and not in each process that turns out to need an engine.
    compiling = [subprocess.Popen([sys.executable, "-c", _WARM_UP, game]) for game in GAMES]
    checks: list[tuple[str, ...]] = list(_PYTHON_CHECKS)
    skipped = []
    if fetch.have_script_checkers():
        checks += _SCRIPT_CHECKS
    else:
        skipped.append("tsc, Biome and axe: Node could not be found or fetched")
    if fetch.have_actionlint():
        # By name, as it would look for them only in a Git repository.
        checks.append(("actionlint", *map(str, Path(".github", "workflows").glob("*.yml"))))
    else:
        skipped.append("the workflows: actionlint could not be found or fetched")
    needs = _NEEDS | (_LONG_NEEDS if options.all else {})
    skipped += [
        f"{what} could not be found or fetched" for what, have in needs.items() if not have()
    ]
    # Apart, so that a whole run shows how long the everyday tests take.
    marks = ["not long", "long"] if options.all else ["not long"]
    with ThreadPoolExecutor(1) as beside:
        linted = beside.map(_passes, checks)
        for process in compiling:
            process.wait()
        failed = [
            f"pytest -m '{mark}'"
            for mark in ([""] if options.all and for_pytest else marks)
            if not _tests_pass(mark, for_pytest)
        ]
    failed += [" ".join(check) for check, passed in zip(checks, linted, strict=True) if not passed]

    for what in skipped:
        print(f"\n*** SKIPPED {what} ***")
    for what in failed:
        print(f"\n*** FAILED: {what} ***")
    return 1 if failed or (skipped and os.environ.get("CI")) else 0


def _passes(check: tuple[str, ...]) -> bool:
    """It runs beside the tests, so what it says is printed in one piece."""
    done = subprocess.run(
        [shutil.which(check[0]) or check[0], *check[1:]], capture_output=True, errors="replace"
    )
    print(f"\n== {' '.join(check)}\n{done.stdout}{done.stderr}", end="", flush=True)
    return done.returncode == 0


def _tests_pass(marks: str, more: list[str]) -> bool:
    # Short tests mostly wait for their servers, whereas a browser keeps a core busy by itself.
    processes = min(cores() + marks.startswith("not"), _MOST_TEST_PROCESSES)
    arguments = ["-q", "-n", str(processes), "--dist", "worksteal", "-m", marks, *more]
    print(f"\n== pytest {' '.join(arguments)}", flush=True)
    return subprocess.call([shutil.which("pytest") or "pytest", *arguments]) == 0


if __name__ == "__main__":
    sys.exit(main())
