import assert from "node:assert/strict";
import { test } from "node:test";
import { button, downloaded, drop, field, nextDownload, press, shows } from "./harness.js";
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

const NATIVE_NAMES = { book: "book.pdf", cover: "cover.pdf", answers: "book-answers.pdf" };

/** Downloads these parts of the book, which must be what the shown command writes. It gives their names. */
async function assertCommandAgrees(t, page, parts, files) {
  const { file } = await run(t, page, "#book-command", files);
  const names = [];
  for (const part of parts) {
    const { name, bytes } = await downloaded(page, `Download the ${part}`);
    assert.ok(bytes.equals(file(NATIVE_NAMES[part])), `the ${part} differs from the native program's`);
    names.push(name);
  }
  return names;
}

/** Waits for the large page, and gives its SVG. */
async function pageOnShow(page) {
  await settled(page);
  const image = page.locator("#book-page:not(.old)");
  await image.evaluate((element) => element.decode());
  return decodeURIComponent(await image.getAttribute("src"));
}

test("a book is the native program's, and only it fetches the module `full`", async (t) => {
  const page = await make(t, { shape: "hex", seed: 8 });
  await fill(page, "book", { count: 4, title: "</text><b>& Co" });
  await settled(page);
  assert.ok(!hasFetchedFull(page));
  assert.deepEqual(await assertCommandAgrees(t, page, ["book"]), ["text-b-co.pdf"]);
  await shows(page, "#make-title", "</text><b>& Co");
  assert.doesNotMatch(await pageOnShow(page), /<text|<b>/);
});

test("a book of cats has a cover and answers, each under a name of its own", async (t) => {
  const page = await make(t, { "outline-from": "shapes" });
  const layout = { product: "cover", pages: 7, age: "4-8", paper: "8.5x8.5", icons: true, lang: "de" };
  await fill(page, "book", { ...layout, answers: "separate", theme: "grey", author: "Zoë" });
  await press(page, "cat → yarn");
  await field(page, "Several").last().check();
  await press(page, "dog → bone");
  await shows(
    page,
    "#book-command",
    "slipmaze book --shape square --outline cat --seed 1 --pages 7 --cover cover.pdf --age 4-8 --icons dog,bone " +
      "--icons cat,yarn --paper 8.5x8.5 --theme grey --answers separate --author 'Zoë' --lang de -o book.pdf",
  );
  const names = await assertCommandAgrees(t, page, ["book", "cover", "answers"]);
  assert.deepEqual(names, ["maze-book.pdf", "maze-book-cover.pdf", "maze-book-answers.pdf"]);
});

/** @type {[what: string, puzzle: object, book: object, files?: object][]} */
const BOOKS = [
  ["ice with special tiles", { kind: "ice", gems: true, wrap: true }, { "per-page": "2", answers: "" }],
  ["worksheets of a word", { "outline-from": "word", text: "Ada" }, { product: "worksheets", icons: true }],
  ["mazes in one's own picture", { width: 16 }, {}, { "oval.bmp": DRAWING }],
  ["masked circles", { shape: "circle", "outline-from": "picture", mask: true }, {}, { "bars.png": MASK }],
];

for (const [what, puzzle, book, files = {}] of BOOKS) {
  test(`the page and the native program agree on ${what}`, async (t) => {
    const page = await make(t, puzzle);
    for (const [name, bytes] of Object.entries(files)) {
      await drop(page, name, bytes);
      await shows(page, "#make-picture-note", `Picture: ${name}`);
    }
    await fill(page, "book", { count: 2, ...book });
    await assertCommandAgrees(t, page, ["book"], files);
  });
}

test("a class list gives each child a sheet, and a bad line is named", async (t) => {
  const page = await make(t, { "outline-from": "word" });
  await fill(page, "book", { product: "class" });
  await press(page, "Preview the book");
  await shows(page, "#make-status", "Type or paste the names of the class.");
  await fill(page, "book", { names: "Ada\nSmith, Bo" });
  await shows(page, "#make-status", /^“Names”: line 2 has several/);
  const files = { "class.txt": "Name\n1. José\n2. Bo\n" };
  await drop(page, "3b.txt", files["class.txt"]);
  await shows(page, "#make-status", /^2 puzzles on 3 pages/);
  assert.deepEqual(await assertCommandAgrees(t, page, ["book"], files), ["maze-worksheets.pdf"]);
});

