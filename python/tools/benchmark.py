"""Puzzles a CPU second from Python, on one thread. It exits with 1 if a target is missed."""

import sys
import time
from collections.abc import Callable
from operator import attrgetter

import slipmaze

RUNS = 5
MAZES, ICE_PUZZLES = 100_000, 20_000
MAZE_TARGET, ICE_TARGET = 75_000, 10_000


def mazes() -> slipmaze.Dataset:
    return slipmaze.dataset("maze", size=16, count=MAZES, seed=1, threads=1, quiet=True)


def ice_puzzles() -> slipmaze.Dataset:
    return slipmaze.dataset("ice", size=9, moves=(5, 12), count=ICE_PUZZLES, seed=1, threads=1, quiet=True)


def rate(make: Callable[[], slipmaze.Dataset], *arrays: str) -> float:
    """The median rate at which puzzles are made, with those arrays."""
    rates = []
    for _ in range(RUNS):
        began = time.process_time()
        data = make()
        attrgetter(*arrays)(data)
        rates.append(len(data) / (time.process_time() - began))
    return sorted(rates)[RUNS // 2]


def main() -> int:
    solved = ("start", "goal", "moves", "directions")
    labelled = (*solved, "distance", "optimal_actions")
    rows = [
        ("distinct solved 16x16 mazes", rate(mazes, "connection_list", *solved), MAZE_TARGET),
        ("  with distance and optimal_actions", rate(mazes, "connection_list", *labelled), 0),
        ("distinct solved 9x9 ice puzzles of 5 to 12 moves", rate(ice_puzzles, "tiles", *solved), ICE_TARGET),
        ("  with distance and optimal_actions", rate(ice_puzzles, "tiles", *labelled), 0),
    ]
    for name, measured, target in rows:
        print(f"{name:50}{measured:9,.0f}" + (f"   target {target:,}" if target else ""))
    return int(any(measured < target for _, measured, target in rows))


if __name__ == "__main__":
    sys.exit(main())
