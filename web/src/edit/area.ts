import type { Cell } from "slipmaze";
import { type Draft, type EditorLevel, edited } from "slipmaze/internal";
import { puzzleOf } from "../engine";
import { sameCell } from "../engine/types";
import { t, translated } from "../language";
import { element, markChoice, onChoice } from "../ui/dom";
import { type Spot, between, headingOfKey, length, minus, onScreen } from "../ui/geometry";
import { say } from "../ui/notice";
import { type Drag, Stage } from "../ui/stage";
import { capital, joined, placeName } from "../ui/words";
import { type Stroke, brushesFor, paintsSides, showBrushes, strokeOf } from "./brushes";
import { Marks } from "./marks";
import { type SideOfCell, neighbourTowards, sideAt, sideTowards } from "./sides";

/** A press that moves less than this is a tap: in pixels for a mouse and for a finger, and in cells on a wall. */
const MOUSE_SLIP_PX = 5;
const FINGER_SLIP_PX = 10;
const SIDE_SLIP_CELLS = 0.3;

/** A quick pointer skips cells, so a stroke looks at this many places in each cell between two of its reports. */
const STEPS_PER_CELL = 6;

interface Listener {
  begun(): void;
  /** A stroke that was called off gives the level as it was. */
  painted(level: EditorLevel): void;
}

/** The level that is being edited. It turns the pointer and the keys into strokes. */
export class EditArea {
  readonly stage: Stage;
  readonly marks: Marks;
  #level: EditorLevel;
  #brushes: string[] = [];
  #brush = "wall";
  #cursor: Cell;
  #lonePortal: Cell | undefined;
  /** How many levels have been loaded. */
  #loads = 0;

