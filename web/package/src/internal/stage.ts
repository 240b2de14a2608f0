// Showing a puzzle, and the names that the engine knows.

import { call, callWith, toJson } from "../engine.js";
import { handleOf } from "../handles.js";
import type { PictureOptions, WorkOptions } from "../options.js";
import type { Puzzle } from "../puzzle.js";
import type { Cell, Report } from "../results.js";

export interface TileKind {
  name: string;
  /** Its letter in puzzle files. */
  letter: string;
  /** Whether a start or a goal can stand on it. */
  isGround: boolean;
  /** `null` for the five plain tiles. */
  mechanic: string | null;
}

export interface Surface {
  /** The kinds of tile that a board holds, and the one that is bare ground. */
  tiles: string[];
  ground: string | null;
  /** Whether it has a tile on which the stone keeps going. */
  slides: boolean;
  /** Where the pieces begin, but for the main stone. */
  stones: Cell[];
  crates: Cell[];
}

export interface Side {
  /** Its beginning, its middle and its end, in cells from the middle of its cell. */
  line: [from: Offset, middle: Offset, to: Offset];
  /** There is none beyond an outer wall. */
  beyond: Cell | null;
}

type Offset = Record<"x" | "y", number>;

export interface Review {
  report: Report;
  /** Why there is no solution. */
  reason: string | null;
  /** The puzzle with its shortest route, if one is known. */
  picture: string | null;
}

/** The values that the options can take. */
export const names = (): Record<string, string[]> => JSON.parse(call((engine) => engine.names()));

export const tileKinds = (): TileKind[] => JSON.parse(call((engine) => engine.tileKinds()));

/** Whether `text` is meant as a puzzle code. */
export const isCode = (text: string): boolean => call((engine) => engine.isCode(text));

export const surfaceOf = (puzzle: Puzzle): Surface =>
  JSON.parse(call((engine) => handleOf(engine, puzzle).surface()));

/** The sides of a cell, by their numbers. */
export const sidesOf = (puzzle: Puzzle, cell: Cell): Side[] =>
  JSON.parse(call((engine) => handleOf(engine, puzzle).sides(...cell)));

/** The SVG with no pieces, and with these tiles changed. */
export const backdropOf = (puzzle: Puzzle, changed: Cell[], options: PictureOptions): string =>
  call((engine) => handleOf(engine, puzzle).backdrop(toJson(options), Uint32Array.from(changed.flat())));

/** A report and its picture, from one search. */
export const reviewOf = (puzzle: Puzzle, options: PictureOptions & WorkOptions): Review =>
  JSON.parse(callWith(options, (engine, json, watcher) => handleOf(engine, puzzle).review(json, watcher)));
