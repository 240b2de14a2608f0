// What the functions take. Each option is the command's flag of that name, in camel case.

import type { Cell } from "./results.js";

/** One of these names. Any other string is checked when it is used, so a form's value needs no cast. */
export type Name<Known extends string> = Known | (string & {});

export type Shape = "square" | "hex" | "triangle" | "circle";
export type Level = "easy" | "medium" | "hard" | "expert";
export type TextFormat =
  "maze" | "json" | "json-array" | "code" | "blocks" | "matrix" | "contest" | "java" | "c" | "python";

/** One number, `[lowest, highest]` with both included, or text such as `10..20`. The highest may be `Infinity`. */
export type Range = number | readonly [lowest: number, highest: number] | string;

/** A module's address, its bytes, or the compiled module. */
export type ModuleSource = string | URL | ArrayBuffer | Uint8Array | WebAssembly.Module;

export interface WorkOptions {
  /** Give up after this many steps. By default that takes a minute or so at most. */
  budget?: number;
  /** Is told the share of the budget that is spent, from 0 to 1. Throw from it to cancel the work. */
  onProgress?: (share: number) => void;
  /** Takes each warning for people. By default it goes to `console.warn`. */
  onWarning?: (text: string) => void;
}

export interface EndOptions {
  start?: Cell | string;
  /** One goal, or several. */
  goal?: Cell | readonly Cell[] | string;
}

export interface RuleOptions {
  /** What lies beyond the edge of a board. */
  edge?: Name<"wall" | "fall" | "wrap">;
  /** Whether entering a goal wins, or only stopping on it. */
  finish?: Name<"catch" | "stop">;
  /** The most moves that a win may take. */
  limit?: number | "none";
}

export interface GenerateOptions extends EndOptions, WorkOptions {
  /** A number up to 2^53 − 1, or any text. By default it is random, and the puzzle's `seed` tells it. */
  seed?: number | string | bigint;
  /** Which puzzle of the seed's series, counted from 0. */
  first?: number;
  /** `[width, height]`, text such as `20x10`, or one number for a square or for rings. */
  size?: number | readonly [width: number, height: number] | string;
  /** The length of the shortest solution. For ice and curling, `max` is the longest found within the budget. */
  moves?: Range;
  /** By a model, which is not calibrated on people. */
  difficulty?: Name<Level>;
  /** A shape to keep to: a text drawing, or the bytes of one. With `slipmaze/full`, also those of a picture. */
  mask?: string | Uint8Array | ArrayBuffer;
  invertMask?: boolean;
}

export interface MazeOptions extends GenerateOptions {
  shape?: Name<Shape>;
  algorithm?: Name<
    | "backtracker"
    | "prim"
    | "kruskal"
    | "wilson"
    | "aldous-broder"
    | "hunt-and-kill"
    | "growing-tree"
    | "eller"
    | "sidewinder"
    | "binary-tree"
    | "division"
    | "scatter"
  >;
  /** Where `growing-tree` grows, also as weights such as `newest:3,random:1`. */
  pick?: Name<"newest" | "oldest" | "random" | "mix">;
  /** The share of the dead ends to open, from 0 to 1, which makes loops. */
  braid?: number;
  ends?: Name<"opposite" | "farthest" | "random" | "centre">;
  /** With `slipmaze/full`: an outer wall in a built-in shape, such as `cat`, or in that of a picture's bytes. */
  outline?: string | Uint8Array | ArrayBuffer;
  /** With `slipmaze/full`: one maze through the joined letters of a name. */
  text?: string;
  /** For `scatter`: the chance of an obstacle on each tile. */
  density?: number;
  /** For `scatter`: leave it to chance whether there is a way out. */
  allowUnsolvable?: boolean;
}

export interface SlidingOptions extends GenerateOptions, RuleOptions {
  /** Exactly one shortest solution. */
  unique?: boolean;
  /** No resting place from which the goal is lost. */
  noTraps?: boolean;
  /** Exactly that many walls and blocks. */
  obstacles?: number;
  /** No obstacle that could go without changing the shortest solutions. */
  minimal?: boolean;
  /** Those tiles and pieces too, each kind mattering to the solution. */
  with?: readonly Name<
    | "floor"
    | "holes"
    | "walls"
    | "blocks"
    | "arrows"
    | "mirrors"
    | "portals"
    | "gems"
    | "keys"
    | "gates"
    | "crates"
    | "stones"
    | "fences"
  >[];
  /** An irregular outline, as of a cave. */
  room?: boolean;
  /** The text of a sketch, of which only the `?` tiles are chosen. */
  from?: string;
  /** For data sets: no polishing. */
  plain?: boolean;
  /** The length of a pack that runs from easy to hard. `first` says which of its levels to make. */
  ramp?: number;
  /** The length of a course that brings in the kinds of `with` one at a time. `first` says which level to make. */
  teach?: number;
}

export interface ReadOptions extends EndOptions, RuleOptions, Pick<WorkOptions, "onWarning"> {
  rules?: Name<"walk" | "ice" | "curling">;
  /** The characters or numbers that are walls. For a picture, `dark` or `light`. */
  wall?: string | number;
  inputFormat?: string;
  /** Of bytes that are not UTF-8. */
  encoding?: string;
  /** The lines that hold the maze, counted from 1. */
  lines?: Range;
  /** The number of cells in a row. */
  width?: number;
  /** Take only this puzzle of a pack, counted from 0. */
  index?: number;
  startPixel?: readonly [x: number, y: number];
  goalPixel?: readonly [x: number, y: number];
}

export interface SolveOptions extends WorkOptions {
  method?: Name<
    "shortest" | "backtrack" | "dfs" | "exhaustive" | "bfs" | "astar" | "wall-follower" | "dead-end-filling"
  >;
}

export interface AnalyzeOptions extends WorkOptions {
  /** On a board: also list the best edits of one tile. */
  suggest?: boolean;
}

export interface WriteOptions extends WorkOptions {
  /** Add a shortest solution. It is an error if none is found. */
  solve?: boolean;
}

export type ColourPart =
  "background" | "wall" | "route" | "start" | "goal" | "ice" | "floor" | "block" | "hole";

export interface PictureOptions {
  theme?: Name<"light" | "dark" | "print" | "grey" | "colour-blind">;
  /** The width of a cell in pixels, or on paper, such as `10mm`. */
  cellSize?: number | string;
  dpi?: number;
  /** The width of a wall in pixels. */
  lineWidth?: number;
  /** CSS colours that replace those of the theme. */
  colour?: Partial<Record<ColourPart, string>>;
  transparent?: boolean;
  /** Colour each cell by the number of moves from the start. */
  heatMap?: boolean;
}
