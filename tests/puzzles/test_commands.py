import json
from dataclasses import replace

import pytest

from homestretch import games
from homestretch.analysis.puzzles import files
from homestretch.ludo.options import settled
from tests.commands import status_of
from tests.puzzles.picks import of_length


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(command):
        return status_of(*command.split()), capsys.readouterr()

    return run


@pytest.mark.slow
def test_a_seed_mines_the_same_puzzles_and_they_are_proved(run, tmp_path):
    status, printed = run("mine octiles one --count 3 --seed 2 --json")
    assert (status, json.loads(printed.out)["puzzles"]) == (0, 3)
    assert "3 puzzles from" in run("mine octiles two --count 3 --seed 2")[1].out
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()
    assert sorted(puzzle.turns for puzzle in files.read(tmp_path / "one")) == [2, 2, 3]
    assert run("prove octiles one")[1].out.endswith("All 3 puzzles are proved.\n")


@pytest.mark.slow
def test_ludo_puzzles_are_mined_and_proved(run, tmp_path):
    assert "2 puzzles from" in run("mine ludo one --count 2 --seed 2")[1].out
    for puzzle in files.read(tmp_path / "one"):
        assert puzzle.position.options == settled(players=puzzle.position.players)
    assert run("prove ludo one")[1].out.endswith("All 2 puzzles are proved.\n")


@pytest.mark.slow
def test_a_file_of_the_first_release_is_still_proved(run, tmp_path):
    lines = games.find("octiles").puzzles().shipped().with_name("retired.jsonl").read_text("utf-8")
    (tmp_path / "old").write_text("\n".join(lines.splitlines()[::20]))
    assert run("prove octiles old")[1].out.endswith("All 4 puzzles are proved.\n")


@pytest.mark.slow
def test_a_false_puzzle_fails_the_proof(run, tmp_path):
    true, false = of_length(1)[0], replace(of_length(2)[0], turns=1)
    (tmp_path / "set").write_text(files.written([true, false]))
    status, printed = run("prove octiles set")
    assert (status, printed.err) == (1, f"puzzle 2, {false.id}: no move forces a win in 1\n")


def test_mistakes_are_named_and_no_file_is_lost(run, tmp_path):
    (tmp_path / "kept").write_text("mine")
    assert run("mine octiles kept")[0].startswith("homestretch: kept already exists")
    assert "chess" in run("mine chess new")[0]
    assert "line 1 is not a puzzle" in run("prove octiles kept")[0]
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"kept": "mine"}
