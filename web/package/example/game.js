// A game of ice puzzles. To play it, serve the package's folder and open example/index.html.

import { Game, generate, init } from "slipmaze";

await init();

const [board, status] = [document.querySelector("#board"), document.querySelector("[role=status]")];
let level = 1;
let game = newGame();
draw();

function newGame() {
  const moves = Math.min(3 + level, 16);
  return new Game(generate("ice", { seed: level, moves, unique: true, with: ["gems", "mirrors"] }));
}

function draw(advice = "Take the gems and slide to the star, by arrow keys or taps.") {
  if (!board || !status) return;
  board.innerHTML = game.to("svg");
  const news = { playing: advice, won: "Solved!", lost: `Lost: ${game.loss}.` };
  status.textContent = `Level ${level}, move ${game.moves}. ${news[game.status]}`;
}

/** @param {string} direction */
function slide(direction) {
  draw(game.move(direction) ? undefined : `No: ${game.whyIllegal(direction)}.`);
}

addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  slide(event.key.slice("Arrow".length).toLowerCase());
});

addEventListener("click", ({ target, clientX, clientY }) => {
  if (target instanceof SVGElement) {
    const toPicture = board?.querySelector("svg")?.getScreenCTM()?.inverse();
    const tap = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const stone = game.puzzle.layout().centre(game.position) ?? tap;
    const [x, y] = [tap.x - stone.x, tap.y - stone.y];
    const [across, along] = [x > 0 ? "right" : "left", y > 0 ? "down" : "up"];
    slide(Math.abs(x) > Math.abs(y) ? across : along);
  }
});

document.querySelector("#undo")?.addEventListener("click", () => game.undo() && draw());
document.querySelector("#hint")?.addEventListener("click", () => {
  const hint = game.hint();
  draw(hint.kind === "move" ? `Go ${hint.move.direction}.` : "There is no way on from here. Undo.");
});
document.querySelector("#next")?.addEventListener("click", () => {
  level++;
  game = newGame();
  draw();
});
