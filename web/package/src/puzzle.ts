import { call, callWith } from "./engine.js";
import { handleOf } from "./handles.js";
import { type Layout, layoutOf } from "./layout.js";
import type * as option from "./options.js";
import type { Cell, Outcome, PuzzleJson, Report, Rules, Verdict } from "./results.js";
import { rowAndCol, textOf } from "./values.js";

/** What is known of a puzzle beyond its code. */
export interface Origin {
  seed?: number | null;
  index?: number | null;
  note?: string | null;
}

/** A board of tiles or a maze of cells. It never changes, and needs no freeing. */
export class Puzzle {
  /** All of the puzzle, as a short word to store, to put in a link or to send to a worker. */
  readonly code: string;
  /** A maze of cells, or a board under the rules of that name. */
  readonly kind: "maze" | "walk" | "ice" | "curling";
  readonly shape: option.Name<option.Shape>;
  /** In cells or tiles. A circle's are its number of rings. */
  readonly width: number;
  readonly height: number;
  /** This is someone's text: escape it before showing it. */
  readonly title: string | null;
  readonly start: Cell;
  /** Reaching any one wins. A board with gems may have none. */
  readonly goals: readonly Cell[];
  /** A maze of cells has none. */
  readonly rules: Rules | null;
  /** The special tiles and pieces that it has, by their names in `with`. */
  readonly mechanics: readonly string[];
  /** If it was generated: its seed, and its number in that seed's series. */
  readonly seed: number | null;
  readonly index: number | null;
  /** If it was read, and something had to be guessed: how it was understood. */
  readonly note: string | null;

  /** The puzzle of a code. `read` takes every other format. */
  constructor(code: string, { seed = null, index = null, note = null }: Origin = {}) {
    this.code = textOf(code, "the code").trim();
    const facts = JSON.parse(call((engine) => handleOf(engine, this).facts()));
    const isLink = /[^\w-]/.test(this.code);
    if (isLink) this.code = call((engine) => handleOf(engine, this).code());
    this.kind = facts.kind;
    this.shape = facts.shape;
    this.width = facts.width;
    this.height = facts.height;
    this.title = facts.title;
    this.start = facts.start;
    this.goals = facts.goals;
    this.rules = facts.rules;
    this.mechanics = facts.mechanics;
    this.seed = seed;
    this.index = index;
    this.note = note;
  }

  /** Sixteen hex digits that depend on the tiles or walls, the ends and the rules, but not on the title. */
  get id(): string {
    return call((engine) => handleOf(engine, this).id());
  }

  /** As `id`, and the same for the puzzle's turned and mirrored copies. */
  get canonicalId(): string {
    return call((engine) => handleOf(engine, this).canonicalId());
  }

  /** The name of a board's tile, such as `wall`. There is none beyond the edge, or in a maze of cells. */
  tile(cell: Cell): string | undefined {
    return call((engine) => handleOf(engine, this).tile(...rowAndCol(cell)));
  }

  /** Finds a shortest solution, or proves that there is none. */
  solve(options: option.SolveOptions = {}): Outcome {
    return JSON.parse(
      callWith(options, (engine, json, watcher) => handleOf(engine, this).solve(json, watcher)),
    );
  }

  /** Replays an answer: letters such as `RDL`, throws such as `3,4L`, a path of cells, or what a program printed. */
  check(answer: string | readonly Cell[], options: option.WorkOptions = {}): Verdict {
    const text = typeof answer === "string" ? answer : textOf(JSON.stringify(answer), "the answer");
    const verdict = JSON.parse(
      callWith(options, (engine, json, watcher) => handleOf(engine, this).check(text, json, watcher)),
    );
    return { ...verdict, wins: verdict.status === "wins" };
  }

  /** Counts the solutions, finds the traps and rates the difficulty. */
  analyze(options: option.AnalyzeOptions = {}): Report {
    return JSON.parse(
      callWith(options, (engine, json, watcher) => handleOf(engine, this).analyze(json, watcher)),
    );
  }

  /** The file that the command writes in that format. PNG and PDF need `slipmaze/full`. */
  to(format: "svg", options?: option.PictureOptions & option.WriteOptions): string;
  to(format: "png" | "pdf", options?: option.PictureOptions & option.WriteOptions): Uint8Array;
  to(format: option.Name<option.TextFormat>, options?: option.WriteOptions): string;
  to(format: string, options: option.WriteOptions = {}): string | Uint8Array {
    const [name, seed, index] = [textOf(format, "the format"), this.seed, this.index ?? 0];
    const bytes = callWith(options, (engine, json, watcher) =>
      handleOf(engine, this).write(name, json, seed, index, watcher),
    );
    return format === "png" || format === "pdf" ? bytes : new TextDecoder().decode(bytes);
  }

  /** Where the cells are in the picture with these options. */
  layout(options: option.PictureOptions = {}): Layout {
    return layoutOf(this, options);
  }

  /** Every tile or passage, for drawing the puzzle yourself. `read` takes it back. */
  toJSON(): PuzzleJson {
    return JSON.parse(this.to("json"));
  }

  /** As a `.maze` file. */
  toString(): string {
    return this.to("maze");
  }
}
