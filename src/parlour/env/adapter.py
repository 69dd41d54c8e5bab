"""What is the same in both environments: turns, masks, seeds and rewards."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, Protocol

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from parlour.errors import RefusedError
from parlour.games.game import Action, Refusal
from parlour.games.registry import GAMES
from parlour.play import set_up

Draft = tuple[str, ...]
"""The cards that an agent has picked so far, for a move that takes several."""


class Spaces(Protocol):
    """Translates one game. It is given only a seat's view, so an observation can hold no secret."""

    actions: int

    def features(self, view: Any, draft: Draft) -> NDArray[np.float32]: ...
    def choices(self, view: Any, draft: Draft) -> dict[int, Action | Draft]: ...
    def info(self, view: Any, draft: Draft) -> dict[str, Any]: ...
    def score(self, view: Any) -> float: ...
    def describe(self, view: Any) -> Iterator[str]: ...


class GameEnv(AECEnv):  # type: ignore[misc]
    """Choices that people make at once are taken in turn, and the rules hide them until the last is in."""

    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any],
        make_spaces: Callable[[Any], Spaces],
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
        if render_mode not in (None, "ansi", "human"):
            raise ValueError("The render modes are ansi and human.")
        self.render_mode = render_mode
        self._game, self._options, self._rng = GAMES[game], options, Random()
        self._spaces = make_spaces(set_up(game, players, 0, options).options)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.reset()
        shape = self._spaces.features(self._game.view(self._state, 0), ()).shape
        self._action_spaces = {agent: spaces.Discrete(self._spaces.actions) for agent in self.possible_agents}
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._spaces.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        setup = set_up(self._game.name, len(self.possible_agents), self._rng.getrandbits(63), self._options)
        self._state = self._game.start(setup)
        self._draft: Draft = ()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._scores = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._look()

    def _look(self) -> None:
        waiting = self._game.waiting_for(self._state)
        self._views = {agent: self._game.view(self._state, seat) for seat, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, not waiting)
        self.agent_selection = self.agents[waiting[0] if waiting else 0]
        self._choices = self._spaces.choices(self._views[self.agent_selection], self._draft) if waiting else {}
        self.infos = {agent: self._spaces.info(view, self._draft_of(agent)) for agent, view in self._views.items()}
        for agent, view in self._views.items():
            score = self._spaces.score(view)
            self.rewards[agent], self._scores[agent] = score - self._scores[agent], score

    def _draft_of(self, agent: str) -> Draft:
        return self._draft if agent == self.agent_selection else ()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = np.zeros(self._spaces.actions, np.int8)
        if agent == self.agent_selection:
            mask[list(self._choices)] = 1
        return {"observation": self._spaces.features(self._views[agent], self._draft_of(agent)), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises `RefusedError`, and changes nothing, for an action that the mask rules out."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        choice = None if action is None else self._choices.get(int(action))
        if choice is None:
            raise RefusedError("masked", f"The mask rules out action {action} for {agent}.")
        if isinstance(choice, tuple):
            self._draft = choice
        else:
            after = self._game.apply(self._state, self.agents.index(agent), choice)
            if isinstance(after, Refusal):
                raise RefusedError(after.code, after.message)
            self._state, self._draft = after, ()
        self._cumulative_rewards[agent] = 0.0
        self._look()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a watcher sees it."""
        text = "\n".join(self._spaces.describe(self._game.view(self._state, None)))
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""
