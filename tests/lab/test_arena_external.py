"""Other people's bots, good and bad."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import homestretch as hs
from homestretch.lab import arena
from homestretch.lab.entrants.external_bot import Limits
from tests.lab.matches import BOTS, ROOT, is_running, match, needs_sh, numbers_in, untimed
from tests.servers import eventually

pytestmark = pytest.mark.slow

SHELL_BOT = f"sh '{ROOT / 'examples/shell_bot.sh'}'"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def script(move="echo $first", start="echo ready", over=":"):
    """A bot with a child. It does `move` in seat 0, and elsewhere plays the first legal move."""
    Path("bot.sh").write_text(f"""
        sleep 300 >/dev/null 2>&1 &
        echo $$ $! >>pids
        while read -r word first others; do
            case $word in
                seat) seat=$first ;;
                start) {start} ;;
                choose) if [ $seat = 0 ]; then {move}; else echo $first; fi ;;
                over) {over} ;;
            esac
        done""")
    return "sh bot.sh"


def all_ended():
    pids = numbers_in(Path("pids"))
    return pids and eventually(lambda: not any(map(is_running, pids)), 20)


@needs_sh
def test_every_shape_of_bot_plays_the_same_game(capfd):
    Path("mine").mkdir()
    Path("mine/bots.py").write_bytes(BOTS.read_bytes())
    shapes = ("mine.bots:chatty", "mine.bots:First", "mine/bots.py:an_object")
    ours = match(*shapes, "mine.bots:factory,work=7")
    for arranged, name in ((ours, "python.txt"), (match(SHELL_BOT, players=4), "shell.txt")):
        assert not arena.run(arranged, 1, 1, files=arena.Files(resume=Path(name))).forfeits
    lines = (Path(name).read_text().splitlines()[1] for name in ("python.txt", "shell.txt"))
    assert len({game["moves"] for line in lines for game in json.loads(line)["games"]}) == 1
    assert capfd.readouterr() == ("", "")


def test_a_bot_that_uses_the_shared_generator_repeats_on_any_workers():
    arranged = match(f"{BOTS}:dicey", "random", game="octiles", runners=1)
    assert untimed(arena.run(arranged, 6, 1)) == untimed(arena.run(arranged, 6, 2))


@needs_sh
def test_a_program_is_told_all_that_it_takes_to_follow_the_game():
    Path("bot.sh").write_text(f"tee heard | {SHELL_BOT}")
    arena.run(match("sh bot.sh,think=0.5", "easy", game="octiles", runners=1), 2, 1)
    lines = [
        line.split(" ", 1)
        for line in Path("heard").read_text().split("game octiles\n")[2].splitlines()
    ]
    said = {line[0]: line[-1] for line in lines}
    stack = [int(word) for word in said["option"].split()[1:]]
    state = hs.new("octiles", runners=1, stack=stack)
    for word, rest in lines[lines.index(["start"]) + 1 :]:
        if word == "played":
            assert rest.startswith(f"{state.turn} ")
            state = state.play(rest[2:])
        elif word == "position":
            assert json.loads(rest)["runners"] == state.holders
        elif word == "choose":
            assert rest.split() == [str(move) for move in state.legal_moves()]
    assert (said["seat"], said["think"]) == ("0", "0.5")
    assert said["over"] == " ".join(map(str, state.places))


@needs_sh
@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("echo out of cheese >&2; exit 3", "exited with status 3: out of cheese"),
        ("kill -KILL $$", "was ended by signal 9"),
        ("echo 56-57", "played '56-57', which is illegal: "),
        ("echo d6", "played 'd6', which is illegal: "),
        ("echo depth 3; echo $first", "answered 'depth 3' in place of a move (debugging text"),
        ("yes", "answered 'y' in place of a move"),
        ("cat /dev/zero", "flooded its output"),
        (r"printf '\377\033[2J\n'", r"answered '�\x1b[2J' in place of a move"),
        ("echo error no book", "failed: no book"),
    ],
)
def test_a_faulty_program_forfeits_that_game_alone_and_leaves_nothing_running(fault, reason):
    result = arena.run(match(script(fault), "random"), 4, 1)
    assert [(each.game, each.seat) for each in result.forfeits] == [(1, 0), (3, 0)]
    assert result.forfeits[0].reason.startswith(reason)
    assert [each.forfeits for each in result.standings] == [2, 0]
    assert len(numbers_in(Path("pids"))) == 3 * 2
    assert all_ended()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("loops", "took more than 2 s to move"),
        ("raises", "failed: ZeroDivisionError: division by zero (bots.py, line "),
        ("dies", "exited with status 3"),
        ("forgets", "answered 'None' in place of a move"),
    ],
)
def test_a_faulty_python_bot_forfeits_that_game_alone(name, reason):
    limits = Limits(600, 2) if name == "loops" else None
    result = arena.run(match(f"{BOTS}:{name}", "random", limits=limits), 2, 1)
    assert [(each.game, each.reason[: len(reason)]) for each in result.forfeits] == [(1, reason)]


@needs_sh
def test_starting_has_a_limit_of_its_own():
    result = arena.run(match(script(start="wait"), "random", limits=Limits(0.2, 600)), 2, 1)
    assert [each.reason for each in result.forfeits] == ["took more than 0.2 s to start"] * 2
    assert [each.wins.value for each in result.standings] == [0, 1]


@needs_sh
@pytest.mark.parametrize("over", ["exit", "echo good game", "head -c 300000 /dev/zero >&2"])
def test_what_a_program_does_after_a_game_costs_it_nothing(over):
    assert not arena.run(match(script(over=over), "random"), 4, 1).forfeits
    assert all_ended()


@needs_sh
@pytest.mark.parametrize("teams", ["none", "partners"])
def test_a_forfeit_ranks_a_seat_and_its_team_last_and_the_others_play_on(teams):
    arranged = match(script("exit"), "easy", players=4, teams=teams, preset="standard", tokens=2)
    arena.run(arranged, 1, 1, files=arena.Files(records=Path("games.txt")))
    record = hs.Record.parse_all(Path("games.txt").read_text())[0]
    assert record.tags["Forfeit0"] == "exited with status 0"
    if teams == "partners":
        assert record.outcome.places == (2, 1, 2, 1)
    else:
        assert (record.outcome.places[0], sorted(record.outcome.places)) == (4, [1, 2, 3, 4])


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("nowhere.bots:best", "No module named 'nowhere'"),
        ("broken:best", r"NameError: name 'oops' is not defined \(broken.py, line 1\)"),
        (f"{BOTS}:best", "bots.py has nothing named best"),
        ("hard,weights=nowhere.npz", "cannot read the weights"),
        ("empty.py", "A Python function is named as file.py:name"),
        ("./nowhere", "cannot start './nowhere'"),
        (f'"{sys.executable}" nowhere.py', "can't open file"),
        pytest.param("sh 'open", "is not a command", marks=needs_sh),
    ],
    ids=["module", "import", "name", "weights", "no function", "program", "script", "quotes"],
)
def test_a_bot_that_cannot_be_found_is_an_error_before_any_game(bot, message):
    Path("broken.py").write_text("oops")
    Path("empty.py").touch()
    with pytest.raises(hs.OptionError, match=message):
        arena.run(match("easy", bot), 4, 2, files=arena.Files(csv=Path("results.csv")))
    assert not Path("results.csv").exists()


@needs_sh
@pytest.mark.parametrize(("how", "workers"), [("SIGINT", "2"), ("SIGKILL", "1"), ("SIGKILL", "2")])
def test_no_bot_outlives_an_arena_that_is_stopped(how, workers):
    bot = script("touch stuck; wait")
    command = [sys.executable, "-m", "homestretch", "arena", "ludo", bot, "easy"]
    command += ["--workers", workers, "--move-limit", "300"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            eventually(Path("stuck").exists)
        finally:
            # Ctrl-C reaches the workers too, and kill -9 does not.
            (os.killpg if how == "SIGINT" else os.kill)(process.pid, getattr(signal, how))
        said = process.communicate()[1]
    assert all_ended()
    if how == "SIGINT":
        assert (process.returncode, said) == (
            130,
            "Stopped. With --resume FILE, a match can go on.\n",
        )


def test_the_ten_line_bot_beats_random_players():
    example = [sys.executable, ROOT / "examples/ten_line_bot.py", "--games", "40", "--workers", "1"]
    report = json.loads(
        subprocess.run([*example, "--json"], capture_output=True, check=True).stdout
    )
    assert report["standings"][0]["wins"]["low"] > 0.5
    assert not report["forfeits"]


@pytest.mark.parametrize("name", ["my bot.py", "bot.v2.py", "random.py", "a, b/new bot.py"])
def test_a_bots_file_may_have_any_name(name):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("def choose(state):\n    return state.legal_moves()[0]")
    result = arena.run(match(f"{name}:choose,name=mine", "easy"), 2, 1)
    assert (result.standings[0].bot, result.forfeits) == ("mine", ())


@needs_sh
def test_a_command_may_end_in_what_looks_like_a_python_bot():
    assert not arena.run(match(f"{script()} bot.py:choose", "easy"), 2, 1).forfeits


@needs_sh
def test_a_worker_that_is_killed_ends_the_match_with_a_reason():
    with pytest.raises(hs.HomestretchError, match="ended from outside"):
        arena.run(match(script("kill -KILL $PPID"), "easy"), 4, 2)
    assert all_ended()
