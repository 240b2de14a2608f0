import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "../scripts/browser.js";
import {
  HAS_DARK_MODE,
  PHONE,
  codeOf,
  downloaded,
  drop,
  field,
  fixture,
  json,
  press,
  pressArrows,
  reload,
  sharedCode,
  shows,
  site,
  visit,
} from "./harness.js";

const VIEWS = ["Make", "Edit", "Solve", "Play"];

function recordsIn(name) {
  const records = Object.entries(JSON.parse(fixture(name)));
  return Object.fromEntries(records.map(([key, value]) => [key, JSON.stringify(value)]));
}

// Every later release must pass these three with the fixtures as they are.
test("a link of version 1 opens", async (t) => {
  const page = await visit(t, { code: new URL(fixture("link-v1.txt").trim()).hash.slice(1) });
  await shows(page, "#play-title", "Six throws");
  await shows(page, "#play-best", "6");
  await shows(page, "#play-limit", "12");
});

test("what version 1 stored is taken up", async (t) => {
  const page = await visit(t, { stored: recordsIn("storage-v1.json") });
  await shows(page, "#play-title", "Six throws");
  await shows(page, "#play-moves", "2");
  await press(page, "Make");
  await shows(
    page,
    "#make-command",
    "slipmaze generate maze --shape hex --size 9x7 --algorithm prim --seed 42",
  );
  assert.equal(await field(page, "Puzzles").inputValue(), "12");
  await press(page, "Edit");
  await shows(page, "#edit-status", "Solvable in 2 moves.");
  assert.equal((await page.locator(".overlay .open").getAttribute("d")).match(/M/g).length, 2);
  await press(page, "Undo");
  await shows(page, "#edit-status", "Solvable in 6 moves.");
});

test("a stored pack, unfinished games, the course and the language are taken up", async (t) => {
  const page = await visit(t, { stored: recordsIn("storage-v1-packs.json") });
  await press(page, "English");
  await shows(page, "#play-moves", "1");
  await page.getByRole("button", { name: /^Six throws/ }).click();
  await shows(page, "#play-moves", "2");
  await page.locator("#play-kinds [value=lessons]").click();
  await shows(page, "#play-title", /^Lesson 5 of/);
  await press(page, "Make");
  const command = await shows(page, "#book-command", /^slipmaze book/);
  const parts = ["--outline cat,fish", "--seed 7", "--pages 30", "--cover", "--icons", "--lang fr"];
  for (const part of [...parts, "--answers separate", "--theme grey"])
    assert.ok(command.includes(part), part);
  await press(page, "Solve");
  assert.equal(await page.locator("#solve textarea").inputValue(), "S.#\n..G");
  await press(page, "Edit");
  await shows(page, "#pack-count", "Level 2 of 2");
  await shows(page, "#edit-status", /no goal/);
  assert.equal((await page.locator(".overlay .open").getAttribute("d")).match(/M/g).length, 2);
  await press(page, "Redo");
  await shows(page, "#pack-count", "Level 3 of 3");
  await press(page, "Undo");
  await press(page, "Undo");
  await shows(page, "#edit-status", "Solvable in 6 moves.");
});

test("a shared link opens the same puzzle for someone else, and on the command line", async (t) => {
  const page = await visit(t);
  await press(page, "Edit");
  await field(page, "Title").fill("For you ✓");
  await press(page, "Share");
  const link = await field(page, "Link").inputValue();
  assert.ok(link.startsWith(`${site.url}#slip1-`));
  const friend = await visit(t, { code: new URL(link).hash.slice(1) });
  await shows(friend, "#play-title", "For you ✓");
  await pressArrows(friend, json("solve", link).directions);
  await shows(friend, "#play-status", /^Solved/);
});

test("a damaged link gets a message, and leaves the game alone", async (t) => {
  const code = codeOf("rules: ice\n\nS..#\n....\n#.G.");
  const page = await visit(t, { code });
  await pressArrows(page, "R");
  await page.goto(`${site.url}#${code.slice(0, -3)}`);
  await shows(page, "#notice-text", /^This link cannot be opened.*code is damaged/);
  await page.goto("about:blank");
  await page.goto(`${site.url}#%zz<b>`);
  await shows(page, "#notice-text", /is not a puzzle code/);
  await shows(page, "#play-moves", "1");
  assert.equal(await sharedCode(page), code);
});

test("damaged storage does not stop the page", async (t) => {
  const stored = {
    "slipmaze.v1.play": '{"code":"slip1-x"}',
    "slipmaze.v1.edit": "[",
    "slipmaze.v1.make": "null",
  };
  const page = await visit(t, { stored });
  await shows(page, "#notice-text", /damaged/);
  await shows(page, "#play-best", /^\d+$/);
  await press(page, "Edit");
  await shows(page, "#edit-status", /^Solvable/);
});

