// From the forms to what the engine is asked for. Each function throws if a field is wrong.

import { type LayoutOptions, names } from "slipmaze/internal";
import type { GeneratorSettings } from "../engine/types";
import { language, t } from "../language";
import type { Fields } from "../ui/fields";

/** A file of the visitor's. */
export interface Upload {
  name: string;
  bytes: Uint8Array;
  /** It tells two files of one name apart. */
  serial: number;
}

export interface Uploads {
  picture?: Upload;
  font?: Upload;
}

export interface PuzzleOrder {
  settings: GeneratorSettings;
  files: { outline?: Upload; mask?: Upload; font?: Upload };
}

export interface BookOrder extends PuzzleOrder {
  layout: LayoutOptions;
}

/** Says what the visitor has yet to give. It is no mistake of theirs. */
export class Missing extends Error {}

/** It is the same for two orders that ask for the same. */
export const keyOf = (order: PuzzleOrder) =>
  JSON.stringify(order, (key, value: unknown) => (key === "bytes" ? undefined : value));

const choice = (fields: Fields, name: string) => fields.text(name).trim() || undefined;

const ticked = (fields: Fields, name: string) => fields.has(name) || undefined;

/** All but the outline. */
function settingsOf(fields: Fields): GeneratorSettings {
  const [width, height] = [fields.number("width"), fields.number("height")];
  const extras = (names().with ?? []).filter((name) => fields.has(name));
  return {
    kind: fields.text("kind"),
    shape: choice(fields, "shape"),
    size: width && height ? `${width}x${height}` : (width ?? height)?.toString(),
    difficulty: choice(fields, "difficulty"),
    moves: fields.moves(),
    algorithm: choice(fields, "algorithm"),
    ends: choice(fields, "ends"),
    braid: fields.number("braid") || undefined,
    unique: ticked(fields, "unique"),
    noTraps: ticked(fields, "no-traps"),
    minimal: ticked(fields, "minimal"),
    with: extras.length > 0 ? extras : undefined,
    room: ticked(fields, "room"),
    edge: fields.has("wrap") ? "wrap" : undefined,
    seed: fields.number("seed") ?? 0,
  };
}

export function puzzleOrder(fields: Fields, { picture, font }: Uploads): PuzzleOrder {
  const settings = settingsOf(fields);
  switch (fields.text("outline-from")) {
    case "shapes":
      return { settings: { ...settings, outline: fields.text("outlines").replaceAll(" ", ",") }, files: {} };
    case "word": {
      const text = choice(fields, "text");
      if (!text) throw new Missing(t("type a name or a word for the maze to run through"));
      return { settings: { ...settings, text }, files: { font } };
    }
    case "picture":
      if (!picture) throw new Missing(t("choose a picture, or drop one on the page"));
      return { settings, files: fields.has("mask") ? { mask: picture } : { outline: picture } };
    default:
      return { settings, files: {} };
  }
}

/** Left to itself it follows the page, as far as there is a font for that. */
export const bookLanguage = (book: Fields, { font }: Uploads) =>
  book.text("lang") || (font ? language() : "en");

/** The stored record has `on` and nothing for the first two, as they were once a box to tick. */
const ANSWERS: Record<string, string | undefined> = { on: undefined, "": "none", separate: "separate" };

export function bookOrder(puzzle: Fields, book: Fields, uploads: Uploads): BookOrder {
  const [product, lang] = [book.text("product"), bookLanguage(book, uploads)];
  const isClass = product === "class";
  const { settings, files } = isClass
    ? { settings: settingsOf(puzzle), files: {} }
    : puzzleOrder(puzzle, uploads);
  if (isClass && !choice(book, "names")) throw new Missing(t("type or paste the names of the class"));
  if (lang === "zh" && !uploads.font)
    throw new Missing(t("a book in Chinese needs a font; choose one with “Font file”"));
  const [count, perPage] = [book.number("count"), book.number("per-page")];
  const layout = {
    names: isClass ? book.text("names") : undefined,
    count,
    pages: count ? undefined : book.number("pages"),
    worksheet: product === "worksheets" || undefined,
    cover: product === "cover" || undefined,
    age: choice(book, "age"),
    icons: book.has("icons") ? book.text("icon-pairs").split(" ") : undefined,
    perPage: perPage === 1 ? undefined : perPage,
    paper: book.text("paper"),
    theme: choice(book, "theme"),
    answers: ANSWERS[book.text("answers")],
    title: choice(book, "title"),
    author: choice(book, "author"),
    lang: lang === "en" ? undefined : lang,
  };
  return { settings, layout, files: { ...files, font: uploads.font } };
}
