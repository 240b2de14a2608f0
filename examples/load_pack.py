"""Loads a level pack from JSON, as a game would, and plays each level's solution.

Usage: python3 load_pack.py pack.json, for a pack that was written with --solve.
"""

import json
import sys

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def slide(level, tiles, at, letter):
    """Makes one move. Returns where the stone ends, or None if it falls."""
    rules = level["rules"]
    beyond = "X" if rules["edge"] == "wall" else "O"
    start, (down, right) = at, STEPS[letter]
    while True:
        ahead = (at[0] + down, at[1] + right)
        tile = tiles.get(ahead, beyond)
        if tile in "X*":
            if tile == "*" and at != start:
                tiles[ahead] = "~"
            return at
        if tile == "O":
            return None
        at = ahead
        if tile == "_" or (rules["finish"] == "catch" and list(at) in level["goals"]):
            return at


with open(sys.argv[1], encoding="utf-8") as pack:
    for level in map(json.loads, pack):
        tiles = {(r, c): tile for r, row in enumerate(level["rows"]) for c, tile in enumerate(row)}
        at = tuple(level["start"])
        for letter in level["solution"]["directions"]:
            at = slide(level, tiles, at, letter)
        assert list(at) in level["goals"]
        print(f"won in {level['solution']['moves']} moves")
