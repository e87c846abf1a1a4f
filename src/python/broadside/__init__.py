"""Broadside's three games as Gymnasium environments. Importing this registers them."""

import gymnasium

from ._core import State
from ._game import Part
from .env import Env
from .vector import VectorEnv

__all__ = ["Env", "Part", "State", "VectorEnv"]

for _name in ("BrickOut", "Words", "Pirates"):
    gymnasium.register(
        f"broadside/{_name}-v0",
        entry_point="broadside:Env",
        vector_entry_point="broadside:VectorEnv",
        kwargs={"game": _name.lower()},
    )
