"""Many games as one Gymnasium vector environment, stepped in a single native call."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _checks
from ._game import DEFAULT_TICKS, HOUR, TICKS_A_SECOND, Games, Observation, Part, Results
from .env import Env


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """Takes the keywords of `Env`, and gives the same results with any number of `threads`.

    The arrays that a call returns are written over by the second call after it, unless `copy`.
    """

    metadata = {**Env.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        threads: int = 1,
        copy: bool = False,
        max_episode_steps: int | None = None,
        **keywords: Any,
    ) -> None:
        self.num_envs = _checks.whole("num_envs", num_envs, 1, 65_536)
        self._copies = _checks.flag("copy", copy)
        if max_episode_steps is not None:
            steps = _checks.whole("max_episode_steps", max_episode_steps, 1, 2**31 - 1)
            ticks = _checks.whole("ticks", keywords.get("ticks", DEFAULT_TICKS), 1, HOUR)
            keywords["max_ticks"] = min(steps * ticks, keywords.get("max_ticks", HOUR))
        threads = _checks.whole("threads", threads, 1, 256)
        self._games = games = Games(game, self.num_envs, threads, **keywords)
        self.metadata = {**self.metadata, "render_fps": TICKS_A_SECOND / games.ticks}
        self.render_mode = games.render_mode
        self.single_observation_space = games.observation_space
        self.single_action_space = games.action_space
        self.observation_space = batch_space(games.observation_space, self.num_envs)
        self.action_space = batch_space(games.action_space, self.num_envs)
        self._actions = games.batch.actions().reshape(self.action_space.shape or ())
        # Gymnasium marks which environments have each key of `info`. Here all do.
        everyone = np.ones(self.num_envs, bool)
        everyone.flags.writeable = False
        self._marks = {f"_{name}": everyone for name in games.batch.tallies()}

    @property
    def layout(self) -> dict[str, Part]:
        """The parts of an observation, in order."""
        return self._games.layout

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Environment `n` gets `seed + n`, or `seed[n]`. Options are "level" and "reset_mask"."""
        options = dict(options or {})
        games = self._games_in(options.pop("reset_mask", None))
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"there must be {self.num_envs} seeds, not {len(seed)}")
            seeds = [seed[game] for game in games]
        else:
            first = self._games.first_seed(seed)
            super().reset(seed=first)
            seeds = [None if first is None else first + game for game in games]
        results = self._own(self._games.reset(games, seeds, options, self.np_random))
        return results.observations, results.tallies | self._marks

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """An environment whose episode ended in the last step ignores its action, and resets."""
        observations, rewards, terminated, truncated, tallies = self._own(
            self._games.step(actions, self._actions)
        )
        return observations, rewards, terminated, truncated, tallies | self._marks

    def render(self) -> Any:
        """With `render_mode="rgb_array"`, a picture of each game."""
        return tuple(map(self._games.picture, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        """Writes the recording of an unfinished episode."""
        if hasattr(self, "_games"):  # Gymnasium also closes one that could not be made
            self._games.batch.write_recording()

    def summary(self, index: int) -> dict[str, Any]:
        """What the command line would print of that game."""
        return self._games.summary(index)

    def _games_in(self, mask: object) -> list[int]:
        if mask is None:
            return list(range(self.num_envs))
        self._games.require_begun()
        marks = np.asarray(mask)
        if marks.dtype != bool or marks.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} bools")
        return [int(game) for game in np.flatnonzero(marks)]

    def _own(self, results: Results) -> Results:
        if not self._copies:
            return results
        observations, rewards, terminated, truncated, tallies = results
        kept = {name: tally.copy() for name, tally in tallies.items()}
        return Results(
            observations.copy(), rewards.copy(), terminated.copy(), truncated.copy(), kept
        )
