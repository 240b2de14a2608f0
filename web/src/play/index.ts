import { Game, type Move, type Outcome } from "slipmaze";
import { type Course, hasModule } from "slipmaze/internal";
import { puzzleOf } from "../engine";
import { JobRunner } from "../engine/runner";
import { type Position, sameCell } from "../engine/types";
import { firstGame } from "../samples";
import { forgetLink } from "../share";
import { restore, store } from "../storage";
import { element, enable, html, markChoice, onChoice, onClick, setAttributes } from "../ui/dom";
import { randomSeed } from "../ui/fields";
import { type Spot, bestAligned, headingOfKey, straightened } from "../ui/geometry";
import { runInBackground, say } from "../ui/notice";
import { capital, joined, kindName, placeName, sizeName } from "../ui/words";
import type { ViewSwitcher, View } from "../view";
import { type Controls, followGestures } from "./gestures";
import { type MoveAnimation, PlayArea } from "./area";
import { Watch } from "./watch";
import { adviceOf, bestOf, rulesOf, statusOf } from "./words";

/** With smaller cells than these, in pixels, zooming is offered, and then on from the start. */
const OFFER_ZOOM_PX = 24;
const START_ZOOMED_PX = 9;

/** A fraction of a second's search. */
const BFS_STEPS = 500_000;

function savedGame({ code, history, kind, level, wins }: Record<string, unknown>) {
  const puzzle = puzzleOf(String(code));
  const course = { kind: String(kind), level: String(level), wins: Number(wins) || 0 };
  return { puzzle, game: new Game(puzzle, String(history)), course };
}

function positionOf({ status, loss, position, made, ways, canRedo, history }: Game): Position {
  const landing = made.at(-1)?.landing;
  const fell = landing === "hole" || landing === "off-board";
  return { status, loss, fell, at: position, made, ways, canRedo, history };
}

export class Player implements View, Controls {
  readonly #area: PlayArea;
  readonly #watch: Watch;
  readonly #course: Course;
  readonly #making = new JobRunner("Making a puzzle");
  readonly #solving = new JobRunner("Finding the best count");
  readonly #hinting = new JobRunner("Looking for a hint");
  #game: Game;
  #code: string;
  #position: Position;
  #best: Outcome | undefined;
  #isZoomed = false;

