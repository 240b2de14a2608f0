// What the stage shows of an attempt: the visitor's own picture or the engine's drawing, and how a tap on it names an end.

import type { Cell, Puzzle, ReadOptions } from "slipmaze";
import { type Overlay, sidesOf, tileKinds } from "slipmaze/internal";
import { lookOf, puzzleOf } from "../engine";
import { t } from "../language";
import { darkMode, svg } from "../ui/dom";
import { type Spot, length, minus, pair } from "../ui/geometry";
import { shapesOf } from "../ui/stage";
import { placeName } from "../ui/words";
import { ENDS, type End } from "./advice";
import type { Attempt } from "./attempts";
import type { Photo } from "./photo";

/** A place for an end. */
export interface Place {
  spot: Spot;
  name: string;
  optionsFor(end: End): ReadOptions;
}

/** Its lengths are in its own pixels. */
export interface Figure {
  width: number;
  height: number;
  /** The least that the stage shows across and down, so that a puzzle of two tiles is not drawn huge. */
  leastSpan: number;
  shapes: Element[];
  /** How far an arrow key moves the cursor, and the radius of the mark of an end. */
  step: number;
  radius: number;
  ends: Record<End, Spot | undefined>;
  /** There is none where no end can stand. */
  placeAt(spot: Spot): Place | undefined;
}

/** The names that the engine's drawings have for these layers. */
const LAYERS: Record<End, string> = { start: "start", goal: "goals" };

export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function markOf(end: End, { x, y }: Spot, radius: number): SVGCircleElement {
  return svg("circle", { class: `end ${end}`, cx: x, cy: y, r: radius, "stroke-width": radius / 3 });
}

function routeOf({ line, corridor }: Overlay, longer: number): SVGGElement {
  const width = clamp(longer / 130, 0.3 * corridor, 0.55 * corridor);
  const points = line.map(pair).join(" ");
  const stroke = (name: string, share: number) =>
    svg("polyline", { class: name, points, "stroke-width": share * width });
  return svg("g", { "data-layer": "solution" }, stroke("casing", 1.55), stroke("route", 1));
}

function photoFigure({ width, height, image }: Photo, { solution, options }: Attempt): Figure {
  const [overlay, longer] = [solution?.overlay, Math.max(width, height)];
  const radius = clamp(0.42 * (overlay?.corridor ?? 0), longer / 60, longer / 22);
  const spotsOf = (end: End) => {
    const given = options[`${end}Pixel`];
    return overlay?.[end] ?? (given ? [{ x: given[0] + 0.5, y: given[1] + 0.5 }] : []);
  };
  const marks = ENDS.map((end) =>
    svg("g", { "data-layer": LAYERS[end] }, ...spotsOf(end).map((spot) => markOf(end, spot, radius))),
  );
  return {
    width,
    height,
    leastSpan: 0,
    shapes: [image, ...(overlay?.line.length ? [routeOf(overlay, longer)] : []), ...marks],
    step: Math.max(longer / 40, 1),
    radius,
    ends: { start: spotsOf("start")[0], goal: spotsOf("goal")[0] },
    placeAt(spot) {
      const [x, y] = [Math.floor(spot.x), Math.floor(spot.y)];
      if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
      return {
        spot,
        name: t("pixel {x}, {y}", { x, y }),
        optionsFor: (end) => ({ [`${end}Pixel`]: [x, y] }),
      };
    },
  };
}

function drawnFigure(puzzle: Puzzle, drawing: string, missing: End[]): Figure {
  const layout = puzzle.layout();
  const grounds = tileKinds().flatMap(({ name, isGround }) => (isGround ? name : []));
  const isFree = (cell: Cell) => puzzle.kind === "maze" || grounds.includes(puzzle.tile(cell) ?? "");
  const placeOf = (cell: Cell): Place[] => {
    const [spot, name] = [layout.centre(cell), placeName(cell, puzzle)];
    return spot && isFree(cell) ? [{ spot, name, optionsFor: (end) => ({ [end]: cell.join() }) }] : [];
  };
  const isMissing = (shape: Element) =>
    missing.some((end) => shape.getAttribute("data-layer") === LAYERS[end]);
  return {
    width: layout.width,
    height: layout.height,
    leastSpan: 5 * layout.cellSize,
    shapes: shapesOf(drawing).filter((shape) => !isMissing(shape)),
    step: layout.cellSize / (puzzle.shape === "square" ? 1 : 2),
    radius: 0.32 * layout.cellSize,
    ends: { start: layout.centre(puzzle.start), goal: puzzle.goals[0] && layout.centre(puzzle.goals[0]) },
    // A finger that lands on a wall meant the free tile beside it.
    placeAt(spot) {
      const cell = layout.cellAt(spot.x, spot.y);
      if (!cell) return undefined;
      const distance = (place: Place) => length(minus(place.spot, spot));
      const beside = () => sidesOf(puzzle, cell).flatMap(({ beyond }) => (beyond ? placeOf(beyond) : []));
      return placeOf(cell)[0] ?? beside().toSorted((a, b) => distance(a) - distance(b))[0];
    },
  };
}

/** There is none for a text that gave no puzzle, or one that is too large. */
export function figureOf(attempt: Attempt): Figure | undefined {
  const { source, solution, draft } = attempt;
  if (source.photo) return photoFigure(source.photo, attempt);
  const code = solution?.code ?? draft?.code;
  if (!code) return undefined;
  const puzzle = puzzleOf(code);
  const drawing =
    solution?.drawings?.[darkMode.matches ? 1 : 0] ?? puzzle.to("svg", lookOf(darkMode.matches));
  return drawnFigure(puzzle, drawing, draft?.missing ?? []);
}