test("worksheets that an earlier release stored are still worksheets", async (t) => {
  const record = { puzzle: {}, book: { worksheet: "on", answers: "" } };
  const page = await make(t, {}, { stored: { "slipmaze.v1.make": JSON.stringify(record) } });
  await shows(page, "#book-command", /--worksheet .*--answers none/);
});

test("the preview opens on the first puzzle, turns its pages, and follows the options", async (t) => {
  const page = await make(t, {}, PHONES.upright);
  await fill(page, "book", { count: 3, paper: "6x9" });
  await button(page, "Preview the book").tap();
  await shows(page, "#make-subtitle", "Page 3 of 6");
  const first = await pageOnShow(page);
  assert.match(first, /viewBox="0 0 432 648"/);
  assert.ok(await isOnScreen(page.locator("#book-page")));

  await button(page, "Page 4 of 6").tap();
  await page.waitForFunction(
    (old) => decodeURIComponent(document.querySelector("#book-page").src) !== old,
    first,
  );
  await page.keyboard.press("ArrowRight");
  await shows(page, "#make-subtitle", "Page 5 of 6");
  await fill(page, "book", { count: 4 });
  await shows(page, "#make-subtitle", "Page 5 of 7");
  await shows(page, "#make-status", "4 puzzles on 7 pages.");

  await fill(page, "book", { product: "cover" });
  await shows(page, "#make-status", /KDP binds.*“Pages in all”/);
  await shows(page, "#make-subtitle", "Cover");
  // Two pages and a thin spine, with 9 points of bleed all round.
  assert.match(await pageOnShow(page), /viewBox="0 0 883\.\d+ 666"/);
});

test("a download that has begun is of the options that it began with", async (t) => {
  const page = await make(t);
  await fill(page, "book", { count: 2, title: "First" });
  const release = await holdFull(page);
  const download = nextDownload(page);
  await press(page, "Download the book");
  await fill(page, "book", { title: "Second" });
  release();
  assert.equal((await download).name, "first.pdf");
  await shows(page, "#make-title", "Second");
});

test("a Chinese page says that its book is in English, which needs no font", async (t) => {
  const page = await make(t, {}, { locale: "zh-CN" });
  await shows(page, "#book-font-note", /需要一个字体文件.*题册使用英文/);
  await fill(page, "book", { count: 1 });
  assert.equal((await downloaded(page, "下载题册")).name, "迷宫题册.pdf");
  await fill(page, "book", { lang: "zh" });
  await shows(page, "#make-status", "中文题册需要字体；请用“字体文件”选择一个。");
  await fill(page, "book", { lang: "" });
  await drop(page, "mono.ttf", fontFile());
  await shows(page, "#book-command", /--font mono\.ttf .*--lang zh/);
});

test("a font sets the book, and a file that is no font can be removed", async (t) => {
  const page = await make(t);
  await fill(page, "book", { count: 1 });
  await drop(page, "bad.ttf", "no font");
  await press(page, "Preview the book");
  await shows(page, "#make-status", /^“Font file”: this is not a TrueType/);
  await press(page, "Remove the font");
  await shows(page, "#make-status", /^1 puzzle on/);
  const files = { "mono.ttf": fontFile() };
  await drop(page, "mono.ttf", files["mono.ttf"]);
  await shows(page, "#book-command", /--font mono\.ttf/);
  await assertCommandAgrees(t, page, ["book"], files);
});

for (const [held, phone] of Object.entries(PHONES)) {
  test(`a book that fails says why in view on a phone ${held}, and names the font's control`, async (t) => {
    const page = await make(t, {}, phone);
    await fill(page, "book", { title: "迷宫" });
    await button(page, "Download the book").tap();
    assert.doesNotMatch(await shows(page, "#make-status", /迷宫.*“Font file”/), /--font/);
    const places = await page.locator("#make-status, #notice-text").filter({ hasText: "Font file" }).all();
    assert.ok((await Promise.all(places.map(isOnScreen))).includes(true));
  });
}

test("long work shows progress and can be cancelled, and the page goes on", async (t) => {
  const page = await make(t, { width: 120, difficulty: "expert" });
  await fill(page, "book", { count: 500 });
  await press(page, "Download the book");
  const task = page.locator(".toast", { hasText: "Making the book" });
  await task.locator("progress[value]").waitFor();
  await task.getByRole("button", { name: "Cancel" }).click();
  await shows(page, "#make-status", /^Cancelled/);

  await fill(page, "make", { width: "" });
  await fill(page, "book", { count: 1 });
  assert.equal((await downloaded(page, "Download the book")).name, "maze-book.pdf");
});
