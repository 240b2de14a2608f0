// The package gives what the command gives.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Puzzle, generate, init, read, readAll } from "slipmaze";
import { command, inCheckout } from "./support.js";

await init();

const HEART = inCheckout("examples", "heart.txt");
const SKETCH = inCheckout("examples", "sketch.maze");

/** @type {[kind: string, options: object, flags: string, ...paths: string[]][]} */
const ORDERS = [
  ["maze", {}, ""],
  [
    "maze",
    { shape: "hex", size: [14, 9], algorithm: "wilson", braid: 0.35 },
    "--shape hex --size 14x9 --algorithm wilson --braid 0.35",
  ],
  [
    "maze",
    { shape: "circle", size: 7, ends: "centre", moves: [20, Infinity] },
    "--shape circle --size 7 --ends centre --moves 20..",
  ],
  [
    "maze",
    { shape: "triangle", difficulty: "hard", first: 2 ** 40 },
    `--shape triangle --difficulty hard --first ${2 ** 40}`,
  ],
  [
    "maze",
    {
      algorithm: "growing-tree",
      pick: "oldest",
      start: [1, 2],
      goal: [
        [3, 4],
        [5, 6],
      ],
    },
    "--algorithm growing-tree --pick oldest --start 1,2 --goal 3,4 --goal 5,6",
  ],
  [
    "maze",
    { algorithm: "scatter", density: 0.4, allowUnsolvable: true },
    "--algorithm scatter --density 0.4 --allow-unsolvable",
  ],
  ["maze", { mask: readFileSync(HEART, "utf8") }, "--mask", HEART],
  ["maze", { mask: readFileSync(HEART), invertMask: true }, "--invert-mask --mask", HEART],
  ["ice", { moves: 12, unique: true, noTraps: true }, "--moves 12 --unique --no-traps"],
  [
    "ice",
    { moves: "5..8", with: ["portals", "crates"], room: true },
    "--moves 5..8 --with portals,crates --room",
  ],
  [
    "ice",
    { moves: 5, with: ["stones", "fences"], edge: "wrap" },
    "--moves 5 --with stones,fences --edge wrap",
  ],
  [
    "ice",
    { size: "6x5", obstacles: 4, moves: "max", budget: 200_000 },
    "--size 6x5 --obstacles 4 --moves max --budget 200000",
  ],
  [
    "ice",
    { plain: true, moves: [3, 9], finish: "stop", limit: 12 },
    "--plain --moves 3..9 --finish stop --limit 12",
  ],
  ["ice", { from: readFileSync(SKETCH, "utf8") }, "--from", SKETCH],
  ["ice", { teach: 12, first: 7, with: ["keys", "arrows"] }, "--teach=12 --first 7 --with keys,arrows"],
  ["curling", { ramp: 10, first: 3 }, "--ramp=10 --first 3"],
  [
    "curling",
    { difficulty: "medium", minimal: true, goal: [1, 1] },
    "--difficulty medium --minimal --goal 1,1",
  ],
];

for (const [kind, options, flags, ...paths] of ORDERS) {
  test(`generate ${kind} ${flags}`, () => {
    for (const seed of [1, 2 ** 53 - 1]) {
      const args = `generate ${kind} --seed ${seed} --json ${flags}`.trim().split(" ");
      const puzzle = generate(kind, { ...options, seed, onWarning() {} });
      const printed = command([...args, ...paths]);
      assert.equal(puzzle.to("json"), printed);
      const { id, canonical_id: canonicalId } = JSON.parse(printed);
      assert.deepEqual([puzzle.id, puzzle.canonicalId], [id, canonicalId]);
    }
  });
}

test("a puzzle tells the seed that makes it again", () => {
  for (const seed of [undefined, "dragon", 2n ** 64n - 1n]) {
    const puzzle = generate("maze", { seed });
    assert.equal(puzzle.to("code"), command(`generate maze --seed ${puzzle.seed} --format code`));
  }
  assert.notEqual(generate("maze").id, generate("maze").id);
  assert.equal(generate("maze", { seed: "42" }).seed, 42);
});

const PROMISED = inCheckout("crates", "slipmaze-cli", "tests", "promises");
const stored = readdirSync(PROMISED, { recursive: true }).filter((name) => /\.(maze|json|code)$/.test(name));

