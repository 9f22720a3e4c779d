"""The manual and the examples teach only the public interface."""

import ast
import doctest
import json
import re
from importlib import import_module

import pytest

from tests.docs.pages import PAGES, ROOT, blocks, each_of, text_of
from tests.released.interface import PUBLIC

EXAMPLES = sorted(x for x in (ROOT / "examples").iterdir() if x.suffix in (".py", ".ipynb"))
ALLOWED = {
    *PUBLIC,
    *(f"{module}.{name}" for module in PUBLIC for name in import_module(module).__all__),
}


def programs(file):
    if file.suffix == ".py":
        return [text_of(file)]
    if file.suffix == ".ipynb":
        cells = json.loads(text_of(file))["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    found = [each.source for each in doctest.DocTestParser().get_examples(text_of(file))]
    found += [block for block in blocks(file, "python") if ">>>" not in block]
    return found + re.findall(
        r"`(from homestretch\S* import \w.*?|import homes.*?)`", text_of(file)
    )


def names_used(program):
    for node in ast.walk(ast.parse(program)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("hs", *PUBLIC):
            yield re.sub(r"^hs\.", "homestretch.", ast.unparse(node))


def private_names(file):
    used = {name for program in programs(file) for name in names_used(program)}
    return {name for name in used if name.partition(".")[0] == "homestretch"} - ALLOWED


@each_of([*PAGES, *EXAMPLES])
def test_only_public_names_are_taught(page):
    assert not private_names(page)


@pytest.mark.parametrize(
    "text",
    [
        "```python\nfrom homestretch.ludo.rules import LudoState\n```",
        "```python\n>>> from homestretch import games\n\n```",
        "```python\nimport homestretch as hs\nhs.ludo.board.HOME\n```",
        "Begin with `import homestretch.lab.arena`.",
    ],
)
def test_a_private_name_would_be_noticed(text, tmp_path):
    (tmp_path / "page.md").write_text(text)
    assert len(private_names(tmp_path / "page.md")) == 1
