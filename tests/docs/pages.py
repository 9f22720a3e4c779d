"""The manual's pages, and the examples in them."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
NOTEBOOK = ROOT / "examples" / "first_bot.ipynb"

_COMMAND = re.compile(
    r"(?:\$ |sudo (?:-u \S+ )?|Exec\w+=|[A-Z_]+=\S+ |docker compose exec \S+ )*(?:\S*/bin/)?"
    r"((?:homestretch|python3?|py|pip|dask)(?: .*)?)"
)
_SIGN_OF_ONE = re.compile(r"(?<![\w-])(homestretch [a-z]+\b|pip install|python3? (-m|\S+\.py))")


class Command(NamedTuple):
    words: list[str]
    in_a_sentence: bool
    """There it may be only named, without the arguments that it needs."""
    output: list[str]
    """How its output begins, if it stands after a `$` in a transcript."""


def each_of(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def _tokens(page):
    return MarkdownIt().enable("table").parse(text_of(page))


def blocks(page, language):
    return [
        token.content for token in _tokens(page) if (token.type, token.info) == ("fence", language)
    ]


def commands(page):
    """In the order that a reader meets them."""
    for token in _tokens(page):
        if token.type in ("fence", "code_block") and token.info != "python":
            text = token.content.replace("\\\n", " ")
            if text.startswith("$ "):
                for part in re.split(r"^(?=\$ )", text, flags=re.MULTILINE)[1:]:
                    typed, *output = part.splitlines()
                    yield from _found(typed, False, output)
            else:
                for line in text.splitlines():
                    yield from _found(line, False, [])
        for child in token.children or ():
            if child.type == "code_inline":
                yield from _found(child.content, True, [])


def _found(line, in_a_sentence, output):
    with_optional_flags = re.sub(r" \[(-.*?)\]", r" \1", line.strip())
    for part in re.split(r" (?:&&|\|) ", with_optional_flags):
        if found := _COMMAND.fullmatch(part):
            yield Command(shlex.split(found[1], comments=True), in_a_sentence, output)
        elif not part.startswith(("#", "import ", "from ")):
            assert not _SIGN_OF_ONE.search(part), f"a command that would go unchecked: {line}"
