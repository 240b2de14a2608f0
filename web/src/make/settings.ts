// From the form to a request, and from that to the command that makes the same puzzle.

import { names } from "slipmaze/internal";
import type { GeneratorSettings } from "../engine/types";
import type { Fields } from "../ui/fields";

/** Throws if a field is wrong. */
export function settingsOf(fields: Fields): GeneratorSettings {
  const choice = (name: string) => fields.text(name) || undefined;
  const ticked = (name: string) => fields.has(name) || undefined;
  const [width, height] = [fields.number("width"), fields.number("height")];
  const extras = (names().extras ?? []).filter((name) => fields.has(name));
  return {
    kind: fields.text("kind"),
    shape: choice("shape"),
    size: width && height ? `${width}x${height}` : (width ?? height)?.toString(),
    difficulty: choice("difficulty"),
    moves: fields.moves(),
    algorithm: choice("algorithm"),
    ends: choice("ends"),
    braid: fields.number("braid") || undefined,
    unique: ticked("unique"),
    noTraps: ticked("no-traps"),
    minimal: ticked("minimal"),
    with: extras.length > 0 ? extras : undefined,
    seed: fields.number("seed") ?? 0,
  };
}

/** A file's name, as one word of a POSIX shell that no program takes for a flag. */
function quoted(name: string): string {
  const path = name.startsWith("-") ? `./${name}` : name;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}

const flagOf = (key: string) => `--${key.replaceAll(/[A-Z]/g, "-$&").toLowerCase()}`;

export function commandOf({ kind, moves, seed, ...others }: GeneratorSettings, maskName?: string): string[] {
  const flags = {
    ...others,
    moves:
      moves && (moves[0] === moves[1] ? moves[0] : `${moves[0]}..${moves[1] === Infinity ? "" : moves[1]}`),
    mask: maskName && quoted(maskName),
    seed,
  };
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const words = given.map(([key, value]) =>
    value === true ? flagOf(key) : `${flagOf(key)} ${String(value)}`,
  );
  return [`slipmaze generate ${kind}`, ...words];
}
