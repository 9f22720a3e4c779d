"""`--help` for people who are not programmers: Typer's own shows Python's types and bounds."""

import re
from itertools import groupby
from typing import Any

from typer.core import TyperCommand, TyperGroup

_PLACEHOLDERS = {"int": "N", "float": "NUMBER", "path": "PATH", "str": "TEXT"}
_TYPE = re.compile(r"<(.*?)( range)?>")
_BOUNDS = re.compile(r"(; )?([-+.\de]+<=?)?x[<>]=?[-+.\de]+")


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*map(_name, _of_kind(self, ctx, "argument")), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        if arguments := _of_kind(self, ctx, "argument"):
            with formatter.section("Arguments"):
                formatter.write_dl([(_name(each), each.help or "") for each in arguments])
        _write_options(self, ctx, formatter)


class Commands(TyperGroup):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", "[COMMAND]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_options(self, ctx, formatter)
        commands: list[Any] = list(self.commands.values())
        for heading, under in groupby(commands, lambda each: each.rich_help_panel):
            with formatter.section(heading):
                formatter.write_dl([(each.name, each.get_short_help_str(200)) for each in under])


def _of_kind(command: Any, ctx: Any, kind: str) -> list[Any]:
    return [each for each in command.get_params(ctx) if each.param_type_name == kind]


def _name(argument: Any) -> str:
    return str(argument.metavar or argument.name.upper())


def _write_options(command: Any, ctx: Any, formatter: Any) -> None:
    records = filter(None, (each.get_help_record(ctx) for each in _of_kind(command, ctx, "option")))
    rows = [
        (
            _TYPE.sub(lambda found: _PLACEHOLDERS.get(found[1], found[1]), flag),
            _BOUNDS.sub("", text).removesuffix("[]").rstrip(),
        )
        for flag, text in records
    ]
    with formatter.section("Options"):
        formatter.write_dl(rows)
