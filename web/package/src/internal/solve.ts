// Solving a file as it is, which only the module `full` does. Call `initFull` first.

import * as full from "../../wasm/full.js";
import { call, callWith, toJson } from "../engine.js";
import type { ReadOptions, WorkOptions } from "../options.js";
import type { Phrase } from "../phrase.js";
import type { Outcome } from "../results.js";

type Progress = Pick<WorkOptions, "onProgress">;

/** One picture as SVG, in the page's two looks. */
export type Drawings = [light: string, dark: string];

/** What to draw over a picture, in its pixels. */
export interface Overlay extends Record<"line" | "start" | "goal", { x: number; y: number }[]> {
  /** The room between two walls. */
  corridor: number;
}

export interface Solution {
  /** A traced picture has no puzzle, and nothing about it is proved. */
  outcome: Outcome | { status: "traced" };
  /** Why there is no solution. */
  reason: string | null;
  /** The moves as letters, on a board or in a square maze. */
  notation: string | null;
  /** There is none for a traced picture, or for a puzzle of too many cells. */
  code: string | null;
  /** A picture has an overlay. Any other file has drawings, if it has a code. */
  overlay: Overlay | null;
  drawings: Drawings | null;
  note: Phrase | null;
  warnings: Phrase[];
}

/** The size of an upright picture, and the pixels of a copy that is `shrink` times smaller. */
export interface Preview {
  width: number;
  height: number;
  shrink: number;
  pixels: Uint8Array;
}

export interface MethodRun {
  title: string;
  ending:
    "shortest" | "solved" | "beyond-limit" | "no-way" | "walk-repeats" | "walk-reached-limit" | "gave-up";
  moves: number | null;
  visited: number;
  frontier: [kind: "stack" | "queue", largest: number] | null;
  drawings: Drawings;
}

export interface Comparison {
  runs: MethodRun[];
  refused: { title: string; reason: Phrase }[];
  /** Whether some drawing shows places that still wait in the queue, and filled dead ends. */
  hasQueued: boolean;
  hasFilled: boolean;
  /** Whether some search visited several states on one tile. */
  hasRepeatedPlaces: boolean;
}

/** The titles of the first `most` puzzles of a file. One that cannot be read ends the list. */
export const titlesIn = (file: Uint8Array, options: ReadOptions, most: number): (string | null)[] =>
  JSON.parse(call(() => full.titlesIn(file, toJson(options), most)));

export const solveFile = (file: Uint8Array, options: ReadOptions & Progress, mostCells: number): Solution =>
  JSON.parse(callWith(options, (_, json, watcher) => full.solveFile(file, json, mostCells, watcher)));

/** The route over the picture in its full size, or else over a drawing of the puzzle. */
export const solvedPng = (file: Uint8Array, options: ReadOptions & Progress): Uint8Array =>
  callWith(options, (_, json, watcher) => full.solvedPng(file, json, watcher));

/** There is none unless the file is a picture that can be decoded. */
export function previewOf(file: Uint8Array, longestSide: number): Preview | undefined {
  return call(() => {
    const preview = full.Preview.of(file, longestSide);
    if (!preview) return undefined;
    const { width, height, shrink } = preview;
    return { width, height, shrink, pixels: preview.intoPixels() };
  });
}

export const compareSearches = (code: string, options: Progress): Comparison =>
  JSON.parse(callWith(options, (_engine, _json, watcher) => full.compareSearches(code, watcher)));
