"""From what follows `homestretch play` to a game on the screen."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from homestretch import games
from homestretch.core.errors import HomestretchError, OptionError, RecordError, listing, quoted
from homestretch.core.game import Game
from homestretch.core.text import printable
from homestretch.games.registry import seeded
from homestretch.records import Record
from homestretch.records.text import LONGEST
from homestretch.table.state import Seat
from homestretch.terminal.plain import Plain
from homestretch.terminal.sessions import lineup
from homestretch.terminal.sessions.game import LocalGame
from homestretch.terminal.sessions.local import LocalSession
from homestretch.terminal.sessions.saving import SaveFile, command
from homestretch.terminal.sessions.session import Session


@dataclass(frozen=True)
class Wishes:
    folder: Path
    """For saved games and the player's tokens."""
    seats: Sequence[str] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    name: str | None = None
    colour: str | None = None
    watch: bool = False
    think: float | None = None
    seed: int | None = None
    save: Path | None = None


def open_session(what: str, wishes: Wishes) -> Session:
    """For a game's name, a record's file or a table's link."""
    # For its check of the number, before any bot has to think.
    games.bot(lineup.USUAL_BOT, think=wishes.think)
    if what.lower() in games.GAMES:
        return _begin(games.find(what), wishes)
    if "://" in what or ("/tables/" in what and not Path(what).exists()):
        return _join(what, wishes)
    if Path(what).exists():
        return _resume(Path(what), wishes)
    raise OptionError(
        f"there is no game or file {quoted(what, 80)}: give {', '.join(games.GAMES)},"
        " a saved game or a table's link"
    )


def run(session: Session, *, plain: bool, speed: float) -> int:
    """Play until the player leaves, however they do. Returns the status to exit with."""
    at_a_terminal = bool(sys.stdin and sys.stdin.isatty())
    hanging_up = _on_signal("SIGHUP", partial(_hang_up, session))
    try:
        if plain or not (at_a_terminal and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
            eager = at_a_terminal and bool(session.link)
            with _on_signal("SIGTERM", signal.default_int_handler), hanging_up:
                Plain(session, _typed(), sys.stdout, eager=eager).run()
            return 0
        from homestretch.terminal.screen.app import TerminalApp

        app = TerminalApp(session, speed)
        # Textual must be asked to stop: an exception would leave the terminal in its hands.
        with _on_signal("SIGTERM", app.stop_soon), hanging_up:
            app.run()
        return app.return_code or 0
    except KeyboardInterrupt:
        print()
        return 130
    finally:
        for line in session.close().splitlines():
            print(printable(line))


@contextmanager
def _on_signal(name: str, handler: Callable[..., object]) -> Iterator[None]:
    if not hasattr(signal, name):
        yield
        return
    before = signal.signal(getattr(signal, name), handler)
    try:
        yield
    finally:
        signal.signal(getattr(signal, name), before)


def _hang_up(session: Session, *_: object) -> None:
    """The window has been closed. Save, and do not wait for a screen that is no longer there."""
    try:
        session.close()
    finally:
        os._exit(129)


def _typed() -> Iterator[str]:
    # Unbuffered, as Python cannot shut down while a thread waits in a buffered read.
    if sys.stdin:
        raw = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        yield from (line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff") for line in raw)


def _begin(game: Game[Any], wishes: Wishes) -> Session:
    seats = _seats(game, wishes)
    # One name says who plays, and several say how many too.
    options = {**({"players": len(seats)} if len(wishes.seats) > 1 else {}), **wishes.options}
    rng = seeded(wishes.seed)
    local = LocalGame.begin(game, options, seats, rng)
    file = SaveFile(wishes.folder / "saved", game.name, wishes.save, None)
    return LocalSession(local, file, rng, wishes.think)


def _resume(path: Path, wishes: Wishes) -> Session:
    if wishes.options:
        raise OptionError("a saved game keeps its players, preset and rules")
    with path.open("rb") as stream:
        data = stream.read(LONGEST + 1)
    rng = seeded(wishes.seed)
    try:
        record = Record.parse(data)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from error
    game = games.find(record.start.game)
    reseated = wishes.seats or wishes.watch or wishes.name or wishes.colour
    local = LocalGame.resume(record, _seats(game, wishes) if reseated else (), rng)
    if record.outcome or local.outcome:
        raise HomestretchError(f"that game is over: see how it went with {command('review', path)}")
    saved = (wishes.save, None) if wishes.save else (path, data)
    file = SaveFile(wishes.folder / "saved", game.name, *saved)
    return LocalSession(local, file, rng, wishes.think)


def _join(link: str, wishes: Wishes) -> Session:
    from homestretch.terminal.sessions.remote import RemoteSession

    here_only = {
        "seats": wishes.seats or None,
        "rules": wishes.options or None,
        "--think": wishes.think,
        "--seed": wishes.seed,
        "--save": wishes.save,
    }
    if given := [name for name, value in here_only.items() if value is not None]:
        raise OptionError(
            f"a server's table is set up already, and takes no {listing(given)}:"
            " give --name, --colour or --watch"
        )
    name = lineup.checked_name(wishes.name or "")
    colour = wishes.colour and lineup.checked_colour(wishes.colour)
    folder = wishes.folder / "players"
    return RemoteSession(link, folder, name=name, colour=colour, watch=wishes.watch)


def _seats(game: Game[Any], wishes: Wishes) -> list[Seat]:
    seats = [lineup.read_seat(game, text) for text in wishes.seats]
    if wishes.watch:
        if wishes.name or wishes.colour or not all(seat.bot for seat in seats):
            raise OptionError("with --watch, every seat is a bot's")
        return seats
    seats = lineup.with_a_person(seats)
    own = next(number for number, seat in enumerate(seats) if not seat.bot)
    if wishes.name:
        seats[own] = replace(seats[own], name=lineup.checked_name(wishes.name))
    if wishes.colour:
        seats[own] = replace(seats[own], colour=lineup.checked_colour(wishes.colour))
    return seats
