import type { Cell, Report } from "slipmaze";
import type { EditorLevel } from "slipmaze/internal";
import { setAttributes, svg } from "../ui/dom";
import { DIRECTIONS, type Spot, pair, plus } from "../ui/geometry";
import { idleCells } from "../ui/report";
import type { Stage } from "../ui/stage";
import { QUESTION_MARK } from "./brushes";

const square = (half: number) => `m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`;

const ring = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SHAPES = {
  traps: ring(0.19),
  idle: square(0.19),
  open: QUESTION_MARK,
  portal: ring(0.34),
  cursor: square(0.46),
};

/** What the editor draws over the engine's picture. */
export class Marks {
  readonly #paths = new Map(Object.keys(SHAPES).map((kind) => [kind, svg("path", { class: kind })]));
  #open = new Set<string>();

  constructor(private readonly stage: Stage) {
    stage.overlay.append(...this.#paths.values());
  }

  /** Marks the open tiles, and hides the ends that are only placeholders. */
  showSketch({ open, freeStart, freeGoal }: EditorLevel): void {
    this.#open = new Set(open.map((cell) => cell.join()));
    this.#draw("open", this.#centres(open));
    this.stage.root.classList.toggle("free-start", Boolean(freeStart));
    this.stage.root.classList.toggle("free-goal", Boolean(freeGoal));
  }

  showReport(report: Report | undefined): void {
    // What stands on an open tile is only a placeholder, so a mark on it would mislead.
    const fixed = (cells: Cell[]) => this.#centres(cells.filter((cell) => !this.#open.has(cell.join())));
    const fences = (report?.idle_fences ?? []).map(({ cell, side }) =>
      plus(this.stage.centre(cell), DIRECTIONS[side], 0.5),
    );
    // With no solution every resting place is a trap, and marking them shows how far the stone gets.
    this.#draw("traps", fixed(report?.trap_tiles ?? []));
    this.#draw("idle", [...fixed(report ? idleCells(report) : []), ...fences]);
  }

  /** The first portal of a pair, which is no part of the level until it has a twin. */
  showLonePortal(cell: Cell | undefined): void {
    this.#draw("portal", this.#centres(cell ? [cell] : []));
  }

  /** Unless `always`, it shows only while the level has the keyboard's focus. */
  showCursor(cell: Cell, always = false): void {
    this.#paths.get("cursor")?.classList.toggle("shown", always);
    this.#draw("cursor", this.#centres([cell]));
  }

  #centres(cells: Cell[]): Spot[] {
    return cells.map((cell) => this.stage.centre(cell));
  }

  #draw(kind: keyof typeof SHAPES, spots: Spot[]): void {
    const path = this.#paths.get(kind);
    if (path) setAttributes(path, { d: spots.map((spot) => `M${pair(spot)}${SHAPES[kind]}`).join("") });
  }
}
