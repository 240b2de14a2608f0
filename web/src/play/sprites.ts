import type { Cell } from "slipmaze";
import { sameCell } from "../engine/types";
import { reducedMotion, setAttributes, svg } from "../ui/dom";
import { type Spot, pair } from "../ui/geometry";
import type { Stage } from "../ui/stage";
import { drawingOf } from "../ui/swatch";
import type { Pieces } from "./position";

/** One piece on the screen. */
export class Sprite {
  readonly #body: SVGGElement;
  readonly root: SVGGElement;

  constructor(drawing: Node) {
    this.#body = svg("g", { class: "piece" }, drawing);
    this.root = svg("g", {}, this.#body);
  }

  moveTo(spot: Spot): void {
    setAttributes(this.root, { transform: `translate(${pair(spot)})` });
  }

  /** `covering` lets what lies under it show through. */
  look(state?: "chosen" | "covering" | "fallen" | "gone", isOn = true): void {
    if (state) this.#body.classList.toggle(state, isOn);
    else this.#body.setAttribute("class", "piece");
  }

  /** Nudges it that way and back, for a move that cannot be made. */
  bump({ x, y }: Spot): void {
    if (reducedMotion.matches) return;
    this.#body.animate({ translate: ["0 0", `${x * 0.16}px ${y * 0.16}px`, "0 0"] }, 160);
  }
}

/** One piece as the engine draws it, without its ground. */
function pieceDrawing(thing: string, layer: string, rules?: string): SVGGElement {
  const drawing = drawingOf(thing, rules);
  drawing.replaceChildren(...drawing.querySelectorAll(`[data-layer=${layer}]`));
  return drawing;
}

const withRing = (drawing: Node) => svg("g", {}, svg("circle", { class: "ring", r: 0.5 }), drawing);

/** The stones and the crates of the puzzle on a stage, in the order of `Pieces`. */
export class Sprites {
  readonly root = svg("g");
  stones: Sprite[] = [];
  crates: Sprite[] = [];

  constructor(private readonly stage: Stage) {}

  /** Makes them anew, for another puzzle or other colours. */
  draw(): void {
    const { slides, shape, stones, crates } = this.stage.facts;
    const disc = pieceDrawing("start", "start", slides ? "ice" : "walk");
    const main = svg("g", { transform: `scale(${shape === "triangle" ? 0.85 : 1})` }, disc);
    this.stones = [main, ...stones.map(() => pieceDrawing("stone", "stones"))].map(
      (each) => new Sprite(withRing(each)),
    );
    const crate = crates.length > 0 ? pieceDrawing("crate", "crates") : svg("g");
    this.crates = crates.map(() => new Sprite(crate.cloneNode(true)));
    this.root.replaceChildren(...[...this.crates, ...this.stones.toReversed()].map(({ root }) => root));
  }

  /** Puts every piece at rest. The tiles of `changed` are no longer what the puzzle began with. */
  place({ stones, crates }: Pieces, changed: Cell[]): void {
    const { puzzle, facts } = this.stage;
    const hasSign = (cell: Cell) =>
      !["ice", "floor", undefined].includes(puzzle.tile(cell)) &&
      !changed.some((other) => sameCell(other, cell));
    const cells = [...stones, ...crates];
    for (const [index, sprite] of [...this.stones, ...this.crates].entries()) {
      const cell = cells[index];
      sprite.look();
      sprite.look("gone", !cell);
      if (!cell) continue;
      sprite.moveTo(this.stage.centre(cell));
      sprite.look(
        "covering",
        hasSign(cell) || (index > 0 && facts.goals.some((goal) => sameCell(goal, cell))),
      );
    }
  }
}
