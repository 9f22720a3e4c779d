"""A table at this computer. It speaks as a server would, so that one screen serves both."""

import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from homestretch import games
from homestretch.analysis.review.judge import best_moves
from homestretch.client import messages
from homestretch.core.dice import Dice
from homestretch.core.engine import MoveValue
from homestretch.core.errors import HomestretchError, IllegalMove, NotationError, Refusal
from homestretch.core.files import rewrite
from homestretch.core.game import Game
from homestretch.core.processes import Workers
from homestretch.core.state import Move, State
from homestretch.games.bots import choose_move
from homestretch.records import Record
from homestretch.table import automatic, commands, making, view
from homestretch.table.event_text import ENGLISH
from homestretch.table.line import Line
from homestretch.table.record import saved
from homestretch.table.rulings import Change, Command
from homestretch.table.state import STAND_IN, Kind, Presence, Table
from homestretch.terminal.session import Hints, News, Notice, command

ME = "me"
"""The one player, who holds the seats of all the people at the keyboard."""

_HERE = Presence(here=(ME,))
_RECALLED = 8
# There is no other device to move to, and whoever has had enough just quits.
_NOT_OFFERED = (Kind.LINK, Kind.LEAVE, Kind.ABANDON)


def new_dice(rng: Random) -> Dice:
    """What is drawn here must never change, or a `--seed` would give another game."""
    return Dice(rng.randbytes(32).hex(), "terminal", ())


def started(table: Table, rng: Random) -> Table:
    dice = new_dice(rng)
    table = replace(table, setup=replace(table.setup, id=dice.table, secret=dice.secret))
    return commands.handle(table, Command(Kind.START, ME), time.time()).table


class SaveFile:
    """The file that a game is saved in, which is never another game's."""

    def __init__(self, folder: Path, path: Path | None = None, held: bytes | None = None) -> None:
        """`held` is what the file holds of this game; with None, the file must not exist yet.

        A game with no file of its own gets a new one in `folder`.
        """
        self.folder, self.path, self.held = folder, path, held
        if path and held is None:
            if os.path.lexists(path):
                raise HomestretchError(
                    f"{path} exists already: choose another name, or resume it with"
                    f" {command('play', path)}"
                )
            if not path.parent.is_dir():
                raise HomestretchError(f"there is no folder {path.parent} to save the game in")

    def write(self, game: str, text: str) -> None:
        """If its file has been changed by another hand, or cannot be written, it gets a new one."""
        data = text.encode(errors="replace")
        if self.path:
            with suppress(OSError):
                if self.held is None or not self.path.exists():
                    self._create(self.path, data)
                    return
                if self.path.read_bytes() == self.held:
                    rewrite(self.path, data)
                    self.held = data
                    return
        self.folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            with suppress(FileExistsError):
                self._create(self.folder / f"{game}-{date.today()}-{number}.txt", data)
                return

    def _create(self, path: Path, data: bytes) -> None:
        file = path.open("xb")
        try:
            with file:
                file.write(data)
        except OSError:
            path.unlink()
            raise
        self.path, self.held = path, data


