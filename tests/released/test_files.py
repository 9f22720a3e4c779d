"""Records, saved games, journals, pickles and weights that a release wrote still open."""

import json
import pickle
import shutil
from dataclasses import replace

import pytest

import homestretch as hs
from tests.commands import status_of
from tests.released.stored import DATA, RELEASE, assert_kept, assert_record_kept, load, read

GAMES = ("ludo", "octiles")
MATCHES = {
    "ludo": "easy first.py:choose --preset quick",
    "octiles": "easy random --rules runners=1",
}


@pytest.mark.parametrize("file", sorted(DATA.glob("format-[12]/*.txt")), ids=lambda file: file.name)
def test_an_earlier_record_opens_and_its_dice_check_out(file):
    stored = load(file.with_name("tables.json"))[file.stem]
    record = hs.Record.parse(file.read_bytes())
    assert len(record.moves) == stored["moves"]
    assert list(record.outcome.winners) == stored["outcome"]["winners"]
    assert not status_of("verify", file, "--commitment", stored["commitment"])


def test_the_releases_records_are_written_back_as_they_were_and_their_dice_check_out(tmp_path):
    answers, checked = load(RELEASE / "answers.json.gz")["answers"]["a"], 0
    for path, answer in answers.items():
        if path.endswith("/record") and answer["status"] == 200:
            record = hs.Record.parse(answer["body"])
            assert (str(record), record.warnings) == (answer["body"], ())
            shuffled_elsewhere = {"Continued", "Stack"} <= record.tags.keys()
            if "Secret" in record.tags and not shuffled_elsewhere:
                commitment = answers[path.removesuffix("/record")]["body"]["commitment"]
                (file := tmp_path / "record.txt").write_text(answer["body"], encoding="utf-8")
                assert not status_of("verify", file, "--commitment", commitment), path
                checked += 1
    assert checked >= 10


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_terminal_game_is_resumed_and_played_to_its_end(game, tmp_path):
    file = shutil.copy(RELEASE / "saved" / f"{game}.txt", tmp_path / "game.txt")
    before = hs.Record.parse(file.read_bytes())
    assert not status_of("play", file, "--seed", 1, typed=b"1\n" * 1000)
    after = hs.Record.parse(file.read_bytes())
    assert after.outcome.places
    assert after.moves[: len(before.moves)] == before.moves
    assert_kept({**before.tags, "Result": after.tags["Result"]}, dict(after.tags))
    assert not status_of("verify", file, "--commitment", before.tags["Commitment"])


@pytest.mark.slow
@pytest.mark.parametrize("groups", [1, 2], ids=["half done", "finished"])
@pytest.mark.parametrize("game", GAMES)
def test_an_arena_journal_is_resumed(game, groups, tmp_path, monkeypatch, capsys):
    folder = RELEASE / "arena"
    monkeypatch.chdir(tmp_path)
    shutil.copy(folder / "first.py", tmp_path)
    kept = b"".join(read(folder / f"{game}.jsonl").splitlines(keepends=True)[: 1 + groups])
    (tmp_path / "journal").write_bytes(kept)
    flags = "--games 4 --seed 5 --workers 1 --resume journal --records games.txt --json"
    assert not status_of("arena", game, *MATCHES[game].split(), *flags.split())
    # The journal holds the times of the moves, so no game in it was played again.
    assert read(tmp_path / "journal").startswith(kept)
    result = load(folder / f"{game}.json")
    for standing in result["standings"]:
        del standing["mean_seconds"], standing["longest_seconds"]
        for figure in ("wins", "place", "rating"):
            standing[figure] = {k: pytest.approx(v, abs=1e-3) for k, v in standing[figure].items()}
    assert_kept(result, json.loads(capsys.readouterr().out))
    old, new = (
        hs.Record.parse_all(read(f)) for f in (folder / f"{game}.txt", tmp_path / "games.txt")
    )
    for one, other in zip(old, new, strict=True):
        # The arena dates a record by the day on which it is written.
        redated = replace(one, tags={**one.tags, "Date": other.tags["Date"]})
        assert_record_kept(str(redated), str(other))


def test_a_pickled_state_equals_the_one_played_today_and_plays_on():
    for kept in pickle.loads(read(RELEASE / "states.pickle.gz")):
        old, new = kept["state"], hs.new(kept["game"], **kept["options"])
        for move in kept["played"]:
            new = new.play(move)
        assert (old, hash(old), str(old), old.places) == (new, hash(new), str(new), new.places)
        assert list(old.legal_moves()) == kept["moves"]
        assert [str(move) for move in new.legal_moves()] == kept["notations"]
        assert all(old.play(move) == new.play(move) for move in kept["moves"])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_file_of_weights_is_played_with(game):
    """These are the shipped weights with most set to 0, so that the release wrote small files."""
    state = hs.new("octiles", seed=1) if game == "octiles" else hs.new("ludo", order="seated")
    stored = hs.bot("expert", seed=1, work=200, weights=RELEASE / "weights" / f"{game}.npz")
    shipped, differences = hs.bot("expert", seed=1, work=200), 0
    while state.places is None and not differences:
        move = stored.choose(state)
        differences += not state.is_chance and move != shipped.choose(state)
        state = state.play(move)
    assert differences
