"""Checks on what a caller gives, each with an error that names the cause."""

import numbers
import os
import re

MAX_SEED = 2**64 - 1


def whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= int(value) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return int(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return value


def text(name: str, value: object) -> str:
    """`value` as it would be typed on the command line."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if not isinstance(value, str | numbers.Integral):
        raise TypeError(f"{name} must be a string, a path, a whole number or a bool, not {value!r}")
    typed = str(value)
    if re.search("[\0\ud800-\udfff]", typed):
        raise ValueError(f"{name} holds a null or a surrogate, and so is not text")
    return typed


def picture_size(size: object) -> tuple[int, int]:
    match size:
        case str() if found := re.fullmatch(r"(\d+)[xX](\d+)", size):
            return picture_size((int(found[1]), int(found[2])))
        case [width, height]:
            return whole("a width", width, 48, 8192), whole("a height", height, 48, 8192)
    raise ValueError(f'size must be (width, height) or "WxH", not {size!r}')
