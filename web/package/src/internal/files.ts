// The editor's files that only the module `full` reads and writes. Call `initFull` first.

import { readLevels as readLevelsAsJson, tiledPack } from "../../wasm/full.js";
import { call, callWith, toJson } from "../engine.js";
import type { ReadOptions, WorkOptions } from "../options.js";
import type { Phrase } from "../phrase.js";
import type { EditorLevel } from "./edit.js";

export interface Imported {
  level: EditorLevel;
  /** How it was read, and the warnings. */
  notes: Phrase[];
}

/** The first `most` puzzles and sketches of a file. */
export function readLevels(file: Uint8Array, options: ReadOptions, most: number): Imported[] {
  return JSON.parse(call(() => readLevelsAsJson(file, toJson(options), most)));
}

/** A ZIP file with a Tiled map for each code, and their tileset. */
export const tiledPackOf = (codes: string[], options: WorkOptions): Uint8Array =>
  callWith(options, (_, __, watcher) => tiledPack(codes, watcher));
