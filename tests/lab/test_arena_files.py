"""What a match writes, and resuming one."""

import csv
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

import homestretch as hs
from homestretch import cli
from homestretch.lab import arena
from homestretch.lab.arena import Files, journal
from homestretch.lab.arena.playing import play_group
from homestretch.lab.stats import Question
from tests.commands import status_of
from tests.lab.matches import match, needs_sh, untimed

KEPT = Path("match.jsonl")
DUEL = match("easy", "random")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def resume(arranged=DUEL, games=6, **more):
    return arena.run(arranged, games, 1, files=Files(resume=KEPT), **more)


def rows(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_seeded_matches_have_their_signatures():
    bots = "easy", "random", "four-rules"
    arranged = match(*bots, seed=3, players=4, preset="modern", tokens=4)
    assert [game.places for game in play_group(arranged, 0)] == [
        (3, 4, 1, 2),
        (2, 1, 4, 3),
        (1, 2, 3, 4),
        (3, 1, 4, 2),
    ]


def test_the_records_and_the_rows_agree_with_the_result():
    arranged = match('easy,name==cmd|"x"\x1b', "random", game="octiles", runners=1)
    files = Files(None, Path("games.txt"), Path("bots.csv"), Path("games.csv"))
    result = arena.run(arranged, 4, 1, files=files)
    records, seats = hs.Record.parse_all(files.records.read_text()), rows("games.csv")
    assert [int(row["place"]) for row in seats] == [
        x for each in records for x in each.final.places
    ]
    assert [each.tags["Seat0"] for each in records] == ['=cmd|"x"\\x1b', "random"] * 2
    assert records[0].start == records[1].start != records[2].start
    assert [row["bot"] for row in rows("bots.csv")] == ['\'=cmd|"x"\\x1b', "random"]
    assert float(rows("bots.csv")[0]["wins_low"]) == result.standings[0].wins.low
    won = sum(int(row["won"]) for row in seats if row["bot"] != "random")
    assert won == result.standings[0].wins.value * 4


@needs_sh
@pytest.mark.slow
def test_games_forfeited_before_a_move_are_records_and_resume_too():
    arranged, files = match("sh -c exit", "random"), Files(KEPT, Path("games.txt"))
    assert arena.run(arranged, 4, 1, files=files) == arena.run(arranged, 4, 1, files=files)
    records = hs.Record.parse_all(files.records.read_text())
    assert [each.outcome.places for each in records] == [(2, 1), (1, 2)] * 2


@needs_sh
@pytest.mark.slow
def test_the_command_reports_ratings_forfeits_and_a_tests_answer():
    def report(*more):
        words = ["arena", "ludo", "sh -c exit,name=[red]\x1b", "easy", "--rules", "tokens=1", *more]
        return (
            CliRunner().invoke(cli.app, [*words, "--workers", "1"], catch_exceptions=False).stdout
        )

    rated = report("random", "--round-robin", "--games", "2")
    assert "Elo (95 %)" in rated
    assert "[red]\\x1b forfeited game 1 and 3 more: exited with status 0" in rated
    assert "Not stronger: the lead of [red]\\x1b over easy is under 20 Elo" in report(
        "--sequential"
    )
    test = json.loads(report("--elo", "-5", "5", "--beta", "0.2", "--json"))["test"]
    assert (test["low"], test["beta"], test["answer"]) == (-5, 0.2, "not stronger")


def test_a_match_stopped_by_ctrl_c_resumes_to_the_same_result_and_records():
    def stop(played, games, note):
        if played == 4:
            raise KeyboardInterrupt

    with pytest.raises(arena.Stopped) as stopped:
        arena.run(DUEL, 8, 1, stop, files=Files(KEPT, csv=Path("bots.csv")))
    assert (stopped.value.result.games, rows("bots.csv")[0]["games"]) == (4, "4")
    before = KEPT.read_bytes()
    resumed = arena.run(DUEL, 8, 1, files=Files(KEPT, Path("resumed.txt")))
    assert untimed(resumed) == untimed(arena.run(DUEL, 8, 1, files=Files(None, Path("whole.txt"))))
    assert Path("resumed.txt").read_text() == Path("whole.txt").read_text()
    assert KEPT.read_bytes().startswith(before)


@pytest.mark.parametrize("cut", [0, 40, -200, -1])
def test_a_torn_last_line_is_played_again(cut):
    whole = resume()
    KEPT.write_bytes(KEPT.read_bytes()[:cut])
    resumed = resume()
    assert untimed(resumed) == untimed(whole)
    # Even the times are the same, so nothing was played this time.
    assert resume() == resumed


def test_a_match_can_be_made_longer_and_a_settled_test_stays_settled():
    resume(games=2)
    assert untimed(resume(games=6)) == untimed(arena.run(DUEL, 6, 1))
    settled = resume(games=1000, question=Question(-500, -400))
    assert (settled.test.answer, settled.games < 100) == ("stronger", True)
    assert resume(games=1000, question=Question(-500, -400)) == settled


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (replace(DUEL, seed=2), "its seed"),
        (match("easy", "random", tokens=1), "its rules"),
        (match("easy,work=5", "random"), "its bots"),
        (match("easy", "random", round_robin=True), "its seating"),
    ],
)
def test_another_match_is_refused_and_no_file_is_harmed(other, message):
    files = Files(KEPT, Path("games.txt"))
    arena.run(DUEL, 2, 1, files=files)
    before = KEPT.read_bytes(), files.records.read_bytes()
    with pytest.raises(hs.OptionError, match=message):
        arena.run(other, 2, 1, files=files)
    assert (KEPT.read_bytes(), files.records.read_bytes()) == before


