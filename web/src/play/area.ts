import type { Cell, Move, Puzzle } from "slipmaze";
import { backdropOf, fromRows } from "slipmaze/internal";
import { factsOf, lookOf } from "../engine";
import { darkMode, reducedMotion, setAttributes, svg } from "../ui/dom";
import { type Spot, length, minus, pair, partOf, pathLength } from "../ui/geometry";
import { Stage, shapesOf } from "../ui/stage";

const DIRECTIONS: Record<string, Spot> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

/** How far beyond the middle of the last tile a stone is shown when it falls off the board. */
const FALL_CELLS = 0.65;

/** How the stone came to where it is. */
export interface MoveAnimation {
  move: Move;
  backwards?: boolean;
  ending?: "won" | "fell";
}

/** The stone or the disc as the engine draws it, moved to 0, 0 and measured in cells. */
function drawStone(slides: boolean, scale: number): SVGGElement {
  const sample = fromRows(slides ? "ice" : "walk", "SG");
  const { x, y } = sample.layout().centre([0, 0]) ?? { x: 0, y: 0 };
  const shapes = shapesOf(sample.to("svg", lookOf(darkMode.matches))).filter((shape) =>
    shape.matches("[data-layer=start]"),
  );
  return svg(
    "g",
    { transform: `scale(${scale / factsOf(sample).frame.cell}) translate(${-x} ${-y})` },
    ...shapes,
  );
}

/** The stone, its trail and the tiles that it changed, whether a player or a search moves it. */
export class PlayArea {
  readonly stage: Stage;
  readonly #abandoned = svg("path", { class: "abandoned" });
  readonly #trail = svg("path", { class: "trail" });
  readonly #hint = svg("path", { class: "hint" });
  readonly #stone = svg("g", { class: "stone" });
  readonly #stoneHolder = svg("g", {}, this.#stone);
  #at: Spot = { x: 0, y: 0 };
  #isZoomed = false;
  /** What the picture shows, so that it is drawn again only when that changes. */
  #drawn = "";
  /** Brings the running animation to its end at once. */
  #finish: (() => void) | undefined;

  constructor(puzzle: Puzzle) {
    this.stage = new Stage("play-stage", puzzle);
    this.stage.overlay.append(this.#abandoned, this.#trail, this.#hint, this.#stoneHolder);
  }

  get slides(): boolean {
    return this.stage.facts.slides;
  }

  load(puzzle: Puzzle): void {
    this.#finish?.();
    this.stage.load(puzzle);
    this.#drawn = "";
  }

  zoom(isZoomed: boolean): void {
    this.#isZoomed = isZoomed;
    if (isZoomed) this.stage.zoomTo(this.#at);
    else this.stage.showAll();
  }

  /** Which way a move sets out, as a step of length 1. */
  heading({ from, to, direction }: Move): Spot {
    const way = DIRECTIONS[direction ?? ""] ?? minus(this.stage.centre(to), this.stage.centre(from));
    return { x: way.x / length(way), y: way.y / length(way) };
  }

  /** Shows the stone after the moves `made`. An animation never holds up the next call. */
  show(made: Move[], animation?: MoveAnimation): void {
    this.#finish?.();
    this.#hint.removeAttribute("d");
    this.#stone.classList.remove("fallen");
    this.stage.root.classList.toggle("slides", this.slides);
    const settled = animation && !animation.backwards ? made.slice(0, -1) : made;
    const line = this.#line(settled);
    this.#drawTiles(settled);
    if (!animation) return this.#place(line, [this.stage.centre(made.at(-1)?.to ?? this.stage.facts.start)]);

    const { move, backwards } = animation;
    const path = this.#pathOf(move);
    const step = (share: number) => this.#place(line, partOf(path, backwards ? 1 - share : share));
    this.#animate(Math.min(40 + 45 * pathLength(path), 420), step, () => {
      if (!backwards && animation.ending !== "fell")
        this.#place(this.#line(made), [this.stage.centre(move.to)]);
      this.#drawTiles(made);
      if (!backwards) for (const { cell } of move.changed) this.#ripple(cell, "");
      if (animation.ending === "won") this.#ripple(move.to, "won");
      this.#stone.classList.toggle("fallen", animation.ending === "fell");
    });
  }

