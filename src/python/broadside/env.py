"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
from gymnasium.error import ResetNeeded

from ._core import SavedGame, State
from ._game import DEFAULT_TICKS, TICKS_A_SECOND, Games, Observation, Part, Results


class Env(gymnasium.Env[Observation, Any]):
    """`game` is "brickout", "words" or "pirates". docs/python.md lists the keywords."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": TICKS_A_SECOND / DEFAULT_TICKS}

    def __init__(self, game: str, **keywords: Any) -> None:
        self._keywords = {"game": game, **keywords}
        self._games = games = Games(game, 1, 1, **keywords)
        self._has_ended = False
        self.metadata = {**self.metadata, "render_fps": TICKS_A_SECOND / games.ticks}
        self.render_mode = games.render_mode
        self.observation_space = games.observation_space
        self.action_space = games.action_space
        self._action = games.batch.actions().reshape(games.action_space.shape or ())

    @property
    def layout(self) -> dict[str, Part]:
        """The parts of an observation, in order."""
        return self._games.layout

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the game that `--seed` would. The one option is "level"."""
        seed = self._games.first_seed(seed)
        super().reset(seed=seed)
        return self._seen(self._games.reset([0], [seed], options or {}, self.np_random))

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise ResetNeeded("the episode has ended; call reset or restore_state")
        results = self._games.step(action, self._action)
        observation, info = self._seen(results)
        ends = results.terminated.item(), results.truncated.item()
        return observation, results.rewards.item(), *ends, info

    def render(self) -> Any:
        """With `render_mode="rgb_array"`, what a player would see: height by width by 3 bytes."""
        return self._games.picture(0) if self.render_mode else None

    def close(self) -> None:
        """Writes the recording of an unfinished episode."""
        self._games.batch.write_recording()

    def clone_state(self) -> State:
        """A copy of the game as it stands, to restore any number of times."""
        self._games.require_begun()
        return self._games.batch.clone()

    def restore_state(self, state: State) -> tuple[Observation, dict[str, Any]]:
        """Goes on from `state`, which may be of any environment that plays the same game."""
        if not isinstance(state, State):
            raise TypeError(f"a state must come from clone_state, and {state!r} does not")
        return self._go_on(self._games.batch.restore(state))

    def summary(self) -> dict[str, Any]:
        """What the command line would print, with the seed and the hash of the whole state."""
        return self._games.summary(0)

    def __getstate__(self) -> dict[str, Any]:
        """For `pickle` and `copy`. The copy goes on from the same moment, and is not recorded."""
        saved = self._games.batch.save(0)
        return {
            "keywords": {**self._keywords, "record": None},
            "saved": (saved.seed, saved.level, saved.state) if self._games.has_begun else None,
            "spec": self.spec,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        Env.__init__(self, **state["keywords"])
        self.spec = state["spec"]
        if state["saved"]:
            self._go_on(self._games.batch.load(SavedGame(*state["saved"])))

    def _go_on(self, side: bool) -> tuple[Observation, dict[str, Any]]:
        self._games.has_begun = True
        return self._seen(self._games.sides[side])

    def _seen(self, results: Results) -> tuple[Observation, dict[str, Any]]:
        self._has_ended = results.terminated.item() or results.truncated.item()
        info = {name: tally.item() for name, tally in results.tallies.items()}
        return results.observations[0].copy(), info
