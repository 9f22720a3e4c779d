"""The docs' examples run, and their links and figures hold."""

import doctest
import re

import pytest

from homestretch import games
from homestretch.core.dice import Dice, commitment
from homestretch.core.options import spell
from tests.docs.pages import PAGES, ROOT, blocks, each_of, text_of


def rows(name):
    lines = (line for line in text_of(ROOT / "docs" / name).splitlines() if line.startswith("|"))
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


@pytest.mark.slow
@each_of(page for page in PAGES if ">>>" in text_of(page) or blocks(page, "python"))
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0
    names = {}
    for block in blocks(page, "python"):
        # The checks have no PyTorch. tests/lab/test_sb3_env.py runs that block where there is.
        if ">>>" not in block and "sb3_contrib" not in block:
            exec(compile(block, page.name, "exec"), names)


@each_of(PAGES)
def test_the_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target).lower(), re.MULTILINE)
            assert anchor in [heading.replace(" ", "-") for heading in headings]


def test_the_pages_that_the_code_points_to_exist():
    files = [x for folder in ("src", "examples") for x in (ROOT / folder).rglob("*.*")]
    texts = [text_of(file) for file in files if file.suffix in (".py", ".js", ".html", ".ipynb")]
    named = {name for text in texts for name in re.findall(r"docs/[\w-]+\.md", text)}
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert [page.name for page in others if f"(docs/{page.name})" not in text_of(readme)] == []


def test_the_manual_is_short():
    """Make room by cutting what a page's reader does not need, and not by denser sentences."""
    assert sum(len(text_of(page).split()) for page in PAGES) < 22_000


def test_the_dice_give_their_test_vectors():
    vectors = {name: value.partition("`")[0] for name, value in rows("dice.md")}
    dice = Dice(vectors["secret"], vectors["table"], tuple(vectors["seeds"].split()))
    assert commitment(vectors["secret"]) == vectors["commitment"]
    assert " ".join(str(dice.roll(number)) for number in range(1, 13)) == vectors["rolls 1 to 12"]
    assert str(dice.roll(28)) == vectors["roll 28"]
    assert " ".join(map(str, dice.shuffle("stack", range(1, 19)))) == vectors["stack"]


def test_the_presets_are_as_the_rules_page_has_them():
    ludo = games.find("ludo")
    listed = {name: values for name, _, *values in rows("ludo.md")[2:]}
    settled = [ludo.settle({"preset": preset.name}) for preset in ludo.presets]
    assert listed == {
        name: [spell(each[name]) for each in settled] for name in settled[0] if name != "players"
    }
