"""The PettingZoo environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from homestretch.core.errors import OptionError, listing, quoted
from homestretch.lab.envs.encoders import ActionError, Encoder, Observation, refusal
from homestretch.lab.envs.episode import Episode, NotUnderWay, PlainEnv
from homestretch.lab.envs.settings import Settings, checked_seed, rewards


class AecEnv(PlainEnv, AECEnv):  # type: ignore[misc]
    """Agents are `player_0` and so on, by seat. All are rewarded, and end, when the game does."""

    def __init__(self, game: str, **options: Any) -> None:
        super().__init__()
        self._settings = Settings.read(game, options)
        self._rng = np.random.default_rng(self._settings.seed)
        self.encoder = Encoder(game)
        self.render_mode = self._settings.render_mode
        self.metadata = {**self._settings.metadata, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self._settings.first.players)]
        self.agents: list[str] = []
        actions = self.encoder.actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._settings.observation_space(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = self._settings.observation_space()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(checked_seed(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._go_to(self._begin({}, self._rng))

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise NotUnderWay
        agent, episode = self.agent_selection, self._begun()
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise ActionError(f"the game is over for {agent}, whose only action is None")
            self._was_dead_step(None)
            return
        number = self.encoder.number(action)
        if not self.encoder.mask_of(episode.choices)[number]:
            raise ActionError(refusal(number, episode.choices))
        if episode.choices:
            episode = episode.play_on(episode.choices[number], {}, self._rng)
            self._go_to(episode)
        if episode.places is not None:
            earned = rewards(episode.places, episode.state.teams).tolist()
            self.rewards = dict(zip(self.agents, earned, strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif not episode.choices:
            self.truncations = dict.fromkeys(self.agents, True)

    def observe(self, agent: str) -> dict[str, Observation]:
        if agent not in self.possible_agents:
            known = listing(self.possible_agents)
            raise OptionError(f"there is no agent {quoted(agent)}: choose {known}")
        episode, seat = self._begun(), self.possible_agents.index(agent)
        mask = self.encoder.mask_of(episode.choices).view(np.int8)
        if episode.choices and seat != episode.state.turn:
            mask[:] = 0
        return {"observation": self.encoder.observe(episode.state, seat), "action_mask": mask}

    def state(self) -> Observation:
        """The whole position, from the first seat's side. Neither game hides anything."""
        return self.encoder.observe(self.position, 0)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._begun()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        if not self.agents:
            raise NotUnderWay
        return super().last(observe)

    def close(self) -> None:
        """There is nothing to release."""

    def _go_to(self, episode: Episode) -> None:
        self._episode = episode
        self.agent_selection = self.possible_agents[episode.state.turn]
        if self.render_mode == "human":
            self.render()
