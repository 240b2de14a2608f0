import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  downloaded,
  drop,
  field,
  press,
  reload,
  sharedCode,
  shows,
  slipmaze,
  slipmazeBytes,
} from "./harness.js";
import {
  DRAWING,
  MASK,
  PHONES,
  fill,
  fontFile,
  hasFetchedFull,
  holdFull,
  isOnScreen,
  make,
  run,
  settled,
} from "./make-support.js";

/** The puzzle on show must be the one that the shown command makes. */
async function assertCommandAgrees(t, page, files) {
  await settled(page);
  const { output } = await run(t, page, "#make-command", files);
  assert.equal(await sharedCode(page), slipmaze(["convert", "-", "--format", "code"], output));
}

const opacityOf = (page, selector) =>
  page.locator(selector).evaluate(async (element) => {
    await Promise.all(element.getAnimations().map(({ finished }) => finished));
    return Number(getComputedStyle(element).opacity);
  });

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
  [{ kind: "ice", keys: true, portals: true, room: true }, "ice --with portals,keys --room --seed 1"],
  [{ kind: "curling", fences: true, wrap: true }, "curling --with fences --edge wrap --seed 1"],
  [{ "outline-from": "word", text: "Ada", shape: "hex" }, "maze --shape hex --text Ada --seed 1"],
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
    assert.equal(file.name, `curling-4-solution.${format}`);
    const native = slipmazeBytes(["generate", "curling", "--seed", "4", "--solve", "--format", format]);
    // A PNG's compression may differ between processors. Its header holds its size.
    const end = format === "png" ? 24 : undefined;
    assert.equal(file.bytes.toString("latin1", 0, end), native.toString("latin1", 0, end));
  }
  await field(page, "With the solution").uncheck();
  assert.equal((await downloaded(page, "SVG")).name, "curling-4.svg");
});

test("every kind of tile that the generator takes has a picture of its own, without the module `full`", async (t) => {
  const page = await make(t, { kind: "ice" });
  const boxes = page.locator("#make-tiles label");
  await boxes.last().locator("img").waitFor();
  const pictures = await boxes.evaluateAll((all) => all.map((box) => box.querySelector("img")?.src));
  assert.equal(new Set(pictures.filter(Boolean)).size, await boxes.count());
  assert.ok(pictures.length >= 15);
  assert.ok(!hasFetchedFull(page));
});

test("an outline is chosen from the pictures of all of them, by finger or by keys", async (t) => {
  const page = await make(t, { "outline-from": "shapes" }, PHONES.upright);
  await button(page, "rocket").tap();
  const offered = await page
    .locator("#make-outlines .samples button")
    .evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(
    offered.toSorted((a, b) => (a < b ? -1 : 1)),
    slipmaze(["generate", "maze", "--outline", "list"]).split("\n"),
  );
  await shows(page, "#make-subtitle", /^rocket/);
  await assertCommandAgrees(t, page);

  await field(page, "Several").check();
  await button(page, "rocket").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await shows(page, "#make-command", /--outline apple,rocket /);
  await reload(page);
  await button(page, "apple").tap();
  await shows(page, "#make-command", /--outline rocket /);
});

test("of a circle and an outline, the one chosen last wins", async (t) => {
  const page = await make(t, { shape: "circle", "outline-from": "shapes" });
  await shows(page, "#make-command", "slipmaze generate maze --shape square --outline cat --seed 1");
  await fill(page, "make", { shape: "circle" });
  await shows(page, "#make-command", "slipmaze generate maze --shape circle --seed 1");
});

test("a word takes its letters from a font, and one that lacks them names the control", async (t) => {
  const page = await make(t, { "outline-from": "word", text: "-迷" });
  assert.doesNotMatch(await shows(page, "#make-status", /迷.*“Font file”/), /--font/);
  await fill(page, "make", { text: "-it's" });
  const files = { "my font.ttf": fontFile() };
  await drop(page, "my font.ttf", files["my font.ttf"]);
  await shows(page, "#make-command", /--font 'my font\.ttf'/);
  await assertCommandAgrees(t, page, files);
});

