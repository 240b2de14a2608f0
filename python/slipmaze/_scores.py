"""The verdicts on a batch of answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from _slipmaze import native

from ._answers import answer_text

# No answer has this character, so the library calls it unreadable.
_NO_ANSWER = "?"


@dataclass(frozen=True, eq=False, repr=False)
class Scores:
    """Arrays with one item for each answer."""

    wins: NDArray[np.bool_]
    """Whether it wins."""
    shortest: NDArray[np.bool_]
    """Whether it wins and no route is shorter."""
    moves: NDArray[np.int32]
    """Its length if it wins, and else -1."""
    status: NDArray[np.str_]
    """`wins`, `fails` at an illegal or losing move, `unfinished` or `unreadable`."""
    reason: list[str | None]
    """Why it does not win, in words for people."""

    def __len__(self) -> int:
        return len(self.wins)

    def __repr__(self) -> str:
        return f"<Scores: {self.wins.sum()} of {len(self)} win, {self.shortest.sum()} by a shortest route>"


def score(batch: native.Batch, answers: Iterable[Any], job: object) -> Scores:
    if isinstance(answers, str | bytes):
        raise TypeError("`answers` takes a list with one answer for each puzzle, and not one text")
    texts = [answer_text(answer) for answer in answers]
    verdicts = batch.score([_NO_ANSWER if text is None else text for text in texts], job)
    return Scores(
        wins=np.array([it["status"] == "wins" for it in verdicts], np.bool_),
        shortest=np.array([it["shortest"] for it in verdicts], np.bool_),
        moves=np.array([-1 if it["moves"] is None else it["moves"] for it in verdicts], np.int32),
        status=np.array([it["status"] for it in verdicts], np.str_),
        reason=[
            "it is not text, actions from 0 to 3, or places" if text is None else verdict["reason"]
            for text, verdict in zip(texts, verdicts, strict=True)
        ],
    )
