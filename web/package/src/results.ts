// What the functions give. `Outcome`, `Verdict`, `Report` and `PuzzleJson` are the objects of the command's `--json`.

/** Row and column, from 0 at the top left. In a circle: ring, and place in the ring. */
export type Cell = readonly [row: number, col: number];

export type Direction = "up" | "down" | "left" | "right";

export interface Rules {
  edge: "wall" | "fall" | "wrap";
  finish: "catch" | "stop";
  limit: number | null;
}

interface Solved {
  status: "solved";
  moves: number;
  /** `null` if the method does not prove it. */
  shortest: true | null;
  /** Letters such as `RDL`, on a board or in a square maze. */
  directions?: string;
  /** The resting places, from the start. */
  path: Cell[];
  /** With several stones: where each move begins. */
  from?: Cell[];
}

/** The keys of a solution can be read without testing the status first. */
type NoSolution = Partial<Record<Exclude<keyof Solved, "status">, undefined>>;

export type Outcome = (
  | Solved
  | ({ status: "unsolvable" } & NoSolution)
  /** The budget ran out. No solution has fewer moves than `lower_bound`. */
  | ({ status: "unknown"; lower_bound: number } & NoSolution)
) & {
  /** The work of any method but `shortest`. */
  visited?: number;
  largest_frontier?: number;
};

export type Verdict =
  /** `fewest` and `shortest` are `null` if the budget ran out. */
  (
    | { wins: true; status: "wins"; moves: number; fewest: number | null; shortest: boolean | null }
    /** `move` is counted from 1, and begins `at` that cell. */
    | { wins: false; status: "fails"; move: number; at: Cell; reason: string }
    | { wins: false; status: "unfinished"; moves: number; at: Cell; reason?: string }
  ) & {
    /** How an answer that does not win may have been meant. */
    other_reading?: { status: string; reversed: boolean; swapped: boolean; from_one: boolean };
  };

/** One tile to replace, and the figures of the board afterwards. */
export interface Suggestion {
  aim: string;
  at: Cell;
  tile: string;
  moves: number;
  shortest_solutions: number;
  traps: number | null;
}

export interface Fence {
  cell: Cell;
  side: Direction;
}

/** `null` is a figure that was not established. */
export type Report = Outcome & {
  shortest_solutions: number | null;
  shortest_solutions_exact: boolean | null;
  traps: number | null;
  dead_ends: number | null;
  /** By a model, which is not calibrated on people. */
  difficulty: { level: string; score: number } | null;

  // Of a board.
  states?: number | null;
  trap_tiles?: Cell[] | null;
  way_into_trap?: string | null;
  unreached_tiles?: Cell[] | null;
  idle_obstacles?: Cell[] | null;
  idle_tiles?: Cell[] | null;
  idle_stones?: Cell[] | null;
  idle_crates?: Cell[] | null;
  idle_fences?: Fence[] | null;
  suggestions?: Suggestion[];
  suggestions_complete?: boolean;

  // Of a maze of cells.
  cells?: number;
  junctions?: number;
  loops?: number;
  unreachable?: number;
};

interface BoardJson {
  kind: "board";
  rules: Rules & { ground?: "floor" | "ice" };
  /** A letter for each tile. */
  rows: string[];
  stones?: Cell[];
  crates?: Cell[];
  fences?: Fence[];
}

interface MazeJson {
  kind: "maze";
  shape: string;
  size: [width: number, height: number];
  cells: Cell[];
  /** Pairs of indices into `cells`. */
  passages: [number, number][];
  doors: { cell: Cell; side: string }[];
  /** Of a maze with a smooth outer wall. */
  outline?: unknown;
}

export type PuzzleJson = (BoardJson | MazeJson) & {
  version: number;
  start: Cell;
  goals: Cell[];
  title?: string;
};

/** The way of a stone or a crate in one move. */
export interface Slide {
  from: Cell;
  /** The last tile entered. After a fall over the edge, that is the last tile on the board. */
  to: Cell;
  /** Every cell from `from` to `to`. */
  path: Cell[];
  /** Where it does not slide from `path[index]` to the next cell, but jumps. */
  jumps: { index: number; kind: "portal" | "wrap" }[];
  /** The way that it is going at the end. */
  lastDirection: Direction | null;
  landing: "rest" | "goal" | "hole" | "off-board";
}

export interface Move extends Slide {
  /** Which way it sets out, on a board or in a square maze. */
  direction: Direction | null;
  /** The move as text, which `Game.move` takes. */
  notation: string;
  /** The places whose tiles it changes, in order, each with its new tile. */
  changed: { cell: Cell; tile: string }[];
  /** The crate that moves after the stone has stopped. */
  pushed: Slide | null;
}

/** Every claim is proved, and counts the limit. */
export type Hint =
  /** The first of the `toGo` moves of a shortest way on. */
  | { kind: "move"; move: Move; toGo: number }
  /** Undoing fewer moves does not help. If this many are not proved to be `enough`, the budget ran out. */
  | { kind: "undo"; moves: number; enough: boolean }
  | { kind: "won" | "unsolvable" | "unknown" };
