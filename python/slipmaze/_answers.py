"""An answer in any of Python's forms, as the text that the library reads."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._results import Place

Answer: TypeAlias = str | Sequence[str] | Sequence[int] | Sequence[Place] | NDArray[Any]

ACTIONS = "UDLR"
_PADDING = -1


def answer_text(answer: Any) -> str | None:
    """The text, or `None` if this is no kind of answer."""
    # Arrays and tensors have this method.
    if hasattr(answer, "tolist"):
        answer = answer.tolist()
    if isinstance(answer, str):
        return answer.encode(errors="replace").decode()
    if not isinstance(answer, list | tuple):
        return None
    items = [item.tolist() if isinstance(item, np.ndarray) else item for item in answer]
    while items and _is_padding(items[-1]):
        items.pop()
    if all(isinstance(item, str) for item in items):
        return answer_text(" ".join(items))
    if all(_is_integer(item) and 0 <= item < len(ACTIONS) for item in items):
        return "".join(ACTIONS[item] for item in items)
    if all(map(_is_place, items)):
        return " ".join(f"({row},{column})" for row, column in items)
    return None


def _is_integer(item: Any) -> bool:
    return isinstance(item, Integral) and not isinstance(item, bool)


def _is_place(item: Any) -> bool:
    return isinstance(item, list | tuple) and len(item) == 2 and all(map(_is_integer, item))


def _is_padding(item: Any) -> bool:
    return all(_is_integer(number) and number == _PADDING for number in (item if _is_place(item) else [item]))
