import assert from "node:assert/strict";
import { test } from "node:test";
import {
  WITH_DOUBLE_CLICKS,
  cellWidth,
  codeOf,
  edit,
  field,
  json,
  press,
  pressArrows,
  reload,
  sharedCode,
  shows,
  slipmaze,
  squaresOf,
} from "./harness.js";

const BARE = "rules: ice\n\nS....\n.....\n.....\n...G.";

const fact = (name) => `#edit-facts div:has(dt:text-is("${name}")) dd`;

test("each stroke changes the verdict, which is the native program's", async (t) => {
  const page = await edit(t, BARE);
  const at = await squaresOf(page, "#edit-stage", [5, 4]);
  await shows(page, "#edit-status", "Solvable in 2 moves.");
  await shows(page, fact("Unique"), "yes");

  await page.mouse.move(...at([0, 2]));
  await page.mouse.down();
  await page.mouse.move(...at([3, 2]));
  await page.mouse.up();
  await shows(page, "#edit-status", /^No solution/);
  assert.equal(await sharedCode(page), codeOf("rules: ice\n\nS.#..\n..#..\n..#..\n..#G."));

  await page.mouse.click(...at([0, 2]));
  const report = json("analyze", await sharedCode(page));
  await shows(page, "#edit-status", `Solvable in ${report.moves} moves.`);
  await shows(page, fact("Traps"), String(report.traps || "none"));
  await shows(page, fact("Things that do not matter"), String(report.idle_obstacles.length));
  assert.equal(
    (await page.locator(".idle").getAttribute("d")).match(/M/g).length,
    report.idle_obstacles.length,
  );
});

test("a level can be painted by keyboard alone, and a reload keeps it and its undo", async (t) => {
  const page = await edit(t, BARE);
  await pressArrows(page, "RR");
  await page.keyboard.press("Space");
  await page.keyboard.press("3");
  await page.keyboard.press("Shift+ArrowDown");
  await field(page, "Title").pressSequentially("My level");
  await reload(page);
  assert.equal(await sharedCode(page), codeOf("title: My level\nrules: ice\n\nS.#..\n..O..\n.....\n...G."));
  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  assert.equal(await sharedCode(page), codeOf(BARE));
  await page.keyboard.press("Control+y");
  assert.equal(await sharedCode(page), codeOf("rules: ice\n\nS.#..\n.....\n.....\n...G."));
});

test("on 20×20 without blocks the whole verdict is there as the stroke ends", async (t) => {
  const flags = ["--size", "20", "--moves", "60", "--seed", "1", "--with", "floor,holes"];
  const page = await edit(t, slipmaze(["generate", "ice", ...flags]));
  await shows(page, "#edit-status", "Solvable in 60 moves.");
  // One script runs without a break, so no worker can have answered by its end.
  const verdicts = await page.locator("#edit-stage").evaluate((stage) =>
    ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowDown"].flatMap(
      (arrow) =>
        // Each tile is painted, and painted back.
        [{ code: arrow }, { key: " " }, { key: " " }].map((key) => {
          stage.dispatchEvent(new KeyboardEvent("keydown", key));
          return document.querySelector("#edit-facts").textContent;
        }),
    ),
  );
  assert.ok(new Set(verdicts).size > 1);
  for (const verdict of verdicts) assert.doesNotMatch(verdict, /established/);
});

test("with many blocks it shows what is known, and says what is not established", async (t) => {
  const rows = Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 20 }, (__, col) => ((row * 7 + col * col) % 5 === 3 ? "#" : ".")).join(""),
  );
  const page = await edit(t, `rules: curling\nedge: wall\nstart: 0,0\ngoal: 0,1\n\n${rows.join("\n")}`);
  await shows(page, fact("Shortest route"), "1 move");
  await shows(page, fact("Traps"), /not established/);
  await shows(page, "#edit-open", /too many states/);
  await shows(page, fact("Traps"), /not established/);
});

test("a suggested edit does what it says", async (t) => {
  const page = await edit(t, BARE);
  await press(page, "Suggest edits");
  const first = page.locator("#edit-suggestions button").first();
  const [, moves] = (await first.innerText()).match(/^Longer.*?(\d+) moves/s);
  await first.click();
  assert.ok(moves > 2);
  await shows(page, "#edit-status", `Solvable in ${moves} moves.`);
});

test("a double click on a suggestion makes that edit, and nothing else", WITH_DOUBLE_CLICKS, async (t) => {
  const page = await edit(t, BARE);
  await press(page, "Suggest edits");
  await page.locator("#edit-suggestions button").last().dblclick();
  await press(page, "Undo");
  assert.equal(await sharedCode(page), codeOf(BARE));

  // Whatever button comes to lie under the pointer is left alone.
  await page
    .locator("#edit-suggest")
    .evaluate((button) =>
      button.addEventListener("click", () =>
        button.replaceWith(
          document.querySelector("#edit-blanks [value=curling]"),
          Object.assign(button.cloneNode(), { hidden: true }),
        ),
      ),
    );
  await page.locator("#edit-suggest").dblclick();
  await shows(page, "#pack-count", "Level 1 of 1");
});

