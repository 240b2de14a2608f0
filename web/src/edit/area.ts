import type { Cell, Puzzle } from "slipmaze";
import { type Draft, neighboursOf } from "slipmaze/internal";
import { changed } from "../engine";
import { type EditorLevel, sameCell } from "../engine/types";
import { element, markChoice, onChoice, setAttributes, svg } from "../ui/dom";
import { type Spot, bestAligned, between, headingOfKey, length, minus, pair } from "../ui/geometry";
import { type Drag, Stage } from "../ui/stage";
import { capital, joined, placeName } from "../ui/words";
import { QUESTION_MARK, type Stroke, brushesFor, showBrushes, strokeOf } from "./brushes";

const square = (half: number) => `m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`;

const MARKS = {
  traps: "m-.19 0a.19.19 0 1 0 .38 0a.19.19 0 1 0-.38 0",
  idle: square(0.19),
  open: QUESTION_MARK,
  cursor: square(0.46),
};

/** The level that is being edited. It turns the pointer and the keys into strokes. */
export class EditArea {
  readonly stage: Stage;
  readonly #marks = {
    traps: svg("path", { class: "traps" }),
    idle: svg("path", { class: "idle" }),
    open: svg("path", { class: "open" }),
    cursor: svg("path", { class: "cursor" }),
  };
  #open = new Map<string, Cell>();
  #brush = "wall";
  #cursor: Cell;
  /** How many levels have been loaded. */
  #loads = 0;

  constructor(
    puzzle: Puzzle,
    private readonly on: { begun(): void; painted(level: EditorLevel): void },
  ) {
    this.stage = new Stage("edit-stage", puzzle);
    this.#cursor = this.stage.facts.start;
    this.stage.overlay.append(...Object.values(this.#marks));
    this.stage.onDrag((down) => this.#drag(down));
    this.stage.root.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    onChoice("edit-brushes", (brush) => this.#choose(brush));
  }

  load(puzzle: Puzzle, open: Cell[]): void {
    const wasMaze = this.stage.facts.kind === "maze";
    this.stage.load(puzzle);
    this.#loads++;
    this.#open = new Map(open.map((cell) => [cell.join(), cell]));
    if (wasMaze !== (this.stage.facts.kind === "maze")) this.drawBrushes();
    this.mark("open", open);
    this.#moveCursor(this.stage.has(this.#cursor) ? this.#cursor : this.stage.facts.start);
  }

  drawBrushes(): void {
    showBrushes(this.stage.facts);
    const brushes = Object.keys(brushesFor(this.stage.facts));
    this.#choose(brushes.includes(this.#brush) ? this.#brush : brushes[0]);
  }

  /** Chooses a brush by its number key, and says whether there is one. */
  chooseByKey(key: string): boolean {
    return this.#choose(Object.keys(brushesFor(this.stage.facts))[Number(key) - 1]);
  }

  mark(kind: keyof typeof MARKS, cells: Iterable<Cell>): void {
    // What stands on an open tile is only a placeholder, so a mark on it would mislead.
    const isShown = (cell: Cell) => kind === "open" || kind === "cursor" || !this.#open.has(cell.join());
    const marks = [...cells].filter(isShown).map((cell) => `M${pair(this.stage.centre(cell))}${MARKS[kind]}`);
    setAttributes(this.#marks[kind], { d: marks.join("") });
  }

  /** Shows the cursor on a cell even without the keyboard's focus, or stops doing so. */
  highlight(cell: Cell | undefined): void {
    this.#marks.cursor.classList.toggle("shown", cell !== undefined);
    this.mark("cursor", [cell ?? this.#cursor]);
  }

  #choose(brush: string | undefined): boolean {
    if (brush) markChoice("edit-brushes", (this.#brush = brush));
    return brush !== undefined;
  }

  #stroke(first: Cell): Stroke {
    return strokeOf(this.#brush, first, {
      puzzle: this.stage.puzzle,
      facts: this.stage.facts,
      open: this.#open,
      edit: (change) => this.#edit(change),
    });
  }

  #edit(change: (draft: Draft) => void): void {
    this.stage.load(changed(this.stage.puzzle, change));
  }

  #finish(): void {
    this.on.painted({ code: this.stage.puzzle.code, open: [...this.#open.values()] });
  }

  #neighbour(cell: Cell, heading: Spot): Cell | undefined {
    return bestAligned(neighboursOf(this.stage.puzzle, cell), heading, (other) =>
      minus(this.stage.centre(other), this.stage.centre(cell)),
    );
  }

  #drag(down: PointerEvent): Drag {
    const [first, loads] = [this.stage.spotOf(down), this.#loads];
    let [at, cells] = [first, 0];
    let last: Cell | undefined;
    let stroke: Stroke | undefined;
    const reach = (spot: Spot) => {
      // An undo in mid-stroke loads another level, and that ends the stroke.
      if (loads !== this.#loads) return;
      const before = cells;
      // A quick pointer skips cells, so the stroke fills in the line between its reports.
      const steps = Math.ceil(length(minus(spot, at)) * 8) || 1;
      for (let step = 1; step <= steps; step++) {
        const cell = this.stage.cellAt(between(at, spot, step / steps));
        if (!cell || (last && sameCell(cell, last))) continue;
        (stroke ??= this.#stroke(cell))(cell, last);
        [last, cells] = [cell, cells + 1];
      }
      at = spot;
      if (cells === before) return;
      this.on.begun();
      this.stage.draw();
      this.mark("open", this.#open.values());
    };
    reach(first);
    return {
      move: (event) => reach(this.stage.spotOf(event)),
      end: () => {
        if (!last || loads !== this.#loads) return;
        if (this.#brush === "walls" && cells === 1)
          this.#toggleWall(last, minus(first, this.stage.centre(last)));
        this.#cursor = last;
        this.#finish();
      },
    };
  }

  #toggleWall(cell: Cell, heading: Spot): void {
    const other = this.#neighbour(cell, heading);
    if (other) this.#edit((draft) => draft.toggleWall(...cell, ...other));
  }

  #key(event: KeyboardEvent): boolean {
    const heading = headingOfKey(event, this.stage.facts.shape);
    const paints = heading ? event.shiftKey : event.key === " " || event.key === "Enter";
    if (heading && paints && this.#brush === "walls") this.#toggleWall(this.#cursor, heading);
    else {
      if (heading) this.#moveCursor(this.#neighbour(this.#cursor, heading) ?? this.#cursor);
      if (paints) this.#stroke(this.#cursor)(this.#cursor);
    }
    if (paints) this.#finish();
    return paints || heading !== undefined;
  }

  #moveCursor(cell: Cell): void {
    this.#cursor = cell;
    this.highlight(undefined);
    const { facts, puzzle } = this.stage;
    const end = sameCell(cell, facts.start)
      ? "start"
      : facts.goals.some((goal) => sameCell(goal, cell))
        ? "goal"
        : "";
    const tile = this.#open.has(cell.join()) ? "left open" : puzzle.tile(cell);
    element("edit-place").textContent = joined(capital(placeName(cell, facts)), tile, end);
  }
}
