import type * as standard from "../../wasm/standard.js";
import { call } from "../engine.js";
import { Puzzle } from "../puzzle.js";

/** The editor's changes. Each leaves a valid puzzle, or throws. */
export type Draft = Pick<
  standard.Puzzle,
  | "paint"
  | "moveStart"
  | "moveGoal"
  | "toggleGoal"
  | "carve"
  | "toggleWall"
  | "resize"
  | "setRules"
  | "setTitle"
  | "turnIntoTiles"
>;

/** The puzzle after some changes. The draft is valid only while `edit` runs. */
export function edited(puzzle: Puzzle, edit: (draft: Draft) => void): Puzzle {
  const code = call((engine) => {
    const draft = new engine.Puzzle(puzzle.code);
    try {
      edit(draft);
      return draft.code();
    } finally {
      draft.free();
    }
  });
  return code === puzzle.code ? puzzle : new Puzzle(code);
}
