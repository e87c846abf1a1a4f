"""What the single and the vector environment share: a native batch, its spaces and its pictures."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import DependencyNotInstalled, ResetNeeded
from numpy.typing import NDArray

from . import _checks, _core

if TYPE_CHECKING:
    from ._pixels import Camera

TICKS_A_SECOND = 120
HOUR = 3600 * TICKS_A_SECOND
DEFAULT_TICKS = 4

Observation = NDArray[np.float32]
Picture = NDArray[np.uint8]


@dataclass(frozen=True)
class Part:
    """A named stretch of an observation: one row of numbers, or a table of them."""

    where: slice
    shape: tuple[int, ...]
    columns: tuple[str, ...]

    def of(self, observation: Observation) -> Observation:
        """A view of this part in one observation, or in each of a batch."""
        return observation[..., self.where].reshape(observation.shape[:-1] + self.shape)


class Results(NamedTuple):
    observations: Observation
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    tallies: dict[str, NDArray[np.int64]]


def _layout_of(batch: _core.Batch) -> dict[str, Part]:
    layout = {}
    start = 0
    for part in batch.parts():
        columns = tuple(part.columns.split())
        end = start + max(part.rows, 1) * len(columns)
        shape = (part.rows, len(columns)) if part.rows else (len(columns),)
        layout[part.name] = Part(slice(start, end), shape, columns)
        start = end
    return layout


def _results_of(batch: _core.Batch, side: bool) -> Results:
    observations, rewards, terminated, truncated, tallies = batch.results(side)
    named = dict(zip(batch.tallies(), tallies, strict=True))
    return Results(observations, rewards, terminated.view(bool), truncated.view(bool), named)


class Games:
    """`count` games of one setup. `options` are the command line's."""

    def __init__(
        self,
        game: str,
        count: int,
        threads: int,
        *,
        render_mode: str | None = None,
        ticks: int = DEFAULT_TICKS,
        max_ticks: int = HOUR,
        autoplay: bool = False,
        record: str | os.PathLike[str] | None = None,
        seed: int | None = None,
        size: str | tuple[int, int] = (800, 600),
        theme: str | os.PathLike[str] = "default",
        **options: object,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
        if not isinstance(record, str | os.PathLike | None):
            raise TypeError(f"record must be a path, not {record!r}")
        self.render_mode = render_mode
        self.ticks = _checks.whole("ticks", ticks, 1, HOUR)
        self._count = count
        self._first_seed = None if seed is None else _seed(seed)
        self._size = _checks.picture_size(size)
        self._theme = _checks.text("theme", theme)
        self._cameras: dict[int, tuple[Camera, tuple[int, int]]] = {}
        self.has_begun = False
        self.batch = _core.Batch(
            _checks.text("game", game),
            {
                name.replace("_", "-"): _checks.text(name, value)
                for name, value in options.items()
                if value is not None
            },
            count,
            threads,
            self.ticks,
            _checks.whole("max_ticks", max_ticks, 1, 2**31 - 1),
            _checks.flag("autoplay", autoplay),
            "" if record is None else os.path.abspath(_checks.text("record", record)),
        )
        # The batch writes these two in turn, and each call returns which it wrote.
        self.sides = _results_of(self.batch, False), _results_of(self.batch, True)
        self.layout = _layout_of(self.batch)
        self.observation_space = spaces.Box(-1, 1, self.sides[0].observations.shape[1:])
        choices = self.batch.choices()
        self.action_space: spaces.Space[Any] = (
            spaces.Discrete(choices[0]) if len(choices) == 1 else spaces.MultiDiscrete(choices)
        )

    def first_seed(self, seed: int | None) -> int | None:
        """`seed`, or on the first reset the one that was given as a keyword."""
        if seed is not None:
            return _seed(seed)
        return None if self.has_begun else self._first_seed

    def reset(
        self,
        games: Sequence[int],
        seeds: Sequence[int | None],
        options: Mapping[str, Any],
        random: np.random.Generator,
    ) -> Results:
        if unknown := options.keys() - {"level"}:
            raise ValueError(f"reset has no option {unknown.pop()!r}")
        level = options.get("level")
        if level is not None:
            level = _checks.whole("level", level, 1, 2**31 - 1)
        seeds = [None if seed is None else _seed(seed) for seed in seeds]
        if not self.has_begun and self.batch.own_seed() is None:
            seeds = [int(random.integers(2**53)) if seed is None else seed for seed in seeds]
        results = self.sides[self.batch.reset(games, seeds, level)]
        self.has_begun = True
        return results

    def step(self, given: object, actions: NDArray[np.int64]) -> Results:
        """`actions` is the batch's own array, in the shape that `given` must have."""
        self.require_begun()
        array = np.asarray(given)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {array.dtype}")
        if array.shape != actions.shape:
            raise ValueError(f"actions must have the shape {actions.shape}, not {array.shape}")
        actions[...] = array
        return self.sides[self.batch.step()]

    def require_begun(self) -> None:
        if not self.has_begun:
            raise ResetNeeded("call reset first")

    def summary(self, game: int) -> dict[str, Any]:
        self.require_begun()
        saved = self.batch.save(_checks.whole("index", game, 0, self._count - 1))
        return dict(json.loads(self.batch.summary(saved)))

    def picture(self, game: int) -> Picture:
        self.require_begun()
        saved = self.batch.save(game)
        camera, followed = self._cameras.get(game) or (self._new_camera(), None)
        if followed != (saved.seed, saved.level):
            camera.follow(self.batch.header(saved))
            self._cameras[game] = camera, (saved.seed, saved.level)
        width, height = self._size
        pixels = np.empty((height, width, 3), np.uint8)
        camera.paint(saved.state, pixels)
        return pixels

    def _new_camera(self) -> "Camera":
        try:
            from ._pixels import Camera
        except ImportError as error:
            raise DependencyNotInstalled(
                f"pixels need SDL2, Cairo and Pango, and a package built with them: {error}"
            ) from error
        return Camera(*self._size, self._theme)


def _seed(seed: object) -> int:
    return _checks.whole("seed", seed, 0, _checks.MAX_SEED)
