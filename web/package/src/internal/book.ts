// Books and shaped mazes, which only the module `full` has. Call `initFull` first.

import * as full from "../../wasm/full.js";
import { call, callWith } from "../engine.js";
import { withoutFiles } from "../generate.js";
import type { MazeOptions, SlidingOptions, WorkOptions } from "../options.js";
import { Puzzle } from "../puzzle.js";

/** Each is the flag of `slipmaze book` with that name. */
export interface LayoutOptions {
  count?: number;
  pages?: number;
  /** The text of a class list. */
  names?: string;
  age?: string;
  perPage?: number;
  paper?: string;
  theme?: string;
  title?: string;
  author?: string;
  lang?: string;
  /** Each is `all`, or two names such as `mouse,cheese`. */
  icons?: string[];
  answers?: string;
  worksheet?: boolean;
  cover?: boolean;
}

export interface BookOptions extends MazeOptions, SlidingOptions, LayoutOptions {
  font?: Uint8Array;
}

/** One of a book's PDFs. */
export type BookFile = "cover" | "book" | "answers";

export interface BookSummary {
  puzzles: number;
  /** Those of all its files, each with its number in its own. */
  pages: { file: BookFile; number: number }[];
  /** The index of the page on which the puzzles begin. */
  firstPuzzle: number;
}

/** A book that is laid out. It stays in the module's memory until `free` is called. */
export class Book {
  readonly #book: full.Book;

  constructor(kind: string, { font, ...given }: BookOptions) {
    const { options, mask, outline } = withoutFiles(given);
    this.#book = callWith(
      options,
      (_, json, watcher) => new full.Book(kind, json, mask, outline, font, watcher),
    );
  }

  summary(): BookSummary {
    return JSON.parse(call(() => this.#book.summary()));
  }

  /** The SVG of the page with that index in the summary. */
  page(index: number): string {
    return call(() => this.#book.page(index));
  }

  pdf(file: BookFile, options: WorkOptions): Uint8Array {
    return callWith(options, (_, __, watcher) => this.#book.pdf(file, watcher));
  }

  free(): void {
    this.#book.free();
  }
}

/** Something built in, with its SVG. */
export interface Sample {
  name: string;
  picture: string;
}

export const outlineSamples = (): Sample[] => JSON.parse(call(() => full.outlineSamples()));

export const iconSamples = (): Sample[] => JSON.parse(call(() => full.iconSamples()));

/** A maze through the letters of the option `text`, as that font draws them. */
export function mazeInFont(options: MazeOptions, font: Uint8Array): Puzzle {
  const made = callWith(options, (_, json, watcher) => full.mazeInFont(json, font, watcher));
  return new Puzzle(JSON.parse(made).code);
}
