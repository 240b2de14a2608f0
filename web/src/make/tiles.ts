// The boxes that add tiles and pieces to a sliding puzzle, each with the engine's picture of it.

import { read } from "slipmaze";
import { names } from "slipmaze/internal";
import { lookOf } from "../engine";
import { loadModule } from "../engine/modules";
import { translateTree } from "../language";
import { darkMode, element, html } from "../ui/dom";
import { capital } from "../ui/words";
import { imageOf } from "./pictures";

/** A puzzle file, and the square to show of it: its middle and its side, in cells from the first cell's middle. */
type Swatch = readonly [file: string, row: number, col: number, side: number];

/** `letters` begins with the one to show. The rest make the board valid. */
const tile = (letters: string): Swatch => {
  const row = `.${letters}.SG`;
  return [`rules: ice\n\n${row.replaceAll(/./g, ".")}\n${row}\n${row.replaceAll(/./g, ".")}`, 1, 1, 0.96];
};

const SWATCHES: Record<string, Swatch> = {
  floor: tile("_"),
  holes: tile("O"),
  walls: tile("X"),
  blocks: tile("*"),
  arrows: tile(">"),
  mirrors: tile("/"),
  portals: tile("1.1"),
  gems: tile("$"),
  keys: tile("K.D"),
  gates: tile("="),
  crates: tile("B"),
  stones: tile("@"),
  fences: ["rules: ice\nfence: 1,1 right\n\n....S\n.....\n....G", 1, 1.5, 1.3],
  room: ["rules: ice\n\nXXSXXX\nX...XX\nX....X\nXX...X\nXX...X\nXXXGXX", 2.5, 2.5, 6],
  wrap: ["rules: ice\nedge: wrap\n\nS.\n.G", 0.5, 0.5, 3],
};

function pictureOf([file, row, col, side]: Swatch): string {
  const board = read(`version: 2\n${file}`);
  const { x, y } = board.layout().centre([0, 0]) ?? { x: 0, y: 0 };
  const cell = board.layout().cellSize;
  const window = [x + (col - side / 2) * cell, y + (row - side / 2) * cell, side * cell, side * cell];
  const whole = board.to("svg", lookOf(darkMode.matches));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${window.join(" ")}">${whole}</svg>`;
}

function boxFor(name: string): HTMLLabelElement {
  return html("label", "", Object.assign(html("input", ""), { name, type: "checkbox" }), capital(name));
}

/** Adds a box for each kind that the generator takes. */
export function listTiles(): void {
  element("make-tiles").prepend(...(names().with ?? []).map(boxFor));
  translateTree(element("make-tiles"));
}

/** Gives the boxes their pictures, in the page's colours of the moment. */
export async function drawTiles(): Promise<void> {
  await loadModule("standard");
  for (const box of element("make-tiles").querySelectorAll("input")) {
    const swatch = SWATCHES[box.name];
    box.parentElement?.querySelector("img")?.remove();
    if (swatch) box.after(imageOf(pictureOf(swatch)));
  }
}
