"""One game on the plain rules, from one choice of a learner to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from homestretch.core.bot import Bot
from homestretch.core.dice import SIDES
from homestretch.core.errors import HomestretchError
from homestretch.core.outcome import Places
from homestretch.core.progress import GameProgress
from homestretch.core.state import Move, State
from homestretch.lab.envs.encoders import Encoder
from homestretch.lab.envs.settings import Settings


class NotUnderWay(HomestretchError, RuntimeError):
    def __init__(self, reason: str = "no game is under way: call reset() first") -> None:
        super().__init__(reason)


@dataclass(frozen=True, slots=True)
class Episode:
    settings: Settings
    state: State
    turns: int = 0
    choices: Mapping[int, Move] = field(default_factory=dict)
    """By action. There are none once the episode has ended."""
    places: Places | None = None
    """If it ended by the rules. Seats that were still racing share the last place."""

    def play_on(
        self, move: Move | None, bots: Mapping[int, Bot], rng: np.random.Generator
    ) -> "Episode":
        """Play a move, and then the dice and the bots, until a seat with no bot has a choice."""
        settings = self.settings
        progress = GameProgress(settings.game, self.state, settings.turn_limit, self.turns)
        progress = progress if move is None else progress.play(move)
        while not (places := self._settled(progress.state, bots)) and not progress.outcome:
            state = progress.state
            moves = state.legal_moves()
            if state.is_chance:
                move = state.chance_outcomes()[1 + int(rng.random() * SIDES)]
            elif state.turn not in bots and len(moves) >= settings.fewest:
                return Episode(settings, state, progress.turns, Encoder(state.game).moves(state))
            else:
                move = moves[0] if len(moves) == 1 else bots[state.turn].choose(state)
            progress = progress.play(move)
        return Episode(settings, progress.state, progress.turns, places=places)

    def _settled(self, state: State, bots: Mapping[int, Bot]) -> Places | None:
        """The places, as soon as those of all the learners are known."""
        if state.places is not None or not bots or len(set(state.teams)) < state.players:
            return state.places
        seats, finishers = range(state.players), self.settings.game.finishers(state)
        if any(seat not in bots and seat not in finishers for seat in seats):
            return None
        return tuple(finishers.index(s) + 1 if s in finishers else state.players for s in seats)


class PlainEnv:
    """What the environments that play one game at a time, on the plain rules, have in common."""

    _settings: Settings
    _episode: Episode | None = None

    @property
    def position(self) -> State:
        return self._begun().state

    def render(self) -> Any:
        return self._settings.render(self.position)

    def _begin(self, bots: Mapping[int, Bot], rng: np.random.Generator) -> Episode:
        game, options = self._settings.game, self._settings.options
        dealt = game.new({**game.deal(rng.random), **options})
        return Episode(self._settings, dealt).play_on(None, bots, rng)

    def _begun(self) -> Episode:
        if self._episode is None:
            raise NotUnderWay
        return self._episode
