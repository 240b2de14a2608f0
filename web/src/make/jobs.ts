// Make's long work, as the worker runs it.

import { generate } from "slipmaze";
import * as internal from "slipmaze/internal";
import type { Context } from "../engine/context";
import { checkPuzzle } from "../engine/limits";
import type { Generated } from "../engine/types";
import type { BookOrder, PuzzleOrder } from "./orders";

export interface LaidOut extends internal.BookSummary {
  warnings: internal.Phrase[];
}

/** The book that this worker laid out last. */
let heldBook: internal.Book | undefined;

function book(): internal.Book {
  if (!heldBook) throw new Error("no book has been laid out");
  return heldBook;
}

function optionsOf({ settings: { kind, ...settings }, files }: PuzzleOrder) {
  const options = { ...settings, mask: files.mask?.bytes, outline: files.outline?.bytes ?? settings.outline };
  return { kind, options, font: files.font?.bytes };
}

export const makeJobs = {
  // This needs `standard`, or `full` for a mask or an outline.

  generate(context: Context, order: PuzzleOrder): Generated {
    const notes: internal.Phrase[] = [];
    const { kind, options, font } = optionsOf(order);
    const all = { ...options, ...context, ...internal.warningsInto(notes) };
    return { code: checkPuzzle(font ? internal.mazeInFont(all, font) : generate(kind, all)).code, notes };
  },

  // These need `full`.

  samples: (_: Context, of: "outlines" | "icons") =>
    of === "outlines" ? internal.outlineSamples() : internal.iconSamples(),

  layOutBook(context: Context, order: BookOrder): LaidOut {
    heldBook?.free();
    heldBook = undefined;
    const warnings: internal.Phrase[] = [];
    const { kind, options, font } = optionsOf(order);
    const all = { ...options, ...order.layout, font, ...context, ...internal.warningsInto(warnings) };
    heldBook = new internal.Book(kind, all);
    return { ...heldBook.summary(), warnings };
  },

  bookPage: (_: Context, index: number) => book().page(index),

  bookPdf: (context: Context, file: internal.BookFile) => book().pdf(file, context),
};