test("every promised puzzle is read, solved, analysed, checked and drawn as by the command", () => {
  const mechanics = new Set();
  for (const name of stored) {
    const file = `${PROMISED}/${name}`;
    const puzzles = readAll(readFileSync(file));
    const lines = (...args) =>
      command([...args, file, "--json"])
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    assert.deepEqual(JSON.parse(JSON.stringify(puzzles)), lines("convert"), name);
    const outcomes = puzzles.map((puzzle) => puzzle.solve());
    assert.deepEqual(outcomes, lines("solve"), name);
    assert.deepEqual(
      puzzles.map((puzzle, index) => ({ ...puzzle.analyze(), file, index })),
      lines("analyze"),
      name,
    );
    for (const [index, puzzle] of puzzles.entries()) {
      for (const mechanic of puzzle.mechanics) mechanics.add(mechanic);
      assert.equal(puzzle.to("svg"), command(["convert", puzzle.code, "--format", "svg"]));
      assert.equal(read(String(puzzle)).code, read(puzzle.toJSON()).code);
      const { from, directions, path } = outcomes[index];
      const answer =
        from?.map((cell, at) => `${cell.join()}${directions[at]}`).join(" ") ?? directions ?? path;
      if (answer?.length > 0) assert.ok(puzzle.check(answer).shortest, name);
    }
  }
  assert.equal(mechanics.size, 9);
});

const CURLING = readFileSync(inCheckout("examples", "curling.maze"), "utf8");

test("the options of solving, checking, analysing and writing are those of the command", () => {
  const puzzle = read(CURLING);
  const run = (args) => command(args.replace(" ", ` ${puzzle.code} `));
  const json = (args) => JSON.parse(run(`${args} --json`));
  assert.deepEqual(puzzle.solve({ method: "bfs" }), json("solve --method bfs"));
  assert.deepEqual(puzzle.solve({ method: "bfs", budget: 3 }), json("solve --method bfs --budget 3"));
  assert.deepEqual(puzzle.analyze({ suggest: true }).suggestions, json("analyze --suggest").suggestions);
  for (const [answer, wins] of Object.entries({ LLLURR: true, LL: false, D: false })) {
    assert.deepEqual(puzzle.check(answer), { ...json(`check ${answer}`), wins });
  }
  const look = { theme: "dark", cellSize: 30, lineWidth: 2, colour: { route: "orange" }, transparent: true };
  const flags = "--theme dark --cell-size 30 --line-width 2 --colour route=orange --transparent";
  assert.equal(puzzle.to("svg", { ...look, solve: true }), run(`convert --format svg --solve ${flags}`));
  assert.equal(
    puzzle.to("svg", { cellSize: "9mm", heatMap: true }),
    run("convert --format svg --cell-size 9mm --heat-map"),
  );
  for (const format of ["maze", "json-array", "code", "blocks", "matrix", "contest", "java", "c", "python"]) {
    assert.equal(puzzle.to(format, { onWarning() {} }), run(`convert --format ${format}`));
  }
});

test("other people's text is read as by the command, and says how", () => {
  const java = readFileSync(inCheckout("examples", "Homework.java"), "utf8");
  assert.equal(read(java).to("code"), command("convert - --format code", java));
  assert.match(read(java).note, /1 is wall/);
  assert.equal(read(`\uFEFF${CURLING.replaceAll("\n", "\r\n")}`).code, read(CURLING).code);
  assert.equal(read(Buffer.from(`\uFEFF${CURLING}`, "utf16le")).code, read(CURLING).code);

  const rows = [
    [1, 1, 0],
    [0, 1, 1],
  ];
  const options = { wall: 0, rules: "ice", start: [0, 0], goal: "1,2", limit: 5, onWarning() {} };
  const flags = "--wall 0 --rules ice --start 0,0 --goal 1,2 --limit 5";
  assert.equal(read(rows, options).to("code"), command(`convert - --format code ${flags}`, "1 1 0\n0 1 1"));

  const letters = ["#S#", "#..", "##G"];
  for (const source of [letters, letters.map((row) => row.split(""))]) {
    assert.equal(read(source).code, read(letters.join("\n")).code);
  }
  assert.equal(
    read(
      rows.map((row) => Int8Array.from(row)),
      options,
    ).code,
    read(rows, options).code,
  );

  const { code } = read(CURLING);
  assert.equal(read(`https://example.org/page/#${code}`).code, code);
  assert.equal(new Puzzle(` ${code}\n`).title, "Six throws");
});