  /** Draws an arrow along a move, until the next one is made. */
  point(move: Move): void {
    const [from, { x, y }] = [this.stage.centre(move.from), this.heading(move)];
    const along = (ahead: number, aside = 0) =>
      pair({ x: from.x + x * ahead - y * aside, y: from.y + y * ahead + x * aside });
    const d = `M${along(0.45)}L${along(1.1)}M${along(0.85, 0.24)}L${along(1.1)}L${along(0.85, -0.24)}`;
    setAttributes(this.#hint, { d });
  }

  /** Marks the moves that a search has taken back. */
  markAbandoned(moves: Iterable<Move>): void {
    const strokes = Array.from(moves, (move) => `M${this.#pairOf(move.from)}${this.#segment(move)}`);
    setAttributes(this.#abandoned, { d: strokes.join("") });
  }

  #pairOf(cell: Cell): string {
    return pair(this.stage.centre(cell));
  }

  /** A move along a ring follows its curve. */
  #segment({ from, path, to }: Move): string {
    if (this.stage.facts.shape !== "circle" || from[0] !== to[0]) {
      return path
        .slice(1)
        .map((cell) => `L${this.#pairOf(cell)}`)
        .join("");
    }
    const { width, height, cell } = this.stage.facts.frame;
    const middle = { x: width / cell / 2, y: height / cell / 2 };
    const [a, b] = [minus(this.stage.centre(from), middle), minus(this.stage.centre(to), middle)];
    return `A${length(a)} ${length(a)} 0 0 ${Number(a.x * b.y > a.y * b.x)} ${this.#pairOf(to)}`;
  }

  #line(moves: Move[]): string {
    return `M${this.#pairOf(this.stage.facts.start)}${moves.map((move) => this.#segment(move)).join("")}`;
  }

  /** The places that the stone goes through. One that leaves the board is last seen just beyond its edge. */
  #pathOf(move: Move): Spot[] {
    const path = move.path.map((cell) => this.stage.centre(cell));
    if (move.landing !== "off-board") return path;
    const end = this.stage.centre(move.to);
    const lastStep = minus(end, path.at(-2) ?? end);
    const { x, y } = length(lastStep) > 0 ? lastStep : this.heading(move);
    return [...path, { x: end.x + x * FALL_CELLS, y: end.y + y * FALL_CELLS }];
  }

  /** Draws the trail as `line` and then `path`, and puts the stone at the end of that. */
  #place(line: string, path: Spot[]): void {
    const at = (this.#at = path.at(-1) ?? this.#at);
    setAttributes(this.#trail, { d: line + path.map((spot) => `L${pair(spot)}`).join("") });
    setAttributes(this.#stoneHolder, { transform: `translate(${pair(at)})` });
    if (this.#isZoomed) this.stage.zoomTo(at);
  }

  #drawTiles(made: Move[]): void {
    const changed = made.flatMap((move) => move.changed.map(({ cell }) => cell));
    const wanted = `${darkMode.matches} ${changed.join()}`;
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    this.stage.draw(backdropOf(this.stage.puzzle, changed, lookOf(darkMode.matches)));
    this.#stone.replaceChildren(drawStone(this.slides, this.stage.facts.shape === "triangle" ? 0.85 : 1));
  }

  #animate(milliseconds: number, step: (share: number) => void, done: () => void): void {
    const began = performance.now();
    let frame = 0;
    const finish = (this.#finish = () => {
      cancelAnimationFrame(frame);
      this.#finish = undefined;
      step(1);
      done();
    });
    const tick = () => {
      const share = (performance.now() - began) / milliseconds;
      if (share >= 1 || reducedMotion.matches) return finish();
      step(share * (1.4 - 0.4 * share));
      frame = requestAnimationFrame(tick);
    };
    tick();
  }

  #ripple(cell: Cell, kind: string): void {
    if (reducedMotion.matches) return;
    const ring = svg("circle", { class: `ripple ${kind}`, r: 0.4 });
    const holder = svg("g", { transform: `translate(${this.#pairOf(cell)})` }, ring);
    this.stage.overlay.append(holder);
    setTimeout(() => holder.remove(), 1500);
  }
}
