// The page's own values. Those of the engine come with the package.

import type { Cell, MazeOptions, Puzzle, SlidingOptions } from "slipmaze";
import type { Phrase, Surface } from "slipmaze/internal";

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export interface PuzzleFacts
  extends Pick<Puzzle, "kind" | "shape" | "title" | "start" | "goals" | "rules" | "mechanics">, Surface {
  size: [width: number, height: number];
  /** The size of the picture, and of one cell in it, in pixels. */
  frame: { width: number; height: number; cell: number };
}

/** What a generator is asked for. An option that does not suit the kind must be left undefined. */
export interface GeneratorSettings
  extends
    Pick<MazeOptions, "shape" | "difficulty" | "algorithm" | "ends" | "braid" | "text">,
    Pick<SlidingOptions, "size" | "unique" | "noTraps" | "minimal" | "with" | "room" | "edge"> {
  kind: string;
  outline?: string;
  moves?: [fewest: number, most: number];
  seed: number;
}

export interface Generated {
  code: string;
  notes: Phrase[];
}

export interface FileRequest {
  code: string;
  format: string;
  theme: string;
  solved: boolean;
  seed: number | null;
}