test("a dropped picture becomes the outline or a mask, and a damaged one changes nothing", async (t) => {
  const files = { "it's.bmp": DRAWING, "bars.png": MASK };
  const page = await make(t, { kind: "ice", width: 20 });
  await drop(page, "it's.bmp", DRAWING);
  await shows(page, "#make-command", /^slipmaze generate maze .*--outline 'it'\\''s\.bmp'/);
  await assertCommandAgrees(t, page, files);

  await fill(page, "make", { mask: true });
  await drop(page, "bars.png", MASK);
  await shows(page, "#make-command", /--mask bars\.png/);
  await drop(page, "cut.png", MASK.subarray(0, 60));
  await shows(page, "#notice-text", /picture/);
  await drop(page, "cat.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="5"/></svg>');
  await shows(page, "#notice-text", /page cannot read .* PNG/);
  await assertCommandAgrees(t, page, files);
});

test("a dropped puzzle goes to the editor", async (t) => {
  const page = await make(t);
  await drop(page, "level.txt", "rules: ice\n\nS..G");
  await page.locator("#edit").waitFor();
});

test("options that are folded away are named, can be reset, and end with their kind", async (t) => {
  const page = await make(t, { fewest: 30, algorithm: "prim" }, PHONES.upright);
  await page.locator("#make-more summary").tap();
  await shows(page, "#make-more summary", /Fewest moves: 30 · Algorithm: prim$/);
  await reload(page);
  await shows(page, "#make-more summary", /Fewest moves: 30 · Algorithm: prim$/);
  await button(page, "Reset").tap();
  await shows(page, "#make-command", "slipmaze generate maze --shape square --seed 1");

  await fill(page, "make", { fewest: 30, kind: "ice" });
  await shows(page, "#make-command", "slipmaze generate ice --seed 1");
  await shows(page, "#make-more summary", /^More options\s*$/);
});

test("while an order runs, the old puzzle is dimmed and the last error is gone", async (t) => {
  const page = await make(t);
  const release = await holdFull(page);
  await settled(page);
  assert.equal(await opacityOf(page, "#make-stage"), 1);
  await fill(page, "make", { "outline-from": "word" });
  assert.ok((await opacityOf(page, "#make-stage")) < 0.5);
  await fill(page, "make", { width: 0 });
  await shows(page, "#make-status", /must be a whole number/);
  await fill(page, "make", { width: "" });
  await shows(page, "#make-status", "Making the puzzle…");
  assert.equal(await page.locator("#make-message").getAttribute("data-tone"), "plain");
  release();
  await shows(page, "#make-status", /^Solvable/);
  assert.equal(await opacityOf(page, "#make-stage"), 1);
});

for (const [held, phone] of Object.entries(PHONES)) {
  test(`an error is in view on a phone ${held}, until the next order`, async (t) => {
    const page = await make(t, { shape: "hex" }, phone);
    await page.locator("#make-more summary").tap();
    await field(page, "Algorithm").evaluate((select) => select.scrollIntoView({ block: "center" }));
    await fill(page, "make", { algorithm: "eller" });
    await shows(page, "#make-status", /eller/);
    const places = await page.locator("#make-status, #notice-text").filter({ hasText: "eller" }).all();
    assert.ok((await Promise.all(places.map(isOnScreen))).includes(true));
    await fill(page, "make", { algorithm: "prim" });
    assert.ok(await page.locator("#notice").isHidden());
  });
}

const isEnglish = (text) => /[a-z]{3}/.test(text) && !/\p{Script=Han}/u.test(text);

test("a change of language rewrites all of Make, errors too", async (t) => {
  const page = await make(t, { "outline-from": "shapes", algorithm: "division", width: 0 });
  await fill(page, "book", { icons: true });
  await button(page, "mouse → cheese").waitFor();
  await button(page, "cat").waitFor();
  await page.locator("#language").click();
  await shows(page, "#make-status", "“宽度”必须是 1 到 250 之间的整数。");
  await shows(page, "#make-more summary", /算法：递归分割/);
  const texts = await page
    .locator("#make")
    .evaluate((view) =>
      [...view.querySelectorAll("*:not([translate=no], [translate=no] *)")].flatMap((each) => [
        ...["aria-label", "placeholder", "title"].map((name) => each.getAttribute(name) ?? ""),
        ...[...each.childNodes].map((node) => node.nodeValue?.trim() ?? ""),
      ]),
    );
  assert.deepEqual(texts.filter(isEnglish), [".maze"]);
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
