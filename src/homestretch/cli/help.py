"""`--help` for people who are not programmers: Typer's own shows Python's types and bounds."""

from enum import Enum
from itertools import groupby
from typing import Any

from typer.core import TyperCommand, TyperGroup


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


def _name(parameter: Any) -> str:
    return str(parameter.metavar or parameter.name.upper())


def _write_options(command: Any, ctx: Any, formatter: Any) -> None:
    with formatter.section("Options"):
        options = _of_kind(command, ctx, "option")
        formatter.write_dl([_row(each) for each in options if not each.hidden])


def _row(option: Any) -> tuple[str, str]:
    flag, default = ", ".join(option.opts), option.default
    if option.is_flag:
        return flag, option.help or ""
    value = "|".join(map(str, type(default))) if isinstance(default, Enum) else _name(option)
    notes = (("env var", option.envvar), ("default", default))
    said = "; ".join(f"{name}: {note}" for name, note in notes if note is not None)
    return f"{flag} {value}", f"{option.help or ''}  {said and f'[{said}]'}".strip()
