import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Puzzle, SlipmazeError, generate, init, read, readAll } from "slipmaze";

test("nothing works before init, which can be tried again after a failure", async () => {
  assert.throws(() => generate("maze"), /call `await init\(\)` first/);
  await assert.rejects(init(new URL("missing.wasm", import.meta.url)), {
    kind: "internal",
    message: /missing\.wasm/,
  });
  await assert.rejects(init(Buffer.from("<!doctype html>")), /slipmaze\/standard\.wasm/);
  await Promise.all([init(), init()]);
  assert.equal(generate("maze", { size: 3 }).width, 3);
});

const line = () => read("S.G");

/** @type {[work: () => unknown, message: RegExp, options?: string[]][]} */
const MISTAKES = [
  [() => generate("ice", { no_traps: true }), /^`no_traps` is not an option here; the options are .*noTraps/],
  [() => generate("maze", { unique: true }), /^`unique` is not an option here/],
  [() => generate("maze", { shape: "hexagon" }), /^`shape`: .*hex, triangle/, ["shape"]],
  [() => generate("maze", { shape: "hex", algorithm: "eller" }), /`shape: "hex"`/, ["shape", "algorithm"]],
  [() => generate("maze", { size: 0 }), /^`size`: .*no cells/, ["size"]],
  [() => generate("maze", { size: 2.5 }), /whole number/, ["size"]],
  [() => generate("maze", { size: -1 }), /whole number/, ["size"]],
  [() => generate("maze", { size: [2 ** 32 + 1, 1] }), /smaller/, ["size"]],
  [() => generate("maze", { braid: NaN }), /NaN/, ["braid"]],
  [() => generate("maze", { seed: 2 ** 53 }), /too large/, ["seed"]],
  [() => generate("maze", { seed: NaN }), /NaN/, ["seed"]],
  [() => generate("maze", { seed: 0.5 }), /whole number/, ["seed"]],
  [() => generate("maze", { moves: [9, 3] }), /3\.\.9/, ["moves"]],
  [() => generate("maze", { invertMask: true }), /no mask/, ["invertMask", "mask"]],
  [() => generate("ice", { unique: "false" }), /true or false/, ["unique"]],
  [() => generate("ice", { with: ["lasers"] }), /portals/, ["with"]],
  [() => generate("ice", { teach: 5, difficulty: "easy" }), /leave out `difficulty`/, ["difficulty"]],
  [() => generate("maze", 7), /not an object/],
  [() => generate("sudoku"), /"maze", "ice" or "curling"/],
  [() => generate(), /the kind is not a string/],
  [() => read("rules: ice\n\nS.."), /give `goal: ROW,COL`/, ["goal"]],
  [() => read("title: One\n\nS.G\n---\ntitle: Two\n\nS..G"), /several puzzles.*readAll/, ["index"]],
  [() => readAll(""), /no puzzle|empty/],
  [() => read([0, 1, 0]), /not one of rows/],
  [() => read(undefined), /cannot be read/],
  [() => read(new Blob(["S.G"])), /cannot be read/],
  [() => new Puzzle(line().code.slice(0, -2)), /damaged/],
  [() => new Puzzle(null), /not a string/],
  [() => generate("maze", { outline: "cat" }), /slipmaze\/full/, ["outline"]],
  [() => line().to("bmp"), /svg, png, pdf, maze/],
  [() => line().to("png"), /PNG needs the full engine.*slipmaze\/full/],
  [() => line().to("json", { theme: "dark" }), /`theme` is not an option here/],
  [() => line().to("svg", { colour: { wal: "red" } }), /background, wall/, ["colour"]],
  [() => read("S#G").to("svg", { solve: true }), /there is no solution/, ["solve"]],
  [() => line().tile([0.5, 0]), /not a cell/],
  [() => new Game("S.G"), /needs a puzzle/],
  [() => new Game(line(), "RU"), /move 2, up, cannot be made/],
  [() => new Game(line()).move("sideways"), /"up", "down"/],
  [() => new Game(line()).move(), /not a string/],
  [() => new Game(generate("maze", { shape: "hex" })).move("up"), /no directions/],
];

test("a mistake gets an error that names its option and its cure", () => {
  for (const [work, message, options = []] of MISTAKES) {
    assert.throws(work, SlipmazeError, String(work));
    assert.throws(work, { kind: "invalid", message, options });
  }
});

test("an error tells its kind and its place", () => {
  assert.throws(() => read("rules: ice\n\nS..\n.!G"), {
    place: { line: 4, column: 2 },
    message: /^line 4, column 2: /,
  });
  assert.throws(() => generate("maze", { size: 40_000 }), { kind: "too-large" });
  assert.throws(() => generate("ice", { moves: 60, budget: 100 }), { kind: "gave-up", message: /`budget/ });
});

test("a throw from onProgress cancels the work, and the engine goes on", () => {
  const [stop, shares] = [new Error("enough"), []];
  const onProgress = (share) => {
    if (shares.push(share) === 3) throw stop;
  };
  // With no error of its own, this one would give the longest found so far.
  assert.throws(() => generate("ice", { moves: "max", seed: 1, onProgress }), stop);
  assert.equal(shares.length, 3);
  assert.ok(shares[0] >= 0 && shares[0] < shares[2] && shares[2] <= 1);
  assert.equal(line().solve().moves, 2);
});

test("a warning is never dropped in silence", (t) => {
  const logged = t.mock.method(console, "warn", () => {});
  const [rink, warnings] = [read("rules: ice\n\nS.G"), []];
  rink.to("blocks", { onWarning: (text) => warnings.push(text) });
  rink.to("blocks");
  assert.match(warnings.join(), /`rules: "ice"`/);
  assert.deepEqual(
    logged.mock.calls.map((call) => call.arguments[0]),
    [`slipmaze: ${warnings.join()}`],
  );
});

test("people's text stays text in a picture", () => {
  const puzzle = read("title: </title><script>alert(1)</script>\n\nS.G");
  for (const svg of [puzzle.to("svg"), new Game(puzzle).to("svg")]) assert.doesNotMatch(svg, /<script/);
});
