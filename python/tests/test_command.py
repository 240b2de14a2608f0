"""The wheel's command, and that keywords do what its flags do."""

import json
import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import slipmaze

REQUESTS = [
    ("maze", {}, ""),
    (
        "maze",
        {"size": (7, 4), "algorithm": "wilson", "braid": 0.5},
        "--size 7x4 --algorithm wilson --braid 0.5",
    ),
    ("maze", {"shape": "hex", "size": np.int64(6), "ends": None}, "--shape hex --size 6"),
    ("maze", {"start": np.array([1, 2]), "goal": [(0, 0), (3, 4)]}, "--start 1,2 --goal 0,0 --goal 3,4"),
    ("maze", {"goal": (3, 4), "first": 9.0}, "--goal 3,4 --first 9"),
    ("maze", {"outline": ["cat", "fish"]}, "--outline cat,fish"),
    ("ice", {"moves": 6, "unique": True, "no_traps": False}, "--moves 6 --unique"),
    ("ice", {"moves": (4, 6), "with_": ["portals", "gems"]}, "--moves 4..6 --with portals,gems"),
    ("ice", {"moves": range(3, 5), "plain": True}, "--moves 3..4 --plain"),
    ("ice", {"ramp": True, "size": 6}, "--ramp --size 6"),
    ("ice", {"ramp": 30, "size": 6}, "--ramp=30 --size 6"),
    ("curling", {"moves": 5, "limit": "none"}, "--moves 5 --limit none"),
    ("curling", {"random": True}, "--random"),
]


@pytest.mark.parametrize(("kind", "keywords", "flags"), REQUESTS)
def test_a_seed_gives_the_puzzles_of_the_command(command, kind, keywords, flags):
    expected = [
        json.loads(it) for it in command(f"generate {kind} --seed 5 --count 4 --json {flags}").splitlines()
    ]
    made = slipmaze.generate(kind, seed=5, count=4, **keywords)
    assert [(it.id, it.canonical_id, it.seed, it.index) for it in made] == [
        (it["id"], it["canonical_id"], it["seed"], it["index"]) for it in expected
    ]


def test_a_data_set_is_distinct_and_plain(command):
    expected = slipmaze.read_all(
        command("generate ice --size 4 --moves 3 --seed 5 --count 300 --distinct --plain")
    )
    data = slipmaze.dataset("ice", size=4, moves=3, seed=5, count=300)
    assert list(data) == list(expected)
    assert data.next_index > 300


def test_a_random_seed_is_kept_and_text_is_a_seed():
    puzzle = slipmaze.generate()
    assert slipmaze.generate(seed=puzzle.seed) == puzzle
    named = slipmaze.generate(seed="Monday")
    assert named == slipmaze.generate(seed=named.seed) != slipmaze.generate(seed="Tuesday")


@pytest.mark.parametrize("format", ["maze", "json", "code", "blocks", "svg", "png", "pdf", "gif"])
def test_a_format_has_the_bytes_of_the_command(command, format):
    puzzle = slipmaze.generate(size=5, seed=1)
    puzzle.save("a.maze")
    puzzle.save(f"b.{format}")
    written = puzzle.to(format)
    assert isinstance(written, bytes) == (format in ("png", "pdf", "gif"))
    expected = command(f"convert a.maze --format {format}")
    assert (written if isinstance(written, bytes) else written.encode()) == expected
    assert Path(f"b.{format}").read_bytes() == expected


def test_an_outline_survives_drawing_editing_and_pickling(command):
    puzzle = pickle.loads(pickle.dumps(slipmaze.generate(outline="cat", seed=1))).edit()
    assert puzzle.to("svg").encode() == command("generate maze --outline cat --seed 1 --format svg")


def test_pictures_take_the_flags_of_the_command(command):
    puzzle = slipmaze.generate(size=5, seed=1)
    puzzle.save("a.maze")
    expected = command("convert a.maze --format svg --solve --theme dark --colour wall=navy --cell-size 10mm")
    assert (
        puzzle.to("svg", solve=True, theme="dark", color={"wall": "navy"}, cell_size="10mm")
        == expected.decode()
    )


@pytest.mark.filterwarnings("ignore:KDP binds")
def test_a_book_is_that_of_the_command(command):
    command("book --count 4 --kind maze,ice --per-page 2 --title Ours --seed 3 -o expected.pdf")
    slipmaze.book("made.pdf", count=4, kind=["maze", "ice"], per_page=2, title="Ours", seed=3)
    assert Path("made.pdf").read_bytes() == Path("expected.pdf").read_bytes()

    command("book --count 2 --icons mouse,cheese --seed 3 -o expected.pdf")
    slipmaze.book("made.pdf", count=2, icons=("mouse", "cheese"), seed=3)
    assert Path("made.pdf").read_bytes() == Path("expected.pdf").read_bytes()

    pack = slipmaze.generate(size=6, count=3, seed=1)
    pack.save("pack.maze")
    command("book pack.maze --keep-order -o expected.pdf")
    for puzzles in (pack, list(pack), Path("pack.maze")):
        slipmaze.book("made.pdf", puzzles, keep_order=True)
        assert Path("made.pdf").read_bytes() == Path("expected.pdf").read_bytes()


def test_the_command_reads_its_input_and_gives_its_status(program):
    solve = subprocess.run([program, "solve", "-", "--json"], input=b"S#G", capture_output=True)
    assert (solve.returncode, solve.stdout) == (1, b'{"status":"unsolvable"}\n')
    assert subprocess.run([program, "--nonsense"], capture_output=True).returncode == 2


def test_the_command_starts_without_numpy():
    code = "import sys, _slipmaze; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="it sends a Unix signal")
def test_the_command_dies_of_ctrl_c(program):
    with subprocess.Popen(
        [program, "generate", "maze", "--count", "1000000000", "--seed", "1"],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT
