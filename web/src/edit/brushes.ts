// What a stroke does, and the buttons that choose it.

import { Puzzle, factsOf } from "../engine";
import { type Cell, type Facts, sameCell } from "../engine/types";
import { darkMode, element, html, setAttributes, svg } from "../ui/dom";
import { shapesOf } from "../ui/stage";

const ENDS = { start: "Start", goal: "Goal", goals: "+ Goal" };
const FOR_BOARDS = {
  wall: "Wall",
  block: "Block",
  hole: "Hole",
  ice: "Ice",
  floor: "Floor",
  ...ENDS,
  open: "Open",
};
const FOR_MAZES = { walls: "Walls", ...ENDS };

export const brushesFor = ({ kind }: Facts): Record<string, string> =>
  kind === "maze" ? FOR_MAZES : FOR_BOARDS;

/** A question mark, for a path that stands at the middle of a cell. */
export const QUESTION_MARK = "m-.12-.1a.12.12 0 1 1 .18.104q-.06.035-.06.09m0 .12h.001";

/** A level that is being painted. `open` is keyed by `row,col`. */
export interface Canvas {
  puzzle: Puzzle;
  facts: Facts;
  open: Map<string, Cell>;
}

/** Does to a cell what one stroke does. `previous` is the cell that the stroke has just left. */
export type Stroke = (cell: Cell, previous?: Cell) => void;

/** A stroke that begins on what its brush paints rubs that out. */
export function strokeOf(brush: string, first: Cell, { puzzle, facts, open }: Canvas): Stroke {
  const isEnd = (cell: Cell) => [facts.start, ...facts.goals].some((end) => sameCell(end, cell));
  switch (brush) {
    case "start":
      return (cell) => puzzle.moveStart(...cell);
    case "goal":
      return (cell) => puzzle.moveGoal(...cell);
    case "goals":
      return (cell, previous) => previous || puzzle.toggleGoal(...cell);
    case "walls":
      return (cell, previous) => previous && puzzle.carve(...previous, ...cell);
    case "open":
      return open.has(first.join())
        ? (cell) => open.delete(cell.join())
        : (cell) => open.set(cell.join(), cell);
    default: {
      const rubsOut = puzzle.tile(...first) === brush && !open.has(first.join());
      const tile = rubsOut ? (facts.ground ?? brush) : brush;
      return (cell) => {
        if (isEnd(cell) && tile !== "ice" && tile !== "floor") return;
        open.delete(cell.join());
        puzzle.paint(...cell, tile);
      };
    }
  }
}

/** One tile as the engine draws it, cut from a picture of a board that has them all. */
function swatches(): (brush: string) => SVGSVGElement {
  const order = ["wall", "block", "hole", "ice", "floor", "start", "goal", "open"];
  const sample = Puzzle.fromRows("ice", ".........\nX*O~_SG~.\n.........");
  const [picture, { cell }] = [sample.picture(darkMode.matches), factsOf(sample).frame];
  return (brush) => {
    const [x = 0, y = 0] = sample.centre(1, Math.max(order.indexOf(brush === "goals" ? "goal" : brush), 0));
    const viewBox = `${x - cell * 0.48} ${y - cell * 0.48} ${cell * 0.96} ${cell * 0.96}`;
    const swatch = svg("svg", { viewBox, "aria-hidden": "true" }, ...shapesOf(picture));
    const transform = `translate(${x} ${y}) scale(${cell * 1.4})`;
    if (brush === "open") swatch.append(svg("path", { class: "open", transform, d: `M0 0${QUESTION_MARK}` }));
    return swatch;
  };
}

export function showBrushes(facts: Facts): void {
  const swatchOf = swatches();
  const buttons = Object.entries(brushesFor(facts)).map(([value, label], index) => {
    const button = html("button", "", swatchOf(value), label);
    setAttributes(button, { value, "aria-keyshortcuts": index + 1, title: `Key ${index + 1}` });
    return button;
  });
  element("edit-brushes").replaceChildren(...buttons);
}
