// What a stroke does, and the buttons that choose it.

import type { Cell, Puzzle } from "slipmaze";
import { type Draft, type TileKind, fromRows } from "slipmaze/internal";
import { lookOf } from "../engine";
import { pageTiles } from "../engine/limits";
import { type PuzzleFacts, sameCell } from "../engine/types";
import { darkMode, element, html, setAttributes, svg } from "../ui/dom";
import { shapesOf } from "../ui/stage";
import { capital } from "../ui/words";

const ENDS = { start: "Start", goal: "Goal", goals: "+ Goal" };

/** Only this many brushes have a number key. */
const NUMBER_KEYS = 9;

/** The engine's tiles in the order of their brushes: first what gets in the way, and then the ground. */
function brushTiles(): TileKind[] {
  const tiles = pageTiles();
  return [
    ...tiles.filter(({ isGround }) => !isGround),
    ...tiles.filter(({ isGround }) => isGround).toReversed(),
  ];
}

/** The label of each brush, by its name. */
export function brushesFor({ kind }: PuzzleFacts): Record<string, string> {
  if (kind === "maze") return { walls: "Walls", ...ENDS };
  const tiles = Object.fromEntries(brushTiles().map(({ name }) => [name, capital(name)]));
  return { ...tiles, ...ENDS, open: "Open" };
}

/** A question mark, for a path that stands at the middle of a cell. */
export const QUESTION_MARK = "m-.12-.1a.12.12 0 1 1 .18.104q-.06.035-.06.09m0 .12h.001";

/** A level that is being painted. `open` is keyed by `row,col`. */
export interface PaintTarget {
  /** As it was when the stroke began. */
  puzzle: Puzzle;
  facts: PuzzleFacts;
  open: Map<string, Cell>;
  edit: (change: (draft: Draft) => void) => void;
}

/** Does to a cell what one stroke does. `previous` is the cell that the stroke has just left. */
export type Stroke = (cell: Cell, previous?: Cell) => void;

/** A stroke that begins on what its brush paints erases that. */
export function strokeOf(brush: string, first: Cell, { puzzle, facts, open, edit }: PaintTarget): Stroke {
  const isEnd = (cell: Cell) => [facts.start, ...facts.goals].some((end) => sameCell(end, cell));
  switch (brush) {
    case "start":
      return (cell) => edit((draft) => draft.moveStart(...cell));
    case "goal":
      return (cell) => edit((draft) => draft.moveGoal(...cell));
    case "goals":
      return (cell, previous) => previous || edit((draft) => draft.toggleGoal(...cell));
    case "walls":
      return (cell, previous) => previous && edit((draft) => draft.carve(...previous, ...cell));
    case "open":
      return open.has(first.join())
        ? (cell) => open.delete(cell.join())
        : (cell) => open.set(cell.join(), cell);
    default: {
      const erases = puzzle.tile(first) === brush && !open.has(first.join());
      const tile = erases ? (facts.ground ?? brush) : brush;
      const canHoldEnd = pageTiles().some(({ name, isGround }) => name === tile && isGround);
      return (cell) => {
        if (isEnd(cell) && !canHoldEnd) return;
        open.delete(cell.join());
        edit((draft) => draft.paint(...cell, tile));
      };
    }
  }
}

/** One tile as the engine draws it, cut from a picture of a board that has them all. */
function swatches(): (brush: string) => SVGSVGElement {
  const tiles = brushTiles();
  const columns = [...tiles.map(({ name }) => name), "start", "goal", "open"];
  const row = `${tiles.map(({ letter }) => letter).join("")}SG..`;
  const margin = ".".repeat(row.length);
  const sample = fromRows("ice", [margin, row, margin].join("\n"));
  const [picture, layout] = [sample.to("svg", lookOf(darkMode.matches)), sample.layout()];
  const cell = layout.cellSize;
  return (brush) => {
    const column = Math.max(columns.indexOf(brush === "goals" ? "goal" : brush), 0);
    const { x, y } = layout.centre([1, column]) ?? { x: 0, y: 0 };
    const viewBox = `${x - cell * 0.48} ${y - cell * 0.48} ${cell * 0.96} ${cell * 0.96}`;
    const swatch = svg("svg", { viewBox, "aria-hidden": "true" }, ...shapesOf(picture));
    const transform = `translate(${x} ${y}) scale(${cell * 1.4})`;
    if (brush === "open") swatch.append(svg("path", { class: "open", transform, d: `M0 0${QUESTION_MARK}` }));
    return swatch;
  };
}

export function showBrushes(facts: PuzzleFacts): void {
  const swatchOf = swatches();
  const buttons = Object.entries(brushesFor(facts)).map(([value, label], index) => {
    const button = html("button", "", swatchOf(value), label);
    button.value = value;
    if (index < NUMBER_KEYS)
      setAttributes(button, { "aria-keyshortcuts": index + 1, title: `Key ${index + 1}` });
    return button;
  });
  element("edit-brushes").replaceChildren(...buttons);
}
