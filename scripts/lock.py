"""Pin versions in requirements/, and prove that every system has wheels for them. Needs uv."""

import subprocess
import sys
import tempfile

from scripts.environment import ROOT

_SYSTEMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
)
_PYTHONS = ("3.11", "3.12", "3.13", "3.14")
_NO_NUMBA = ("x86_64-apple-darwin", "3.14")


def _uv(*arguments: str) -> None:
    subprocess.run(["uv", "--quiet", "pip", *arguments], cwd=ROOT, check=True)


def main() -> None:
    """Arguments go to `uv pip compile`, as in `--upgrade`."""
    plain = ("--universal", "--python-version=3.11", "--no-header", "--no-annotate", *sys.argv[1:])
    everything = ("--group=dev", "--all-extras")
    _uv("compile", "pyproject.toml", *everything, "-o", "requirements/check.txt", *plain)
    same_versions = "--constraints=requirements/check.txt"
    for purpose, wanted in (("play", "--group=build"), ("export", "--extra=app")):
        pins = f"requirements/{purpose}.txt"
        _uv("compile", "pyproject.toml", wanted, "-o", pins, same_versions, *plain)
    with tempfile.TemporaryDirectory() as nowhere:
        for system in _SYSTEMS:
            for python in (each for each in _PYTHONS if (system, each) != _NO_NUMBA):
                _uv(
                    *("install", "--dry-run", "--only-binary=:all:", f"--target={nowhere}"),
                    *(f"--python-platform={system}", f"--python-version={python}"),
                    "--requirements=requirements/check.txt",
                )
                print(f"{system}, Python {python}: every pin has a wheel")


if __name__ == "__main__":
    main()
