"""Keywords as the command's arguments. The command judges the values; this only writes them as text."""

import os
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from numbers import Number
from typing import Any

import numpy as np

from _slipmaze import native

from ._flags import Flag, command_of, flags_of


def arguments(use: str, keywords: Mapping[str, Any]) -> list[str]:
    """The command and its flags. A keyword that is `None` counts as not given."""
    flags = flags_of(use)
    words = list(command_of(use))
    for keyword, value in keywords.items():
        if keyword not in flags:
            raise TypeError(_unknown(keyword, flags, use))
        if value is not None:
            words += _flag_words(keyword, flags[keyword], _plain(value))
    return words


def path_argument(path: str | os.PathLike[str]) -> str:
    """The command takes `-` for a stream, and Python for a file."""
    name = os.fspath(path)
    return os.path.join(".", name) if name == "-" else name


def place_text(keyword: str, place: Any) -> str:
    """`2,3` for `(2, 3)`."""
    place = _plain(place)
    if isinstance(place, str):
        return place
    if not _is_two_numbers(place):
        raise TypeError(f"`{keyword}` takes a place as two numbers, such as (2, 3), and not {place!r}")
    return f"{place[0]},{place[1]}"


def place_texts(keyword: str, places: Any) -> list[str]:
    """As `place_text`, for one place or a list of them."""
    places = _plain(places)
    is_one = isinstance(places, str) or not isinstance(places, Iterable) or _is_two_numbers(places)
    return [place_text(keyword, place) for place in ([places] if is_one else places)]


def _unknown(keyword: str, flags: Mapping[str, Flag], use: str) -> str:
    subject = f"for {use}" if command_of(use)[0] == "generate" else "here"
    if close := get_close_matches(keyword, flags, n=1, cutoff=0.75):
        return f"there is no keyword `{keyword}` {subject}; did you mean `{close[0]}`?"
    return f"there is no keyword `{keyword}` {subject}; use one of {', '.join(sorted(flags))}"


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _is_two_numbers(value: Any) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2 and all(isinstance(it, Number) for it in value)


def _flag_words(keyword: str, flag: Flag, value: Any) -> list[str]:
    is_switch = flag.value_name is None
    if isinstance(value, bool) and flag.value_name == "yes|no":
        return [f"--{flag.name}={'yes' if value else 'no'}"]
    if isinstance(value, bool) and (is_switch or flag.is_value_optional):
        return [f"--{flag.name}"] if value else []
    if is_switch:
        raise TypeError(f"`{keyword}` takes True or False, and not {value!r}")
    return [f"--{flag.name}={text}" for text in _value_texts(keyword, flag, value)]


def _value_texts(keyword: str, flag: Flag, value: Any) -> list[str]:
    if flag.is_pair:
        return place_texts(keyword, value) if flag.is_repeatable else [place_text(keyword, value)]
    if flag.is_repeatable and isinstance(value, Mapping):
        return [f"{name}={setting}" for name, setting in value.items()]
    is_one_list = flag.is_list and isinstance(value, tuple)
    if flag.is_repeatable and isinstance(value, list | tuple) and not is_one_list:
        return [_value_text(keyword, flag, _plain(item)) for item in value]
    return [_value_text(keyword, flag, value)]


def _value_text(keyword: str, flag: Flag, value: Any) -> str:
    if flag.name == "seed" and isinstance(value, str):
        return str(native.seed_from_text(value))
    if isinstance(value, os.PathLike):
        return path_argument(value)
    if isinstance(value, float) and value.is_integer():
        return f"{value:.0f}"
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return str(value)
    if flag.is_list and isinstance(value, list | tuple):
        return ",".join(_value_text(keyword, flag, item) for item in value)
    if flag.is_size and _is_two_numbers(value):
        return f"{value[0]}x{value[1]}"
    if flag.is_range and _is_two_numbers(value):
        return f"{value[0]}..{value[1]}"
    if flag.is_range and isinstance(value, range) and value.step == 1:
        return f"{value.start}..{value.stop - 1}"
    forms = f"one of {', '.join(flag.choices)}" if flag.choices else flag.value_name
    raise TypeError(f"`{keyword}` cannot be {value!r:.60}; it takes {forms}")
