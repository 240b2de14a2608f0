import type { Cell, Move, Puzzle } from "slipmaze";
import { backdropOf } from "slipmaze/internal";
import { lookOf } from "../engine";
import { sameCell } from "../engine/types";
import { darkMode, reducedMotion, setAttributes, svg } from "../ui/dom";
import { DIRECTIONS, type Spot, length, minus, pair } from "../ui/geometry";
import { Stage } from "../ui/stage";
import { falls, indexOfPiece, piecesAfter } from "./position";
import { Sprites } from "./sprites";
import { endOf, lineOf, pathData, trackLength, trackOf, trackUpTo } from "./track";

/** How the pieces came to where they are. */
export interface MoveAnimation {
  move: Move;
  backwards?: boolean;
  wins?: boolean;
}

const changedBy = (moves: Move[]) => moves.flatMap((move) => move.changed.map(({ cell }) => cell));

/** The pieces, their trail and the tiles that they changed, whether a player or a search moves them. */
export class PlayArea {
  readonly stage: Stage;
  readonly #sprites: Sprites;
  readonly #abandoned = svg("path", { class: "abandoned" });
  readonly #trail = svg("path", { class: "trail" });
  readonly #hint = svg("path", { class: "hint" });
  /** Where the piece is that moved last. */
  #focus: Spot = { x: 0, y: 0 };
  #isHeld = false;
  #chosen: number | undefined;
  /** What the picture shows, so that it is drawn again only when that changes. */
  #drawn: { isDark: boolean; changed?: string } | undefined;
  /** Brings the running animation to its end at once. */
  #finish: (() => void) | undefined;

