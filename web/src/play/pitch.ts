import { Puzzle, factsOf } from "../engine";
import type { Cell, Move } from "../engine/types";
import { darkMode, reducedMotion, setAttributes, svg } from "../ui/dom";
import { type Spot, between, length, minus, pair } from "../ui/geometry";
import { Stage, shapesOf } from "../ui/stage";

const DIRECTIONS: Record<string, Spot> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

/** How the stone came to where it is. */
export interface Motion {
  move: Move;
  backwards?: boolean;
  ending?: "won" | "fell";
}

/** The stone or the disc as the engine draws it, moved to 0, 0 and measured in cells. */
function drawStone(slides: boolean, scale: number): SVGGElement {
  const sample = Puzzle.fromRows(slides ? "ice" : "walk", "SG");
  const [x = 0, y = 0] = sample.centre(0, 0);
  const shapes = shapesOf(sample.picture(darkMode.matches)).filter((shape) =>
    shape.matches("[data-layer=start]"),
  );
  return svg(
    "g",
    { transform: `scale(${scale / factsOf(sample).frame.cell}) translate(${-x} ${-y})` },
    ...shapes,
  );
}

/** The stone, its trail and the blocks that it broke, whether a player or a search moves it. */
export class Pitch {
  readonly stage: Stage;
  readonly #abandoned = svg("path", { class: "abandoned" });
  readonly #trail = svg("path", { class: "trail" });
  readonly #hint = svg("path", { class: "hint" });
  readonly #stone = svg("g", { class: "stone" });
  readonly #carrier = svg("g", {}, this.#stone);
  #at: Spot = { x: 0, y: 0 };
  #isZoomed = false;
  /** What the picture shows, so that it is drawn again only when that changes. */
  #drawn = "";
  /** Brings the running animation to its end at once. */
  #finish: (() => void) | undefined;

  constructor(puzzle: Puzzle) {
    this.stage = new Stage("play-stage", puzzle);
    this.stage.overlay.append(this.#abandoned, this.#trail, this.#hint, this.#carrier);
  }

  get slides(): boolean {
    return this.stage.facts.tiles.includes("ice");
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
  show(made: Move[], motion?: Motion): void {
    this.#finish?.();
    this.#hint.removeAttribute("d");
    this.#stone.classList.remove("fallen");
    this.stage.root.classList.toggle("slides", this.slides);
    const settled = motion && !motion.backwards ? made.slice(0, -1) : made;
    const line = this.#line(settled);
    this.#drawBlocks(settled);
    if (!motion) return this.#place(line, this.stage.centre(made.at(-1)?.to ?? this.stage.facts.start));

    const [from, to] = [this.stage.centre(motion.move.from), this.#landing(motion)];
    const step = (share: number) =>
      this.#place(line, between(from, to, motion.backwards ? 1 - share : share));
    this.#animate(Math.min(40 + 45 * length(minus(to, from)), 420), step, () => {
      if (!motion.backwards && motion.ending !== "fell") this.#place(this.#line(made), to);
      this.#drawBlocks(made);
      if (motion.move.broke && !motion.backwards) this.#ripple(motion.move.broke, "");
      if (motion.ending === "won") this.#ripple(motion.move.to, "won");
      this.#stone.classList.toggle("fallen", motion.ending === "fell");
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
  #segment({ from, to }: Move): string {
    if (this.stage.facts.shape !== "circle" || from[0] !== to[0]) return `L${this.#pairOf(to)}`;
    const { width, height, cell } = this.stage.facts.frame;
    const middle = { x: width / cell / 2, y: height / cell / 2 };
    const [a, b] = [minus(this.stage.centre(from), middle), minus(this.stage.centre(to), middle)];
    return `A${length(a)} ${length(a)} 0 0 ${Number(a.x * b.y > a.y * b.x)} ${this.#pairOf(to)}`;
  }

  #line(moves: Move[]): string {
    return `M${this.#pairOf(this.stage.facts.start)}${moves.map((move) => this.#segment(move)).join("")}`;
  }

  /** A stone that leaves the board is last seen on its rim. */
  #landing({ move, ending }: Motion): Spot {
    const [to, { x, y }] = [this.stage.centre(move.to), this.heading(move)];
    const beyond = ending === "fell" && this.stage.puzzle.tile(...move.to) !== "hole" ? 0.65 : 0;
    return { x: to.x + x * beyond, y: to.y + y * beyond };
  }

  #place(line: string, at: Spot): void {
    this.#at = at;
    setAttributes(this.#trail, { d: `${line}L${pair(at)}` });
    setAttributes(this.#carrier, { transform: `translate(${pair(at)})` });
    if (this.#isZoomed) this.stage.zoomTo(at);
  }

  #drawBlocks(made: Move[]): void {
    const broken = made.flatMap(({ broke }) => broke ?? []);
    const wanted = `${darkMode.matches} ${broken.join()}`;
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    this.stage.draw(this.stage.puzzle.pitch(darkMode.matches, Uint32Array.from(broken)));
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
