"""Every command line in the manual is parsed by its program, and run if that is cheap and safe."""

import re
import runpy
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from homestretch.server.storage.database import open_database
from homestretch.web.serving.launch import default_database
from tests.commands import status_of
from tests.docs import parsers
from tests.docs.pages import PAGES, ROOT, blocks, commands, each_of, text_of
from tests.records.samples import OCTILES
from tests.table.sitting import seed_of
from tests.table.test_verify import TABLE, TEXT

UNFINISHED = '[Game "ludo"][Players "2"][Rules "order=seated"] d6 0-1 d6'
BLANKS = {
    "GAME": "ludo",
    "BOT...": "easy",
    "BOTS": "easy",
    "PRESET": "quick",
    "FILE": "game.txt",
    **dict.fromkeys(("N", "GAMES", "SEED", "SECONDS"), "1"),
}
OWN_BLANKS = {
    "verify": {"FILE": "dice.txt", "COMMITMENT": TABLE.commitment, "SEED": seed_of("ana")},
    "backup": {"FILE": "backup.db"},
    "restore": {"FILE": "backup.db"},
}
RUN_WITH = {
    "homestretch arena": "--games 1 --workers 1 {few}",
    "homestretch play": "",
    "homestretch replay": "",
    "homestretch review": "",
    "homestretch verify": "",
    "homestretch backup": "",
    "homestretch restore": "",
    "homestretch prune": "",
    "homestretch admin": "",
    "python examples/train_ludo.py": "--updates 1 --games 2",
}
"""What is run, and what makes it tiny. The rest serves, installs or takes minutes."""
ENGINE_COMMANDS = {
    "bench": "--seconds 0.01",
    "calibrate": "--games 4",
    "train": "--scale 0.0001",
}
"""These compile kernels of their own, so they are run among the long trials."""
FEW = {"ludo": "--rules tokens=2", "octiles": "--rules runners=1"}
ELSEWHERE = re.compile(r"^[/~]|\.\.[/\\]|(?<!sqlite)://(?!games\.example\.org$)|:////")
"""A server or a file that is not the test's own. `admin` only prints its example address."""


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the manual's reader has."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    mybots = blocks(ROOT / "docs/arena.md", "python")[0]
    files = {
        "game.txt": UNFINISHED,
        "games.txt": f"{UNFINISHED}\n{OCTILES}",
        "dice.txt": TEXT,
        "mybots.py": f"{mybots}\nnew = old = choose\n",
        "bot": f"#!/bin/sh\n{blocks(ROOT / 'docs/arena.md', 'sh')[0]}",
    }
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    Path("bot").chmod(0o755)


@pytest.fixture
def run(desk, monkeypatch, capsys):
    def run(words):
        if words[1] in ("backup", "prune", "admin"):
            open_database(default_database()).dispose()
        if words[1] == "restore":
            monkeypatch.setenv("HOMESTRETCH_DATA", str(Path("empty").absolute()))
        capsys.readouterr()
        if words[0] == "python":
            monkeypatch.setattr(sys, "argv", words[1:])
            runpy.run_path(words[1], run_name="__main__")
        else:
            assert status_of(*words[1:]) == 0
        return capsys.readouterr().out

    return run


def filled_in(words):
    blanks = BLANKS | OWN_BLANKS.get("".join(words[1:2]), {})
    return [blanks.get(word, word) for word in words]


def runnable(page):
    for command in commands(page):
        words = filled_in(parsers.unwrapped(command.words))
        is_ours = not any(map(ELSEWHERE.search, words)) and "LINK" not in words
        has_sh = "./bot --fast" not in words or sys.platform != "win32"
        if " ".join(words[:2]) in RUN_WITH and is_ours and has_sh:
            yield command, words
        else:
            assert not command.output, "a transcript must be run"


@contextmanager
def naming(command):
    try:
        yield
    except BaseException as error:
        error.add_note(f"in the manual's: {' '.join(command.words)}")
        raise


def is_complete(words):
    try:
        parsers.parse(words)
    except parsers.Incomplete:
        return False
    return True


@each_of(PAGES)
def test_every_command_is_accepted_by_its_program(page):
    for command in commands(page):
        with naming(command):
            assert is_complete(filled_in(command.words)) or command.in_a_sentence


@pytest.mark.slow
@each_of(PAGES)
def test_the_commands_work_in_the_order_given(page, run):
    for command, words in runnable(page):
        if is_complete(words):
            few = next((FEW[word] for word in words if word in FEW), "")
            with naming(command):
                printed = run(words + RUN_WITH[" ".join(words[:2])].format(few=few).split())
                assert printed.splitlines()[: len(command.output)] == command.output
                assert "forfeited" not in printed


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.parametrize("name", ENGINE_COMMANDS)
def test_the_engines_commands_work_at_a_small_size(name, run):
    given = (command.words for page in PAGES for command in commands(page))
    ours = [x for x in given if x[:2] == ["homestretch", name] and x[2:] and "--scheduler" not in x]
    assert ours
    for words in ours:
        assert run(words + ENGINE_COMMANDS[name].split())


@pytest.mark.parametrize(
    "line",
    [
        "homestretch arena ludo easy --gmaes 5",
        "homestretch serve --port eighty",
        "homestretch juggle",
        "homestretch replay",
        "python3 play.py --wan",
        "python3 check.py --quik",
        "python benchmarks/stopping.py --walks 5",
        "python -m scripts.nothing",
        "python -m scripts.translations --all-of-them",
        'pip install ".[gpu]"',
        "pip install homestretch",
        "nice homestretch serve",
    ],
)
def test_a_wrong_command_would_be_noticed(line, tmp_path):
    (tmp_path / "page.md").write_text(f"Run:\n\n    {line}\n")
    with pytest.raises(BaseException):  # noqa: B017, PT011
        test_every_command_is_accepted_by_its_program(tmp_path / "page.md")


def test_the_shell_bot_shown_is_the_one_that_is_tested():
    assert blocks(ROOT / "docs/arena.md", "sh")[0] in text_of(ROOT / "examples/shell_bot.sh")
