// The puzzles that the page takes. The package takes every puzzle, so each one that enters the page is checked here.

import type { Puzzle } from "slipmaze";
import { type TileKind, tileKinds } from "slipmaze/internal";

/** Beyond this a browser draws too slowly, and the code no longer fits in what a page may store. */
const MOST_CELLS = 300_000;

const MECHANIC_WORDS: Record<string, string> = { stones: "several stones", keys: "keys or doors" };

/** The tiles that the page can paint and play: those with no rule but stopping, sliding, breaking or losing. */
export const pageTiles = (): TileKind[] => tileKinds().filter(({ mechanic }) => mechanic === null);

export function checkSize(width: number, height: number): void {
  if (width * height <= MOST_CELLS) return;
  throw new Error(
    `a puzzle of ${width}x${height} is past the page's limit of ${MOST_CELLS} cells; the command-line program takes it`,
  );
}

/** Refuses a puzzle that is too large, and a board that is not plain, which the page would show wrongly. */
export function checkPuzzle(puzzle: Puzzle): Puzzle {
  checkSize(puzzle.width, puzzle.height);
  const causes = puzzle.mechanics.map((name) => MECHANIC_WORDS[name] ?? name);
  if (puzzle.rules?.edge === "wrap") causes.push("a wrapping edge");
  if (causes.length === 0) return puzzle;
  const list = new Intl.ListFormat("en-GB").format(causes);
  throw new Error(
    `the board has ${list}, which this page cannot play or edit; the command \`slipmaze play\` takes it`,
  );
}
