// The engine's own copies of puzzles and games.
//
// A `Puzzle` or a `Game` holds only JavaScript values, so nobody has to free it. The engine keeps a copy of the ones that
// were used last, and is given another when it needs one. Finalizers would not do: they never run during a long loop.

import type * as standard from "../wasm/standard.js";
import type { Engine } from "./engine.js";

/** The most copies of each kind, and the most characters in the codes of their puzzles. */
const MOST_KEPT = 1024;
const MOST_CHARACTERS = 1 << 22;

export class HandleCache<Handle extends { free(): void }> {
  /** From the one that was used longest ago. */
  readonly #kept = new Map<object, { handle: Handle; characters: number }>();
  #characters = 0;
  #engine: Engine | undefined;

  /** The copy of `owner`, whose puzzle has that code. It is valid until the next call. */
  get(engine: Engine, owner: object, code: string, make: () => Handle): Handle {
    if (engine !== this.#engine) this.#dropWhile(() => true);
    this.#engine = engine;
    let entry = this.#kept.get(owner);
    if (entry) this.#kept.delete(owner);
    else {
      this.#dropWhile(() => this.#kept.size >= MOST_KEPT || this.#characters + code.length > MOST_CHARACTERS);
      entry = { handle: make(), characters: code.length };
      this.#characters += code.length;
    }
    this.#kept.set(owner, entry);
    return entry.handle;
  }

  #dropWhile(isTooMuch: () => boolean): void {
    if (!isTooMuch()) return;
    for (const [owner, { handle, characters }] of this.#kept) {
      this.#kept.delete(owner);
      this.#characters -= characters;
      handle.free();
      if (!isTooMuch()) return;
    }
  }
}

const puzzles = new HandleCache<standard.Puzzle>();

export function handleOf(engine: Engine, puzzle: { readonly code: string }): standard.Puzzle {
  return puzzles.get(engine, puzzle, puzzle.code, () => new engine.Puzzle(puzzle.code));
}
