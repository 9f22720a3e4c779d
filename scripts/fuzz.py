"""Fuzz the readers of records and moves. Needs atheris, which runs on Linux and macOS.

    python -m scripts.fuzz records FOLDER -max_total_time=120
    python -m scripts.fuzz moves FOLDER -max_total_time=30

The folder keeps the inputs from run to run, and any that fails. Other flags go to libFuzzer.
"""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from scripts.environment import ROOT

WORDS = (
    *'[]"{}\\“”«»–…\xad\ufeff>',
    *("\\u007d", "1.", "1)", "(", ")", "(1.", "?!", "$2", "*", "d6", "0-1", "pass", "a3/5:A4-B4"),
    *('[Game "ludo"]', '[Format "2"]', '[Result "1 2"]', '[Resigned "0"]', "\n\n", "\r\n"),
)


def records(data: bytes) -> None:
    """A file is refused with our own error, or its games are written and read back the same."""
    import homestretch as hs

    try:
        read = hs.Record.parse_all(data)
    except hs.RecordError as error:
        messages = [str(error)]
    else:
        messages = [warning for record in read for warning in record.warnings]
        assert hs.Record.parse_all("".join(map(str, read)).encode()) == read
    assert all(message.isprintable() and len(message) < 500 for message in messages)


def moves(data: bytes) -> None:
    """Text is no move, or one that is written and read back the same, legal or not."""
    import homestretch as hs
    from homestretch import games

    for game in games.GAMES.values():
        state = game.new(game.shuffled)
        with suppress(hs.NotationError, hs.IllegalMove):
            move = game.read_move(state, data.decode(errors="surrogateescape"))
            assert game.read_move(state, str(move)) == move
            state.play(move)


def _sow(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    texts = [file.read_text("utf-8") for file in (ROOT / "tests/data/format-1").glob("*.txt")]
    texts += ['[Game "ludo"]\nd6 {a} d1\nTitle\n[Game "ludo"]\n', *WORDS]
    for at, text in enumerate(texts):
        for encoding in ("utf-8", "utf-16", "cp1252"):
            (folder / f"seed-{at}-{encoding}").write_bytes(text[:700].encode(encoding, "ignore"))
    spelt = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in spelt))


def main() -> None:
    targets = {"records": records, "moves": moves}
    if len(sys.argv) < 3 or sys.argv[1] not in targets:
        sys.exit(__doc__)
    atheris, folder = import_module("atheris"), Path(sys.argv[2])
    with atheris.instrument_imports(include=["homestretch"]):
        import_module("homestretch")
    _sow(folder)
    flags = [f"-dict={folder / 'words'}", f"-artifact_prefix={folder}/", "-max_len=1500"]
    atheris.Setup([sys.argv[0], str(folder), *flags, *sys.argv[3:]], targets[sys.argv[1]])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
