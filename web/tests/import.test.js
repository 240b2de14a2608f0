import assert from "node:assert/strict";
import { test } from "node:test";
import {
  codeOf,
  drop,
  edit,
  field,
  json,
  press,
  sharedCode,
  shows,
  slipmaze,
  slipmazeBytes,
  squaresOf,
  visit,
} from "./harness.js";

const BARE = "rules: ice\n\nS....\n.....\n.....\n...G.";

async function submit(page) {
  await page.locator("#import-form .primary").click();
  await page.locator("#import-dialog").waitFor({ state: "hidden" });
}

test("a maze comes in as a picture, and its walls can be changed", async (t) => {
  const picture = slipmazeBytes(["generate", "maze", "--size", "6x5", "--seed", "2", "--format", "png"]);
  const code = codeOf(picture);
  const page = await visit(t);
  await drop(page, "maze.png", picture);
  await shows(page, "#notice-text", /^Imported 1 puzzle/);
  assert.equal(await sharedCode(page), code);

  const [from, to] = json("solve", code).path;
  const at = await squaresOf(page, "#edit-stage", [6, 5]);
  await page.mouse.click(...at([0.6 * from[0] + 0.4 * to[0], 0.6 * from[1] + 0.4 * to[1]]));
  await shows(page, "#edit-status", /^No solution/);
});

test("pasted text is imported, with the rules that are chosen", async (t) => {
  const page = await edit(t, BARE);
  await press(page, "Import");
  await field(page, "Paste the text").fill("int[][] maze = {\n{0, 0, 1},\n{1, 0, 1},\n{1, 0, 0}};");
  await page.locator("#import-dialog summary").click();
  await page.locator("#import-form [name=rules]").selectOption("ice");
  await submit(page);
  await shows(page, "#edit-status", "Solvable in 3 moves.");
});

test("advice names the fields of the page, and an encoding can be named", async (t) => {
  const page = await edit(t, BARE);
  await drop(page, "no-goal.maze", "rules: ice\n\nS..");
  await shows(page, "#notice-text", /give “Goal”/);
  const buffer = Buffer.from("title: Irrgärten\nrules: ice\n\nS.G", "latin1");
  await drop(page, "old.maze", buffer);
  await shows(page, "#notice-text", /encoding was guessed .* give “Encoding”/);

  await press(page, "Import");
  await page.locator("#import-dialog summary").click();
  await field(page, "Encoding").fill("windows-1252");
  await page.locator("#import-file").setInputFiles({ name: "old.maze", mimeType: "text/plain", buffer });
  await page.locator("#import-dialog").waitFor({ state: "hidden" });
  assert.equal(await field(page, "Title").inputValue(), "Irrgärten");
});

test("a damaged or huge file gets a message, and leaves the level alone", async (t) => {
  const page = await edit(t, BARE);
  await drop(page, "bad.maze", "rules: ice\n\nS..\n.!G");
  await shows(page, "#notice-text", /^“bad.maze” cannot be imported. Line 4, column 2/);
  await drop(page, "noise.bin", Buffer.from([0, 1, 2, 255, 254, 0, 7]));
  await shows(page, "#notice-text", /^“noise.bin” cannot be imported/);
  await drop(
    page,
    "huge.txt",
    slipmaze(["generate", "maze", "--size", "600", "--seed", "1", "--format", "code"]),
  );
  await shows(page, "#notice-text", /past the page's limit/);
  assert.equal(await sharedCode(page), codeOf(BARE));
});

test("a file can be read another way, and that does not carry over to the next", async (t) => {
  const [grid, next] = ["0 1 0\n0 1 0\n0 0 0", "0 0 0\n1 1 0\n0 0 0"];
  const page = await visit(t);
  await drop(page, "grid.txt", grid);
  await press(page, "Read it another way");
  await field(page, "Wall").and(page.locator("dialog *")).fill("0");
  await submit(page);
  assert.equal(await sharedCode(page), slipmaze(["convert", "-", "--wall", "0", "--format", "code"], grid));
  await shows(page, "#pack-count", "Level 1 of 1");

  await press(page, "Import");
  await field(page, "Paste the text").fill(next);
  await submit(page);
  assert.equal(await sharedCode(page), codeOf(next));
});