class LocalSession:
    link: str | None = None
    connected = True

    def __init__(
        self, table: Table, resumed: Record | None, file: SaveFile, rng: Random, think: float | None
    ) -> None:
        self._table, self._resumed, self._file, self._rng = table, resumed, file, rng
        self._thinking = Thinking(table.game, think)
        self._thought: tuple[Line | None, str, Future[Move]] | None = None
        self._hints: tuple[Line | None, Future[list[MoveValue]]] | None = None
        self._round = 0
        self._unsaved = False
        if any(games.is_compiled(seat.bot or "", table.game) for seat in table.seats):
            self._thinking.warm_up()
        self._warming_up = self._thinking.is_warming_up
        self._news: list[News] = []
        # Whoever resumes a game is reminded how it stood.
        self._show(since=max(1, table.index - _RECALLED))

    @property
    def busy(self) -> bool:
        return self._hints is not None and self._hints[0] is self._table.line

    def poll(self) -> list[News]:
        if self._warming_up != self._thinking.is_warming_up:
            self._warming_up = not self._warming_up
            self._show(since=self._table.index)
        if self._hints and self.busy and self._hints[1].done():
            self._give_hints(self._hints[1])
            self._hints = None
        news, self._news = self._news, []
        return news

    def go_on(self) -> None:
        table = self._table
        if not (bot := table.bot_in_turn) or self._news:
            return
        if table.state.is_chance or len(table.state.legal_moves()) == 1:
            move = None if table.state.is_chance else table.state.legal_moves()[0]
            self._take(automatic.autoplay(table, move, time.time()))
        elif not self._thought or self._thought[0] is not table.line:
            self._think(bot)
        elif (thought := self._thought[2]).done():
            if error := thought.exception():
                self._news.append(Notice(f"The {bot} bot failed: {error}"))
                self._think(STAND_IN)
            else:
                stood_in = self._thought[1] != bot
                self._take(automatic.autoplay(table, thought.result(), time.time(), stood_in))

    def act(self, kind: messages.ActionKind, **fields: Any) -> None:
        self._ask(Command(Kind(kind), ME, **{"index": self._table.index, **fields}))

    def ask_for_hints(self) -> None:
        if not self.busy:
            self._hints = self._table.line, self._thinking.hints(self._table.state)

    def say(self, text: str) -> None:
        self._news.append(Notice("There is a chat only at a server's table."))

    def close(self) -> str:
        try:
            is_saved = self._save()
        finally:
            self._thinking.stop()
        if not is_saved:
            record = saved(self._table, self._resumed)
            return f"The game could not be saved. Keep this record:\n\n{record}"
        if self._file.held is None:
            return ""
        if self._table.outcome:
            return f"The game is saved. To see how it went:\n  {command('review', self._file.path)}"
        return f"The game is saved. To go on with it:\n  {command('play', self._file.path)}"

    def _think(self, bot: str) -> None:
        table = self._table
        assert table.line is not None
        # The same position gets the same reply, so undoing buys no luck from a bot either.
        seed = int(table.setup.secret, 16) + table.line.length
        self._thought = table.line, bot, self._thinking.choose(bot, table.state, seed)

    def _ask(self, asked: Command) -> None:
        table, now = self._table, time.time()
        try:
            change = commands.handle(table, asked, now, _HERE)
        except IllegalMove as error:
            self._news.append(Notice(view.sentences(table, ENGLISH, error.remark)[0]))
        except NotationError as error:
            self._news.append(Notice(f"{error}."))
        except Refusal as refusal:
            self._news.append(Notice(str(refusal)))
        else:
            if not change.rematch:
                self._take(change)
            elif self._save():
                self._table = started(making.rematch(table, now), self._rng)
                self._resumed, self._file = None, SaveFile(self._file.folder)
                self._round += 1
                self._show(since=self._table.index)

    def _take(self, change: Change) -> None:
        self._table, self._unsaved = change.table, True
        self._show(since=change.events[0].index)
        # Whenever a person is awaited, as that is when a window gets closed.
        if not self._table.bot_in_turn:
            self._save()

    def _show(self, since: int) -> None:
        shown = view.whole(self._table, ME, ENGLISH, time.time(), _HERE)
        shown["can"] = [each for each in shown["can"] if each["kind"] not in _NOT_OFFERED]
        shown["events"] = view.events(self._table, ENGLISH, since)
        shown |= {"id": str(self._round), "warming_up": self._warming_up}
        self._news.append(messages.Table.model_validate(shown))

    def _give_hints(self, thought: Future[list[MoveValue]]) -> None:
        if error := thought.exception():
            self._news.append(Notice(f"The engine gave no hint: {error}"))
            return
        hints = view.hints(self._table.game, self._table.state, thought.result())
        self._ask(Command(Kind.HINT, ME, index=self._table.index, move=hints[0]["notation"]))
        self._news.append(Hints([messages.Hint(**each) for each in hints]))

    def _save(self) -> bool:
        if self._unsaved:
            path = self._file.path
            try:
                self._file.write(self._table.game.name, str(saved(self._table, self._resumed)))
            except OSError as error:
                self._news.append(Notice(f"The game cannot be saved: {error}"))
                return False
            if path not in (None, self._file.path):
                moved = f"{path} has changed or cannot be written: saving in {self._file.path}"
                self._news.append(Notice(moved))
        self._unsaved = False
        return True


class Thinking:
    """Bots and hints. The engine has a process to itself, as compiling holds up every thread."""

    def __init__(self, game: Game[Any], think: float | None) -> None:
        self._game = game
        self._think = think
        self._quick = ThreadPoolExecutor(1)
        # Made now, though it starts no worker yet: it needs the real standard error.
        self._engine = Workers(1)
        self._warm_up: Future[None] | None = None

    @property
    def is_warming_up(self) -> bool:
        return self._warm_up is not None and not self._warm_up.done()

    def warm_up(self) -> None:
        started = self._engine.submit(_warm_up, self._game.name)
        self._warm_up = self._warm_up or started

    def choose(self, bot: str, state: State, seed: int) -> Future[Move]:
        if not games.is_compiled(bot, self._game):
            return self._quick.submit(choose_move, bot, state, seed, self._think)
        self.warm_up()
        return self._engine.submit(choose_move, bot, state, seed, self._think)

    def hints(self, state: State) -> Future[list[MoveValue]]:
        self.warm_up()
        return self._engine.submit(best_moves, state)

    def stop(self) -> None:
        self._quick.shutdown(wait=False, cancel_futures=True)
        self._engine.stop()


@cache
def _warm_up(game: str) -> None:
    games.find(game).engine().warm_up()
