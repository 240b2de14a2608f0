// Checks of the arguments that WebAssembly would silently convert.

import { invalid } from "./error.js";
import type { Cell } from "./results.js";

/** No puzzle has a row or a column with this number. */
const NOWHERE = 2 ** 31;

/** The row and the column, as the engine takes them. A cell may lie outside the puzzle. */
export function rowAndCol(cell: Cell): [number, number] {
  if (!Array.isArray(cell) || cell.length !== 2 || !cell.every((part) => Number.isInteger(part))) {
    throw invalid(`${JSON.stringify(cell)} is not a cell`, "write [row, col]");
  }
  return cell.some((part) => part < 0 || part > NOWHERE) ? [NOWHERE, NOWHERE] : [cell[0], cell[1]];
}

export function textOf(value: string, what: string): string {
  if (typeof value === "string") return value;
  throw invalid(
    `${what} is not a string`,
    `give a string, and not ${value === null ? "null" : typeof value}`,
  );
}

/** The bytes of a file, if `value` is one. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  if (value instanceof Uint8Array) return value;
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}
