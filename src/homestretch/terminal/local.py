"""A session at this computer. It speaks as a server would, so that one screen serves both."""

from concurrent.futures import Future
from random import Random

from homestretch import games
from homestretch.client import messages
from homestretch.core.dice import commitment
from homestretch.core.engine import MoveValue
from homestretch.core.errors import IllegalMove, NotationError
from homestretch.core.outcome import Outcome
from homestretch.core.remarks import Remark
from homestretch.core.state import Move, State
from homestretch.core.view import Story
from homestretch.tables.line import Line
from homestretch.tables.telling import say
from homestretch.terminal.game import LocalGame
from homestretch.terminal.lineup import USUAL_BOT
from homestretch.terminal.saving import SaveFile, command
from homestretch.terminal.session import Hints, News, Notice
from homestretch.terminal.thinking import Thinking
from homestretch.terminal.words import sentence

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
                self._news.append(Notice(f"The {bot} bot failed, so {USUAL_BOT} moves: {error}"))
                self._think(USUAL_BOT)
            else:
                self._play(thought.result())

    def act(self, kind: messages.ActionKind, **fields: object) -> None:
        local, seat = self._local, fields.get("seat")
        if kind == "move":
            self._move(str(fields["move"]))
        elif not any((each.kind, each.seat) == (kind, seat) for each in self._can()):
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
            self._news.append(Notice(self._sentence(error.remark)))
        except NotationError as error:
            self._news.append(Notice(f"{error}."))

    def _play(self, move: Move) -> None:
        local, before = self._local, self._local.state
        local.line = local.line.play(str(move), by_person=not local.bot_in_turn)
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
        return messages.Event(
            index=self._index - 1,
            kind=kind,
            seat=seat,
            move=move,
            detail=story.detail,
            sentences=[self._sentence(remark) for remark in story.remarks],
            position=self._local.game.view.position(after),
        )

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

    def _sentence(self, remark: Remark) -> str:
        seats = self._local.seats
        return sentence(remark, [seat.colour for seat in seats], [seat.title for seat in seats])

    def _can(self) -> list[messages.Possible]:
        local = self._local
        if local.outcome:
            return [messages.Possible(kind="rematch", seat=None)]
        people = [seat for seat in range(len(local.seats)) if not local.bot_for(seat)]
        kinds = ["roll"] * (local.state.is_chance and not local.bot_in_turn)
        kinds += ["undo"] * bool(local.before_last_choice())
        kinds += ["draw"] * (local.game.has_draws and not any(seat.bot for seat in local.seats))
        return [messages.Possible(kind=kind, seat=None) for kind in kinds] + [
            messages.Possible(kind="resign", seat=seat)
            for seat in people
            if seat not in local.game.finishers(local.state)
        ]

    def _table(self, events: list[messages.Event]) -> messages.Table:
        local, view = self._local, self._local.game.view
        state, outcome = local.state, local.outcome
        my_turn = not outcome and not local.bot_in_turn
        choosing = my_turn and not state.is_chance
        finishers = local.game.finishers(state)
        seats = [
            messages.Seat(
                name=seat.title,
                colour=seat.colour,
                bot=seat.bot,
                open=False,
                mine=not seat.bot,
                team=state.teams[number],
                connected=True,
                ready=True,
                away=False,
                resigned=number in local.resigned,
            )
            for number, seat in enumerate(local.seats)
        ]
        return messages.Table(
            id=str(self._round),
            game=local.game.name,
            options=local.game.settle(local.options),
            status="over" if outcome else "playing",
            index=self._index,
            maker=True,
            listed=False,
            continued="Continued" in local.tags,
            hints=True,
            seats=seats,
            spectators=0,
            turn=None if outcome else state.turn,
            my_turn=my_turn,
            is_chance=not outcome and state.is_chance,
            only_bots_left=all(local.bot_for(n) or n in finishers for n in range(len(seats))),
            position=view.position(state),
            moves=[
                messages.Move(notation=str(move), detail=view.move(state, move))
                for move in (state.legal_moves() if choosing else ())
            ],
            stuck={
                piece: self._sentence(why)
                for piece, why in (view.stuck(state) if choosing else {}).items()
            },
            can=self._can(),
            offer=None,
            clock=None,
            seconds_left=None,
            warming_up=self._warming_up,
            commitment=commitment(local.dice.secret),
            outcome=_outcome(outcome) if outcome else None,
            rematch=None,
            events=events,
            messages=[],
        )


def _outcome(outcome: Outcome) -> messages.Outcome:
    return messages.Outcome(
        places=list(outcome.places) if outcome.places else None,
        winners=list(outcome.winners),
        termination=outcome.termination,
    )