  constructor(
    level: EditorLevel,
    private readonly on: Listener,
  ) {
    this.stage = new Stage("edit-stage", puzzleOf(level.code));
    this.marks = new Marks(this.stage);
    this.#level = level;
    this.#cursor = this.stage.facts.start;
    this.stage.onDrag((down) => this.#drag(down));
    this.stage.viewport.offerButton("edit-zoom", () => this.stage.centre(this.#cursor));
    this.stage.root.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    onChoice("edit-brushes", (brush) => this.#choose(brush));
  }

  get level(): EditorLevel {
    return this.#level;
  }

  load(level: EditorLevel): void {
    this.#use(level);
    this.#loads++;
    this.#setLonePortal(undefined);
    if (brushesFor(this.stage.facts).join() !== this.#brushes.join()) this.drawBrushes();
    this.#moveCursor(this.stage.has(this.#cursor) ? this.#cursor : this.stage.facts.start);
  }

  drawBrushes(): void {
    showBrushes((this.#brushes = brushesFor(this.stage.facts)));
    this.#choose(this.#brushes.includes(this.#brush) ? this.#brush : this.#brushes[0]);
  }

  /** Chooses a brush by its number, from 1, and says whether there is one. */
  chooseByNumber(number: number): boolean {
    return this.#choose(this.#brushes[number - 1]);
  }

  /** Shows the cursor on a cell even without the keyboard's focus, or stops doing so. */
  highlight(cell: Cell | undefined): void {
    this.marks.showCursor(cell ?? this.#cursor, cell !== undefined);
  }

  #choose(brush: string | undefined): boolean {
    if (!brush) return false;
    markChoice("edit-brushes", (this.#brush = brush));
    if (this.#lonePortal) this.on.painted(this.#level);
    return true;
  }

  #use(level: EditorLevel): void {
    if (level.code !== this.stage.puzzle.code) this.stage.load(puzzleOf(level.code));
    this.#level = level;
    this.marks.showSketch(level);
  }

  #edit(change: (draft: Draft) => void): void {
    this.#use(edited(this.#level, change));
  }

  #stroke(first: Cell): Stroke {
    return strokeOf(this.#brush, first, {
      level: this.#level,
      puzzle: this.stage.puzzle,
      facts: this.stage.facts,
    });
  }

  #drag(down: PointerEvent): Drag {
    const [first, before, loads] = [this.stage.spotOf(down), this.#level, this.#loads];
    const isFinger = down.pointerType !== "mouse";
    const sideSlip = paintsSides(this.#brush) ? SIDE_SLIP_CELLS * this.stage.cellPx() : 0;
    const slipPx = Math.max(isFinger ? FINGER_SLIP_PX : MOUSE_SLIP_PX, sideSlip);
    const cells: Cell[] = [];
    let [at, hasMoved] = [first, false];
    let stroke: Stroke | undefined;

    const reach = (spot: Spot) => {
      const [from, known] = [at, cells.length];
      at = spot;
      const steps = Math.ceil(length(minus(spot, from)) * STEPS_PER_CELL) || 1;
      for (let step = 0; step <= steps; step++) {
        const [cell, last] = [this.stage.cellAt(between(from, spot, step / steps)), cells.at(-1)];
        if (!cell || (last && sameCell(cell, last))) continue;
        cells.push(cell);
        this.#edit((draft) => (stroke ??= this.#stroke(cell))(draft, cell, last));
      }
      if (cells.length === known || this.#brush === "portal") return;
      this.on.begun();
      this.stage.draw();
    };
    const finish = () => {
      reach(at);
      this.#cursor = cells.at(-1) ?? this.#cursor;
      const isTap = cells.length <= 1 || this.#brush === "fence";
      if (paintsSides(this.#brush) && isTap) this.#toggle(sideAt(this.stage, first));
      if (this.#brush !== "portal") return;
      for (const cell of new Set([cells[0], cells.at(-1)])) if (cell) this.#placePortal(cell);
    };

    // A finger may be the first of a pinch, so it paints only once it has moved or is lifted.
    if (!isFinger) reach(first);
    // An undo in mid-stroke loads another level, and that ends the stroke.
    return {
      move: (event) => {
        hasMoved ||= length(minus(onScreen(event), onScreen(down))) > slipPx;
        if (hasMoved && loads === this.#loads) reach(this.stage.spotOf(event));
      },
      end: (released) => {
        if (loads === this.#loads) this.#complete(released ? finish : () => this.#use(before));
      },
    };
  }

  /** Ends a stroke with `last`. If that fails, the stroke keeps what it did before. */
  #complete(last: () => void): void {
    try {
      last();
    } finally {
      if (!this.#lonePortal) this.on.painted(this.#level);
    }
  }

  #toggle(side: SideOfCell | undefined): void {
    if (side) this.#edit((draft) => draft.toggleSide(...side));
  }

  #placePortal(cell: Cell): void {
    const [twin, { puzzle, facts }] = [this.#lonePortal, this.stage];
    if (this.#endAt(cell)) return;
    this.#setLonePortal(undefined);
    if (twin && sameCell(twin, cell)) return;
    if (twin) return this.#edit((draft) => draft.addPortals(...twin, ...cell));
    if (puzzle.tile(cell)?.startsWith("portal"))
      return this.#edit((draft) => draft.paint(...cell, facts.ground ?? ""));
    this.#setLonePortal(cell);
    this.on.begun();
    say("edit", [t("Now choose where this portal leads."), "warn"]);
  }

  #setLonePortal(cell: Cell | undefined): void {
    this.marks.showLonePortal((this.#lonePortal = cell));
  }

  #key(event: KeyboardEvent): boolean {
    const heading = headingOfKey(event, this.stage.facts.shape);
    const paints = heading ? event.shiftKey : event.key === " " || event.key === "Enter";
    if (heading && paints && paintsSides(this.#brush)) {
      this.#complete(() => this.#toggle(sideTowards(this.stage, this.#cursor, heading)));
      return true;
    }
    const cell = (heading && neighbourTowards(this.stage, this.#cursor, heading)) ?? this.#cursor;
    this.#moveCursor(cell);
    if (heading) this.stage.viewport.follow(this.stage.centre(cell));
    const paint = () =>
      this.#brush === "portal"
        ? this.#placePortal(cell)
        : this.#edit((draft) => this.#stroke(cell)(draft, cell));
    if (paints) this.#complete(paint);
    return paints || heading !== undefined;
  }

  #endAt(cell: Cell): "Start" | "Goal" | undefined {
    const { start, goals } = this.stage.facts;
    if (!this.#level.freeStart && sameCell(cell, start)) return "Start";
    return !this.#level.freeGoal && goals.some((goal) => sameCell(goal, cell)) ? "Goal" : undefined;
  }

  /** A screen reader says what is under the cursor. */
  #moveCursor(cell: Cell): void {
    this.#cursor = cell;
    this.highlight(undefined);
    const { facts, puzzle } = this.stage;
    const isAmong = (cells: Cell[]) => cells.some((other) => sameCell(other, cell));
    const tile = isAmong(this.#level.open) ? "Open" : capital(puzzle.tile(cell)?.replace("-", " ") ?? "");
    const names = [
      tile,
      isAmong(facts.stones) && "Stone",
      isAmong(facts.crates) && "Crate",
      this.#endAt(cell),
    ];
    element("edit-place").textContent = joined(
      capital(placeName(cell, facts)),
      ...names.map((name) => name && translated(name)),
    );
  }
}
