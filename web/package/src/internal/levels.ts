import { call, callWith } from "../engine.js";
import type { SlidingOptions, WorkOptions } from "../options.js";
import { Puzzle } from "../puzzle.js";
import type { Cell } from "../results.js";

/** Which levels to make. They get harder as the wins add up. */
export interface Course {
  /** A kind of board, or the shape of a maze. */
  kind: string;
  level: string;
  wins: number;
}

export interface FillOptions extends SlidingOptions {
  /** The tiles for the generator to choose. */
  open: Cell[];
  freeEnds: boolean;
}

/** A board under the named rules, from rows as in a puzzle file. Unlike `read`, the module `play` has it. */
export const fromRows = (rules: string, rows: string, title = ""): Puzzle =>
  new Puzzle(call((engine) => engine.fromRows(rules, rows, title)));

export const levelOf = ({ kind, level, wins }: Course, seed: number, options: WorkOptions): Puzzle =>
  new Puzzle(callWith(options, (engine, _, watcher) => engine.level(kind, level, wins, seed, watcher)));

export const filled = (sketch: Puzzle, kind: string, options: FillOptions): Puzzle =>
  new Puzzle(callWith(options, (engine, json, watcher) => engine.fill(sketch.code, kind, json, watcher)));
