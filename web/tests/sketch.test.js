import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  downloaded,
  drop,
  edit,
  field,
  json,
  press,
  reload,
  sharedCode,
  shows,
  slipmaze,
  squaresOf,
  visit,
} from "./harness.js";

test("a sketch is filled in to order, and its own tiles stay", async (t) => {
  const page = await visit(t);
  await drop(page, "sketch.maze", "rules: ice\n\nS??????\n???????\n??#O???\n???????\n???????\n?????G.");
  await shows(page, "#notice-text", /sketch/);
  await field(page, "Fewest moves").fill("9");
  await field(page, "Most moves").fill("9");
  await press(page, "Fill in");
  await shows(page, "#edit-status", "Solvable in 9 moves.");
  await shows(page, "#edit-facts", /Unique\s+yes/);
  const { rows, start, goals } = json("convert", await sharedCode(page));
  assert.deepEqual([rows[2].slice(2, 4), rows[5][6], start, goals], ["XO", "~", [0, 0], [[5, 5]]]);
});

test("a sketch with no ends gets none, keeps its open tiles in its file, and is filled in", async (t) => {
  const sketch = "rules: ice\n\n??????\n??#???\n??????\n????.?\n??????\n";
  const page = await visit(t);
  await drop(page, "sketch.maze", sketch);
  await shows(page, "#edit-status", /no start and no goal yet/);
  await reload(page);
  assert.equal(
    await page.locator("#edit-stage :is([data-layer=start], [data-layer=goals]):visible").count(),
    0,
  );
  await press(page, "Play it");
  await shows(page, "#notice-text", /no start and no goal yet/);

  await page.mouse.click(...(await squaresOf(page, "#edit-stage", [6, 5]))([0, 0]));
  const file = String((await downloaded(page, ".maze")).bytes);
  assert.equal(file, sketch.replace("?", "#"));
  assert.match(slipmaze(["generate", "ice", "--from", "-", "--seed", "1"], file), /^#/m);

  await press(page, "Fill in");
  await shows(page, "#edit-status", /^Solvable/);
  assert.equal(json("convert", await sharedCode(page)).rows[0][0], "X");
});

test("a file or a link that cannot hold open tiles says so", async (t) => {
  const page = await edit(t, "rules: ice\n\nS..\n..G");
  await press(page, "Open all bare tiles");
  await downloaded(page, "JSON");
  await shows(page, "#notice-text", /Only a .maze file keeps them/);
  await press(page, "Share");
  await shows(page, "#share-note", /Only a .maze file keeps them/);
});

test("a level on floor is not offered a filling that would turn it into ice", async (t) => {
  const page = await visit(t);
  await drop(page, "floor.maze", "rules: walk\n\nS??\n??G");
  await shows(page, "#fill-absent", /on floor/);
  assert.equal(await button(page, "Fill in").count(), 0);
  assert.deepEqual(json("convert", await sharedCode(page)).rows, ["___", "___"]);
});
