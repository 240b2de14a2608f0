// The messages that the engine really gives, as the page words them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { generate, init, read } from "slipmaze/full";
import { detailsOf, reviewOf, warningsInto } from "slipmaze/internal";
import { WEB } from "../scripts/toolchain.js";
import { controls, wordError, wordNote } from "./wording.js";

const fileAt = (path) => readFileSync(join(WEB, "..", path));

await init(fileAt("web/package/wasm/full_bg.wasm"));

const OPTIONS =
  "algorithm difficulty encoding ends font goal lines mask moves outline rules shape size start text wall width";
const ON_SHOW = controls(Object.fromEntries(OPTIONS.split(" ").map((option) => [option, "控件"])));

/** Names that are the same in Chinese, and what a user has to type. */
const NOT_ENGLISH =
  /`.*?`|“控件.*?”|JSON|Tiled|PNG|JPEG|SVG|PDF|GBK|UTF-\d+|U\+\w+|Eller|none|wall、.*ignore|slipmaze/g;

/** The warnings and the error of some work. It may also return a note. */
function messagesOf(work) {
  const notes = [];
  try {
    const note = work(warningsInto(notes));
    return { notes: typeof note === "string" ? [[note], ...notes] : notes };
  } catch (thrown) {
    return { notes, error: detailsOf(thrown) ?? assert.fail(thrown) };
  }
}

/** Checks that work says `expected`, that an error keeps a cure, and that no English is left in Chinese. */
function check(expected, work) {
  const { notes, error } = messagesOf(work);
  const worded = (language) =>
    [
      ...notes.map((note) => wordNote(note, ON_SHOW, language)),
      error && wordError(error, ON_SHOW, language),
    ].join("\n");
  assert.match(worded("en"), expected);
  assert.doesNotMatch(worded("en"), /--\w|seed|command|feature/);
  if (error)
    assert.ok(!worded("en").endsWith(wordError({ ...error, help: null }, ON_SHOW, "en")), worded("en"));
  assert.doesNotMatch(worded("zh").replaceAll(NOT_ENGLISH, ""), /[a-z]{2}/i);
}

const reads = (expected, source, options) =>
  check(expected, (warnings) => read(source, { ...options, ...warnings }).note);

const makes = (expected, kind, options) =>
  check(expected, (warnings) => generate(kind, { seed: 1, budget: 20_000, ...options, ...warnings }));

const WALLED = "1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1";

test("notes and doubts about a homework array", () => {
  reads(/lines 2\.\.3: .* \(first free cell\)/, "class Lab {\nint[][] maze = {{0,1,0},\n{0,0,0}};\n}");
  reads(/1 is wall, start 0,1 \(door\)/, WALLED);
  reads(/floor is 0, start 1,1 \(given\)/, WALLED, { wall: "1", start: "1,1" });
  reads(/rests on the guess/, WALLED.replace("1 1 1 0 1", "1 1 1 1 1"));
  reads(/a route of \d+ moves with/, "0 0 0\n1 1 1\n0 0 0");
  reads(/rolling ball; to count rolls/, `// The ball rolls until it hits a wall.\n${WALLED}`);
  reads(/contest boards/, "3 1\n2 0 3\n0 0");
  reads(/line drawing/, "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+");
});

test("refusals of a text", () => {
  reads(/no maze here/, "Dear teacher, here is my homework.");
  reads(/but the others have 5/, WALLED.replace("1 1 1 0 1", "1 1 0 1"));
  reads(/has 1 tile, but/, "rules: ice\n\nS..G\n.\n....");
  reads(/second start/, "#####\n#S.S#\n#..G#\n#####");
  reads(/no goal/, "#####\n#S..#\n#...#\n#####");
  reads(/is off the 5x5 board/, WALLED, { start: "9,9" });
  reads(/inside a wall/, WALLED, { wall: "1", start: "0,0" });
  reads(/not a position/, WALLED, { goal: "here" });
  reads(/usually an ice puzzle/, "S..0.\n.0...\n...0F");
  reads(/is cut off/, "3 2\n2 0 3\n0", { inputFormat: "contest" });
  reads(/is not a tile/, "rules: ice\n\nS.!G");
  reads(/cut short/, '{"version": 1, "kind": "board"');
  reads(/code is damaged/, read("S..G").code.slice(0, -2));
});

/** A PNG without its chunks of text, one of which holds the puzzle's code. */
function withoutCode(png) {
  const file = Buffer.from(png);
  const kept = [file.subarray(0, 8)];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    const chunk = file.subarray(at, at + 12 + file.readUInt32BE(at));
    if (!chunk.toString("latin1", 4, 8).endsWith("Xt")) kept.push(chunk);
  }
  return Buffer.concat(kept);
}

test("pictures", () => {
  const png = generate("maze", { size: 5, seed: 1 }).to("png");
  reads(/from the puzzle code in the picture/, png);
  reads(/picture of cells, dark is wall/, withoutCode(png));
  reads(/damaged or cut short; save/, png.slice(0, 40));
  reads(/gives no puzzle; the view Solve/, fileAt("docs/gallery/photo.jpg"));
  reads(/this page cannot read a PDF.*; save it as PNG$/, new TextEncoder().encode("%PDF-1.4\n1 0 obj\n"));
});

test("a large dark shape is refused, and does not stop the engine", () => {
  reads(
    /ends of this maze were not found.*; tap the ends/,
    fileAt("crates/slipmaze/tests/reading/masks/anchor.png"),
  );
});

test("Tiled maps", () => {
  const map = String(fileAt("examples/tiled/cave.tmx"));
  reads(/cannot be opened.*; embed the tileset/, map);
  reads(/Tiled map \(/, map, { wall: "2" });
});

test("orders that cannot be met", () => {
  makes(/no expert maze.*use a larger/, "maze", { size: 3, difficulty: "expert" });
  makes(/no route through 16 cells/, "maze", { size: 4, moves: 99 });
  makes(/does not work with/, "maze", { shape: "hex", algorithm: "eller" });
  makes(/falls into 2 pieces/, "maze", { mask: "###  ##\n###  ##\n###  ##" });
  makes(/no font has the character/, "maze", { text: "明" });
  makes(/the nearest had.*allow a larger/, "ice", { size: 6, moves: 20, unique: true, noTraps: true });
  makes(/too small to be expert/, "ice", { size: 3, difficulty: "expert" });
  makes(/no solution here has more than/, "curling", { size: [5, 1], moves: 9 });
});

const reason = (text) => () => reviewOf(read(text), {}).reason;

test("why a puzzle has no solution, and why a search is refused", () => {
  check(/no first move/, reason("rules: curling\n\nS#G"));
  check(/within the limit/, reason("rules: curling\nlimit: 1\n\nS.#G"));
  check(/nothing in line/, reason("rules: ice\n\nS..\n.G.\n..."));
  const ice = read("rules: ice\n\nS..G");
  check(/needs to turn.*; use another method/, () => ice.solve({ method: "wall-follower" }));
  check(/needs a limit.*; use another method/, () => ice.solve({ method: "exhaustive" }));
});
