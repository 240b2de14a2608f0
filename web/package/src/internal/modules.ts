// A function for each module, so that a bundle holds only the bindings that it loads.

import * as full from "../../wasm/full.js";
import * as play from "../../wasm/play.js";
import * as standard from "../../wasm/standard.js";
import { loadEngine } from "../load.js";

/** The smallest module. It has codes, the game, the textbook searches, edits and SVG, and refuses everything else. */
export const initPlay = (module: WebAssembly.Module) => loadEngine("play", play, module);

export const initStandard = (module: WebAssembly.Module) => loadEngine("standard", standard, module);

export const initFull = (module: WebAssembly.Module) => loadEngine("full", full, module);
