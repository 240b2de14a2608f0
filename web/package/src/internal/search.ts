import type * as standard from "../../wasm/standard.js";
import { call } from "../engine.js";
import { handleOf } from "../handles.js";
import type { Puzzle } from "../puzzle.js";
import type { Move } from "../results.js";

export type SearchEvent = { advance: Move } | { retreat: Move } | { found: number };

/** A depth-first search, step by step. */
export class Search {
  readonly #handle: standard.Search;

  constructor(puzzle: Puzzle, method: string) {
    this.#handle = call((engine) => new engine.Search(handleOf(engine, puzzle), method));
  }

  /** The next `most` events, or fewer if the search ends. */
  next(most: number): SearchEvent[] {
    return JSON.parse(call(() => this.#handle.next(most)));
  }

  /** Gives back its memory now, and not whenever the garbage is collected. */
  close(): void {
    this.#handle.free();
  }
}
