"""Gymnasium environments: `slipmaze/Maze-v0`, `slipmaze/Ice-v0` and `slipmaze/Curling-v0`."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from _slipmaze import native

from ._answers import ACTIONS
from ._puzzle import Puzzle
from ._reading import read_all
from ._verbs import dataset, files_and_sets

__all__ = ["PuzzleEnv"]

Observation: TypeAlias = NDArray[np.uint8]

# The keywords of each kind unless others are given, and the steps after which an episode is cut off.
_DEFAULTS: dict[str, dict[str, Any]] = {
    "maze": {"size": 8, "ends": "random"},
    "ice": {"size": 9, "moves": (5, 12)},
    "curling": {"size": 8, "moves": (3, 8)},
}
_MOST_STEPS = {"maze": 500, "ice": 100, "curling": 100}

# A default gives way to these keywords, which would decide the same thing.
_RIVALS = {
    "size": ("from_",),
    "moves": ("size", "difficulty", "random", "from_", "limit"),
    "ends": ("start", "goal"),
}

_SEEDS = 2**53
_PLANES, _PIECES_PLANE = 4, 2
# It leaves room for new tiles, so that a later release has the same observation space.
_HIGHEST_VALUE = 63
_DOWN_WALL, _RIGHT_WALL = 2, 8
_PIECE_LETTERS = " S@B"
_TILE_LETTERS = [letter for _, letter in native.tiles()]


class PuzzleEnv(gymnasium.Env[Observation, np.int64]):
    """One puzzle an episode: a new one by the keywords of `slipmaze.dataset`, or else one of `puzzles`.

    - The actions 0 to 3 are up, down, left and right. An illegal one changes nothing.
    - An observation is `(4, h, w)`: the `tiles`, `walls` and `pieces` of a `Dataset`, and 1 on each goal.
    - A win has the reward 1, and any other step 0. A win, a loss, or having no legal move ends the episode.
    - `info["distance"]` is the fewest moves that still win, -1 if none do, or -2 if the solver gave up.
      `info` also has `action_mask`, `is_success`, and `moves_left` where there is a limit.

    `reset(options={"puzzle": puzzle})` plays that puzzle. An environment can be copied or pickled in mid-episode.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    puzzle: Puzzle
    """That of the present episode, as it began."""

    def __init__(
        self,
        kind: str = "maze",
        puzzles: Puzzle | Sequence[Puzzle] | None = None,
        render_mode: str | None = None,
        **keywords: Any,
    ) -> None:
        if puzzles is not None and keywords:
            raise TypeError(f"`{next(iter(keywords))}` is for new puzzles, and cannot be used with `puzzles`")
        if isinstance(puzzles, Puzzle):
            puzzles = [puzzles]
        if puzzles is not None and len(puzzles) == 0:
            raise native.Error("`puzzles` is empty")
        if seeding := {"seed", "first", "count"} & keywords.keys():
            raise TypeError(f"an environment takes no `{seeding.pop()}`; use reset(seed=...) or `puzzles`")
        self._keywords = _for_every_episode(kind, keywords)
        self._kind, self._puzzles, self.render_mode = kind, puzzles, render_mode
        self._begin(self._choose(0))
        self._shape = (_PLANES, self.puzzle.height, self.puzzle.width)
        self.observation_space = spaces.Box(0, _HIGHEST_VALUE, self._shape, np.uint8)
        self.action_space = spaces.Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        puzzle = (options or {}).get("puzzle") or self._choose(int(self.np_random.integers(_SEEDS)))
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"the option `puzzle` takes a puzzle, and not {puzzle!r:.60}")
        if (puzzle.height, puzzle.width) != self._shape[1:]:
            raise native.Error(f"{puzzle!r} differs in size from {self.puzzle!r}; give all one `size`")
        self._begin(puzzle)
        return self._observation(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if action not in range(len(ACTIONS)):
            raise native.Error(f"`action` must be 0, 1, 2 or 3, and not {action!r}")
        has_won_now = self._go(int(action)) and self._game.is_won()
        return self._observation(), float(has_won_now), self._game.is_over(), False, self._info()

    def render(self) -> Any:
        """The present position as text. A board has the letters of a `.maze` file, and a mark for each fence."""
        if self.render_mode != "ansi":
            return None
        cells = self._observation().transpose(1, 2, 0)
        if self.puzzle.kind == "maze":
            row, column = np.argwhere(cells[..., _PIECES_PLANE])[0]
            return str(self.puzzle.edit(start=(row, column)))
        lines = []
        for row in cells.tolist():
            lines.append("".join(_letter(*cell) + ("|" if cell[1] & _RIGHT_WALL else " ") for cell in row))
            lines.append("".join("- " if cell[1] & _DOWN_WALL else "  " for cell in row))
        return "\n".join(line.rstrip() for line in lines if line.strip())

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_game"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._begin(self.puzzle)
        for action in state["_actions"]:
            self._go(action)

    def _begin(self, puzzle: Puzzle) -> None:
        self.puzzle, self._game = puzzle, native.Game(puzzle._native)
        self._actions: list[int] = []

    def _go(self, action: int) -> bool:
        is_legal = self._game.go(action)
        if is_legal:
            self._actions.append(action)
        return is_legal

    def _choose(self, seed: int) -> Puzzle:
        if self._puzzles is not None:
            return self._puzzles[seed % len(self._puzzles)]
        return dataset(self._kind, count=1, seed=seed, **self._keywords)[0]

    def _observation(self) -> Observation:
        return np.frombuffer(self._game.planes(), np.uint8).reshape(self._shape)

    def _info(self) -> dict[str, Any]:
        info = {
            "distance": self._game.distance(),
            "action_mask": np.array(self._game.legal_actions(), np.int8),
            "is_success": self._game.is_won(),
        }
        moves_left = self._game.moves_left()
        return info if moves_left is None else info | {"moves_left": moves_left}


def _for_every_episode(kind: str, given: dict[str, Any]) -> dict[str, Any]:
    """The keywords with their defaults, and with what `exclude` names read once and for all."""
    defaults = _DEFAULTS.get(kind, {}).items()
    keywords = {key: it for key, it in defaults if given.keys().isdisjoint(_RIVALS[key])} | given
    if given.get("algorithm") == "scatter" and "ends" not in given:
        keywords.pop("ends", None)
    if given.get("exclude") is not None:
        files, sets = files_and_sets(given["exclude"])
        keywords["exclude"] = [*sets, *map(read_all, files)]
    return keywords


def _letter(tile: int, _walls: int, piece: int, is_goal: int) -> str:
    return _PIECE_LETTERS[piece] if piece else "G" if is_goal else _TILE_LETTERS[tile]


def register() -> None:
    """Importing slipmaze calls this."""
    for kind, steps in _MOST_STEPS.items():
        name = f"slipmaze/{kind.title()}-v0"
        if name not in gymnasium.registry:
            gymnasium.register(name, f"{__name__}:PuzzleEnv", max_episode_steps=steps, kwargs={"kind": kind})
