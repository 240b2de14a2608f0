// The command that makes what an order makes, for a POSIX shell.

import { element, html } from "../ui/dom";
import type { BookOrder, PuzzleOrder } from "./orders";

const quoted = (text: string) =>
  /^[\w.,/-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** The program takes a word with no dot for a built-in outline, and one that begins with a hyphen for a flag. */
const pathOf = (name: string) => (name.startsWith("-") || !name.includes(".") ? `./${name}` : name);

/** An array repeats its flag. */
type Flags = Record<string, string | number | boolean | string[] | undefined>;

function spelled(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([key, values]) => {
    const flag = `--${key.replaceAll(/[A-Z]/g, "-$&").toLowerCase()}`;
    return [values ?? []].flat().map((value) => {
      const text = String(value);
      return value === true ? flag : `${flag}${text.startsWith("-") ? "=" : " "}${quoted(text)}`;
    });
  });
}

function generatorFlags({ settings: { moves, seed, ...others }, files }: PuzzleOrder): Flags {
  const paths = Object.entries(files).flatMap(([key, file]) => (file ? [[key, pathOf(file.name)]] : []));
  return {
    ...others,
    kind: undefined,
    with: others.with?.join(),
    moves:
      moves && (moves[0] === moves[1] ? moves[0] : `${moves[0]}..${moves[1] === Infinity ? "" : moves[1]}`),
    ...Object.fromEntries(paths),
    seed,
  };
}

export const puzzleCommand = (order: PuzzleOrder) => [
  `slipmaze generate ${order.settings.kind}`,
  ...spelled(generatorFlags(order)),
];

export function bookCommand(order: BookOrder): string[] {
  const { settings, layout } = order;
  const flags = {
    ...generatorFlags(order),
    kind: settings.kind === "maze" ? undefined : settings.kind,
    ...layout,
    names: layout.names && "class.txt",
    cover: layout.cover && "cover.pdf",
  };
  return ["slipmaze book", ...spelled(flags), "-o book.pdf"];
}

/** Shows no command while a field is wrong. */
export function showCommand(id: string, command: () => string[]): void {
  try {
    // Each flag is a box of its own, or a line would break between its hyphens.
    const parts = command().flatMap((part) => [" ", html("span", "", part)]);
    element(id).replaceChildren(...parts.slice(1));
    element(id).hidden = false;
  } catch {
    element(id).hidden = true;
  }
}
