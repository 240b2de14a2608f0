import type * as standard from "../../wasm/standard.js";
import { call } from "../engine.js";
import type { Cell } from "../results.js";

/** A level in the editor: a puzzle, and what of it is left for the generator to choose. */
export interface EditorLevel {
  code: string;
  open: Cell[];
  /** Where an end is free, the puzzle's is only a placeholder. */
  freeStart?: true;
  freeGoal?: true;
}

/** Where a level stands in its pack. */
export interface Standing {
  isUnsolvable: boolean;
  /** By a model, which is not calibrated on people. `null` if it was not established. */
  score: number | null;
  level: string | null;
  /** The index of an earlier level of which it is a copy, perhaps turned or mirrored. */
  repeats: number | null;
  /** Whether it is clearly easier than an earlier level. */
  falls: boolean;
}

/** The editor's changes. Each leaves a valid level, or throws. */
export type Draft = Omit<standard.Draft, "free" | "level">;

/** The level after some changes. The draft is valid only while `edit` runs. */
export function edited(level: EditorLevel, edit: (draft: Draft) => void): EditorLevel {
  return call((engine) => {
    const draft = new engine.Draft(JSON.stringify(level));
    try {
      edit(draft);
      return JSON.parse(draft.level());
    } finally {
      draft.free();
    }
  });
}

export const surveyOf = (codes: string[]): Standing[] => JSON.parse(call((engine) => engine.survey(codes)));

/** The levels as one puzzle file, with `?` on their open tiles. */
export const packTextOf = (levels: EditorLevel[]): string =>
  call((engine) => engine.packText(levels.map((level) => JSON.stringify(level))));
