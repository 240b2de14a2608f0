"""A line of progress, which shows only to a person and only once the work has taken a moment."""

import sys
import time
from typing import Self

_SECONDS_BEFORE_SHOWING = 0.5
_SECONDS_BETWEEN_LINES = 0.2


class ProgressLine:
    """Call it with the counts. The line goes at the end of the `with` block."""

    def __init__(self, quiet: bool) -> None:
        self._quiet = quiet
        self._began = time.monotonic()
        self._due = self._began + _SECONDS_BEFORE_SHOWING
        self._width = 0

    def __call__(self, done: int, total: int, things: str) -> None:
        now = time.monotonic()
        if self._quiet or now < self._due or not _is_watched():
            return
        self._due = now + _SECONDS_BETWEEN_LINES
        counts = f"{done:,} of {total:,} {things}" if total > 1 else "working"
        self._write(f"slipmaze: {counts}, {now - self._began:.0f} s")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            self._write("")
            print(end="\r", file=sys.stderr, flush=True)

    def _write(self, line: str) -> None:
        print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
        self._width = max(self._width, len(line))


def _is_watched() -> bool:
    """Whether standard error is a terminal or a notebook."""
    return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
