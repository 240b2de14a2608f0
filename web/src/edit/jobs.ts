// The editor's long work, as the worker runs it.

import { Puzzle, type ReadOptions, type SlidingOptions } from "slipmaze";
import * as internal from "slipmaze/internal";
import type { Context } from "../engine/context";
import { checkPuzzle } from "../engine/limits";

export const editJobs = {
  // These need `standard`.

  fill: (context: Context, sketch: internal.EditorLevel, options: SlidingOptions, freeEnds: boolean) =>
    internal.filled(sketch, { ...options, ...context, freeEnds }).code,

  suggest: (context: Context, code: string) => new Puzzle(code).analyze({ ...context, suggest: true }),

  survey: (_: Context, codes: string[]) => internal.surveyOf(codes),

  packText: (_: Context, levels: internal.EditorLevel[]) => internal.packTextOf(levels),

  // These need `full`.

  readLevels(_: Context, file: Uint8Array, overrides: ReadOptions, most: number) {
    const found = internal.readLevels(file, overrides, most);
    for (const { level } of found) checkPuzzle(new Puzzle(level.code));
    return found;
  },

  tiledPack(context: Context, codes: string[]) {
    const warnings: internal.Phrase[] = [];
    return { zip: internal.tiledPackOf(codes, { ...context, ...internal.warningsInto(warnings) }), warnings };
  },
};
