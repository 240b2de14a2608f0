"""Generate, solve, draw and print mazes and sliding puzzles, with data sets for machine learning.

>>> import slipmaze
>>> puzzle = slipmaze.generate("ice", moves=12, unique=True, seed=1)
>>> puzzle.solve().moves
12

Keywords are the flags of the `slipmaze` command, with `_` for `-`. Its `--help` explains each.
"""

from importlib.util import find_spec

from _slipmaze import native
from _slipmaze.native import Error, GaveUpError

from ._dataset import Dataset
from ._messages import SlipmazeWarning
from ._puzzle import TILES, Puzzle
from ._reading import read, read_all
from ._results import Analysis, Solution, Verdict
from ._scores import Scores
from ._verbs import book, dataset, generate

__all__ = [
    "TILES",
    "Analysis",
    "Dataset",
    "Error",
    "GaveUpError",
    "Puzzle",
    "Scores",
    "SlipmazeWarning",
    "Solution",
    "Verdict",
    "book",
    "dataset",
    "generate",
    "read",
    "read_all",
]
__version__ = native.VERSION

# Pickles name a class by its module, and so must name the public one.
for _class in (Analysis, Dataset, Puzzle, Scores, SlipmazeWarning, Solution, Verdict):
    _class.__module__ = __name__

if find_spec("gymnasium"):
    from . import envs

    envs.register()
