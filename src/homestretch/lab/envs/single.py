"""The Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec

from homestretch import games
from homestretch.core.bot import Bot
from homestretch.core.errors import OptionError, quoted
from homestretch.core.levels import LEVELS, NAMED_LEVELS
from homestretch.lab.envs.encoders import ActionError, Encoder, Mask, Observation, refusal, whole
from homestretch.lab.envs.episode import Episode, NotUnderWay, PlainEnv
from homestretch.lab.envs.settings import Settings, checked_seed, one_of, rewards

_TOP_LEVEL_WORK = 2_000
"""Left to itself the top level may go by the clock, and then no seed would repeat its games."""


class GymEnv(PlainEnv, gymnasium.Env[Observation, Any]):
    """An episode is one game, up to the point at which the learner's place is settled."""

    def __init__(
        self,
        game: str,
        *,
        opponent: Any = "random",
        work: int | None = None,
        seat: int | str = "random",
        illegal: str = "forfeit",
        **options: Any,
    ) -> None:
        own = {"opponent": opponent, "work": work, "seat": seat, "illegal": illegal}
        settings = self._settings = Settings.read(game, options, list(own))
        self._fixed_seat = settings.seat(seat)
        # Gymnasium's rule is that any action of the space can be taken, and its checker does so.
        self._forfeits = one_of("illegal", illegal, ("forfeit", "raise")) == "forfeit"
        self._work = None if work is None else whole("work", work, 1, 10**12)
        self._opponents = settings.opponents(opponent)
        for each in self._opponents:
            if isinstance(each, str):
                games.check_plays(each, settings.game)
            elif not hasattr(each, "choose"):
                raise OptionError(
                    f"opponent cannot be {quoted(each)}: give a bot's name, or an object with"
                    " choose(state)"
                )
        self._has_ended = True
        self._seat = 0
        self._bots: dict[int, Bot] = {}
        self.encoder = Encoder(game)
        self.render_mode = settings.render_mode
        self.metadata = settings.metadata
        self.action_space = gymnasium.spaces.Discrete(self.encoder.actions)
        self.observation_space = settings.observation_space()
        self.spec = EnvSpec(
            f"homestretch/{settings.game.title}-v0",
            "homestretch.lab:gym_env",
            kwargs={"game": game, **own, **options},
        )
        super().reset(seed=settings.seed)

    def action_masks(self) -> Mask:
        return self.encoder.mask_of(self._begun().choices)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=checked_seed(seed))
        rng, players = self.np_random, self._settings.first.players
        seat = int(rng.integers(players)) if self._fixed_seat is None else self._fixed_seat
        bots = {
            (seat + ahead) % players: self._bot(each, int(rng.integers(1 << 62)))
            for ahead, each in enumerate(self._opponents, 1)
        }
        self._episode = self._begin(bots, rng)
        self._seat, self._bots, self._has_ended = seat, bots, False
        return self._show()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise NotUnderWay
        episode, number = self._begun(), self.encoder.number(action)
        if episode.choices and number not in episode.choices:
            reason = refusal(number, episode.choices)
            if not self._forfeits:
                raise ActionError(reason)
            self._episode, self._has_ended = Episode(self._settings, episode.state), True
            observation, info = self._show()
            return observation, -1.0, True, False, {**info, "illegal": reason}
        if episode.choices:
            episode = episode.play_on(episode.choices[number], self._bots, self.np_random)
        self._episode, self._has_ended = episode, not episode.choices
        observation, info = self._show()
        if episode.places is None:
            return observation, 0.0, False, self._has_ended, info
        reward = float(rewards(episode.places, episode.state.teams)[self._seat])
        return observation, reward, True, False, info

    def _bot(self, opponent: str | Bot, seed: int) -> Bot:
        if not isinstance(opponent, str):
            return opponent
        is_top = opponent in (LEVELS[-1], NAMED_LEVELS[-1])
        work = self._work or (_TOP_LEVEL_WORK if is_top else None)
        return games.bot(opponent, seed=seed, work=work)

    def _show(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks().view(np.int8), "seat": self._seat}
        return self.encoder.observe(self.position, self._seat), info
