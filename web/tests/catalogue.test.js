// The patterns for the engine's messages must follow the source, or a message falls back to English unnoticed.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { WEB } from "../scripts/toolchain.js";
import { importWording } from "./wording.js";

const { CATALOGUE } = await importWording("zh/index.ts");
const { ALWAYS, IF_LACKING } = await importWording("rewordings.ts");
const REWORDINGS = { ...ALWAYS, ...IF_LACKING };

/** The code of the files in a folder, without comments, and with Rust's continued strings on one line. */
function codeIn(...path) {
  const folder = join(WEB, ...path);
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.(rs|ts)$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n")
    .replaceAll(/^\s*\/\/.*/gm, "")
    .replaceAll(/\\\n\s*/g, "");
}

const SOURCE = [
  ...["slipmaze", "slipmaze-draw", "slipmaze-web"].map((name) => codeIn("..", "crates", name, "src")),
  codeIn("package", "src"),
  codeIn("src", "engine"),
].join("\n");

/** The runs of fixed words in a pattern that are not in `source`. */
const lostWords = (pattern, source) =>
  pattern
    .split(/\{\w+\}|\|/)
    .map((words) => words.replaceAll(/^[^a-z]+|[^a-z]+$/gi, ""))
    .filter((words) => !source.includes(words));

const slotsOf = (pattern) => pattern.match(/\{\w+\}/g) ?? [];
const numbersIn = (text) => (text.match(/(?<=\{)\d(?=\})/g) ?? []).map(Number).toSorted((a, b) => a - b);

test("the words of each translated pattern are in the source", () => {
  const source = [SOURCE, ...Object.values(REWORDINGS)].join("\n");
  assert.deepEqual(
    Object.keys(CATALOGUE).flatMap((pattern) => lostWords(pattern, source)),
    [],
  );
});

test("the words and options of each reworded clause are in the source", () => {
  const patterns = Object.keys(REWORDINGS);
  assert.deepEqual(
    patterns.flatMap((pattern) => lostWords(pattern, SOURCE)),
    [],
  );
  const options = [...patterns, ...Object.values(REWORDINGS)].join().match(/(?<=\{)[a-z]\w+/g);
  const flags = options.map((option) => option.replaceAll(/[A-Z]/g, "-$&").toLowerCase());
  assert.deepEqual(
    flags.filter(
      (flag) =>
        !SOURCE.includes(`{${flag}`) &&
        !SOURCE.includes(`take("${flag}"`) &&
        !SOURCE.includes(`switch("${flag}"`),
    ),
    [],
  );
});

test("a translation uses each slot once", () => {
  for (const [pattern, chinese] of Object.entries(CATALOGUE)) {
    const wanted = slotsOf(pattern).map((_, at) => at + 1);
    assert.deepEqual(numbersIn(chinese), wanted, pattern);
    assert.doesNotMatch(pattern, /\{(?![nqowltp]\})|\}\|?\{/, "a slot is unknown, or touches the next");
  }
});

test("a rewording uses only slots that its pattern has", () => {
  for (const [pattern, text] of Object.entries(REWORDINGS)) {
    assert.ok(Math.max(0, ...numbersIn(text)) <= slotsOf(pattern).length, pattern);
  }
});
