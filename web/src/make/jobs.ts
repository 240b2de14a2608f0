// Make's long work, as the worker runs it.

import { generate } from "slipmaze";
import * as internal from "slipmaze/internal";
import type { Context } from "../engine/context";
import { checkPuzzle } from "../engine/limits";
import type { Generated, GeneratorSettings } from "../engine/types";

export const makeJobs = {
  // This needs `standard`, or `full` for a mask.

  generate(context: Context, { kind, ...settings }: GeneratorSettings, mask?: Uint8Array): Generated {
    const notes: internal.Phrase[] = [];
    const puzzle = generate(kind, { ...settings, ...context, ...internal.warningsInto(notes), mask });
    return { code: checkPuzzle(puzzle).code, notes };
  },

  // This needs `full`.

  book(context: Context, kind: string, options: internal.BookOptions) {
    const warnings: internal.Phrase[] = [];
    const pdf = internal.bookOf(kind, { ...options, ...context, ...internal.warningsInto(warnings) });
    return { pdf, warnings };
  },
};
