// Solve's long work, as the worker runs it. All of it needs `full`.

import type { ReadOptions } from "slipmaze";
import * as internal from "slipmaze/internal";
import type { Context } from "../engine/context";
import { MOST_CELLS } from "../engine/limits";
import { ENDS, type End, adviceInHelp, endsWantedIn } from "./advice";
import { isEmpty, withChanges, withoutEnds } from "./options";

export const MOST_LISTED = 500;

/** Sharp on a screen even after a pinch, and within what a phone allows a canvas. */
const PREVIEW_PIXELS = 2048;

export interface Answer {
  solution?: internal.Solution;
  refusal?: internal.ErrorDetails;
  /** A text that is refused only for its ends, with stand-ins for the `missing` ones, so that it can be drawn. */
  draft?: { code: string; missing: End[] };
}

/** Ends with which the text may read: those that the refusal offers, or else the cells in the top left corner. */
function standInsFor(help: internal.Phrase): ReadOptions[] {
  const offered = adviceInHelp(help, false).choices.map(({ options }) => options);
  if (offered.length > 0) return offered.filter((options) => isEmpty(withoutEnds(options)));
  const wanted = endsWantedIn(help);
  const corner = wanted.length > 0 ? [0, 1, 2, 3] : [];
  return corner.flatMap((row) =>
    corner.map((col) => Object.fromEntries(wanted.map((end) => [end, `${row},${col}`]))),
  );
}

function draftOf(file: Uint8Array, options: ReadOptions, { help }: internal.ErrorDetails): Answer["draft"] {
  for (const ends of standInsFor(help ?? [])) {
    const code = answerOf({}, file, withChanges(options, ends)).solution?.code;
    if (code) return { code, missing: ENDS.filter((end) => end in ends) };
  }
  return undefined;
}

/** A refusal is an answer like any other. Only a fault of the engine is thrown, as that ends the worker. */
function answerOf(context: Context, file: Uint8Array, options: ReadOptions): Answer {
  try {
    return { solution: internal.solveFile(file, { ...options, ...context }, MOST_CELLS) };
  } catch (error) {
    const refusal = internal.detailsOf(error);
    if (!refusal || refusal.kind === "internal") throw error;
    return { refusal };
  }
}

export const solveJobs = {
  previewPicture: (_: Context, file: Uint8Array) => internal.previewOf(file, PREVIEW_PIXELS),

  solvePicture: answerOf,

  /** It lists one puzzle more than is shown, which tells that the list is cut short. */
  solveText(
    context: Context,
    file: Uint8Array,
    options: ReadOptions,
  ): Answer & { titles: (string | null)[] } {
    const answer = answerOf(context, file, options);
    if (answer.refusal?.option) return { ...answer, titles: [] };
    const titles = internal.titlesIn(file, { ...withoutEnds(options), index: undefined }, MOST_LISTED + 1);
    return { ...answer, titles, draft: answer.refusal && draftOf(file, options, answer.refusal) };
  },

  solvedPng: (context: Context, file: Uint8Array, options: ReadOptions) =>
    internal.solvedPng(file, { ...options, ...context }),

  compareSearches: (context: Context, code: string) => internal.compareSearches(code, context),
};
