import assert from "node:assert/strict";
import { test } from "node:test";
import {
  codeOf,
  drop,
  field,
  json,
  press,
  pressArrows,
  reload,
  sharedCode,
  shows,
  slipmaze,
  slipmazeBytes,
  squaresOf,
  visit,
} from "./harness.js";

const BARE = "rules: ice\n\nS....\n.....\n.....\n...G.";

async function edit(t, puzzle) {
  const page = await visit(t, { code: codeOf(puzzle) });
  await press(page, "Edit this one");
  return page;
}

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
  await shows(page, fact("Obstacles that do not matter"), String(report.idle_obstacles.length));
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

test("a sketch is filled in to order, and its own tiles stay", async (t) => {
  const page = await visit(t);
  await drop(page, "sketch.maze", "rules: ice\n\nS??????\n???????\n??#O???\n???????\n???????\n?????G.");
  await shows(page, "#notice-text", /sketch/);
  await field(page, "Fewest moves").fill("9");
  await field(page, "Most moves").fill("9");
  await press(page, "Fill in");
  await shows(page, "#edit-status", "Solvable in 9 moves.");
  await shows(page, fact("Unique"), "yes");
  const { rows, start, goals } = json("convert", await sharedCode(page));
  assert.deepEqual([rows[2].slice(2, 4), rows[5][6], start, goals], ["XO", "~", [0, 0], [[5, 5]]]);
});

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
  await page.getByText("If it is read the wrong way").click();
  await page.locator("#import-form [name=rules]").selectOption("ice");
  await press(page, "Import text");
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
  await page.getByText("If it is read the wrong way").click();
  await field(page, "Encoding").fill("windows-1252");
  await page.locator("#import-file").setInputFiles({ name: "old.maze", mimeType: "text/plain", buffer });
  await page.locator("#import-dialog").waitFor({ state: "hidden" });
  assert.equal(await field(page, "Title").inputValue(), "Irrgärten");
});

test("any puzzle of a pack can be chosen", async (t) => {
  const page = await visit(t);
  await drop(page, "pack.maze", "title: One\n\nS.G\n---\ntitle: Two\n\nS...G");
  await field(page, "Puzzle of the imported file").selectOption("2. Two");
  await shows(page, "#edit-status", "Solvable in 4 moves.");
});

test("a board that the page cannot play is refused with the cause, and its tiles have no brush", async (t) => {
  const special = "version: 2\nrules: ice\nfence: 0,0 down\n\nS1.\n1.G";
  const page = await edit(t, BARE);
  assert.deepEqual(
    await page.locator("#edit-brushes button").evaluateAll((buttons) => buttons.map(({ value }) => value)),
    ["wall", "block", "hole", "ice", "floor", "start", "goal", "goals", "open"],
  );
  await drop(page, "portals.maze", special);
  await shows(page, "#notice-text", /cannot be imported. The board has portals and fences, which/);
  await page.evaluate((code) => (location.hash = code), codeOf(special));
  await shows(page, "#notice-text", /^This link cannot be opened. The board has portals and fences/);
  assert.equal(await sharedCode(page), codeOf(BARE));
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