def test_a_bot_that_has_been_edited_makes_it_another_match():
    Path("mine.py").write_text("first = 1")
    with journal.opened(KEPT, match("mine:best", "random")):
        Path("mine.py").write_text("second = 2")
    with pytest.raises(hs.OptionError, match="bots' files"):
        journal.opened(KEPT, match("mine:best", "random")).__enter__()


def test_a_foreign_damaged_or_busy_file_is_refused():
    KEPT.write_text("my notes")
    with pytest.raises(hs.OptionError, match="not a match to resume"):
        resume()
    assert KEPT.read_text() == "my notes"
    KEPT.unlink()
    with journal.opened(KEPT, DUEL), pytest.raises(hs.OptionError, match="still running"):
        resume()
    resume()
    KEPT.write_text(KEPT.read_text().replace('"group":1', "?"))
    with pytest.raises(hs.OptionError, match="damaged at line 3"):
        resume()
    with pytest.raises(hs.OptionError, match="their own file"):
        Files(resume=KEPT, csv=KEPT.absolute())


ARENA = [
    "arena",
    "ludo",
    "easy",
    "random",
    "--preset",
    "quick",
    "--rules",
    "tokens=1",
    "--workers",
    "1",
    "--games",
    "4",
]
EACH_FLAG = pytest.mark.parametrize("flag", ["--records", "--games-csv"])


@EACH_FLAG
def test_a_second_match_replaces_the_firsts_file_only_when_told_to(flag):
    assert status_of(*ARENA, flag, "out") == 0
    first = Path("out").read_bytes()
    for more in ([], ["--resume", KEPT]):
        said = status_of(*ARENA, "--games", 2, flag, "out", *more)
        assert said == "homestretch: out already exists: name another file, or add --overwrite"
        assert Path("out").read_bytes() == first
    assert status_of(*ARENA, "--games", 2, flag, "out", "--overwrite") == 0
    assert b"" != Path("out").read_bytes() != first


def test_standings_replace_earlier_standings_and_nothing_else():
    assert status_of(*ARENA, "--csv", "out", "--games-csv", "games", "--records", "records") == 0
    assert status_of(*[x.replace("easy", "four-rules") for x in ARENA], "--csv", "out") == 0
    assert [row["bot"] for row in rows("out")] == ["four-rules", "random"]
    Path("notes").write_text("bot,author\neasy,me\n")
    for name in ("games", "records", "notes"):
        before = Path(name).read_bytes()
        assert "already exists" in status_of(*ARENA, "--csv", name)
        assert Path(name).read_bytes() == before
    assert status_of(*ARENA, "--csv", "notes", "--overwrite") == 0
    assert len(rows("notes")) == 2


def test_a_refused_match_leaves_no_file_and_an_empty_file_may_be_used():
    Path("taken").write_text("my notes")
    assert "taken already exists" in status_of(*ARENA, "--records", "new", "--csv", "taken")
    assert list(Path().iterdir()) == [Path("taken")]
    Path("empty").touch()
    assert status_of(*ARENA, "--records", "empty", "--csv", os.devnull) == 0
    assert len(hs.Record.parse_all(Path("empty").read_bytes())) == 4


@pytest.mark.parametrize("cut", [None, 30, -30])
def test_a_resumed_match_writes_its_own_files_again_on_any_day(cut):
    command = *ARENA, "--resume", KEPT, "--records", "a", "--csv", "b", "--games-csv", "c"
    assert status_of(*command) == 0
    Path("a").write_text(Path("a").read_text().replace('[Date "2', '[Date "1')[:cut])
    Path("c").write_bytes(Path("c").read_bytes()[:cut])
    KEPT.write_bytes(KEPT.read_bytes()[:-30])
    assert status_of(*command, "--games", 6) == 0
    records = hs.Record.parse_all(Path("a").read_bytes())
    assert (len(records), rows("b")[0]["games"], len(rows("c"))) == (6, "6", 12)


@EACH_FLAG
def test_a_resumed_match_leaves_another_matchs_file_alone(flag):
    assert status_of(*ARENA, "--resume", KEPT) == 0
    assert status_of(*[x.replace("easy", "four-rules") for x in ARENA], flag, "other") == 0
    Path("notes").write_text("my notes")
    for name in ("other", "notes"):
        before = Path(name).read_bytes()
        assert "already exists" in status_of(*ARENA, "--resume", KEPT, flag, name)
        assert Path(name).read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize("room", [100, 3000])
def test_a_full_disk_leaves_the_old_file_or_whole_games(room):
    resource = pytest.importorskip("resource")
    Path("games.txt").write_text("my notes")
    done = subprocess.run(
        [
            sys.executable,
            "-Bm",
            "homestretch",
            *ARENA,
            "--games=99",
            "--records=games.txt",
            "--overwrite",
        ],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert (done.stderr, done.returncode) == ("homestretch: games.txt: File too large\n", 1)
    assert list(Path().iterdir()) == [Path("games.txt")]
    text = Path("games.txt").read_text()
    if room == 100:
        assert text == "my notes"
    else:
        assert all(record.outcome for record in hs.Record.parse_all(text))
        assert text.endswith("\n\n")
