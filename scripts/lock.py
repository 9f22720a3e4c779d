"""Pin versions in requirements/, and prove that every system has wheels for them. Needs uv."""

import subprocess
import sys
import tempfile
import tomllib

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
_NEEDS_PYTORCH = "sb3"
"""The extra that the checks go without, as it is several GB."""


def _uv(*arguments: str) -> None:
    subprocess.run(["uv", "--quiet", "pip", *arguments], cwd=ROOT, check=True)


def main() -> None:
    """Arguments go to `uv pip compile`, as in `--upgrade`."""
    plain = ("--universal", "--python-version=3.11", "--no-header", "--no-annotate", *sys.argv[1:])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [name for name in project["optional-dependencies"] if name != _NEEDS_PYTORCH]
    everything = ("--group=dev", *(f"--extra={name}" for name in extras))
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
