// The entry `slipmaze/internal`: what only slipmaze's own web page needs. NOT PROMISED: any release may change it.

export { type ModuleName, hasModule, warningsInto } from "../engine.js";
export { type ErrorDetails, detailsOf } from "../error.js";
export { type Mention, type Phrase, spell } from "../phrase.js";
export * from "./book.js";
export * from "./edit.js";
export * from "./files.js";
export * from "./levels.js";
export * from "./modules.js";
export * from "./search.js";
export * from "./solve.js";
export * from "./stage.js";
