"""From what follows `homestretch play` to a game on the screen."""

import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from homestretch import games
from homestretch.core.errors import HomestretchError, OptionError, RecordError, listing, quoted
from homestretch.core.game import Game
from homestretch.core.levels import LEVELS
from homestretch.core.text import clean, printable
from homestretch.games.bots import plays
from homestretch.games.registry import seeded
from homestretch.records import Record
from homestretch.records.text import LONGEST
from homestretch.table import making, room_code
from homestretch.table.making import Plan, SeatPlan
from homestretch.table.record import resume
from homestretch.table.seating import NAME_LENGTH
from homestretch.table.state import STAND_IN, Seat
from homestretch.terminal.local import ME, LocalSession, SaveFile, new_dice, started
from homestretch.terminal.plain import Plain
from homestretch.terminal.session import Session, command

_OWN_BOT = re.compile(r"\.py\b|^\./|^[a-z_][\w.]*:[a-z_]")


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
    games.bot(STAND_IN, think=wishes.think)
    if what.lower() in games.GAMES:
        return _begin(games.find(what), wishes)
    names_a_table = "/tables/" in what or room_code.read(what.rpartition("/")[2])
    if "://" in what or (names_a_table and not Path(what).exists()):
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
    wanted = _wanted(game, wishes)
    # One name says who plays, and several say how many too.
    options = {**({"players": len(wanted)} if len(wishes.seats) > 1 else {}), **wishes.options}
    # Seated afterwards, as a plan allows only the bots that a server can keep to a time.
    table = making.make(Plan(game.name, options), ME, time.time())
    table = replace(table, seats=_filled(wanted, table.state.colours))
    rng, file = seeded(wishes.seed), SaveFile(wishes.folder / "saved", wishes.save)
    return LocalSession(started(table, rng), None, file, rng, wishes.think)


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
    seats = _filled(_wanted(game, wishes), record.start.colours) if reseated else ()
    table = resume(record, ME, time.time(), new_dice(rng), seats)
    if record.outcome or table.outcome:
        raise HomestretchError(f"that game is over: see how it went with {command('review', path)}")
    for bot in filter(None, (seat.bot for seat in table.seats)):
        games.check_plays(bot, game)
    saved = (wishes.save, None) if wishes.save else (path, data)
    return LocalSession(table, record, SaveFile(wishes.folder / "saved", *saved), rng, wishes.think)


def _join(link: str, wishes: Wishes) -> Session:
    from homestretch.terminal.remote import RemoteSession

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
    name = clean(wishes.name or "", NAME_LENGTH)
    colour = wishes.colour and making.check_colour(wishes.colour.lower())
    folder = wishes.folder / "players"
    return RemoteSession(link, folder, name=name, colour=colour, watch=wishes.watch)


def _wanted(game: Game[Any], wishes: Wishes) -> list[SeatPlan]:
    seats = [_read_seat(game, text) for text in wishes.seats]
    only_bots = all(seat.bot for seat in seats)
    if wishes.watch:
        if wishes.name or wishes.colour or not only_bots:
            raise OptionError("with --watch, every seat is a bot's")
        return seats
    # Whoever names only bots means to play against them.
    seats = [SeatPlan()] * only_bots + seats
    own = next(number for number, seat in enumerate(seats) if not seat.bot)
    colour = wishes.colour.lower() if wishes.colour else seats[own].colour
    seats[own] = SeatPlan(wishes.name or seats[own].name, colour)
    return seats


def _read_seat(game: Game[Any], text: str) -> SeatPlan:
    """`hard`, `me`, `Ana` or `Ana,colour=blue`."""
    who, asks, given = text.partition(",colour=")
    colour = given.lower() if asks else None
    if plays(who.lower(), game):
        return SeatPlan(colour=colour, bot=who.lower())
    if who.lower() == ME:
        return SeatPlan(colour=colour)
    if re.fullmatch(r"(level\W?)?[0-9]+", who.lower()):
        raise OptionError(f"{quoted(who)} is not a level: give {LEVELS[0]} to {LEVELS[-1]}")
    if _OWN_BOT.search(who):
        raise OptionError(
            f"{quoted(who, 80)} looks like a bot of your own. To play it, start a server and keep"
            " the bot online there with `homestretch bot`"
        )
    if not who.strip() or who[0].islower() or "=" in who:
        try:
            games.check_plays(who, game)
        except OptionError as error:
            raise OptionError(f"{error}; a person is {ME}, or a name with a capital") from None
    return SeatPlan(who, colour)


def _filled(wanted: Sequence[SeatPlan], colours: Sequence[str]) -> tuple[Seat, ...]:
    """The last bot takes the seats that are left."""
    bot = next((seat.bot for seat in reversed(wanted) if seat.bot), STAND_IN)
    rest = [SeatPlan(bot=bot)] * (len(colours) - len(wanted))
    return making.seats_for([*wanted, *rest], colours, ME)
