import json
import re
import subprocess
import sys

import pytest
import typer

import homestretch as hs
from homestretch import cli
from homestretch.cli.output import fitted
from tests.commands import status_of
from tests.records.samples import OCTILES, WON
from tests.table.sitting import seed_of
from tests.table.test_verify import TABLE, TEXT


@pytest.fixture
def run(capsys, tmp_path):
    """The status or the message of a command, and its output. `{}` is a file with the text."""

    def run(command, text=""):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        words = [str(tmp_path / "game.txt") if word == "{}" else word for word in command.split()]
        return status_of(*words), capsys.readouterr().out

    return run


def test_replay_prints_the_last_position_and_the_result(run):
    status, printed = run("replay {}", WON)
    assert (status, printed.splitlines()[-1]) == (0, "Result: red wins; 2nd yellow")
    assert "red    57\n" in printed
    assert json.loads(run("replay {} --json", WON)[1])["places"] == [1, 2]
    assert run("replay {}", OCTILES)[1].endswith("Result: not finished\n")


def test_a_name_cannot_command_the_terminal(run):
    assert run("replay {}", f'[Seat0 "\x1b[2J[red]"]{WON}')[1].endswith(
        "\\x1b[2J[red] wins; 2nd yellow\n"
    )


def test_verify_says_how_much_it_has_shown(run):
    assert "only that the record agrees with itself" in run("verify {}", TEXT)[1]
    status, printed = run(
        f"verify {{}} --commitment {TABLE.commitment} --seed {seed_of('ana')}", TEXT
    )
    assert (status, "your seed was used" in printed) == (0, True)


@pytest.mark.parametrize(
    ("tag", "why"), [("undo", "after an undo"), ("restored", "a backup"), ("?", "Foreseeable tag")]
)
def test_verify_says_when_rolls_could_be_known_beforehand(run, tag, why):
    assert "beforehand" not in run("verify {}", TEXT)[1]
    text = TEXT.replace("[Table", f'[Foreseeable "{tag}"]\n[Table')
    assert re.search(f"could be known beforehand: .*{why}", run("verify {}", text)[1])
    assert json.loads(run("verify {} --json", text)[1])["foreseeable"] == tag


def test_the_arena_reports_each_bot(run):
    command = "arena ludo four-rules random --games 4 --preset quick --rules tokens=1 --workers 1"
    assert "4 games in 2 groups" in run(command)[1]
    report = json.loads(run(f"{command} --json")[1])
    assert report["options"] == {"players": 2, "preset": "quick", "tokens": 1}
    assert [each["bot"] for each in report["standings"]] == ["four-rules", "random"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("replay {}", "game.txt: line 1: there is no game 'go'"),
        ("replay nowhere.txt", "nowhere.txt: No such file or directory"),
        ("arena ludo easy genius", "Ludo has no bot 'genius'"),
        ("arena ludo easy easy --rules tries=2", "tries cannot be 2: choose 1 or 3"),
        ("train chess", "there is no game 'chess'"),
        (
            "serve --port 0 --database mysql://localhost/x",
            "mysql is not a database that can be used",
        ),
    ],
)
def test_a_mistake_gives_one_clear_message(run, command, message):
    status, printed = run(command, '[Game "go"]')
    assert (message in status, printed) == (True, "")


@pytest.mark.parametrize("command", ["", *typer.main.get_command(cli.app).commands])
def test_help_is_whole_and_free_of_pythons_types(run, command):
    status, printed = run(f"{command} --help")
    assert (status, printed.startswith(f"Usage: homestretch {command}")) == (0, True)
    assert not re.findall(r"<\w|[<>]=|\[\[|\[\]|\{|[a-z,]\.\.\.$", printed, re.MULTILINE)


def test_help_gives_each_options_choices_variable_and_default(run):
    printed = " ".join(run("serve --help")[1].split())
    assert "--log-format text|json [env var: HOMESTRETCH_LOG_FORMAT; default: text]" in printed
    assert "--seed SEED The same seed gives the same games. [default: 0]" in " ".join(
        run("arena --help")[1].split()
    )


def test_long_lines_are_broken_between_words_on_a_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    text = fitted("Red   9\n\nThe better move is a3/5:A4-B4.")
    assert text == "Red   9\n\nThe better move is\n  a3/5:A4-B4."


def test_each_game_of_a_file_is_reported_or_just_the_one_asked_for(run):
    both = f"{OCTILES}\n{WON}"
    assert [each["game"] for each in json.loads(run("replay {} --json", both)[1])] == [
        "octiles",
        "ludo",
    ]
    assert "Game 2 of 2" in run("replay {}", both)[1]
    assert json.loads(run("replay {} --game 2 --json", both)[1])["game"] == "ludo"
    assert "no game 3" in run("replay {} --game 3", both)[0]
    assert "game 2: the record has no Secret" in run("verify {}", f"{TEXT}\n{WON}")[0]


def test_a_position_is_drawn_but_never_over_its_record(run, tmp_path):
    run(f"replay {{}} --svg {tmp_path}/last.svg", OCTILES)
    drawn = (tmp_path / "last.svg").read_text(encoding="utf-8")
    assert drawn == hs.Record.parse(OCTILES).final._repr_svg_()
    assert "would replace the record" in run("replay {} --svg {}", OCTILES)[0]


@pytest.mark.parametrize(
    ("old", "needs_overwrite"),
    [
        (hs.Record.parse(OCTILES).final._repr_svg_(), False),
        ('\ufeff<?xml version="1.0"?>\n<!-- edited -->\n<svg width="1"/>', False),
        ("<!doctype html><p><svg/>", True),
        (OCTILES, True),
    ],
    ids=["ours", "edited", "page", "record"],
)
def test_a_picture_replaces_only_a_picture_unasked(run, tmp_path, old, needs_overwrite):
    (file := tmp_path / "last.svg").write_text(old, encoding="utf-8")
    status, _ = run(f"replay {{}} --svg {file}", WON)
    if needs_overwrite:
        assert ("already exists" in status, file.read_text("utf-8")) == (True, old)
        status, _ = run(f"replay {{}} --svg {file} --overwrite", WON)
    assert (status, file.read_text("utf-8")) == (0, hs.Record.parse(WON).final._repr_svg_())


def test_training_keeps_weights_that_are_not_its_own(run, tmp_path):
    (tmp_path / "ludo-weights.npz").write_text("precious")
    assert "ludo-weights.npz already exists" in run(f"train ludo --folder {tmp_path}")[0]


@pytest.mark.parametrize(
    "command",
    [
        "replay @",
        "verify @",
        "replay {} --svg @/x",
        "prove octiles @",
        "mine octiles @/x",
        "arena ludo easy easy --workers 1 --records @/x",
        "arena ludo easy easy --workers 1 --resume @/x",
        "restore @ --database sqlite:///new.db",
        "play ludo easy --plain --save @/x",
    ],
)
def test_a_files_name_cannot_command_the_terminal(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, printed = run(command.replace("@", "a\x1b[2J\u202e"), WON)
    assert "a\\x1b[2J\\u202e" in status
    assert "\x1b" not in status + printed


def test_the_command_starts_without_numpy():
    code = "import sys, homestretch.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.slow
def test_review_prints_a_verdict_on_every_move(run):
    report = json.loads(run("review {} --json", OCTILES)[1])
    assert [each["move"] for each in report["moves"]] == list(
        map(str, hs.Record.parse(OCTILES).moves)
    )
    assert all(each["choice"]["loss"] >= 0 for each in report["moves"])
    assert "given away" in run("review {}", WON)[1]
