// What a stroke does, and the buttons that choose it.

import type { Cell, Puzzle } from "slipmaze";
import { type Draft, type EditorLevel, tileKinds } from "slipmaze/internal";
import { type PuzzleFacts, sameCell } from "../engine/types";
import { t, translated } from "../language";
import { element, html, setAttributes, svg } from "../ui/dom";
import { swatchOf } from "../ui/swatch";
import { capital } from "../ui/words";

const ENDS = ["start", "goal", "goals"];

/** Only this many brushes have a number key. */
const NUMBER_KEYS = 9;

/** The brush of a tile. All arrows share one, as do the mirrors and the portals. */
const brushOf = (tile: string) => tile.replace(/-\d$/, "").replace(/.*-/, "");

const tilesOf = (brush: string) => tileKinds().flatMap(({ name }) => (brushOf(name) === brush ? name : []));

/** The generator fills in only sliding puzzles. */
export const canBeFilled = ({ kind }: PuzzleFacts) => kind === "ice" || kind === "curling";

/** First what gets in the way, then the ground and the ends, and then all that has a rule of its own. */
export function brushesFor(facts: PuzzleFacts): string[] {
  if (facts.kind === "maze") return ["walls", ...ENDS];
  const plain = tileKinds().filter(({ mechanic }) => mechanic === null);
  const [obstacles, grounds] = [
    plain.filter(({ isGround }) => !isGround),
    plain.filter(({ isGround }) => isGround),
  ];
  const special = tileKinds().flatMap(({ name, mechanic }) => (mechanic ? brushOf(name) : []));
  return [
    ...[...obstacles, ...grounds.toReversed()].map(({ name }) => name),
    ...ENDS,
    ...(canBeFilled(facts) ? ["open"] : []),
    ...new Set(special),
    "crate",
    "stone",
    "fence",
  ];
}

/** Whether it changes the sides of cells, and not the cells. */
export const paintsSides = (brush: string) => brush === "walls" || brush === "fence";

/** A question mark, for a path that stands at the middle of a cell. */
export const QUESTION_MARK = "m-.12-.1a.12.12 0 1 1 .18.104q-.06.035-.06.09m0 .12h.001";

/** A level as it is when a stroke begins. */
export interface PaintTarget {
  level: EditorLevel;
  puzzle: Puzzle;
  facts: PuzzleFacts;
}

/** Does to a cell what one stroke does. `previous` is the cell that the stroke has just left. */
export type Stroke = (draft: Draft, cell: Cell, previous?: Cell) => void;

/** A stroke that begins on what its brush paints erases that. An arrow or a mirror first turns every way. */
export function strokeOf(brush: string, first: Cell, { level, puzzle, facts }: PaintTarget): Stroke {
  const hasFirst = (cells: Cell[]) => cells.some((cell) => sameCell(cell, first));
  switch (brush) {
    case "start":
      return (draft, cell) => draft.moveStart(...cell);
    case "goal":
      return (draft, cell) => draft.moveGoal(...cell);
    case "goals":
      return (draft, cell, previous) => previous || draft.toggleGoal(...cell);
    case "walls":
      return (draft, cell, previous) => previous && draft.carve(...previous, ...cell);
    // A fence is set by a tap on its side, and portals come in pairs.
    case "fence":
    case "portal":
      return () => {};
    case "open":
      return (draft, cell) => draft.setOpen(...cell, !hasFirst(level.open));
    case "crate":
    case "stone":
      return (draft, cell) => draft.setPiece(...cell, hasFirst(facts[`${brush}s`]) ? undefined : brush);
    default: {
      const tiles = tilesOf(brush);
      const next = hasFirst(level.open) ? 0 : tiles.indexOf(puzzle.tile(first) ?? "") + 1;
      const tile = tiles[next] ?? facts.ground ?? brush;
      return (draft, cell) => draft.paint(...cell, tile);
    }
  }
}

function pictureOf(brush: string): SVGSVGElement {
  const swatch = swatchOf(tilesOf(brush)[0] ?? brush);
  if (brush === "open")
    swatch.append(svg("path", { class: "open", transform: "scale(1.4)", d: `M0 0${QUESTION_MARK}` }));
  return swatch;
}

export function showBrushes(brushes: string[]): void {
  const buttons = brushes.map((brush, index) => {
    const button = html(
      "button",
      "",
      pictureOf(brush),
      brush === "goals" ? t("+ Goal") : translated(capital(brush)),
    );
    button.value = brush;
    if (index < NUMBER_KEYS)
      setAttributes(button, { "aria-keyshortcuts": index + 1, title: t("Key {n}", { n: index + 1 }) });
    return button;
  });
  element("edit-brushes").replaceChildren(...buttons);
}