  constructor(views: ViewSwitcher) {
    const saved = restore("play", savedGame);
    const puzzle = saved?.puzzle ?? firstGame();
    this.#area = new PlayArea(puzzle);
    this.#watch = new Watch(this.#area, () => this.#draw());
    this.#course = saved?.course ?? { kind: "ice", level: "easy", wins: 0 };
    this.#game = saved?.game ?? new Game(puzzle);
    this.#code = puzzle.code;
    this.#position = positionOf(this.#game);

    followGestures(this.#area, this);
    onClick("play-undo", () => this.undo());
    onClick("play-redo", () => this.#redo());
    onClick("play-restart", () => this.#restart());
    onClick("play-hint", () => runInBackground(this.#hint()));
    onClick("play-zoom", () => this.#zoom(!this.#isZoomed));
    onClick("play-edit", () => views.edit(this.#code));
    for (const id of ["play-new", "play-next"]) {
      onClick(id, () =>
        runInBackground(this.#next({ wins: this.#course.wins + Number(this.#position.status === "won") })),
      );
    }
    onChoice("play-kinds", (kind) => runInBackground(this.#next({ kind, wins: 0 })));
    onChoice("play-levels", (level) => runInBackground(this.#next({ level, wins: 0 })));
    addEventListener("resize", () => element("play").hidden || this.#zoom(this.#isZoomed));
    this.#showPuzzleInfo();
  }

  show(): void {
    this.#watch.stop();
    this.#draw();
    this.#zoom(this.#isZoomed || this.#area.stage.fittedCellPx() < START_ZOOMED_PX);
  }

  hide(): void {
    this.#watch.stop();
  }

  code(): string {
    return this.#code;
  }

  /** Starts a game, unless it is the one in progress. */
  open(code: string): void {
    this.#making.cancel();
    if (code !== this.#code) {
      const puzzle = puzzleOf(code);
      this.#watch.stop();
      this.#area.load(puzzle);
      this.#game = new Game(puzzle);
      this.#code = code;
      this.#isZoomed = false;
      if (location.hash !== `#${code}`) forgetLink();
      this.#showPuzzleInfo();
      this.#changed();
      if (!element("play").hidden) this.show();
    }
    this.#area.stage.root.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }

  key(event: KeyboardEvent): boolean {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const letter = event.key.toLowerCase();
    const chords: Record<string, string> = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const letters: Record<string, string> = { u: "undo", y: "redo", r: "restart", h: "hint", n: "new" };
    const heading = headingOfKey(event, this.#area.stage.facts.shape);
    const button = (isChord ? chords : letters)[letter];
    if (heading) this.steer(heading, event.shiftKey);
    else if (button) element(`play-${button}`).click();
    return Boolean(heading ?? button);
  }

  position(): Position {
    return this.#position;
  }

  steer(heading: Spot, run: boolean): void {
    const aim = this.#area.stage.facts.shape === "square" ? straightened(heading) : heading;
    // Where a key fits two ways equally, it goes on and not back.
    const ways = [...this.#waysOn(), ...this.#position.ways];
    const way = bestAligned(ways, aim, (move) => this.#area.heading(move));
    if (!way) return;
    this.take(way, run);
  }

  take(way: Move, run = false): void {
    this.#game.move(way);
    if (run) this.#game.runToFork();
    this.#position = positionOf(this.#game);
    this.#changed(this.#lastAnimation());
  }

  undo(): void {
    const move = this.#position.made.at(-1);
    if (!move) return;
    this.#game.undo();
    this.#changed({ move, backwards: true });
  }

  #redo(): void {
    this.#game.redo();
    this.#position = positionOf(this.#game);
    this.#changed(this.#lastAnimation());
  }

  #restart(): void {
    this.#game.restart();
    this.#changed();
  }

  /** The ways that do not lead straight back. */
  #waysOn(): Move[] {
    const last = this.#position.made.at(-1);
    return this.#position.ways.filter(({ to }) => !last || !sameCell(to, last.from));
  }

  #lastAnimation(): MoveAnimation | undefined {
    const { made, status, fell } = this.#position;
    const move = made.at(-1);
    return move && { move, ending: status === "won" ? "won" : fell ? "fell" : undefined };
  }

  #changed(animation?: MoveAnimation): void {
    this.#position = positionOf(this.#game);
    this.#hinting.cancel();
    this.#watch.stop();
    this.#draw(animation);
    store("play", { code: this.#code, history: this.#position.history, ...this.#course });
  }

  #draw(animation?: MoveAnimation): void {
    const { made, at, status, canRedo, ways, fell } = this.#position;
    this.#area.show(made, animation ?? (fell ? this.#lastAnimation() : undefined));
    element("play-moves").textContent = String(made.length);
    element("play-next").hidden = status !== "won";
    const open = ways.flatMap(({ direction }) => direction ?? []).join(", ");
    element("play-place").textContent = joined(
      capital(placeName(at, this.#area.stage.facts)),
      open && `open: ${open}`,
    );
    enable("play-undo", made.length > 0);
    enable("play-restart", made.length > 0);
    enable("play-redo", canRedo);
    enable("play-hint", status !== "won");
    this.#sayStatus();
  }

  #sayStatus(): void {
    say("play", statusOf(this.#position, this.#best, this.#area.slides));
  }

  /** Shows what stays the same throughout a game. */
  #showPuzzleInfo(): void {
    const { facts } = this.#area.stage;
    const limit = facts.rules?.limit ?? null;
    element("play-title").textContent = facts.title ?? kindName(facts);
    element("play-subtitle").textContent = joined(facts.title && kindName(facts), sizeName(facts));
    element("play-limit-box").hidden = limit === null;
    element("play-limit").textContent = String(limit);
    element("play-rules").replaceChildren(...rulesOf(facts).map((line) => html("li", "", line)));
    element("play-diagonals").hidden = facts.shape === "square";
    markChoice("play-kinds", this.#course.kind);
    markChoice("play-levels", this.#course.level);
    this.#watch.offerMethods(limit !== null);
    runInBackground(this.#findBest());
  }

  async #findBest(): Promise<void> {
    this.#best = undefined;
    element("play-best").textContent = "?";
    this.#best = await this.#solve();
    element("play-best").textContent = bestOf(this.#best);
    if (this.#position.status === "won" || this.#best.status === "unsolvable") this.#sayStatus();
  }

  /** Breadth-first search settles most puzzles, and spares the first screen the module with the tuned solver. */
  async #solve(): Promise<Outcome> {
    if (!hasModule("standard")) {
      const outcome = await this.#solving.run(
        "solve",
        [this.#code, { method: "bfs", budget: BFS_STEPS }],
        "play",
      );
      if (outcome.status !== "unknown") return outcome;
    }
    return this.#solving.run("solve", [this.#code, {}]);
  }

  async #hint(): Promise<void> {
    const hint = await this.#hinting.run("hint", [this.#code, this.#position.history]);
    this.#watch.stop();
    if (hint.kind === "move") this.#area.point(hint.move);
    say("play", adviceOf(hint, hint.kind === "move" ? placeName(hint.move.to, this.#area.stage.facts) : ""));
  }

  async #next(change: Partial<Course>): Promise<void> {
    const course = { ...this.#course, ...change };
    const code = await this.#making.run("level", [course, randomSeed()]);
    Object.assign(this.#course, course);
    this.open(code);
  }

  #zoom(wanted: boolean): void {
    const isOffered = this.#area.stage.fittedCellPx() < OFFER_ZOOM_PX;
    this.#isZoomed = wanted && isOffered;
    this.#area.zoom(this.#isZoomed);
    element("play-zoom").hidden = !isOffered;
    setAttributes(element("play-zoom"), { "aria-pressed": this.#isZoomed });
  }
}
