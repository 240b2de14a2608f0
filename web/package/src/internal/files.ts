// What only the module `full` has. Call `initFull` first.

import { book, readLevels as readLevelsAsJson } from "../../wasm/full.js";
import { call, callWith, toJson } from "../engine.js";
import { withoutFiles } from "../generate.js";
import type { MazeOptions, ReadOptions, SlidingOptions } from "../options.js";
import type { Reading } from "../read.js";
import type { Cell } from "../results.js";

export interface BookOptions extends Omit<MazeOptions, "outline" | "text">, SlidingOptions {
  count?: number;
  age?: string;
  perPage?: number;
  paper?: string;
  title?: string;
  author?: string;
  answers?: boolean;
  worksheet?: boolean;
  font?: Uint8Array;
}

/** The first `most` puzzles of a file. A sketch comes with its `open` tiles. */
export function readLevels(
  file: Uint8Array,
  options: ReadOptions,
  most: number,
): (Reading & { open?: Cell[] })[] {
  return JSON.parse(call(() => readLevelsAsJson(file, toJson(options), most)));
}

/** A book, as a PDF. */
export function bookOf(kind: string, { font, ...given }: BookOptions): Uint8Array {
  const { options, mask } = withoutFiles(given);
  return callWith(options, (_, json, watcher) => book(kind, json, mask, font, watcher));
}
