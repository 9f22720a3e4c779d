"""The vector environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from homestretch.core.encoding import ANY_SEAT, ASKED, CUT_OFF, DEAL, OVER, PLAYING, BatchRows, Plan
from homestretch.core.errors import OptionError, listing, quoted
from homestretch.core.native import Integers
from homestretch.core.state import State
from homestretch.lab.envs.batch_arrays import ArrayPool, fill_masks, find_illegal
from homestretch.lab.envs.encoders import ActionError, Encoder, Mask, Observation, refusal, whole
from homestretch.lab.envs.episode import NotUnderWay
from homestretch.lab.envs.settings import Settings, checked_seed, one_of, rewards

_OWN = ("num_envs", "opponent", "seat", "illegal")
_MOST_GAMES = 1 << 20
_SELF = "self"


class MaskedAction(ActionError):
    """An action of the game's that the mask rules out."""


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """The step after a game's last ignores its action, and begins a new game."""

    def __init__(
        self,
        game: str,
        *,
        num_envs: int = 1024,
        opponent: Any = "random",
        seat: int | str = "random",
        illegal: str = "raise",
        **options: Any,
    ) -> None:
        settings = self._settings = Settings.read(game, options, _OWN)
        games = self.num_envs = whole("num_envs", num_envs, 1, _MOST_GAMES)
        self.encoder = Encoder(game)
        self._forfeits = one_of("illegal", illegal, ("forfeit", "raise")) == "forfeit"
        assert settings.game.encoding is not None
        shuffle = not settings.game.shuffled.keys() & settings.options.keys()
        self._batch = settings.game.encoding().batch(settings.first, games, shuffle)
        self._plan = self._planned(opponent, settings.seat(seat))
        self._rows = BatchRows(
            generators=np.zeros(games, np.int64),
            seats=np.zeros(games, np.int64),
            turns=np.zeros(games, np.int64),
            stages=np.zeros(games, np.int8),
            places=np.zeros((games, settings.first.players), np.int8),
            counts=np.zeros(games, np.int64),
            legal=np.zeros((games, self._batch.MOST_LEGAL), np.int16),
        )
        self._observation_pool = ArrayPool(games, self.encoder.size)
        self._mask_pool = ArrayPool(games, self.encoder.actions)
        self._ended: Integers | None = None
        """The games whose end the last step told of; None before the first reset."""
        self.render_mode = settings.render_mode
        self.metadata = settings.metadata
        self.metadata["autoreset_mode"] = AutoresetMode.NEXT_STEP
        self.single_action_space = gymnasium.spaces.Discrete(self.encoder.actions)
        self.single_observation_space = settings.observation_space()
        self.action_space = batch_space(self.single_action_space, games)
        self.observation_space = batch_space(self.single_observation_space, games)
        super().reset(seed=settings.seed)

    def position(self, game: int) -> State:
        """One game's position, which any bot can be shown."""
        self._check_begun()
        return self._batch.state(whole("game", game, 0, self.num_envs - 1))

    def action_masks(self) -> Mask:
        self._check_begun()
        return self._masks().view(np.bool_)

    def random_actions(self) -> Integers:
        """A legal action for each game, each as likely as the next. The seed repeats these too."""
        self._check_begun()
        rows = self._rows
        picks = (self._picker.random(self.num_envs) * rows.counts).astype(np.int64)
        picks += np.arange(0, rows.legal.size, self._batch.MOST_LEGAL)
        actions = rows.legal.take(picks).astype(np.int64)
        actions[rows.stages != PLAYING] = self.encoder.actions - 1
        return actions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise OptionError("games cannot be reset one by one: each begins again by itself")
        super().reset(seed=checked_seed(seed))
        # A stream for each game, so that it is the same game in a batch of any size.
        self._picker, dealer = map(np.random.default_rng, self.np_random.integers(1 << 62, size=2))
        self._rows.generators[:] = dealer.integers(1 << 62, size=self.num_envs)
        self._ended = np.zeros(0, np.int64)
        observations, info = self._advance(np.full(self.num_envs, DEAL, np.int64))
        return observations, self._flagged(info)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        dealt, rows = self._check_begun(), self._rows
        numbers = self._numbers(actions)
        illegal = np.empty(self.num_envs, np.bool_)
        find_illegal(rows.stages, rows.counts, rows.legal, numbers, illegal)
        if illegal.any():
            self._refuse(np.flatnonzero(illegal), numbers)
        numbers[dealt] = DEAL
        observations, info = self._advance(numbers)
        # A game can be over before the learner has had a choice. Its end is told a step later.
        stages = rows.stages.copy()
        stages[dealt] = PLAYING
        terminated, truncated = stages == OVER, stages == CUT_OFF
        self._ended, over = np.flatnonzero(stages != PLAYING), np.flatnonzero(terminated)
        earned = rewards(rows.places[over], self._settings.first.teams)
        reward = np.zeros(self.num_envs)
        reward[over] = earned[np.arange(len(over)), rows.seats[over]]
        if self._plan.self_play:
            info["rewards"] = np.zeros(rows.places.shape)
            info["rewards"][over] = earned
        if self._forfeits:
            info["illegal"] = illegal
        return observations, reward, terminated, truncated, self._flagged(info)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        games = range(self.num_envs)
        frames = tuple(self._settings.render(self.position(game)) for game in games)
        return None if self.render_mode == "human" else frames

    def _planned(self, opponent: Any, seat: int | None) -> Plan:
        settings, known = self._settings, self._batch.BOTS
        self_play = isinstance(opponent, str) and opponent == _SELF
        bots = [ASKED]
        for each in settings.opponents(opponent):
            if not self_play and each == _SELF:
                raise OptionError(f"{_SELF} stands for all seats, and cannot be in a list")
            if not self_play and each not in known:
                raise OptionError(
                    f"opponent cannot be {quoted(each)} in compiled {settings.game.title}: choose"
                    f" {listing([*known, _SELF])}, or use gym_env, which takes any bot"
                )
            bots.append(ASKED if self_play else known.index(each))
        return Plan(
            bots=np.array([np.roll(bots, learner) for learner in range(len(bots))], np.int64),
            seat=ANY_SEAT if seat is None else seat,
            turn_limit=settings.turn_limit,
            fewest=settings.fewest,
            self_play=self_play,
        )

    def _check_begun(self) -> Integers:
        if self._ended is None:
            raise NotUnderWay
        return self._ended

    def _numbers(self, actions: ArrayLike) -> Integers:
        """A copy of the actions, if all are the game's."""
        wanted = f"give {self.num_envs} whole numbers, one for each game"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise ActionError(f"{quoted(actions)} are not actions: {wanted}") from None
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ActionError(f"the actions are {given.dtype} of shape {given.shape}: {wanted}")
        if given.min() < 0 or given.max() >= self.encoder.actions:
            game = np.flatnonzero((given < 0) | (given >= self.encoder.actions))[0]
            raise ActionError(
                f"game {game}: {given[game]} is not an action: give a whole number from 0 to"
                f" {self.encoder.actions - 1}. No game has moved"
            )
        return given.astype(np.int64)

    def _refuse(self, games: Integers, actions: Integers) -> None:
        if not self._forfeits:
            game = int(games[0])
            reason = refusal(int(actions[game]), self.encoder.moves(self.position(game)))
            raise MaskedAction(f"game {game}: {reason}. No game has moved")
        rows, teams = self._rows, np.array(self._settings.first.teams)
        rows.stages[games] = OVER
        rows.places[games] = 1 + (teams == teams[rows.seats[games], None])

    def _deal_ended(self) -> Observation:
        """Begin the next games now and not in the next step, for `SameStepEnv`."""
        ended, stages = self._check_begun(), self._rows.stages
        actions, kept = np.zeros(self.num_envs, np.int64), stages.copy()
        actions[ended] = DEAL
        # A game that is over is only observed, so this holds the others still.
        stages.fill(OVER)
        try:
            observations = self._observed_after(actions)
            kept[ended] = stages[ended]
        finally:
            stages[:] = kept
        self._ended = ended[:0]
        return observations

    def _advance(self, actions: Integers) -> tuple[Observation, dict[str, Any]]:
        observations = self._observed_after(actions)
        if self.render_mode == "human":
            self.render()
        return observations, {"action_mask": self._masks(), "seat": self._rows.seats.copy()}

    def _observed_after(self, actions: Integers) -> Observation:
        observations = self._observation_pool.empty()
        observations.fill(0)
        self._batch.step(self._plan, self._rows, actions, observations)
        return observations

    def _masks(self) -> NDArray[np.int8]:
        rows, masks = self._rows, self._mask_pool.empty()
        fill_masks(rows.stages, rows.counts, rows.legal, masks)
        return masks

    def _flagged(self, info: dict[str, Any]) -> dict[str, Any]:
        """Gymnasium's wrappers expect each key to have a twin that says which games have it."""
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
