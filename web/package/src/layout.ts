import { call, checked, toJson } from "./engine.js";
import { handleOf } from "./handles.js";
import type { PictureOptions } from "./options.js";
import type { Cell } from "./results.js";
import { rowAndCol } from "./values.js";

/** Where things are in a picture, in the pixels of its `viewBox`. A route and the colours change nothing of it. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  /** The middle of a cell, if the puzzle has it. */
  centre(cell: Cell): { x: number; y: number } | undefined;
  /** The cell under a pixel, if there is one. */
  cellAt(x: number, y: number): Cell | undefined;
}

export function layoutOf(puzzle: { readonly code: string }, options: PictureOptions): Layout {
  const json = toJson(checked(options));
  return {
    ...JSON.parse(call((engine) => handleOf(engine, puzzle).measures(json))),
    centre(cell) {
      const [x, y] = call((engine) => handleOf(engine, puzzle).centre(json, ...rowAndCol(cell)));
      return x === undefined || y === undefined ? undefined : { x, y };
    },
    cellAt(x, y) {
      const [row, col] = call((engine) => handleOf(engine, puzzle).cellAt(json, x, y));
      return row === undefined || col === undefined ? undefined : [row, col];
    },
  };
}