test("people's text stays text", async (t) => {
  const title = '</title><img src="data:," id="intruder">&amp;';
  const page = await visit(t, { code: codeOf(`title: ${title}\n\nS.G`) });
  await shows(page, "#play-title", title);
  await press(page, "Edit this one");
  assert.equal(await field(page, /^Title/).inputValue(), title);
  await drop(page, title, "rules: <b id=intruder>\n\nS.G");
  assert.ok((await shows(page, "#notice-text", /<b id=intruder>/)).includes(title));
  assert.equal(await page.locator("#intruder").count(), 0);
});

test("every view fits 360 px in the dark, and every control has a name", async (t) => {
  const page = await visit(t, {
    code: codeOf(`title: ${"W".repeat(200)}\nrules: curling\n\nS..#G`),
    ...PHONE,
    colorScheme: "dark",
  });
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  for (const view of VIEWS) {
    await press(page, view);
    if (view === "Solve") await drop(page, "maze.txt", "S.#\n..G");
    await page.locator(".view:visible .stage :is([data-layer], image)").first().waitFor();
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360, view);
    const tree = await page.locator("body").ariaSnapshot();
    const roles = "button|textbox|spinbutton|combobox|checkbox|radio|slider|application";
    assert.ok(tree.match(new RegExp(`- '?(${roles}) "`, "g")).length > 15);
    assert.doesNotMatch(tree, new RegExp(`- '?(${roles})\\b(?! ")`), view);
  }
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(background === "rgb(9, 14, 25)", HAS_DARK_MODE);
});

test("Tab reaches every control of every view", async (t) => {
  const page = await visit(t);
  for (const view of VIEWS) {
    await press(page, view);
    const controls = page.locator(
      ":is(button, input:not([type=radio]), :checked, select, summary, [tabindex='0']):visible",
    );
    await controls.evaluateAll((all) => {
      for (const control of all) {
        control.dataset.unreached = "";
        control.addEventListener("focus", () => delete control.dataset.unreached);
      }
    });
    const count = await controls.count();
    await controls.last().focus();
    await controls.first().focus();
    const unreached = page.locator("[data-unreached]");
    for (let step = 0; step < count + 5 && (await unreached.count()) > 0; step++)
      await page.keyboard.press("Tab");
    assert.deepEqual(await unreached.evaluateAll((all) => all.map((each) => each.outerHTML)), []);
  }
});

test("the first load is all that a game needs, with its best count and its search", async (t) => {
  const page = await visit(t);
  const modules = () => page.requested.flatMap((address) => address.match(/\w+(?=_bg.*wasm)/) ?? []);
  await shows(page, "#play-best", /^\d+$/);
  await page.waitForLoadState("networkidle");
  assert.deepEqual(modules(), ["play"]);

  // From now on the other modules never arrive.
  await page.route("**/*.wasm", () => {});
  await press(page, "Step");
  await shows(page, "#play-status", /^Searching/);
  await pressArrows(page, json("solve", await sharedCode(page)).directions);
  await shows(page, "#play-status", /the best possible/);
  assert.deepEqual(modules(), ["play", "standard"]);
});

test("a best count that needs the tuned solver gets it", async (t) => {
  // Breadth-first search gives up on this board.
  const rows = Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 20 }, (__, col) => ((row * 7 + col * col) % 5 === 3 ? "#" : ".")).join(""),
  );
  const keys = "rules: curling\nedge: wall\nfinish: stop\nlimit: none\nstart: 0,0\ngoal: 12,15";
  const page = await visit(t, { code: codeOf(`${keys}\n\n${rows.join("\n")}`) });
  await shows(page, "#play-best", "none");
  assert.ok(page.requested.some((address) => address.includes("standard_bg")));
});

test("a level can be edited while the module that checks it loads", async (t) => {
  const page = await visit(t, { code: codeOf("rules: ice\n\nS..G") });
  const held = new Promise((resolve) => void page.route("**/*.wasm", resolve));
  await press(page, "Edit this one");
  await pressArrows(page, "R");
  await page.keyboard.press("Space");
  await shows(page, "#edit-status", "Checking the level…");
  assert.equal(await sharedCode(page), codeOf("rules: ice\n\nS#.G"));
  await (await held).continue();
  await shows(page, "#edit-status", /^No solution/);
});

test("the single file works from disk with no network", async (t) => {
  const url = pathToFileURL(join(DIST, "slipmaze.html")).href;
  const page = await visit(t, { url, offline: true });
  const { directions } = json("solve", await sharedCode(page));
  await pressArrows(page, directions);
  await reload(page);
  await shows(page, "#play-status", /the best possible/);
  await press(page, "Make");
  await field(page, "Puzzles").fill("2");
  assert.equal((await downloaded(page, "Download the book")).bytes.toString("latin1", 0, 5), "%PDF-");
});
