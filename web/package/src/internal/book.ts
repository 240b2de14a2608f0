// Books, which only the module `full` has. Call `initFull` first.

import { book } from "../../wasm/full.js";
import { callWith } from "../engine.js";
import { withoutFiles } from "../generate.js";
import type { MazeOptions, SlidingOptions } from "../options.js";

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

/** A book, as a PDF. */
export function bookOf(kind: string, { font, ...given }: BookOptions): Uint8Array {
  const { options, mask } = withoutFiles(given);
  return callWith(options, (_, json, watcher) => book(kind, json, mask, font, watcher));
}
