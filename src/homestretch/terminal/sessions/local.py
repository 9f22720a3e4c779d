"""A session at this computer. It speaks as a server would, so that one screen serves both."""

from concurrent.futures import Future
from random import Random

from homestretch import games
from homestretch.client import messages
from homestretch.core.engine import MoveValue
from homestretch.core.errors import IllegalMove, NotationError
from homestretch.core.state import Move, State
from homestretch.core.view import Story
from homestretch.table.event_text import say
from homestretch.table.line import By, Line
from homestretch.table.state import STAND_IN
from homestretch.terminal.sessions import present
from homestretch.terminal.sessions.game import LocalGame
from homestretch.terminal.sessions.saving import SaveFile, command
from homestretch.terminal.sessions.session import Hints, News, Notice
from homestretch.terminal.sessions.thinking import Thinking

_RECALLED = 8


class LocalSession:
    link: str | None = None
    connected = True

    def __init__(self, local: LocalGame, file: SaveFile, rng: Random, think: float | None) -> None:
        self._local = local
        self._file = file
        self._rng = rng
        self._thinking = Thinking(local.game, think)
        self._thought: tuple[Line, Future[Move]] | None = None
        self._hints: tuple[Line, Future[list[MoveValue]]] | None = None
        self._index = self._round = 0
        self._unsaved = False
        if any(games.is_compiled(seat.bot or "", local.game) for seat in local.seats):
            self._thinking.warm_up()
        self._warming_up = self._thinking.is_warming_up
        # Whoever resumes a game is reminded how it stood.
        recalled = local.line.steps()[-_RECALLED:]
        self._news: list[News] = [self._table([self._step(*step) for step in recalled])]

    @property
    def busy(self) -> bool:
        return self._hints is not None and self._hints[0] is self._local.line

    def poll(self) -> list[News]:
        if self._warming_up != self._thinking.is_warming_up:
            self._warming_up = not self._warming_up
            self._news.append(self._table([]))
        if self._hints and self.busy and self._hints[1].done():
            self._give_hints(self._hints[1])
            self._hints = None
        news, self._news = self._news, []
        return news

    def go_on(self) -> None:
        local = self._local
        if not (bot := local.bot_in_turn) or self._news:
            return
        if local.state.is_chance:
            self._play(local.due_roll())
        elif len(moves := local.state.legal_moves()) == 1:
            self._play(moves[0])
        elif not self._thought or self._thought[0] is not local.line:
            self._think(bot)
        elif (thought := self._thought[1]).done():
            if error := thought.exception():
                self._news.append(Notice(f"The {bot} bot failed, so {STAND_IN} moves: {error}"))
                self._think(STAND_IN)
            else:
                self._play(thought.result())

    def act(self, kind: messages.ActionKind, **fields: object) -> None:
        local, seat = self._local, fields.get("seat")
        if kind == "move":
            self._move(str(fields["move"]))
        elif not any((each.kind, each.seat) == (kind, seat) for each in present.possible(local)):
            self._news.append(Notice("That cannot be done now."))
        elif kind == "roll":
            self._play(local.due_roll())
        elif kind == "undo" and (before := local.before_last_choice()):
            local.go_back(before)
            self._tell(kind, before.state.turn)
        elif kind == "resign" and isinstance(seat, int):
            local.resigned += (seat,)
            self._tell(kind, seat)
        elif kind == "draw":
            local.is_agreed_drawn = True
            self._tell(kind, None)
        elif kind == "rematch":
            self._begin_again()

    def ask_for_hints(self) -> None:
        if not self.busy:
            self._hints = self._local.line, self._thinking.hints(self._local.state)

    def say(self, text: str) -> None:
        self._news.append(Notice("There is a chat only at a server's table."))

    def close(self) -> str:
        try:
            saved = self._save()
        finally:
            self._thinking.stop()
        if not saved:
            return f"The game could not be saved. Keep this record:\n\n{self._local.record()}"
        if not self._file.is_written:
            return ""
        if self._local.outcome:
            return f"The game is saved. To see how it went:\n  {command('review', self._file.path)}"
        return f"The game is saved. To go on with it:\n  {command('play', self._file.path)}"

    def _think(self, bot: str) -> None:
        local = self._local
        # The same position gets the same reply, so undoing buys no luck from a bot either.
        seed = int(local.dice.secret, 16) + local.line.length
        self._thought = local.line, self._thinking.choose(bot, local.state, seed)

    def _move(self, notation: str) -> None:
        local = self._local
        if local.outcome or local.bot_in_turn or local.state.is_chance:
            self._news.append(Notice("There is no move to choose now."))
            return
        try:
            self._play(local.game.read_move(local.state, notation))
        except IllegalMove as error:
            self._news.append(Notice(present.sentence(local, error.remark)))
        except NotationError as error:
            self._news.append(Notice(f"{error}."))

    def _play(self, move: Move) -> None:
        local, before = self._local, self._local.state
        local.line = local.line.play(str(move), By.BOT if local.bot_in_turn else By.PERSON)
        self._add(self._step(before, move))

    def _tell(self, kind: str, seat: int | None) -> None:
        story = Story({}, [say(kind) if seat is None else say(kind, seat=seat)])
        self._add(self._event(kind, seat, story, self._local.state))

    def _step(self, before: State, move: Move) -> messages.Event:
        after = before.play(move)
        story = self._local.game.view.story(before, move, after)
        kind = "roll" if before.is_chance else "move"
        return self._event(kind, before.turn, story, after, str(move))

    def _event(
        self, kind: str, seat: int | None, story: Story, after: State, move: str | None = None
    ) -> messages.Event:
        self._index += 1
        return present.event(self._local, self._index - 1, kind, seat, story, after, move)

    def _add(self, event: messages.Event) -> None:
        self._unsaved = True
        self._news.append(self._table([event]))
        # Whenever a person is awaited, as that is when a window gets closed.
        if not self._local.bot_in_turn:
            self._save()

    def _give_hints(self, thought: Future[list[MoveValue]]) -> None:
        if error := thought.exception():
            self._news.append(Notice(f"The engine gave no hint: {error}"))
            return
        local = self._local
        hints = [
            messages.Hint(
                notation=str(each.move),
                detail=local.game.view.move(local.state, each.move),
                chance=each.worth,
            )
            for each in thought.result()
        ]
        local.note_hint()
        self._tell("hint", local.state.turn)
        self._news.append(Hints(hints))

    def _begin_again(self) -> None:
        if self._save():
            self._local = self._local.again(self._rng)
            self._file = SaveFile(self._file.folder, self._local.game.name, None, None)
            self._round += 1
            self._news.append(self._table([]))

    def _save(self) -> bool:
        if self._unsaved:
            path = self._file.path
            try:
                self._file.write(str(self._local.record()))
            except OSError as error:
                self._news.append(Notice(f"The game cannot be saved: {error}"))
                return False
            if path not in (None, self._file.path):
                moved = f"{path} has changed or cannot be written: saving in {self._file.path}"
                self._news.append(Notice(moved))
        self._unsaved = False
        return True

    def _table(self, events: list[messages.Event]) -> messages.Table:
        return present.table(self._local, str(self._round), self._index, events, self._warming_up)
