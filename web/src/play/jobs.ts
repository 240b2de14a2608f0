// Play's long work, as the worker runs it.

import { Game, Puzzle, type SolveOptions } from "slipmaze";
import { type Course, levelOf } from "slipmaze/internal";
import type { Context } from "../engine/context";

export const playJobs = {
  /** The module `play` can do this one, by any method but the default. The others need `standard`. */
  solve: (context: Context, code: string, options: SolveOptions) =>
    new Puzzle(code).solve({ ...options, ...context }),

  hint: (context: Context, code: string, history: string) =>
    new Game(new Puzzle(code), history).hint(context),

  level: (context: Context, course: Course, seed: number) => levelOf(course, seed, context).code,
};
