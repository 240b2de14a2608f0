import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  codeOf,
  downloaded,
  drop,
  edit,
  field,
  press,
  reload,
  sharedCode,
  shows,
  slipmaze,
  visit,
} from "./harness.js";

const RAMP = slipmaze("generate ice --count 20 --ramp --seed 1".split(" "));

const codesOf = (pack) => codeOf(pack).split("\n");

const savedCodes = async (page) => codesOf((await downloaded(page, "Save the pack")).bytes);

const choose = (page, number) =>
  page
    .locator("#edit-strip button")
    .nth(number - 1)
    .click();

async function withPack(t, pack) {
  const page = await visit(t);
  await drop(page, "pack.maze", pack);
  await shows(page, "#notice-text", /^Imported \d+ puzzles\./);
  return page;
}

test("an edit of one level stays when another is chosen, through a reload, and in the one file", async (t) => {
  const [page, codes] = [await withPack(t, RAMP), codesOf(RAMP)];
  await choose(page, 3);
  await field(page, "Title").fill("Third");
  const third = await sharedCode(page);
  await choose(page, 7);
  assert.equal(await field(page, "Title").inputValue(), "");
  await reload(page);
  await shows(page, "#pack-count", "Level 7 of 20");
  assert.equal(await sharedCode(page), codes[6]);
  assert.deepEqual(await savedCodes(page), codes.with(2, third));

  await press(page, "Undo");
  await shows(page, "#pack-count", "Level 3 of 20");
  await shows(page, "#edit-strip [aria-pressed=true]", "3");
  assert.equal(await sharedCode(page), codes[2]);
});

test("levels are added, moved, removed and sorted, and repeats and drops are named", async (t) => {
  const [easy, hard] = [0, 19].map((index) => codesOf(RAMP)[index]);
  const mirrored = "rules: ice\n\nS..#\n..G.\n---\nrules: ice\n\n#..S\n.G..";
  const twins = await withPack(t, mirrored);
  await shows(twins, "#pack-findings", "Level 2 repeats level 1, perhaps turned or mirrored.");
  await shows(twins, "#edit-strip .badge:not(:empty)", "=1");

  const page = await withPack(t, `${easy}\n${hard}`);
  await shows(page, "#pack-findings", "No repeats, and no drop in difficulty.");
  const heights = await page
    .locator("#pack-curve rect")
    .evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
  const [low, high] = [easy, hard].map(
    (code) => JSON.parse(slipmaze(["analyze", code, "--json"])).difficulty.score,
  );
  assert.ok(Math.abs(heights[0] / heights[1] - low / high) < 0.01);
  await press(page, "Later");
  await shows(page, "#pack-findings", "Clearly easier than an earlier level: 2.");
  assert.deepEqual(await savedCodes(page), [hard, easy]);
  await press(page, "Sort by difficulty");
  await press(page, "Copy");
  await press(page, "New curling");
  await shows(page, "#pack-count", "Level 3 of 4");
  await press(page, "Remove");
  assert.deepEqual(await savedCodes(page), [easy, easy, hard]);
  await press(page, "Start a new pack");
  await press(page, "Bring it back");
  assert.deepEqual(await savedCodes(page), [easy, easy, hard]);
});

test("an import is added to one's own levels, and a pack with a sketch in it comes back whole", async (t) => {
  const page = await edit(t, "title: Mine\n\nS.G");
  const pack = "rules: ice\n\nS??\n??.\n---\nrules: curling\n\nS.#G\n";
  await drop(page, "more.maze", pack);
  await shows(page, "#notice-text", /^Imported 2 puzzles, from level 2 on/);
  const saved = String((await downloaded(page, "Save the pack")).bytes);
  assert.equal(saved, `title: Mine\nrules: walk\n\nS.G\n---\n${pack}`);
  assert.equal(String((await downloaded(await withPack(t, saved), "Save the pack")).bytes), saved);

  await drop(page, "bad.maze", `${pack}---\nrules: ice\n\nS!G`);
  await shows(page, "#notice-text", /Line 12, column 2/);
});

test("a pack for Tiled holds the same levels, and they can be imported together", async (t) => {
  const pack = slipmaze("generate ice --count 11 --with portals,crates --seed 1".split(" "));
  const { name, bytes } = await downloaded(await withPack(t, pack), "Save for Tiled");
  assert.equal(name, "pack-tiled.zip");
  const folder = mkdtempSync(join(tmpdir(), "slipmaze-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const unzip =
    "import io, sys, zipfile; zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read())).extractall(sys.argv[1])";
  execFileSync("python3", ["-c", unzip, folder], { input: bytes });
  const files = readdirSync(folder).toSorted();
  assert.ok(readFileSync(join(folder, files[0]), "utf8").includes(files.at(-1)));
  const paths = files.map((file) => join(folder, file));
  assert.equal(slipmaze(["convert", ...paths.slice(0, -1), "--format", "code"]), codeOf(pack));

  const page = await visit(t);
  await page.locator("#import-file").setInputFiles(paths.toReversed());
  await shows(page, "#pack-count", "Level 1 of 11");
  assert.deepEqual(await savedCodes(page), codesOf(pack));
});

test("a full pack takes no more, and says so", async (t) => {
  const page = await withPack(t, `${codeOf("S.G")}\n`.repeat(501));
  await shows(page, "#notice-text", /The rest were left out/);
  await press(page, "Add a level");
  await shows(page, "#notice-text", /at most 500 levels/);
  await shows(page, "#pack-count", "Level 1 of 500");
});