  constructor(puzzle: Puzzle) {
    this.stage = new Stage("play-stage", puzzle);
    this.#sprites = new Sprites(this.stage);
    this.stage.overlay.append(this.#abandoned, this.#trail, this.#sprites.root, this.#hint);
    this.stage.viewport.offerButton("play-zoom", () => this.#focus);
  }

  get slides(): boolean {
    return this.stage.facts.slides;
  }

  load(puzzle: Puzzle): void {
    this.#finish?.();
    this.stage.load(puzzle);
    this.stage.viewport.showAll();
    this.#drawn = undefined;
  }

  zoomIn(): void {
    this.stage.viewport.zoomTo(this.#focus);
  }

  /** While a finger holds the disc, the picture must not move under it. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#follow(this.#focus);
  }

  /** Rings the stone that the next move throws, where there are several. */
  choose(stone: number | undefined): void {
    this.#chosen = stone;
    const { stones } = this.#sprites;
    for (const [index, sprite] of stones.entries())
      sprite.look("chosen", index === stone && stones.length > 1);
  }

  bump(stone: number, heading: Spot): void {
    this.#sprites.stones[stone]?.bump({ x: heading.x / length(heading), y: heading.y / length(heading) });
  }

  /** Which way a move sets out, as a step of length 1. */
  heading({ from, to, direction }: Move): Spot {
    const way = direction ? DIRECTIONS[direction] : minus(this.stage.centre(to), this.stage.centre(from));
    return { x: way.x / length(way), y: way.y / length(way) };
  }

  /** Shows the pieces after the moves `made`. An animation never holds up the next call. */
  show(made: Move[], animation?: MoveAnimation): void {
    this.#finish?.();
    this.#hint.removeAttribute("d");
    this.stage.root.classList.toggle("slides", this.slides);
    if (!animation) return this.#rest(made);
    const { move, backwards, wins } = animation;
    const [cells, step] = this.#prepare(backwards ? made : made.slice(0, -1), move);
    const done = () => {
      this.#rest(made);
      if (backwards) return;
      for (const { cell } of move.changed) this.#ripple(cell, "");
      if (wins) this.#ripple(move.to, "won");
    };
    const milliseconds = Math.min(40 + 45 * cells, Math.max(420, 28 * cells), 1500);
    this.#animate(milliseconds, (share) => step(cells * (backwards ? 1 - share : share)), done);
  }

  /** Draws an arrow along a move, until the next one is made. */
  point(move: Move): void {
    const [from, { x, y }] = [this.stage.centre(move.from), this.heading(move)];
    const along = (ahead: number, aside = 0) =>
      pair({ x: from.x + x * ahead - y * aside, y: from.y + y * ahead + x * aside });
    const d = `M${along(0.45)}L${along(1.1)}M${along(0.85, 0.24)}L${along(1.1)}L${along(0.85, -0.24)}`;
    setAttributes(this.#hint, { d });
    this.#follow(from);
  }

  /** Marks the moves that a search has taken back. */
  markAbandoned(moves: Iterable<Move>): void {
    setAttributes(this.#abandoned, { d: Array.from(moves, (move) => lineOf(this.stage, move)).join("") });
  }

  #rest(made: Move[]): void {
    const [pieces, last] = [piecesAfter(this.stage.facts, made), made.at(-1)];
    this.#drawTiles(changedBy(made));
    this.#sprites.place(pieces, changedBy(made));
    this.choose(this.#chosen);
    setAttributes(this.#trail, { d: made.map((move) => lineOf(this.stage, move)).join("") });
    const end = (last && endOf(trackOf(this.stage, last))) ?? this.stage.centre(this.stage.facts.start);
    if (last && falls(last)) {
      const sprite = this.#sprites.stones[indexOfPiece(pieces.stones, last.to)];
      sprite?.moveTo(end);
      sprite?.look("fallen");
    }
    this.#follow(end);
  }

  /** The length of a move in cells, and what shows it after so many: first the stone slides, and then the crate. */
  #prepare(before: Move[], move: Move): [number, (cells: number) => void] {
    this.#rest(before);
    const [{ stones, crates }, trail] = [
      piecesAfter(this.stage.facts, before),
      this.#trail.getAttribute("d"),
    ];
    const [track, push] = [trackOf(this.stage, move), move.pushed ? trackOf(this.stage, move.pushed) : []];
    const stone = this.#sprites.stones[indexOfPiece(stones, move.from)];
    const crate = move.pushed && this.#sprites.crates[indexOfPiece(crates, move.pushed.from)];
    const [slid, changed] = [trackLength(track), changedBy(before)];
    const step = (cells: number) => {
      const part = trackUpTo(track, cells);
      const [at, crateAt] = [endOf(part) ?? this.#focus, endOf(trackUpTo(push, Math.max(cells - slid, 0)))];
      const passed = move.path.slice(
        0,
        cells >= slid ? undefined : Math.floor((cells / slid) * (move.path.length - 1)),
      );
      this.#drawTiles([
        ...changed,
        ...changedBy([move]).filter((cell) => passed.some((each) => sameCell(each, cell))),
      ]);
      setAttributes(this.#trail, { d: (trail ?? "") + pathData(part) });
      stone?.moveTo(at);
      if (crateAt) crate?.moveTo(crateAt);
      this.#follow(at);
    };
    return [slid + trackLength(push), step];
  }

  #follow(spot: Spot): void {
    this.#focus = spot;
    if (!this.#isHeld) this.stage.viewport.follow(spot);
  }

  #drawTiles(changed: Cell[]): void {
    if (this.#drawn?.isDark !== darkMode.matches) {
      this.#drawn = { isDark: darkMode.matches };
      this.#sprites.draw();
    }
    if (this.#drawn.changed === changed.join()) return;
    this.#drawn.changed = changed.join();
    this.stage.draw(backdropOf(this.stage.puzzle, changed, lookOf(darkMode.matches)));
  }

  #animate(milliseconds: number, step: (share: number) => void, done: () => void): void {
    const began = performance.now();
    let frame = 0;
    const finish = (this.#finish = () => {
      cancelAnimationFrame(frame);
      this.#finish = undefined;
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
    const holder = svg("g", { transform: `translate(${pair(this.stage.centre(cell))})` }, ring);
    this.stage.overlay.append(holder);
    setTimeout(() => holder.remove(), 1500);
  }
}
