import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Puzzle, generate, init, read } from "slipmaze";
import { dice, node } from "./support.js";

await init();

const onIce = (text) => read(`version: 2\nrules: ice\n${text}`);

const MECHANICS = ["arrows", "mirrors", "portals", "gems", "keys", "gates", "crates", "stones", "fences"];
const PUZZLES = [
  ...["square", "hex", "triangle", "circle"].map((shape) => generate("maze", { shape, size: 4, seed: 1 })),
  ...MECHANICS.map((kind) => generate("ice", { with: [kind], moves: 5, seed: 1 })),
  generate("ice", { edge: "wrap", moves: 5, seed: 1 }),
  generate("curling", { moves: 5, seed: 1 }),
];

test("hints win every kind of puzzle in the fewest moves, and the history gives the game again", () => {
  for (const puzzle of PUZZLES) {
    const [game, pictures] = [new Game(puzzle), new Set()];
    for (let hint = game.hint(); hint.kind === "move"; hint = game.hint()) {
      assert.equal(game.moves + hint.toGo, puzzle.solve().moves);
      pictures.add(game.to("svg"));
      assert.deepEqual(game.move(hint.move), hint.move);
    }
    assert.equal(game.status, "won");
    assert.equal(pictures.size, game.moves);
    assert.deepEqual(new Game(puzzle, game.history).made, game.made);
    assert.ok(puzzle.check(game.history).shortest);
  }
});

test("a move tells its way through portals and over the edge, what it took and what it pushed", () => {
  const game = new Game(onIce("edge: wrap\n\nS1####\n$B.O#1\n###G##"));
  assert.equal(game.gemsLeft, 1);
  assert.deepEqual(game.move("right"), {
    from: [0, 0],
    to: [1, 0],
    direction: "right",
    notation: "0,0R",
    path: [
      [0, 0],
      [0, 1],
      [1, 5],
      [1, 0],
    ],
    jumps: [
      { index: 1, kind: "portal" },
      { index: 2, kind: "wrap" },
    ],
    lastDirection: "right",
    landing: "rest",
    changed: [
      { cell: [1, 0], tile: "ice" },
      { cell: [1, 3], tile: "ice" },
    ],
    pushed: {
      from: [1, 1],
      to: [1, 3],
      path: [
        [1, 1],
        [1, 2],
        [1, 3],
      ],
      jumps: [],
      lastDirection: "right",
      landing: "hole",
    },
  });
  assert.deepEqual([game.gemsLeft, game.crates, game.tile([1, 3])], [0, [], "ice"]);
});

test("any stone can be thrown", () => {
  const game = new Game(onIce("\nS..\n@..\n#.G"));
  assert.equal(game.move("down"), undefined);
  assert.equal(game.whyIllegal("down"), "that way is blocked");
  assert.equal(game.move("R", [1, 0]).notation, "1,0R");
  assert.deepEqual([game.position, game.stones], [[0, 0], [[1, 2]]]);
  assert.equal(game.move("right", [-1, 0]), undefined);
  assert.deepEqual(game.move("0,0D").to, [1, 0]);
});

test("a fall loses, and a hint says how far to go back", () => {
  const game = new Game(read("rules: curling\nlimit: 2\n\n#.S.#G"));
  assert.equal(game.move("up").landing, "off-board");
  assert.deepEqual([game.status, game.loss, game.ways], ["lost", "the stone fell off the board", []]);
  game.undo();
  game.move("left");
  assert.deepEqual([game.tile([0, 0]), game.puzzle.tile([0, 0]), game.movesLeft], ["ice", "block", 1]);
  assert.deepEqual(game.hint(), { kind: "undo", moves: 1, enough: true });
  game.restart();
  assert.deepEqual([game.moves, game.canRedo, game.redo().direction], [0, true, "left"]);
});

test("a maze is played by cells, and a tap finds its cell", () => {
  const corridor = new Game(read("S.#.\n#...\n###G"));
  corridor.move([0, 1]);
  assert.deepEqual([corridor.runToFork().length, corridor.moves, corridor.position], [3, 4, [1, 3]]);

  for (const puzzle of PUZZLES.slice(0, 4)) {
    const [game, layout] = [new Game(puzzle), puzzle.layout({ cellSize: 20 })];
    assert.ok(game.to("svg", { cellSize: 20 }).includes(`viewBox="0 0 ${layout.width} ${layout.height}"`));
    for (const cell of puzzle.solve().path.slice(1)) {
      const { x, y } = layout.centre(cell);
      game.move(layout.cellAt(x + 1, y - 1));
    }
    assert.equal(game.status, "won");
    assert.deepEqual([layout.centre([-1, 0]), layout.cellAt(-5, -5)], [undefined, undefined]);
  }
});

const seen = ({ status, position, stones, crates, keys, gemsLeft, history, ways, made, canRedo }) => ({
  status,
  position,
  stones,
  crates,
  keys,
  gemsLeft,
  history,
  ways,
  made,
  canRedo,
});

test("a game goes on in the same way after the engine has dropped its copy", () => {
  const roll = dice(1);
  const ACTIONS = [
    (game) => game.undo(),
    (game) => game.redo(),
    (game) => game.runToFork(),
    ...[0, 1, 2, 3, 4].map(
      (way) => (game) => game.ways.length > 0 && game.move(game.ways[way % game.ways.length]),
    ),
  ];
  const scripts = PUZZLES.map(() => Array.from({ length: 40 }, () => ACTIONS[roll(ACTIONS.length)]));
  const undisturbed = PUZZLES.map((puzzle, at) => {
    const game = new Game(puzzle);
    return scripts[at].map((action) => [action(game), seen(game)]);
  });
  const games = PUZZLES.map((puzzle) => new Game(puzzle));
  for (let step = 0; step < 40; step++) {
    const crowd = Array.from({ length: 1100 }, () => new Game(new Puzzle(PUZZLES[0].code)));
    assert.equal(crowd[0].moves, 0);
    for (const [at, game] of games.entries()) {
      assert.deepEqual([scripts[at][step](game), seen(game)], undisturbed[at][step]);
    }
  }
});

test("a long loop that frees nothing takes no more and more memory", () => {
  const script = `
    import { Game, Puzzle, generate, init } from "slipmaze";
    const instantiate = WebAssembly.instantiate;
    let memory;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      ({ memory } = instance.exports);
      return instance;
    };
    await init();
    const { code } = generate("maze", { size: 30, seed: 1 });
    for (const count of [1500, 3000]) {
      for (let round = 0; round < count; round++) new Game(new Puzzle(code)).move("right");
      console.log(memory.buffer.byteLength);
    }`;
  const [early, late] = node("--input-type=module", "--eval", script).trim().split("\n").map(Number);
  assert.ok(late < 1.1 * early, `${early} bytes grew to ${late}`);
});