test("every tile and piece can be painted", async (t) => {
  const page = await edit(t, BARE);
  const strokes = {
    Arrow: [
      [0, 1],
      [0, 2],
      [0, 2],
    ],
    Mirror: [
      [0, 3],
      [0, 4],
      [0, 4],
    ],
    Portal: [
      [1, 0],
      [1, 1],
      [1, 2],
      [1, 3],
      [1, 3],
    ],
    Gem: [[1, 4]],
    Key: [[2, 0]],
    Door: [[2, 1]],
    Gate: [[2, 2]],
    Crate: [
      [2, 3],
      [3, 0],
      [3, 0],
    ],
    Stone: [[2, 4]],
    Fence: [
      [3, 0.45],
      [3.45, 2],
      [3, 1.45],
      [3, 1.55],
    ],
  };
  for (const [brush, cells] of Object.entries(strokes)) {
    await press(page, brush);
    const at = await squaresOf(page, "#edit-stage", [5, 4]);
    for (const cell of cells) await page.mouse.click(...at(cell));
  }
  await field(page, "At the edge").selectOption("wrap");
  const keys = "version: 2\nrules: ice\nedge: wrap\nfence: 3,0 right\nfence: 3,2 down";
  const code = codeOf(`${keys}\n\nS>v/\\\n11..$\nKD=B@\n...G.`);
  assert.equal(await sharedCode(page), code);
  await shows(page, "#edit-status", /^(Solvable|No solution)/);
});

test("a smaller size loses nothing when it is made larger again", async (t) => {
  const level = "version: 2\nrules: ice\n\nS..#1\n1...B\n#.O.G";
  const page = await edit(t, level);
  for (const [label, keys] of [
    ["Width", ["Down", "Down"]],
    ["Height", ["Down", "Up"]],
    ["Width", ["Up", "Up"]],
  ]) {
    for (const key of keys) await field(page, label).press(`Arrow${key}`);
    await field(page, label).blur();
  }
  assert.equal(await sharedCode(page), codeOf(level));
});

const maze = (...flags) => slipmaze(["generate", "maze", "--seed", "1", ...flags]);

test("a maze's start takes its door along, and an outer wall can be opened and closed", async (t) => {
  const page = await edit(t, maze("--size", "5x4"));
  const at = await squaresOf(page, "#edit-stage", [5, 4]);
  const doors = async () => json("convert", await sharedCode(page)).doors.map(({ cell }) => cell.join());
  const { start, goals } = json("convert", await sharedCode(page));
  assert.deepEqual(new Set(await doors()), new Set([start.join(), goals[0].join()]));
  await press(page, "Start");
  await page.mouse.click(...at([1, 1]));
  assert.deepEqual(await doors(), [goals[0].join()]);
  await press(page, "Walls");
  await page.mouse.click(...at([-0.55, 2]));
  assert.deepEqual(new Set(await doors()), new Set(["0,2", goals[0].join()]));
  await page.mouse.click(...at([-0.45, 2]));
  assert.deepEqual(await doors(), [goals[0].join()]);
});

for (const shape of ["hex", "triangle", "circle"]) {
  test(`a click on the outer wall of a ${shape} maze changes that wall alone`, async (t) => {
    const page = await edit(t, maze("--shape", shape, "--size", "5"));
    await shows(page, "#edit-help", /Q, E, Z and C/);
    const before = json("convert", await sharedCode(page));
    const box = await page.locator("#edit-stage [data-layer=walls]").evaluate((walls) => {
      const [{ x, y, width, height }, matrix] = [walls.getBBox(), walls.getScreenCTM()];
      return new DOMPoint(x + 0.6 * width, y + height).matrixTransform(matrix).toJSON();
    });
    await page.mouse.click(box.x, box.y - 0.15 * (await cellWidth(page, "#edit-stage")));
    const after = json("convert", await sharedCode(page));
    assert.deepEqual(after.passages, before.passages);
    assert.equal(Math.abs(after.doors.length - before.doors.length), 1);
  });
}

const slip = async (page, [x, y]) => {
  await page.mouse.move(x - 1, y - 1);
  await page.mouse.down();
  await page.mouse.move(x + 1, y + 1);
  await page.mouse.up();
};

test("a click that slips across a wall's line still builds it, and paints one tile", async (t) => {
  const page = await edit(t, maze("--size", "5x4"));
  const [from, to] = json("solve", await sharedCode(page)).path;
  await slip(
    page,
    (await squaresOf(page, "#edit-stage", [5, 4]))([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]),
  );
  await shows(page, "#edit-status", /^No solution/);

  const board = await edit(t, BARE);
  await slip(board, (await squaresOf(board, "#edit-stage", [5, 4]))([1, 1.5]));
  assert.equal(await sharedCode(board), codeOf("rules: ice\n\nS....\n.#...\n.....\n...G."));
});
