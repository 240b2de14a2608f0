import assert from "node:assert/strict";
import { test } from "node:test";
import {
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
  await page.locator("#play:not(.stale)").waitFor();
  assert.notEqual(await sharedCode(page), before);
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

const pressed = (page, group) => page.locator(`${group} [aria-pressed=true]:visible`).allInnerTexts();

/** Where the pieces are drawn, in cells from the first of them. */
async function piecesDrawn(page) {
  const places = await page.locator("#play-stage .piece:not(.gone)").evaluateAll((all) =>
    all.map((piece) =>
      piece.parentNode
        .getAttribute("transform")
        .match(/[\d.]+/g)
        .map(Number),
    ),
  );
  const [x, y] = places.at(-1);
  return places.map((place) => [Math.round(place[1] - y), Math.round(place[0] - x)].join()).toSorted();
}

for (const kind of ["arrows", "mirrors", "portals", "gems", "keys", "gates", "crates", "stones", "fences"]) {
  test(`a level with ${kind} is explained, and the native program's solution wins it`, async (t) => {
    const code = slipmaze([
      "generate",
      "ice",
      "--with",
      kind,
      "--size",
      "8",
      "--seed",
      "2",
      "--format",
      "code",
    ]);
    const { directions, from } = json("solve", code);
    const page = await visit(t, { code });
    await shows(page, "#play-rules", new RegExp(kind.slice(0, -1)));
    const at = await squaresOf(page, "#play-stage", [8, 8]);
    for (const [index, letter] of directions.split("").entries()) {
      if (from) await page.mouse.click(...at(from[index]));
      await pressArrows(page, letter);
    }
    await shows(page, "#play-status", BEST);
  });
}

test("pieces are drawn where they rest, through a wrap, a push into a hole, and undo", async (t) => {
  const code = codeOf("version: 2\nrules: ice\nedge: wrap\n\nS#.B.\n@.K.#\nO#.G$");
  const page = await visit(t, { code, reducedMotion: "reduce" });
  assert.deepEqual(await piecesDrawn(page), ["0,0", "0,3", "1,0"]);
  await pressArrows(page, "L");
  assert.deepEqual(await piecesDrawn(page), ["0,-2", "0,0", "1,-4"]);
  assert.equal((await page.locator(".trail").getAttribute("d")).match(/M/g).length, 2);
  await page.keyboard.press("Space");
  await pressArrows(page, "R");
  assert.deepEqual(await piecesDrawn(page), ["0,-2", "0,0", "1,-1"]);
  await shows(page, "#play-keys", "1");
  await press(page, "Restart");
  await shows(page, "#play-keys", "0");
  assert.deepEqual(await piecesDrawn(page), ["0,0", "0,3", "1,0"]);

  const hole = await visit(t, { code: codeOf("version: 2\nrules: ice\n\nS.BO.G"), reducedMotion: "reduce" });
  await pressArrows(hole, "R");
  assert.deepEqual(await piecesDrawn(hole), ["0,0"]);
});

test("the course is the way in: Enter goes on, a topic is explained, and its wins are kept", async (t) => {
  const page = await visit(t);
  await shows(page, "#play-title", "Lesson 1 of 53");
  await winByArrows(page);
  await page.keyboard.press("Enter");
  await shows(page, "#play-title", "Lesson 2 of 53");
  await choose(page, "Curling");
  await reload(page);
  await choose(page, "Course: learn every tile");
  await shows(page, "#play-title", "Lesson 2 of 53");
  await choose(page, "Portals");
  await shows(page, "#play-status", /^New: A portal/);
  assert.match(slipmaze(["convert", await sharedCode(page)]), /1[^]*1/);
  assert.deepEqual(await pressed(page, "#play-topics"), ["Portals"]);
});

test("the chooser marks only what is true of the puzzle", async (t) => {
  const record = {
    code: codeOf("rules: ice\n\nS.G"),
    history: "",
    kind: "ice",
    level: "easy",
    wins: 12,
    isLevel: true,
  };
  const page = await visit(t, { stored: { "slipmaze.v1.play": JSON.stringify(record) } });
  assert.deepEqual(await pressed(page, "#play .panel"), ["Ice", "Expert"]);
  const shared = await visit(t, { code: codeOf("rules: curling\n\nS..#G") });
  assert.deepEqual(await pressed(shared, "#play .panel"), ["Curling"]);
  await choose(shared, "New puzzle");
  assert.deepEqual(await pressed(shared, "#play .panel"), ["Curling", "Easy"]);
});

test("the old puzzle is dimmed while the next is made", async (t) => {
  const page = await visit(t);
  const held = new Promise((resolve) => void page.route("**/standard*.wasm", resolve));
  await press(page, "New puzzle");
  await page.waitForFunction(() => getComputedStyle(document.querySelector("#play-stage")).opacity < 0.5);
  await (await held).continue();
  await page.locator("#play:not(.stale)").waitFor();
});

test("a hint to undo moves counts down until the game can be won again", async (t) => {
  const page = await visit(t, { code: codeOf("version: 2\n\nGS=....") });
  await pressArrows(page, "RRRRR");
  await press(page, "Hint");
  for (const moves of ["4 moves", "3 moves", "2 moves", "1 move"]) {
    await shows(page, "#play-status", `You can no longer win from here. Undo ${moves}.`);
    await press(page, "Undo");
  }
  await shows(page, "#play-status", /^Walk to the star/);
});

test("a throw that cannot be made says why", async (t) => {
  const page = await visit(t, { code: codeOf("version: 2\nrules: curling\n\nS#G\nD..") });
  await shows(page, "#play-best", "none");
  await pressArrows(page, "R");
  await shows(page, "#play-status", /already against that block/);
  await pressArrows(page, "D");
  await shows(page, "#play-status", "That door needs a key.");
  await shows(page, "#play-moves", "0");
});

test("the letter keys work on a Russian layout", async (t) => {
  const page = await visit(t, { code: codeOf("S..G") });
  const type = (key, code, more) => page.dispatchEvent("#play-stage", "keydown", { key, code, ...more });
  for (const [key, code, moves, more] of [
    ["в", "KeyD", "1"],
    ["г", "KeyU", "0"],
    ["н", "KeyY", "1"],
    ["я", "KeyZ", "0", { ctrlKey: true }],
  ]) {
    await type(key, code, more);
    assert.equal(await page.locator("#play-moves").innerText(), moves, key);
  }
  await type("р", "KeyH");
  await shows(page, "#play-status", /^Go right/);
});
