// The Chinese of the engine's messages, translated by a language model. `../pattern.ts` says how to write an entry.
//
// A `{p}` at either end of a pattern can take in its neighbours in a list. If the pattern can stand in one, keep that
// slot at the same end of the Chinese.

import { BOOKS } from "./books";
import { COMMON } from "./common";
import { FILES } from "./files";
import { GRIDS } from "./grids";
import { MAZES } from "./mazes";
import { PICTURES } from "./pictures";
import { PLAYING } from "./playing";
import { READINGS } from "./readings";
import { SLIDING } from "./sliding";
import { TILED } from "./tiled";

export const CATALOGUE: Record<string, string> = {
  ...BOOKS,
  ...COMMON,
  ...FILES,
  ...GRIDS,
  ...MAZES,
  ...PICTURES,
  ...PLAYING,
  ...READINGS,
  ...SLIDING,
  ...TILED,
};
