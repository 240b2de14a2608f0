import assert from "node:assert/strict";
import { test } from "node:test";
import {
  downloaded,
  drop,
  field,
  press,
  reload,
  sharedCode,
  shows,
  slipmaze,
  slipmazeBytes,
  visit,
} from "./harness.js";

/** Opens Make and fills in its form, by the names of its fields. */
async function make(t, values = {}) {
  const page = await visit(t);
  await press(page, "Make");
  await page.getByText("More options").click();
  for (const [name, value] of Object.entries(values)) {
    const control = page.locator(`#make-form [name="${name}"]`);
    if (name === "kind" || name === "shape") await control.and(page.locator(`[value=${value}]`)).check();
    else if (value === true) await control.check();
    else if (typeof value === "number") await control.fill(String(value));
    else await control.selectOption(value);
  }
  return page;
}

const settled = (page) => page.locator("#make[aria-busy=false]").waitFor();

/** @type {[values: object, flags: string][]} */
const ORDERS = [
  [{}, "maze --shape square --seed 1"],
  [
    { shape: "hex", width: 14, height: 9, algorithm: "wilson", braid: 0.35, seed: 2 ** 53 - 1 },
    "maze --shape hex --size 14x9 --algorithm wilson --braid 0.35 --seed 9007199254740991",
  ],
  [
    { shape: "triangle", difficulty: "hard", seed: 2 ** 32 },
    "maze --shape triangle --difficulty hard --seed 4294967296",
  ],
  [
    { height: 3, shape: "circle", width: 7, ends: "centre", fewest: 20 },
    "maze --shape circle --size 7 --ends centre --moves 20.. --seed 1",
  ],
  [{ algorithm: "scatter", seed: 5 }, "maze --shape square --algorithm scatter --seed 5"],
  [{ shape: "hex", kind: "ice", seed: 0 }, "ice --seed 0"],
  [
    { kind: "ice", unique: true, "no-traps": true, holes: true, floor: true, most: 14, fewest: 12 },
    "ice --unique --no-traps --with floor,holes --moves 12..14 --seed 1",
  ],
  [
    { kind: "curling", difficulty: "medium", minimal: true, seed: 9 },
    "curling --difficulty medium --minimal --seed 9",
  ],
];

for (const [values, flags] of ORDERS) {
  test(`the page and the native program agree on: generate ${flags}`, async (t) => {
    const page = await make(t, values);
    await shows(page, "#make-command", `slipmaze generate ${flags}`);
    await settled(page);
    assert.equal(await sharedCode(page), slipmaze(["generate", ...flags.split(" "), "--format", "code"]));
  });
}

test("each download has the bytes that the native program writes", async (t) => {
  const page = await make(t, { kind: "curling", seed: 4 });
  await settled(page);
  await field(page, "With the solution").check();
  for (const [name, format] of Object.entries({ SVG: "svg", JSON: "json", ".maze": "maze", PNG: "png" })) {
    const file = await downloaded(page, name);
    assert.equal(file.name, `curling-4.${format}`);
    const native = slipmazeBytes(["generate", "curling", "--seed", "4", "--solve", "--format", format]);
    // A PNG's compression may differ between processors. Its header holds its size.
    const end = format === "png" ? 24 : undefined;
    assert.equal(file.bytes.toString("latin1", 0, end), native.toString("latin1", 0, end));
  }
});

test("the native program's book downloads, and only then is the module `full` fetched", async (t) => {
  const page = await make(t, { shape: "hex", seed: 8 });
  await settled(page);
  assert.ok(!page.requested.some((address) => address.includes("full")));
  await field(page, "Puzzles").fill("4");
  await page.getByText("Title, age and layout").click();
  await field(page, "Book title").fill("</text><b>& Co");
  const { name, bytes } = await downloaded(page, "Download the book");
  assert.equal(name, "text-b-co.pdf");
  assert.ok(page.requested.some((address) => address.includes("full")));

  const native = slipmazeBytes([
    "book",
    "--shape",
    "hex",
    "--seed",
    "8",
    "--count",
    "4",
    "--title",
    "</text><b>& Co",
  ]);

  assert.equal(bytes.toString("latin1", 0, 5), "%PDF-");
  assert.ok(bytes.equals(native), "the two books differ");
});

test("a dropped picture masks the maze, and a damaged one changes nothing", async (t) => {
  const picture = slipmazeBytes(
    ["convert", "-", "--format", "png", "--cell-size", "30"],
    "S###\n.###\n##.#\n###G",
  );
  const page = await make(t, { width: 20 });
  await drop(page, "it's.png", picture);
  await shows(page, "#make-command", /--mask 'it'\\''s\.png'/);
  await settled(page);
  const masked = slipmaze(
    ["generate", "maze", "--size", "20", "--seed", "1", "--mask", "-", "--format", "code"],
    picture,
  );
  assert.equal(await sharedCode(page), masked);

  await drop(page, "cut.png", picture.subarray(0, 60));
  await shows(page, "#notice-text", /picture/);
  assert.equal(await sharedCode(page), masked);
});

test("long work shows progress and can be cancelled, and the page goes on", async (t) => {
  const page = await make(t, { width: 250, difficulty: "expert" });
  await field(page, "Puzzles").fill("500");
  await press(page, "Download the book");
  const task = page.locator(".toast", { hasText: "Making the book" });
  await task.locator("progress[value]").waitFor();
  await task.getByRole("button", { name: "Cancel" }).click();
  await task.waitFor({ state: "detached" });

  await page.locator("#make-form [name=width]").fill("");
  await field(page, "Puzzles").fill("1");
  assert.equal((await downloaded(page, "Download the book")).name, "maze-book.pdf");
});

test("a request that is wrong or cannot be met says why, and offers no stale puzzle", async (t) => {
  const page = await make(t, { shape: "hex", algorithm: "eller" });
  await shows(page, "#make-status", /eller.*“Shape: hex”.*“Algorithm/i);
  await page.locator("#make-form [name=width]").fill("0");
  await shows(page, "#make-status", "“Width” must be a whole number from 1 to 250.");
  await press(page, "SVG");
  await shows(page, "#notice-text", "There is no puzzle for these options yet.");
});

test("a reload keeps the options", async (t) => {
  const page = await make(t, { kind: "ice", unique: true, difficulty: "easy", seed: 77 });
  await reload(page);
  await shows(page, "#make-command", "slipmaze generate ice --difficulty easy --unique --seed 77");
});
