// Puzzles as the page takes and shows them. What is quick runs on the page's own thread, and long work in a `JobRunner`.

import { type PictureOptions, Puzzle, SlipmazeError } from "slipmaze";
import { type Review, detailsOf, hasModule, reviewOf, surfaceOf } from "slipmaze/internal";
import { checkPuzzle } from "./limits";
import type { PuzzleFacts } from "./types";

/** Enough for all of the report on a 20×20 board without blocks, and short enough to run between two frames. */
const QUICK_STEPS = 150_000;

/** The look of the page's pictures. Their measures do not depend on it. */
export const lookOf = (dark: boolean): PictureOptions => ({
  theme: dark ? "dark" : "light",
  transparent: true,
});

/** Throws if the code is damaged, or the page does not take its puzzle. */
export function puzzleOf(code: string): Puzzle {
  try {
    return checkPuzzle(new Puzzle(code));
  } catch (error) {
    const details = detailsOf(error);
    // A line and a column mean nothing to someone who followed a link.
    throw details ? new SlipmazeError({ ...details, place: null }) : error;
  }
}

export function factsOf(puzzle: Puzzle): PuzzleFacts {
  const { kind, shape, title, start, goals, rules, mechanics } = puzzle;
  const { width, height, cellSize } = puzzle.layout();
  const frame = { width, height, cell: cellSize };
  return {
    kind,
    shape,
    title,
    start,
    goals,
    rules,
    mechanics,
    frame,
    size: [puzzle.width, puzzle.height],
    ...surfaceOf(puzzle),
  };
}

/** As much of a review as fits between two frames. There is none until the module `standard` has loaded. */
export function quickReview(puzzle: Puzzle, dark: boolean): Review | undefined {
  return hasModule("standard") ? reviewOf(puzzle, { ...lookOf(dark), budget: QUICK_STEPS }) : undefined;
}
