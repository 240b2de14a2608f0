// Phrases that several views share.

import type { Cell } from "slipmaze";
import type { PuzzleFacts } from "../engine/types";

export const figure = (number: number) => number.toLocaleString("en-GB");

export const count = (number: number, noun: string) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The engine's messages are clauses. */
export const sentence = (clause: string) => capital(clause) + (/[.?]$/.test(clause) ? "" : ".");

/** Counted from 0, as in files and on the command line. */
export function placeName([row, col]: Cell, { shape }: PuzzleFacts): string {
  return shape === "circle" ? `ring ${row}, place ${col}` : `row ${row}, column ${col}`;
}

export function kindName({ kind, shape }: PuzzleFacts): string {
  return { maze: `${capital(shape)} maze`, walk: "Tile maze", ice: "Ice", curling: "Curling" }[kind];
}

export function sizeName({ shape, size: [width, height] }: PuzzleFacts): string {
  return shape === "circle" ? count(height, "ring") : `${width} × ${height}`;
}

export const joined = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(" · ");
