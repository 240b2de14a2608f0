import type { Cell, Layout, Puzzle } from "slipmaze";
import { factsOf, lookOf } from "../engine";
import type { PuzzleFacts } from "../engine/types";
import { darkMode, find, setAttributes, svg } from "./dom";
import type { Spot } from "./geometry";
import { type Drag, followPointers } from "./pointers";
import { Viewport } from "./viewport";

export type { Drag };

/** The shapes of one of the engine's pictures, without the ids that would clash on the page. */
export function shapesOf(picture: string): Element[] {
  const root = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const shapes = [...root.children].filter(({ tagName }) => !["title", "metadata"].includes(tagName));
  for (const shape of shapes) {
    shape.setAttribute("data-layer", shape.id);
    shape.removeAttribute("id");
  }
  return shapes;
}

/** A puzzle as the engine draws it, under an overlay that is measured in cells. */
export class Stage {
  readonly root: SVGSVGElement;
  readonly viewport: Viewport;
  readonly overlay = svg("g", { class: "overlay" });
  readonly #picture = svg("g");
  readonly #centres = new Map<string, Spot>();
  #puzzle: Puzzle;
  #facts: PuzzleFacts;
  #layout: Layout;

  constructor(id: string, puzzle: Puzzle) {
    this.root = find(`#${id}`, SVGSVGElement);
    this.root.replaceChildren(this.#picture, this.overlay);
    this.#puzzle = puzzle;
    this.#facts = factsOf(puzzle);
    this.#layout = puzzle.layout();
    this.viewport = new Viewport(this.root, this.#facts.frame);
    this.load(puzzle);
  }

  get puzzle(): Puzzle {
    return this.#puzzle;
  }

  get facts(): PuzzleFacts {
    return this.#facts;
  }

  /** Takes another puzzle. It draws nothing yet. */
  load(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#facts = factsOf(puzzle);
    this.#layout = puzzle.layout();
    this.#centres.clear();
    setAttributes(this.overlay, { transform: `scale(${this.#facts.frame.cell})` });
    this.viewport.setFrame(this.#facts.frame);
  }

  draw(picture = this.#puzzle.to("svg", lookOf(darkMode.matches))): void {
    this.#picture.replaceChildren(...shapesOf(picture));
  }

  has(cell: Cell): boolean {
    return this.#layout.centre(cell) !== undefined;
  }

  centre(cell: Cell): Spot {
    let spot = this.#centres.get(cell.join());
    if (!spot) {
      const { x, y } = this.#layout.centre(cell) ?? { x: 0, y: 0 };
      spot = { x: x / this.#facts.frame.cell, y: y / this.#facts.frame.cell };
      this.#centres.set(cell.join(), spot);
    }
    return spot;
  }

  /** How wide a cell is on the screen. */
  cellPx(): number {
    return this.overlay.getScreenCTM()?.a ?? 1;
  }

  cellAt({ x, y }: Spot): Cell | undefined {
    return this.#layout.cellAt(x * this.#facts.frame.cell, y * this.#facts.frame.cell);
  }

  spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.root.getScreenCTM()?.inverse());
    return { x: x / this.#facts.frame.cell, y: y / this.#facts.frame.cell };
  }

  /** Follows each press of one finger or of the main button, from `begin` until it is let go. Two fingers zoom. */
  onDrag(begin: (event: PointerEvent) => Drag): void {
    followPointers(this.root, this.viewport, begin);
  }
}
