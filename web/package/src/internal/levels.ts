import { call, callWith } from "../engine.js";
import type { SlidingOptions, WorkOptions } from "../options.js";
import { Puzzle } from "../puzzle.js";
import type { EditorLevel } from "./edit.js";

/** Which levels to make. They get harder as the wins add up. */
export interface Course {
  /** `lessons` for the teaching course, a kind of board, or the shape of a maze. */
  kind: string;
  level: string;
  wins: number;
}

export interface FillOptions extends SlidingOptions {
  /** Whether the generator also chooses the ends that are drawn. */
  freeEnds: boolean;
}

/** A board under the named rules, from rows as in a puzzle file. Unlike `read`, the module `play` has it. */
export const fromRows = (rules: string, rows: string, title = ""): Puzzle =>
  new Puzzle(call((engine) => engine.fromRows(rules, rows, title)));

export const levelOf = ({ kind, level, wins }: Course, seed: number, options: WorkOptions): Puzzle =>
  new Puzzle(callWith(options, (engine, _, watcher) => engine.level(kind, level, wins, seed, watcher)));

/** The grade that the wins have led to. */
export const gradeOf = ({ kind, level, wins }: Course): string =>
  call((engine) => engine.grade(kind, level, wins));

let knownLessons: (string | null)[] | undefined;

/** For each lesson of the teaching course, the kind of tile or piece that it brings in. */
export const lessons = (): (string | null)[] =>
  (knownLessons ??= JSON.parse(call((engine) => engine.lessons())));

export const filled = (sketch: EditorLevel, options: FillOptions): Puzzle =>
  new Puzzle(
    callWith(options, (engine, json, watcher) => engine.fill(JSON.stringify(sketch), json, watcher)),
  );
