import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runnerImport } from "vite";
import { WEB } from "../scripts/toolchain.js";

const { module: messages } = await runnerImport(join(WEB, "src", "ui", "messages.ts"));

/** A phrase, from text in which `{name}` or `{name VALUE}` names an option. */
const phrase = (text) =>
  text.split(/[{}]/).map((part, at) => {
    const [option, value = null] = part.split(" ");
    return at % 2 === 0 ? part : { option, value };
  });

test("every label that a message can name is on the page", () => {
  const texts = readFileSync(join(WEB, "index.html"), "utf8").split(/[>"]\s*/);
  const isMissing = (label) => !texts.some((text) => text.startsWith(label));
  assert.deepEqual(Object.values(messages.LABELS).flat().filter(isMissing), []);
});

test("advice names fields, and leaves out what the page lacks", () => {
  for (const [help, shown] of [
    ["mark one, or give {goal ROW,COL}", "wrong; mark one, or give “Goal”"],
    ["give {rules ice} to slide", "wrong; give “Rules: ice” to slide"],
    ["raise {budget}, or use a larger {size}", "wrong; use a larger “Width” and “Height”"],
    ["leave out {allowUnsolvable}", "wrong"],
    ["give {startPixel X,Y} and {goalPixel X,Y}, or mark the ends", "wrong; mark the ends"],
  ]) {
    const details = { kind: "invalid", option: null, statement: ["wrong"], help: phrase(help), place: null };
    assert.equal(messages.errorInWords(details), shown);
  }
});

test("a note keeps its fact", () => {
  const note = phrase("{keepOrder} is ignored; {suggest} lists cures; lower {count}");
  assert.equal(messages.noteInWords(note), "keep order is ignored; lower “Puzzles”");
});
