// Small pictures of single tiles and pieces, cut from the engine's pictures.

import { Game, Puzzle } from "slipmaze";
import { edited, fromRows, tileKinds } from "slipmaze/internal";
import { lookOf } from "../engine";
import { darkMode, svg } from "./dom";
import { shapesOf } from "./stage";

/** The letters of the things that are no tiles. */
const LETTERS: Record<string, string> = { start: "S", goal: "G", stone: "@", crate: "B" };

/** What stands for each kind that a puzzle can be asked to have, where that is not its singular. */
const EXAMPLES: Record<string, string> = {
  arrows: "right-arrow",
  mirrors: "rising-mirror",
  portals: "portal-1",
};

/** A board with the thing in its middle. */
function sampleOf(thing: string, rules: string): Puzzle {
  const letter = LETTERS[thing] ?? tileKinds().find(({ name }) => name === thing)?.letter ?? ".";
  const [start, twin] = [letter === "S" ? "." : "S", /\d/.test(letter) ? letter : "."];
  const board = fromRows(rules, `${start}..\n.${letter}.\n${twin}.G`);
  if (thing !== "fence") return board;
  return new Puzzle(edited({ code: board.code, open: [] }, (draft) => draft.toggleSide(1, 1, 0)).code);
}

/** The shapes of that board, moved so that the thing is at 0, 0, and measured in cells. */
export function drawingOf(thing: string, rules = "ice"): SVGGElement {
  const sample = sampleOf(thing, rules);
  const layout = sample.layout();
  const { x, y } = layout.centre([1, 1]) ?? { x: 0, y: 0 };
  // In a game the other stones have no letters.
  const shapes = shapesOf(new Game(sample).to("svg", lookOf(darkMode.matches)));
  return svg("g", { transform: `scale(${1 / layout.cellSize}) translate(${-x} ${-y})` }, ...shapes);
}

/** A picture for a button. `name` is a tile, a piece, `start`, `goal` or `fence`, or a kind such as `portals`. */
export function swatchOf(name: string): SVGSVGElement {
  const thing = EXAMPLES[name] ?? name.replace(/s$/, "");
  const viewBox = `${thing === "fence" ? 0.02 : -0.48} -0.48 0.96 0.96`;
  return svg("svg", { class: "swatch", viewBox, "aria-hidden": "true" }, drawingOf(thing));
}
