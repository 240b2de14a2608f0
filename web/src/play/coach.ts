import type { Hint, Move, Outcome } from "slipmaze";
import { hasModule } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import type { Position } from "./position";

/** A fraction of a second's search. */
const BFS_STEPS = 500_000;

type UndoHint = Extract<Hint, { kind: "undo" }>;

/** What the solver knows of the game in play: its best count, and its hints. */
export class Coach {
  readonly #solving = new JobRunner();
  readonly #hinting = new JobRunner("Looking for a hint");
  best: Outcome | undefined;
  /** Moves that are proved to lose. They end with the first that does, if the hint knows that undoing it is `enough`. */
  #losing: { moves: Move[]; enough: boolean } | undefined;

  /** Turns to another puzzle, and finds its best count. */
  async begin(code: string): Promise<void> {
    [this.best, this.#losing] = [undefined, undefined];
    // Breadth-first search settles most puzzles, and spares the first screen the module with the tuned solver.
    const quick = hasModule("standard")
      ? undefined
      : await this.#solving.run("solve", [code, { method: "bfs", budget: BFS_STEPS }], "play");
    this.best = quick && quick.status !== "unknown" ? quick : await this.#solving.run("solve", [code, {}]);
  }

  async hint(code: string, { history, made }: Position): Promise<Hint> {
    const hint = await this.#hinting.run("hint", [code, history]);
    if (hint.kind === "undo")
      this.#losing = { moves: made.slice(0, made.length - hint.moves + 1), enough: hint.enough };
    return hint;
  }

  /** A hint that is on its way is of no use after a move. */
  cancelHint(): void {
    this.#hinting.cancel();
  }

  /** What is left of an earlier hint to undo moves, for as long as it is true. */
  movesToUndo(made: Move[]): UndoHint | undefined {
    const losing = this.#losing;
    if (!losing?.moves.every(({ notation }, index) => made[index]?.notation === notation)) return undefined;
    return { kind: "undo", moves: made.length - losing.moves.length + 1, enough: losing.enough };
  }
}
