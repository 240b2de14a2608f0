// The long work, as the worker runs it. A puzzle goes to and from a worker as its code.

import {
  Game,
  Puzzle,
  type ReadOptions,
  SlipmazeError,
  type SolveOptions,
} from "slipmaze";
import * as internal from "slipmaze/internal";
import { lookOf } from ".";
import { makeJobs } from "../make/jobs";
import { solveJobs } from "../solve/jobs";
import type { Context } from "./context";
import { checkPuzzle } from "./limits";
import type { EditorLevel, FileRequest, GeneratorSettings, Import } from "./types";

/** The most puzzles that are taken from one file. */
const MOST_PUZZLES = 500;

function write(context: Context, { code, format, theme, solved, seed }: FileRequest): Uint8Array {
  const [puzzle, options] = [new Puzzle(code, { seed }), { ...context, solve: solved }];
  try {
    if (format === "png") return puzzle.to(format, { ...options, theme });
    const text = format === "svg" ? puzzle.to(format, { ...options, theme }) : puzzle.to(format, options);
    return new TextEncoder().encode(text);
  } catch (error) {
    if (!(error instanceof SlipmazeError && error.kind === "gave-up")) throw error;
    throw new Error("the search gave up before it found a solution; download it without one", {
      cause: error,
    });
  }
}

function read(_: Context, file: Uint8Array, overrides: ReadOptions): Import {
  const levels = internal.readLevels(file, overrides, MOST_PUZZLES + 1);
  const puzzles = levels.slice(0, MOST_PUZZLES).map(({ code, open = [], note, warnings }) => {
    const { title } = checkPuzzle(new Puzzle(code));
    return { code, open, title, notes: note ? [note, ...warnings] : warnings };
  });
  return { puzzles, more: levels.length > MOST_PUZZLES };
}

export const jobs = {
  ...makeJobs,
  ...solveJobs,

  // The module `play` can do this one, by any method but the default.

  solve: (context: Context, code: string, options: SolveOptions) =>
    new Puzzle(code).solve({ ...options, ...context }),

  // These need `standard`, or `full` for a mask or a PNG.

  hint: (context: Context, code: string, history: string) =>
    new Game(new Puzzle(code), history).hint(context),

  level: (context: Context, course: internal.Course, seed: number) =>
    internal.levelOf(course, seed, context).code,

  fill: (
    context: Context,
    { kind, ...settings }: GeneratorSettings,
    { code, open }: EditorLevel,
    freeEnds: boolean,
  ) => internal.filled(new Puzzle(code), kind, { ...settings, ...context, open, freeEnds }).code,

  review: (context: Context, code: string, dark: boolean) =>
    internal.reviewOf(new Puzzle(code), { ...context, ...lookOf(dark) }),

  suggest: (context: Context, code: string) => new Puzzle(code).analyze({ ...context, suggest: true }),

  write,

  // These need `full`.

  read,

};

export type JobName = keyof typeof jobs;
export type Args<N extends JobName> = Parameters<(typeof jobs)[N]> extends [Context, ...infer A] ? A : never;
export type Result<N extends JobName> = ReturnType<(typeof jobs)[N]>;

export interface Request {
  job: JobName;
  args: unknown[];
  moduleName: internal.ModuleName;
  module: WebAssembly.Module;
}

/** An error of the engine comes as its details, which the page's own thread puts into words. */
export type Reply<T = unknown> =
  { progress: number } | { result: T } | { error: string | internal.ErrorDetails };
