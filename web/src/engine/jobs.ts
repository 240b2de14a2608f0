// The long work, as the worker runs it. A puzzle goes to and from a worker as its code.

import { Puzzle, SlipmazeError } from "slipmaze";
import * as internal from "slipmaze/internal";
import { lookOf } from ".";
import { editJobs } from "../edit/jobs";
import { makeJobs } from "../make/jobs";
import { playJobs } from "../play/jobs";
import { solveJobs } from "../solve/jobs";
import type { Context } from "./context";
import type { FileRequest } from "./types";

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

const review = (context: Context, code: string, dark: boolean) =>
  internal.reviewOf(new Puzzle(code), { ...context, ...lookOf(dark) });

export const jobs = { ...playJobs, ...makeJobs, ...editJobs, ...solveJobs, review, write };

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
