// The puzzles that the page takes. The package takes every puzzle, so each one that enters the page is checked here.

import type { Puzzle } from "slipmaze";

/** Beyond this a browser draws too slowly, and the code no longer fits in what a page may store. */
export const MOST_CELLS = 300_000;

/** The most levels in the editor's pack. */
export const MOST_LEVELS = 500;

export function checkSize(width: number, height: number): void {
  if (width * height <= MOST_CELLS) return;
  throw new Error(
    `a puzzle of ${width}x${height} is past the page's limit of ${MOST_CELLS} cells; the command-line program takes it`,
  );
}

export function checkPuzzle(puzzle: Puzzle): Puzzle {
  checkSize(puzzle.width, puzzle.height);
  return puzzle;
}
