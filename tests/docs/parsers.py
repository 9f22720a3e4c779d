"""Giving a command line to its program's own parser, and stopping before anything is done."""

import argparse
import runpy
import tomllib
from contextlib import suppress
from importlib import import_module
from unittest.mock import patch

import typer

from homestretch import cli
from tests.docs.pages import ROOT, text_of

PASSES_ON_TO = {
    "play.py": ["homestretch"],
    "check.py": ["python", "-m", "scripts.checks"],
    "examples/ten_line_bot.py": ["homestretch", "arena", "ludo", "easy"],
}


class Incomplete(Exception):
    """All that is there is right, but the command needs more."""


class _Parsed(BaseException):
    pass


def unwrapped(words):
    """The command that does the work, where one hands over to another."""
    if words[0] in ("python", "python3", "py") and words[1:]:
        if words[1] in PASSES_ON_TO:
            return [*PASSES_ON_TO[words[1]], *words[2:]]
        if words[1:3] in (["-m", "homestretch"], ["-m", "pip"]):
            return words[2:]
        return ["python", *words[1:]]
    return words


def parse(words):
    program, *arguments = unwrapped(words)
    if arguments:
        parsers = {"homestretch": _homestretch, "python": _python, "pip": _pip, "dask": _dask}
        parsers[program](arguments)


def _homestretch(arguments):
    command = typer.main.get_command(cli.app)
    if not arguments[0].startswith("-"):
        command, arguments = command.commands[arguments[0]], arguments[1:]
    try:
        # --help prints and exits as it is parsed.
        with suppress(typer.Exit):
            command.make_context("homestretch", list(arguments))
    except typer.BadParameter as error:
        raise Incomplete if type(error).__name__ == "MissingParameter" else error from None


def _dask(arguments):
    import_module(f"distributed.cli.dask_{arguments[0]}").main.make_context("dask", arguments[1:])


def _pip(arguments):
    """Stricter than pip: all that is named must be in this repository."""
    parser = argparse.ArgumentParser("pip")
    parser.add_argument("command", choices=["install"])
    parser.add_argument("targets", nargs="*")
    parser.add_argument("-e", dest="targets", action="append")
    parser.add_argument("-r", dest="files", action="append", default=[])
    given = parser.parse_args(arguments)
    known = tomllib.loads(text_of(ROOT / "pyproject.toml"))["project"]["optional-dependencies"]
    for target in given.targets:
        folder, _, extras = target.removesuffix("]").partition("[")
        assert (folder, set(filter(None, extras.split(","))) - set(known)) == (".", set())
    assert all((ROOT / file).is_file() for file in given.files)


def _python(arguments):
    if arguments[0] == "-m":
        module, *arguments = arguments[1:]
    else:
        module, arguments = arguments[0].removesuffix(".py").replace("/", "."), arguments[1:]
    path = ROOT / f"{module.replace('.', '/')}.py"
    path = path if path.exists() else path.with_suffix("") / "__main__.py"
    source = text_of(path)
    if "ArgumentParser(" in source:
        _until_parsed(path, arguments)
    else:
        # With no parser to stop at, it cannot be started safely.
        assert all(word in source for word in arguments if word.startswith("-"))
        assert not arguments or "sys.argv" in source


def _until_parsed(path, arguments):
    real = argparse.ArgumentParser.parse_known_args

    def parse_and_stop(parser, *_):
        _, unknown = real(parser, arguments)
        assert not unknown
        raise _Parsed

    with (
        patch.object(argparse.ArgumentParser, "parse_known_args", parse_and_stop),
        suppress(_Parsed),
    ):
        runpy.run_path(str(path), run_name="__main__")
        raise AssertionError("it never read its arguments")
