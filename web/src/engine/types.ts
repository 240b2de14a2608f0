// The page's own values. Those of the engine come with the package.

import type { Cell, MazeOptions, Move, Puzzle, SlidingOptions } from "slipmaze";
import type { Phrase, Surface } from "slipmaze/internal";

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export interface PuzzleFacts
  extends Pick<Puzzle, "kind" | "shape" | "title" | "start" | "goals" | "rules">, Surface {
  size: [width: number, height: number];
  /** The size of the picture, and of one cell in it, in pixels. */
  frame: { width: number; height: number; cell: number };
}

/** A game as it stands. */
export interface Position {
  status: "playing" | "won" | "lost";
  loss: string | null;
  fell: boolean;
  at: Cell;
  made: Move[];
  ways: Move[];
  canRedo: boolean;
  history: string;
}

/** What a generator is asked for. An option that does not suit the kind must be left undefined. */
export interface GeneratorSettings
  extends
    Pick<MazeOptions, "shape" | "difficulty" | "algorithm" | "ends" | "braid">,
    Pick<SlidingOptions, "size" | "unique" | "noTraps" | "minimal" | "with"> {
  kind: string;
  moves?: [fewest: number, most: number];
  seed: number;
}

export interface Generated {
  code: string;
  notes: Phrase[];
}

/** A level in the editor: a puzzle, and the tiles that are left for the generator to choose. */
export interface EditorLevel {
  code: string;
  open: Cell[];
}

export interface Import {
  puzzles: (EditorLevel & { title: string | null; notes: Phrase[] })[];
  /** Whether the file holds more than these. */
  more: boolean;
}

export interface FileRequest {
  code: string;
  format: string;
  theme: string;
  solved: boolean;
  seed: number | null;
}
