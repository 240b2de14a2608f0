"""Long work lets other threads run, shows progress and obeys Ctrl-C."""

import _thread
import io
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import slipmaze

ENDLESS = {
    "a set": lambda: slipmaze.dataset("ice", count=10**9, threads=2),
    "a set on one thread": lambda: slipmaze.generate("ice", count=10**9, threads=1),
    "one search": lambda: slipmaze.generate("ice", size=8, moves="max", budget=10**15),
    "a book": lambda: slipmaze.book("a.pdf", kind="ice", size=8, moves="max", budget=10**15, count=4),
    "an array": lambda: slipmaze.Dataset([slipmaze.generate(size=300)] * 10**6).moves,
}


class Terminal(io.StringIO):
    """Presses Ctrl-C at the first line of progress, from another thread. That can run only if the lock is free."""

    def isatty(self):
        return True

    def write(self, text):
        if not self.getvalue():
            _thread.start_new_thread(_thread.interrupt_main, ())
        return super().write(text)


@pytest.mark.parametrize("name", ENDLESS)
def test_it_shows_progress_and_stops(name, monkeypatch):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name]()
    assert ("working" if name == "one search" else " puzzles, ") in terminal.getvalue()
    assert not Path("a.pdf").exists()
    assert len(slipmaze.dataset(count=5, threads=2, quiet=True)) == 5


def test_saving_leaves_ctrl_c_to_python():
    signal.signal(signal.SIGINT, signal.default_int_handler)
    slipmaze.generate().save("a.maze")
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


def test_threads_do_not_share_results_or_failures():
    def work(seed):
        if seed % 2:
            with pytest.raises(slipmaze.GaveUpError):
                slipmaze.dataset("ice", moves=40, budget=10, count=4, threads=2)
        return list(slipmaze.dataset("ice", count=30, seed=seed, threads=2))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(12))) == list(map(work, range(12)))
