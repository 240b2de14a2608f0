import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import * as standard from "slipmaze";
import { generate, init, read } from "slipmaze/full";
import { command, commandBytes } from "./support.js";

const png = commandBytes("generate maze --size 6x5 --seed 2 --format png");

test("the full engine takes over from the standard one, with the puzzles and games so far", async () => {
  await standard.init();
  assert.throws(() => standard.read(png), /slipmaze\/full/);
  const game = new standard.Game(standard.read("S..G"), "RR");
  game.undo();

  await init();
  await standard.init();
  assert.equal(read(png).id, generate("maze", { size: [6, 5], seed: 2 }).id);
  assert.deepEqual([game.redo().to, game.move("right").landing], [[0, 2], "goal"]);
});

test("it writes PNG and PDF, and takes a picture as a mask", () => {
  const maze = generate("maze", { shape: "hex", seed: 3 });
  assert.equal(read(maze.to("png")).code, maze.code);
  assert.ok(commandBytes(`convert ${maze.code} --format pdf`).equals(maze.to("pdf")));

  const mask = commandBytes("convert - --format png --cell-size 30", "S###\n.###\n##.#\n###G");
  const masked = generate("maze", { size: 20, seed: 1, mask, onWarning() {} });
  assert.equal(masked.to("code"), command("generate maze --size 20 --seed 1 --mask - --format code", mask));
});

test("a maze takes an outline as on the command line", () => {
  const picture = commandBytes("convert - --format png --cell-size 30", "S###\n.###\n####\n###G");
  const plain = generate("maze", { seed: 1 });
  for (const [flags, options] of Object.entries({
    "--outline cat": { outline: "cat" },
    "--outline cat,fish --first 1": { outline: "cat,fish", first: 1 },
    "--outline shape.png": { outline: picture },
    "--text Ada": { text: "Ada" },
  })) {
    writeFileSync("shape.png", picture);
    const maze = generate("maze", { ...options, seed: 1, onWarning() {} });
    assert.equal(maze.to("json"), command(`generate maze --seed 1 --json ${flags}`));
    assert.equal(maze.to("svg"), command(`convert ${maze.code} --format svg`));
    assert.notEqual(maze.id, plain.id);
  }
  assert.throws(() => generate("maze", { outline: "cat", text: "Ada" }), { options: ["outline", "text"] });
  assert.throws(() => generate("maze", { outline: "kat" }), /^SlipmazeError: `outline`: .*cat/);
});
