// Phrases that several views share.

import type { Cell } from "slipmaze";
import type { PuzzleFacts } from "../engine/types";
import { type Text, language, t, translated } from "../language";

export const figure = (number: number) => number.toLocaleString("en-GB");

type NounOf<Counted> = Counted extends `{n} ${infer Noun}s` ? Noun : never;

/** A number of things. The noun's translation has a key such as `{n} moves`. */
export const count = (number: number, noun: NounOf<Text>) =>
  number === 1 && language() === "en" ? `1 ${noun}` : t(`{n} ${noun}s`, { n: figure(number) });

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const hasChinese = (text: string) => language() === "zh" && /\p{Script=Han}/u.test(text);

/** The engine's messages are clauses. */
export function sentence(clause: string): string {
  const isChinese = hasChinese(clause);
  return (isChinese ? clause : capital(clause)) + (/[.?。？]$/.test(clause) ? "" : isChinese ? "。" : ".");
}

/** Sentences in a row. Those that are not strings are left out. */
export const sentences = (...parts: unknown[]) =>
  parts
    .filter((part) => typeof part === "string" && part !== "")
    .join(" ")
    .replaceAll(/(?<=[。！？：]) /g, "");

/** Counted from 0, as in files and on the command line. */
export function placeName([row, col]: Cell, { shape }: Pick<PuzzleFacts, "shape">): string {
  return t(shape === "circle" ? "ring {row}, place {col}" : "row {row}, column {col}", { row, col });
}

export function kindName({ kind, shape }: Pick<PuzzleFacts, "kind" | "shape">): string {
  return translated(
    { maze: `${capital(shape)} maze`, walk: "Tile maze", ice: "Ice", curling: "Curling" }[kind],
  );
}

export function sizeName({ shape, size: [width, height] }: Pick<PuzzleFacts, "shape" | "size">): string {
  return shape === "circle" ? count(height, "ring") : `${width} × ${height}`;
}

export const joined = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");
