import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import homestretch as hs
from homestretch import games
from homestretch.records.verify import verify
from homestretch.terminal.local import SaveFile
from tests.released.stored import RELEASE
from tests.servers import COMMAND

QUICK = "ludo --players 2 --preset quick --seed 1"
FIRST = ["1"] * 300
WON = '[Game "octiles"][Players "2"][Stack "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18"]'
WON += '[Result "1 2"][Termination "resignation"][Resigned "1"]'


def saved(name="game.txt"):
    return hs.Record.parse(Path(name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", [f"{QUICK} easy", "octiles easy --rules runners=1 --seed 1"])
def test_a_whole_game_is_saved_as_a_record_that_can_be_reviewed(play, game):
    status, printed = play(f"{game} --save game.txt", *FIRST)
    assert (status, "Game over: " in printed, "\x1b" in printed) == (0, True, False)
    assert printed.endswith("homestretch review game.txt\n")
    assert (saved().outcome is not None, saved().tags["Bots"]) == (True, "- easy")
    verify(saved())


def test_a_game_that_is_left_and_resumed_goes_as_it_would_have(play):
    play(f"{QUICK} --save whole.txt", *FIRST)
    status, printed = play(f"{QUICK} --save game.txt", "1", "1", "1")
    assert (status, printed.splitlines()[-1]) == (0, "  homestretch play game.txt")
    assert saved().outcome is None
    play("game.txt", *FIRST)
    assert str(saved()) == str(saved("whole.txt"))


def test_undoing_buys_no_new_roll_even_after_resuming(play):
    play(f"{QUICK} --save whole.txt", *FIRST)
    play(f"{QUICK} --save game.txt", *FIRST[:6])
    assert "Red takes back a move." in play("game.txt --seed 9", "undo", "undo", "quit")[1]
    play("game.txt --seed 8", *FIRST)
    assert (saved().moves, saved().tags["Undo"]) == (saved("whole.txt").moves, "yes")


def test_a_wrong_entry_asks_again(play):
    wrong = ("99", "", "fly", "²", "z9/1:A1-B2", "c3/0:A1-B2", "\udcff\x1b[2J")
    _, printed = play("octiles Ana Ben --seed 2 --save game.txt", *wrong, "1")
    assert printed.count("Type 1 to ") == 4
    assert "the board has no space z9.\nAna, your move.\n" in printed
    assert ("\x1b" in printed, "Ben, your move." in printed) == (False, True)
    assert saved().moves


def test_a_long_list_of_moves_is_cut_short_and_keeps_its_numbers(play):
    _, printed = play("octiles Ana Ben --seed 2", *"1111", "moves")
    brief, whole = (part.splitlines() for part in printed.split("Ana, your move.")[-3:-1])
    cut = [line.partition("; other ways")[0] for line in brief if "; other ways" in line]
    assert cut
    assert set(cut) < set(whole)


def test_the_commands_describe_the_game(play):
    _, printed = play("octiles --seed 1", "help", "board", "rules", "why", "undo", "say hello")
    for text in (
        "●A3",
        "Then ",
        "Lay and run. ",
        "Runners each: 5.",
        "resign red: Resign.",
        "cannot be done",
    ):
        assert text in printed
    assert "homestretch play" not in printed


def test_people_have_names_and_colours_and_the_last_bot_fills_the_table(play):
    play("ludo Ana,colour=blue me easy --players 4 --seed 1 --save game.txt")
    tags = saved().tags
    assert [tags[name] for name in ("Seat0", "Seat1", "Colours", "Bots")] == [
        *("Ana", "Green"),
        "blue green yellow red",
        "- - easy easy",
    ]


@pytest.mark.parametrize(
    ("entries", "result"),
    [(("resign", "resign yellow", "yes"), "Ana wins; 2nd Ben (Ben"), (("draw", "y"), "a draw")],
)
def test_people_can_end_a_game_themselves(play, entries, result):
    _, printed = play("octiles Ana Ben --save game.txt", "draw", "no", *entries)
    assert ("The game goes on." in printed, f"Game over: {result}" in printed) == (True, True)
    assert saved().outcome.termination != "normal"


def test_a_bot_plays_on_for_one_who_has_resigned_also_after_resuming(play):
    play("ludo Ana Ben Cy --preset quick --seed 1 --save game.txt", "resign green", "yes")
    assert "Ben, your move." not in play("game.txt", *FIRST)[1]
    assert (saved().outcome.resigned, saved().outcome.places[1]) == ((1,), 3)
    assert saved().tags["StandIn"] == "1"


def test_any_record_goes_on_with_its_tags_and_comments(play):
    Path("game.txt").write_text(
        '[Game "ludo"][Players "2"][Rules "order=seated"][Club "Ours"][Seat0 "\x1b[2J"]'
        "d6 {lucky} 0-1"
    )
    _, printed = play("game.txt", "undo", "1", "quit")
    record = saved()
    assert (record.tags["Club"], record.comments) == ("Ours", ((1, "lucky"),))
    assert ("\x1b" in printed, "That cannot be done now." in printed) == (False, True)
    assert verify(record).first_roll == 2


@pytest.mark.parametrize(
    ("arguments", "moves"),
    [
        ("ludo Ana easy Ben --preset quick", "d1 d2 d3 d6 0-1 d3 1-4 d6 0-1 d5 1-6 d6 0-1 d2 1-3"),
        ("octiles Ana easy --rules runners=2", ""),
    ],
)
def test_a_seed_gives_the_game_that_it_gave_in_the_release(play, arguments, moves):
    play(f"{arguments} --seed 1 --save game.txt", *FIRST[:9])
    old = saved(RELEASE / "saved" / f"{arguments.split()[0]}.txt")
    assert (saved().start, saved().tags["Secret"]) == (old.start, old.tags["Secret"])
    assert " ".join(map(str, saved().moves)).startswith(moves)


@pytest.mark.slow
def test_a_baseline_that_no_server_seats_plays_here_also_after_resuming(play):
    play("octiles distance:1 --seed 1 --save game.txt", "1")
    play("game.txt", "1")
    assert (saved().tags["Bots"], len(saved().moves)) == ("- distance:1", 4)


def test_a_bot_that_fails_has_a_stand_in_and_the_record_says_so(play, monkeypatch):
    def bot(name, **options):
        if name == "easy":
            raise MemoryError("no room")
        return hs.bot(name, **options)

    monkeypatch.setattr(games.bots, "bot", bot)
    _, printed = play("octiles easy --seed 2 --save game.txt", "1", "1")
    assert "no room\nYellow could not think, so the medium bot makes this move." in printed
    assert saved().tags["StandIn"] == "1"


def test_bots_alone_play_to_the_end(play):
    assert "Game over: " in play(f"{QUICK} random four-rules --watch")[1]


def test_no_game_is_saved_over_another(tmp_path):
    one, other = SaveFile(tmp_path), SaveFile(tmp_path)
    one.write("ludo", "one")
    other.write("ludo", "other")
    SaveFile(tmp_path, one.path, b"one").write("ludo", "resumed elsewhere")
    one.write("ludo", "one, going on")
    texts = sorted(path.read_text() for path in tmp_path.iterdir())
    assert texts == ["one, going on", "other", "resumed elsewhere"]


def test_a_game_that_cannot_be_saved_is_printed(play):
    Path("data").write_text("a file where the data folder should be")
    _, printed = play(QUICK, "1")
    assert hs.Record.parse(printed.partition("Keep this record:")[2]).moves


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "there is no game or file 'chess': give ludo, octiles"),
        ("ludo expret", "Ludo has no bot 'expret': choose"),
        ("octiles 6", "'6' is not a level: give level:1 to level:10"),
        ("ludo MyBot.py:choose", "online there with `homestretch bot`"),
        ("ludo Ana Ben Cy --players 2", "2 players need 2 seats, not 3"),
        ("ludo --players 5", "players cannot be 5"),
        ("ludo --rules tries=2", "tries cannot be 2: choose 1 or 3"),
        ("octiles --preset quick", "Octiles has no option 'preset'"),
        ("ludo Ana,colour=pink", "There is no colour 'pink'"),
        ("ludo Ana,colour=red Ben,colour=red", "Each seat needs a colour of its own"),
        (f"ludo {'A' * 31}", "at most 30 characters"),
        ("ludo Ana --watch", "with --watch, every seat is a bot's"),
        ("ludo --think 0", "think cannot be 0"),
        ("ludo --save won.txt", "won.txt exists already"),
        ("ludo --save nowhere/game.txt", "there is no folder nowhere"),
        ("won.txt", "that game is over"),
        ("won.txt --players 2", "a saved game keeps its players"),
        ("http://127.0.0.1/lobby", "is not a table's link"),
        ("http://127.0.0.1:port/tables/abc", "is not a table's link"),
        ("http://127.0.0.1/tables/abc --seed 0", "takes no --seed"),
    ],
)
def test_a_mistake_gives_one_clear_message(play, arguments, message):
    Path("won.txt").write_text(WON)
    status, printed = play(arguments)
    assert (message in status, printed) == (True, "")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_saves_the_game_and_says_how_to_resume(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    arguments = [*COMMAND, "play", *QUICK.split(), "--save", "game.txt"]
    # A test run in the background inherits Ctrl-C as ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        arguments, cwd=tmp_path, encoding="utf-8", preexec_fn=heed, **pipes
    ) as process:
        next(line for line in process.stdout if "your move" in line)
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().endswith("homestretch play game.txt\n")
        assert (process.wait(), process.stderr.read()) == (130, "")
    assert saved(tmp_path / "game.txt").moves


@pytest.mark.slow
def test_the_engine_gives_hints_and_plays_and_the_record_says_so(play):
    _, printed = play(f"{QUICK} hard --think 0.01 --save game.txt", "hint", *FIRST)
    assert ("Hint: 1. 0-1, a chance of " in printed, "failed" in printed) == (True, False)
    assert (saved().tags["Hints"], saved().outcome is not None) == ("0", True)
