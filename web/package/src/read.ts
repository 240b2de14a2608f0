import { call, checked, toJson, warn } from "./engine.js";
import { invalid } from "./error.js";
import type { ReadOptions } from "./options.js";
import { type Phrase, spell } from "./phrase.js";
import { Puzzle } from "./puzzle.js";
import type { PuzzleJson } from "./results.js";
import { bytesOf } from "./values.js";

/** The text or the bytes of a file, a code or a link, the rows of a grid, or a puzzle's JSON object. */
export type Source = string | Uint8Array | ArrayBuffer | readonly Row[] | PuzzleJson;

type Row = string | ArrayLike<number | string>;

/** A puzzle, and how it was read. */
export interface Reading {
  code: string;
  note: Phrase | null;
  warnings: Phrase[];
}

/** The engine counts in 32 bits. */
const ALL = 2 ** 32 - 1;

/** A row as a line of a file: letters side by side, or numbers with spaces between them. */
function lineOf(row: Row): string {
  if (typeof row === "string") return row;
  if (typeof row?.length !== "number")
    throw invalid("this array is not one of rows", "give a string or an array for each row");
  const tiles = Array.from(row);
  return tiles.join(tiles.every((tile) => typeof tile === "string" && tile.length === 1) ? "" : " ");
}

function textOf(source: Source): string {
  if (typeof source === "string") return source;
  if (Array.isArray(source)) return source.map(lineOf).join("\n");
  if (typeof source === "object" && source !== null && "kind" in source) return JSON.stringify(source);
  throw invalid("this source cannot be read", "give the text or the bytes of a file, or an array of rows");
}

const fileOf = (source: Source) => bytesOf(source) ?? new TextEncoder().encode(textOf(source));

function readings(source: Source, options: ReadOptions, most: number): Reading[] {
  return JSON.parse(call((engine) => engine.read(fileOf(source), toJson(checked(options)), most)));
}

function puzzleOf({ code, note, warnings }: Reading, options: ReadOptions): Puzzle {
  for (const warning of warnings) warn(warning, options);
  return new Puzzle(code, { note: note && spell(note) });
}

/** Reads the one puzzle that `source` holds. The format is found from the content. A string is never a file name. */
export function read(source: Source, options: ReadOptions = {}): Puzzle {
  const [first, second] = readings(source, options, 2);
  if (first && !second) return puzzleOf(first, options);
  const index = { option: "index", value: null };
  throw invalid(
    "this holds several puzzles",
    "choose one with ",
    index,
    ", counted from 0, or call `readAll`",
  );
}

/** Reads every puzzle of a pack, in order. */
export function readAll(source: Source, options: ReadOptions = {}): Puzzle[] {
  return readings(source, options, ALL).map((reading) => puzzleOf(reading, options));
}
