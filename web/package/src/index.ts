import * as standard from "../wasm/standard.js";
import { loadEngine } from "./load.js";
import type { ModuleSource } from "./options.js";

export * from "./api.js";

/**
 * Loads the engine. Await it before anything else; a second call does nothing.
 *
 * @param source The file `slipmaze/standard.wasm`, if it is not where the package has it.
 */
export function init(source?: ModuleSource): Promise<void> {
  return loadEngine("standard", standard, source ?? new URL("../wasm/standard_bg.wasm", import.meta.url));
}
