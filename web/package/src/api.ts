// What the entries `slipmaze` and `slipmaze/full` share.

export { SlipmazeError } from "./error.js";
export { Game } from "./game.js";
export { generate } from "./generate.js";
export type { Layout } from "./layout.js";
export type * from "./options.js";
export { type Origin, Puzzle } from "./puzzle.js";
export { type Source, read, readAll } from "./read.js";
export type * from "./results.js";
