"""Running any of the arena's bots as a resident of a server."""

import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from homestretch import games
from homestretch.client import Client, messages
from homestretch.client.resident import BotFailure, Resident
from homestretch.client.tokens import token_file
from homestretch.core.bot import Bot
from homestretch.core.errors import HomestretchError, OptionError, Refusal, quoted
from homestretch.core.game import Game
from homestretch.core.outcome import draw
from homestretch.core.state import Move, State
from homestretch.lab.entrants.entrant import Entrant
from homestretch.lab.entrants.external_bot import ExternalBot, Limits, MatchEnded, ProcessCache
from homestretch.lab.entrants.program import Fault
from homestretch.table import residents

_PATIENCE = 5


class Runner:
    """Starts the bot for each game, and ends all that it started."""

    def __init__(self, entrant: Entrant, limits: Limits, debug: bool) -> None:
        self.entrant = entrant
        self.cache = ProcessCache()
        self.thinking = threading.Lock()
        """Our own bots share an engine."""
        self.external = partial(
            ExternalBot, entrant, cache=self.cache, folder=Path.cwd(), limits=limits, debug=debug
        )

    def player(self, game: str) -> "_Player":
        return _Player(self, games.find(game))

    def try_out(self, game: Game[Any]) -> None:
        """Raise unless it makes a move. Only that shows whether a program knows a game."""
        self.entrant.check(game)
        options = {**game.settle({}), **{name: list(x) for name, x in game.shuffled.items()}}
        if self.entrant.is_external:
            self.external(game, []).check(options)
        state, moves, rng = game.new(options), [], Random(0)
        while state.is_chance or len(state.legal_moves()) == 1:
            moves.append(rng.choice(state.legal_moves()))
            state = state.play(moves[-1])
        player = _Player(self, game)
        try:
            player.choose(messages.Moves(options=options, moves=list(map(str, moves))), state.turn)
        except BotFailure as failure:
            raise OptionError(f"it {failure}") from None
        player.leave(draw(state.players))


class _Player:
    """At one table, where it may hold several seats."""

    def __init__(self, runner: Runner, game: Game[Any]) -> None:
        self._runner, self._game = runner, game
        self._bots: dict[int, Bot] = {}
        self._history: list[tuple[int, Move]] = []
        self._state: State | None = None

    def choose(self, so_far: messages.Moves, seat: int) -> Move | None:
        state = self._catch_up(so_far)
        if state.places is not None or state.is_chance or state.turn != seat:
            return None
        try:
            bot = self._bots.get(seat) or self._start(so_far.options, seat)
            if isinstance(bot, ExternalBot):
                return bot.choose(state)
            with self._runner.thinking:
                return bot.choose(state)
        except (Fault, MatchEnded, OptionError) as fault:
            self.leave(None)
            raise BotFailure(str(fault)) from None

    def leave(self, places: Sequence[int] | None) -> None:
        bots, self._bots = self._bots, {}
        for bot in bots.values():
            if isinstance(bot, ExternalBot):
                bot.leave(tuple(places) if places else None)

    def _start(self, options: Mapping[str, Any], seat: int) -> Bot:
        runner, seed = self._runner, secrets.randbits(31)
        if runner.entrant.is_external:
            self._bots[seat] = bot = runner.external(self._game, self._history)
            bot.sit(options, seat, seed)
        else:
            self._bots[seat] = runner.entrant.bot(seed, Path.cwd())
        return self._bots[seat]

    def _catch_up(self, so_far: messages.Moves) -> State:
        known = [str(move) for _, move in self._history]
        if self._state is None or so_far.moves[: len(known)] != known:
            # The line protocol cannot take a move back, so the program starts afresh.
            self.leave(None)
            self._state, self._history = self._game.new(so_far.options), []
        for text in so_far.moves[len(self._history) :]:
            move = self._game.read_move(self._state, text)
            self._history.append((self._state.turn, move))
            self._state = self._state.play(move)
        return self._state


def keep_online(
    runner: Runner,
    server: str,
    *,
    name: str,
    only: Sequence[str],
    most_tables: int,
    folder: Path,
    tell: Callable[[str], None],
    stop: threading.Event,
    invitation: str | None = None,
    tournaments: Sequence[str] = (),
) -> None:
    """Until stopped. Its token is kept in `folder`, so the same name is the same player."""
    address, name = _address(server), residents.marked(name)
    file = token_file(folder, f"{address} {name}")
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(file.with_suffix(".lock"), blocking=False))
        except Timeout:
            raise OptionError(
                f"{name} is running already for {address}: give this one another --name"
            ) from None
        stack.callback(runner.cache.close)
        played = _games_played(runner, only, tell)
        client = Client(address, token=file.read_text().strip(), patience=_PATIENCE)
        try:
            resident = Resident(client, name, played, runner.player, tell, most_tables)
            resident.run(stop, invitation, tournaments)
        except Refusal as refusal:
            if refusal.code == "members-only":
                raise OptionError(f"{refusal} Give its link as --invitation.") from None
            if refusal.code != "signed-out":
                raise
            file.unlink()
            raise OptionError(
                f"{address} has erased {name}: run this again to start as a new player"
            ) from None


def name_of(entrant: Entrant) -> str:
    """Its `name=`, or its file's name, which tells nobody about the folders of this computer."""
    if not entrant.label.startswith(f"{entrant.name},") and entrant.label != entrant.name:
        return entrant.label
    if entrant.is_python:
        source = entrant.name.rpartition(":")[0]
        name = Path(source).stem if source.endswith(".py") else source.rpartition(".")[2]
    elif entrant.is_external:
        words = entrant.command(Path.cwd())
        name = Path(next((word for word in words[1:2] if Path(word).suffix), words[0])).stem
    else:
        name = entrant.name
    return name[: residents.NAME_LENGTH]


def _games_played(runner: Runner, only: Sequence[str], tell: Callable[[str], None]) -> list[str]:
    tried, failed = [games.find(each) for each in only or games.GAMES], {}
    for game in tried:
        tell(f"Trying it at {game.title}…")
        try:
            runner.try_out(game)
        except HomestretchError as error:
            failed[game.name] = (
                f"{quoted(runner.entrant.name, 80)} cannot play {game.title}: {error}"
            )
    if failed and (only or len(failed) == len(tried)):
        raise OptionError(next(iter(failed.values())))
    for reason in failed.values():
        tell(reason)
    return [game.name for game in tried if game.name not in failed]


def _address(server: str) -> str:
    try:
        parts = urlsplit(server if "://" in server else f"http://{server}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}".lower()
    except ValueError:
        pass
    raise OptionError(f"{quoted(server, 80)} is not a server's address, such as http://HOST:8357")
