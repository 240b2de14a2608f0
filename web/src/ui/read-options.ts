// The fields of `read-options.html`, which say how a file is to be read.

import type { ReadOptions } from "slipmaze";
import type { Fields } from "./fields";

const NAMES = ["rules", "input-format", "wall", "start", "goal", "lines", "width", "encoding"];

/** An empty field overrides nothing. */
export function readOptionsOf(fields: Fields): ReadOptions {
  const given = (name: string) => fields.text(name).trim() || undefined;
  return {
    rules: given("rules"),
    inputFormat: given("input-format"),
    // A space can be the wall.
    wall: fields.text("wall") || undefined,
    start: given("start"),
    goal: given("goal"),
    encoding: given("encoding"),
    lines: given("lines"),
    width: fields.number("width"),
  };
}

/** What was said of one file must not change how the next is read. */
export function clearReadOptions(fields: Fields): void {
  fields.put(Object.fromEntries(NAMES.map((name) => [name, ""])));
}
