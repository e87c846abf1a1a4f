"""Pictures of games, in C++."""

from typing import final

import numpy as np
from numpy.typing import NDArray

@final
class Camera:
    def __init__(self, width: int, height: int, theme: str, /) -> None: ...
    def follow(self, header: str, /) -> None: ...
    def paint(self, state: str, pixels: NDArray[np.uint8]) -> None: ...
