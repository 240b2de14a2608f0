#!/usr/bin/env python3
"""Measures how each command's time and memory grow with ten times the work: scale.py [PROGRAM].

It prints a Markdown table. Times are CPU times of the whole process on one thread, the least of three runs.
It needs Linux and GNU time: a child of Python itself would be charged with Python's memory.
"""

import os
import resource
import subprocess
import sys
import tempfile
from typing import NamedTuple


class Case(NamedTuple):
    name: str
    sizes: tuple[int, int]
    command: str
    prepare: str = ""


SIDES = (1000, 3162)  # Ten times the cells.
MAZE = "generate maze --seed 1 --size {n}"
CASES = [
    Case("`generate maze --solve`, 1000² cells", SIDES, MAZE + " --solve --format blocks"),
    Case("`generate maze --shape hex`, 1000² cells", SIDES, MAZE + " --shape hex"),
    Case("`generate maze`, 10,000 of them", (10_000, 100_000), "generate maze --seed 1 --count {n}"),
    Case("`generate ice`, 50 of them", (50, 500), "generate ice --seed 1 --count {n}"),
    Case("`generate curling`, 50 of them", (50, 500), "generate curling --seed 1 --count {n}"),
    Case("`solve`, a 2001² matrix", SIDES, "solve in --json", MAZE + " --format matrix -o in"),
    Case(
        "`solve`, a PNG of 300² cells", (300, 949), "solve in.png --json", MAZE + " --cell-size 8 -o in.png"
    ),
    Case(
        "`solve --method backtrack`, 1000² cells",
        SIDES,
        "solve in --method backtrack --json",
        MAZE + " -o in",
    ),
    Case(
        "`judge`, 2,000 boards",
        (2000, 20_000),
        "judge x.in",
        "generate curling --random --seed 1 --count {n} -o x.in",
    ),
    Case("`analyze`, 1000² cells", SIDES, "analyze in --json", MAZE + " --braid 0.3 -o in"),
    Case("`convert` to JSON, 1000² cells", SIDES, "convert in --json", MAZE + " -o in"),
    Case("`convert` to SVG, 300² cells", (300, 949), "convert in -o out.svg", MAZE + " -o in"),
    Case("`convert` to PNG, 300² cells", (300, 949), "convert in --cell-size 8 -o out.png", MAZE + " -o in"),
    Case("`book`, 100 mazes", (100, 1000), "book --seed 1 --count {n} -o out.pdf"),
]


def measure(program: str, arguments: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes of one run."""
    command = ["time", "-f", "%M", program, *arguments.split(), "--threads", "1", "--quiet"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if run.returncode != 0:
        sys.exit(f"{arguments}: {run.stderr}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, int(run.stderr.split()[-1]) * 1024 / 1e6


def main(program: str = "target/release/slipmaze") -> None:
    program = os.path.abspath(program)
    print("| Command and usual size | Time | At 10× | Memory | At 10× |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for case in CASES:
            results = []
            for size in case.sizes:
                if case.prepare:
                    measure(program, case.prepare.format(n=size))
                results.append(min(measure(program, case.command.format(n=size)) for _ in range(3)))
            (time, memory), (big_time, big_memory) = results
            growth = f"{big_time / time:.1f}× | {memory:.0f} MB | {big_memory / memory:.1f}×"
            print(f"| {case.name} | {time * 1000:.0f} ms | {growth} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
