"""Print the tables of lengths and ends in `docs/python.md`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import slipmaze
from slipmaze._flags import flags_of

COUNT = 10_000
POLISHED_COUNT = 1_000

ENDS_REQUESTS: list[tuple[str, dict[str, Any]]] = [
    *(("maze", {"size": 16, "ends": ends}) for ends in ("opposite", "random", "farthest", "centre")),
    ("maze", {"size": 16, "algorithm": "scatter"}),
    ("ice", {"size": 9}),
    ("ice", {"size": 9, "moves": (5, 12)}),
    ("curling", {"size": 8}),
    ("curling", {"size": 8, "moves": (3, 8)}),
]
POLISHED_REQUESTS: list[tuple[str, dict[str, Any]]] = [
    ("ice", {"size": 9, "moves": (5, 12), "plain": False}),
    ("curling", {"size": 8, "moves": (3, 8), "plain": False}),
]


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def lengths(data: slipmaze.Dataset) -> str:
    return ", ".join(map(str, np.percentile(data.moves, [5, 50, 95], method="nearest")))


def share_on_rim(places: NDArray[np.int32], size: int) -> str:
    return f"{np.isin(places, [0, size - 1]).any(axis=1).mean():.0%}"


def algorithm_rows() -> list[str]:
    rows = []
    for name in flags_of("maze")["algorithm"].choices:
        if name != "scatter":
            both = [
                slipmaze.dataset("maze", size=16, algorithm=name, ends=ends, count=COUNT, seed=1)
                for ends in ("opposite", "random")
            ]
            rows.append(row(name, *map(lengths, both)))
    return rows


def ends_row(kind: str, keywords: dict[str, Any], count: int = COUNT) -> str:
    data = slipmaze.dataset(kind, count=count, seed=1, **keywords)
    request = ", ".join(f"{key}={value!r}" for key, value in keywords.items()).replace("'", '"')
    apart = np.abs(data.start - data.goal).sum(axis=1).mean()
    rims = (share_on_rim(places, keywords["size"]) for places in (data.start, data.goal))
    return row(f"{kind}, `{request}`", lengths(data), *rims, f"{apart:.1f}")


if __name__ == "__main__":
    print(*algorithm_rows(), "", sep="\n")
    print(*(ends_row(*request) for request in ENDS_REQUESTS), sep="\n")
    print(*(ends_row(*request, POLISHED_COUNT) for request in POLISHED_REQUESTS), sep="\n")
