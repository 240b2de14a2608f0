import * as full from "../wasm/full.js";
import { loadEngine } from "./load.js";
import type { ModuleSource } from "./options.js";

export * from "./api.js";

/**
 * Loads the larger engine, which also reads pictures and Tiled maps, guesses encodings, and writes PNG and PDF.
 * It replaces the standard one, and every puzzle and game stays valid.
 *
 * @param source The file `slipmaze/full.wasm`, if it is not where the package has it.
 */
export function init(source?: ModuleSource): Promise<void> {
  return loadEngine("full", full, source ?? new URL("../wasm/full_bg.wasm", import.meta.url));
}
