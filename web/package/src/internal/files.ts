// The editor's files, which only the module `full` reads. Call `initFull` first.

import { readLevels as readLevelsAsJson } from "../../wasm/full.js";
import { call, toJson } from "../engine.js";
import type { ReadOptions } from "../options.js";
import type { Reading } from "../read.js";
import type { Cell } from "../results.js";

/** The first `most` puzzles of a file. A sketch comes with its `open` tiles. */
export function readLevels(
  file: Uint8Array,
  options: ReadOptions,
  most: number,
): (Reading & { open?: Cell[] })[] {
  return JSON.parse(call(() => readLevelsAsJson(file, toJson(options), most)));
}

