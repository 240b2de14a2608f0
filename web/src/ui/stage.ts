import type { Cell, Layout, Puzzle } from "slipmaze";
import { factsOf, lookOf } from "../engine";
import type { PuzzleFacts } from "../engine/types";
import { darkMode, find, setAttributes, svg } from "./dom";
import type { Spot } from "./geometry";

/** How wide a cell is on the screen when zoomed in: enough for a finger. */
const ZOOMED_CELL_PX = 34;

/** The shapes of one of the engine's pictures, without the ids that would clash on the page. */
export function shapesOf(picture: string): Element[] {
  const root = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const shapes = [...root.children].filter(({ tagName }) => tagName !== "title");
  for (const shape of shapes) {
    shape.setAttribute("data-layer", shape.id);
    shape.removeAttribute("id");
  }
  return shapes;
}

/** A puzzle as the engine draws it, under an overlay that is measured in cells. */
export class Stage {
  readonly root: SVGSVGElement;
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
    this.showAll();
  }

  draw(picture = this.#puzzle.to("svg", lookOf(darkMode.matches))): void {
    this.#picture.replaceChildren(...shapesOf(picture));
  }

  showAll(): void {
    const { width, height } = this.#facts.frame;
    setAttributes(this.root, { viewBox: `0 0 ${width} ${height}` });
    this.root.style.aspectRatio = `${width} / ${height}`;
  }

  /** How wide a cell is on the screen when all of the puzzle shows. */
  fittedCellPx(): number {
    const { width, height, cell } = this.#facts.frame;
    return cell * Math.min(this.root.clientWidth / width, this.root.clientHeight / height);
  }

  zoomTo({ x, y }: Spot): void {
    const { width, height, cell } = this.#facts.frame;
    const span = (screen: number, whole: number, middle: number) => {
      const shown = (screen / ZOOMED_CELL_PX) * cell;
      const slack = whole - shown;
      return [slack < 0 ? slack / 2 : Math.min(Math.max(middle * cell - shown / 2, 0), slack), shown];
    };
    const [left, across] = span(this.root.clientWidth, width, x);
    const [top, down] = span(this.root.clientHeight, height, y);
    setAttributes(this.root, { viewBox: `${left} ${top} ${across} ${down}` });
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

  cellAt({ x, y }: Spot): Cell | undefined {
    return this.#layout.cellAt(x * this.#facts.frame.cell, y * this.#facts.frame.cell);
  }

  spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.root.getScreenCTM()?.inverse());
    return { x: x / this.#facts.frame.cell, y: y / this.#facts.frame.cell };
  }

  /** Follows each press of one finger or of the main button, from `begin` until it is let go. */
  onDrag(begin: (event: PointerEvent) => Drag): void {
    let drag: Drag | undefined;
    this.root.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      this.root.setPointerCapture(event.pointerId);
      drag = begin(event);
    });
    this.root.addEventListener("pointermove", (event) => event.isPrimary && drag?.move(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      this.root.addEventListener(type, (event) => {
        if (!event.isPrimary) return;
        drag?.end(type === "pointerup");
        drag = undefined;
      });
    }
  }
}

export interface Drag {
  move(event: PointerEvent): void;
  /** `released` is false if the browser took the gesture over, as for a pinch. */
  end(released: boolean): void;
}
