"""What solving, checking and analysing give: the command's JSON, with its keys as attributes."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, Self

Place = tuple[int, int]

_PLACE_KEYS = ("at",)
_PLACE_LIST_KEYS = ("path", "from", "trap_tiles", "unreached_tiles", "idle_obstacles")


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    for key, value in fields.items():
        if isinstance(value, list) and key in _PLACE_KEYS:
            fields[key] = tuple(value)
        elif isinstance(value, list) and key in _PLACE_LIST_KEYS:
            fields[key] = [tuple(place) for place in value]
    return fields


class _Result(Mapping[str, Any]):
    """Each key is also an attribute. One that a subclass declares is `None` where the key is missing."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.__dict__.update(fields)

    @classmethod
    def _from_json(cls, line: bytes) -> Self:
        fields = json.loads(line, object_hook=_with_tuples)
        return cls({key: value for key, value in fields.items() if key not in ("file", "index")})

    def __getitem__(self, key: str) -> Any:
        return self.__dict__[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.__dict__)

    def __len__(self) -> int:
        return len(self.__dict__)

    def __repr__(self) -> str:
        fields = ", ".join(f"{key}={value!r}" for key, value in self.items())
        return f"{type(self).__name__}({fields})"


class Solution(_Result):
    """A route, a proof that there is none, or neither. It has the keys of `slipmaze solve --json`."""

    status: str
    """`solved`, `unsolvable`, or `unknown` if the budget ran out."""
    moves: int | None = None
    """The length of the route."""
    shortest: bool | None = None
    """`True` if it is proved that no route is shorter."""
    directions: str | None = None
    """The letters U, D, L and R. A maze whose cells are not squares has none."""
    path: list[Place] | None = None
    """Where the player rests, from the start to the end."""
    visited: int | None = None
    """The states that a textbook `method` entered."""
    lower_bound: int | None = None
    """If the budget ran out: no route has fewer moves than this."""

    @property
    def from_(self) -> list[Place] | None:
        """Where each move begins, on a board with several stones."""
        return self.get("from")


class Analysis(Solution):
    """A solution and figures about the puzzle. It has the keys of `slipmaze analyze --json`.

    A figure that the budget did not reach is `None`.
    """

    shortest_solutions: int | None = None
    """How many routes are shortest."""
    dead_ends: int | None = None
    traps: int | None = None
    """The states of a board that can be reached, and from which no route wins."""
    difficulty: dict[str, Any] | None = None
    """`level` and `score`, by a model that is not calibrated on people."""
    suggestions: list[dict[str, Any]] | None = None
    """With `suggest`: the best edits of one tile."""
    requirements: list[dict[str, Any]] | None = None
    """With `require`: each `requirement`, whether it is `met`, and the `reason` if it is not."""


class Verdict(_Result):
    """What an answer does. It has the keys of `slipmaze check --json`, and is true if the answer wins."""

    status: str
    """`wins`, `fails` at an illegal or losing move, or `unfinished`."""
    moves: int | None = None
    shortest: bool | None = None
    """For a win, whether no route is shorter."""
    fewest: int | None = None
    """For a win, the length of a shortest route."""
    move: int | None = None
    """The move that fails, counted from 1."""
    at: Place | None = None
    """Where that move begins, or where an unfinished answer ends."""
    reason: str | None = None

    @property
    def wins(self) -> bool:
        """Whether the answer wins, by a shortest route or not."""
        return self.status == "wins"

    def __bool__(self) -> bool:
        return self.wins
