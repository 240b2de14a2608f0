import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  button,
  codeOf,
  field,
  json,
  press,
  pressArrows,
  reload,
  sharedCode,
  shows,
  slipmaze,
  squaresOf,
  visit,
} from "./harness.js";

const BEST = /^Solved in \d+ moves?, the best possible/;

async function winByArrows(page) {
  const { directions, moves } = json("solve", await sharedCode(page));
  await shows(page, "#play-best", String(moves));
  await pressArrows(page, directions);
  await shows(page, "#play-status", BEST);
}

async function choose(page, name) {
  const before = await sharedCode(page);
  await press(page, name);
  await page.waitForFunction((code) => !(localStorage["slipmaze.v1.play"] ?? code).includes(code), before);
}

/** Wins a maze with the key, of the eight, that is nearest to each hint's arrow. */
async function winByHints(page) {
  const KEYS = ["d", "c", "s", "z", "a", "q", "w", "e"];
  await page.locator("#play-stage").focus();
  const best = Number(await shows(page, "#play-best", /^\d+$/));
  for (let moves = 1; moves <= best; moves++) {
    await page.keyboard.press("h");
    const arrow = await page.locator(".hint[d]").getAttribute("d");
    const [x1, y1, x2, y2] = arrow.match(/-?[\d.]+/g).map(Number);
    await page.keyboard.press(KEYS.at(Math.round((Math.atan2(y2 - y1, x2 - x1) * 4) / Math.PI)));
    await shows(page, "#play-moves", String(moves));
  }
  await shows(page, "#play-status", BEST);
}

test("it opens on a puzzle, and a level of each square kind can be won by keys", async (t) => {
  const page = await visit(t);
  await winByArrows(page);
  for (const name of ["Next puzzle", "Curling", "Square maze"]) {
    await choose(page, name);
    await winByArrows(page);
  }
  await shows(page, "#play-title", "Square maze");
});

for (const name of ["Hex maze", "Triangle maze", "Circle maze"]) {
  test(`a ${name.toLowerCase()} can be won by keys, following the hints`, async (t) => {
    const page = await visit(t);
    await choose(page, name);
    await shows(page, "#play-title", name);
    await winByHints(page);
  });
}

test("a maze with a smooth outline comes by a link, and can be won", async (t) => {
  const code = slipmaze("generate maze --outline fish --size 12 --seed 1 --format code".split(" "));
  await winByArrows(await visit(t, { code }));
});

test("a dragged line wins a maze, and going back along it erases it", async (t) => {
  const code = slipmaze(["generate", "maze", "--size", "7x6", "--seed", "3", "--format", "code"]);
  const { path } = json("solve", code);
  const page = await visit(t, { code });
  const at = await squaresOf(page, "#play-stage", [7, 6]);
  await page.mouse.move(...at(path[0]));
  await page.mouse.down();
  for (const step of [1, 2, 3, 2, 1]) await page.mouse.move(...at(path[step]));
  await shows(page, "#play-moves", "1");
  for (const cell of path.slice(2)) await page.mouse.move(...at(cell), { steps: 3 });
  await page.mouse.up();
  await shows(page, "#play-status", BEST);
});

test("Shift runs round corners to the next fork", async (t) => {
  const page = await visit(t, { code: codeOf("S.#.\n#...\n###G") });
  await page.keyboard.press("Shift+ArrowRight");
  await shows(page, "#play-moves", "4");
});

test("swipes win on a phone", async (t) => {
  const page = await visit(t, PHONE);
  const { directions } = json("solve", await sharedCode(page));
  const box = await page.locator("#play-stage").boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  for (const letter of directions) {
    const [dx, dy] = { U: [0.2, -1], D: [-0.2, 1], L: [-1, 0.2], R: [1, -0.2] }[letter];
    await touch("touchStart", middle);
    for (const far of [30, 60, 100])
      await touch("touchMove", { x: middle.x + dx * far, y: middle.y + dy * far });
    await touch("touchEnd");
  }
  await shows(page, "#play-status", BEST);
});

test("a fall is told and can be undone, and a hint says when to go back", async (t) => {
  const page = await visit(t, { code: codeOf("rules: curling\nlimit: 2\n\n#.S.#G") });
  await pressArrows(page, "U");
  await shows(page, "#play-status", /fell off the board/);
  await page.keyboard.press("u");
  await pressArrows(page, "L");
  await press(page, "Hint");
  await shows(page, "#play-status", "You can no longer win from here. Undo 1 move.");
  await press(page, "Undo");
  await press(page, "Hint");
  await shows(page, "#play-status", "Go right. The goal is 2 moves away.");
  await press(page, "Redo");
  await shows(page, "#play-moves", "1");
});

test("a reload keeps the game, whether it came by a link or not", async (t) => {
  for (const code of [undefined, codeOf("rules: ice\n\nS..#\n....\n#.G.")]) {
    const page = await visit(t, { code });
    const { directions } = json("solve", await sharedCode(page));
    await pressArrows(page, directions.slice(0, -1));
    await reload(page);
    await shows(page, "#play-moves", String(directions.length - 1));
    await pressArrows(page, directions.slice(-1));
    await shows(page, "#play-status", BEST);
  }
});

test("the search can be stepped and watched, and leaves the game alone", async (t) => {
  const page = await visit(t, { code: codeOf("limit: 9\n\nS..\n.#.\n.G.") });
  await pressArrows(page, "D");
  await press(page, "Step");
  await press(page, "Step");
  await shows(page, "#play-status", "Searching: 2 moves tried, 2 on the stack.");
  await press(page, "Watch");
  await shows(page, "#play-status", /^The first route has 5 moves/);
  await field(page, "Method").selectOption("exhaustive");
  await field(page, "Speed").fill("12");
  await press(page, "Watch");
  await shows(page, "#play-status", /^The shortest route has 3 moves/);
  await press(page, "Stop");
  await shows(page, "#play-moves", "1");
});

test("a large maze is zoomed in on a phone", async (t) => {
  const code = slipmaze(["generate", "maze", "--size", "60", "--seed", "1", "--format", "code"]);
  const page = await visit(t, { code, ...PHONE });
  const cellWidth = () =>
    page.locator("#play-stage .overlay").evaluate((overlay) => overlay.getScreenCTM().a);
  assert.ok((await cellWidth()) > 30);
  await button(page, "Zoom").tap();
  assert.ok((await cellWidth()) < 6);
});
