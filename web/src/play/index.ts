import type { Course } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import { rememberGame } from "../navigation";
import { firstLesson } from "../samples";
import { onStoredElsewhere, restore } from "../storage";
import { element, historyStepOf, letterOf, onClick } from "../ui/dom";
import { randomSeed } from "../ui/fields";
import { headingOfKey } from "../ui/geometry";
import { dismiss, reveal, runInBackground } from "../ui/notice";
import type { View, ViewSwitcher } from "../view";
import { Chooser, LESSONS, courseKindOf, introducedBy, titleOf } from "./chooser";
import {
  type Choice,
  type SavedGame,
  findGame,
  gameOf,
  saveGame,
  saveLessonsWon,
  savedGameOf,
  setAside,
} from "./saved";
import { showPuzzle } from "./scoreboard";
import { Table } from "./table";

/** With smaller cells than these, in pixels, a game begins zoomed in. */
const START_ZOOMED_PX = 9;

const BUTTON_KEYS: Record<string, string> = { u: "undo", y: "redo", r: "restart", h: "hint", n: "new" };

/** Throws if the game cannot be gone on with. */
const checkedGame = (record: unknown) => {
  const saved = savedGameOf(record);
  gameOf(saved);
  return saved;
};

function firstGame(): SavedGame {
  const lesson = { kind: LESSONS, level: "easy", wins: 0, isLevel: true, history: "" };
  return restore("play", checkedGame) ?? { code: firstLesson().code, ...lesson };
}

/** Which puzzle is played, and which comes next. */
export class Player implements View {
  readonly #table: Table;
  readonly #chooser = new Chooser(
    (change) => runInBackground(this.#next(change)),
    ({ code }) => this.open(code),
  );
  readonly #making = new JobRunner("Making a puzzle");
  #choice: Choice;
  /** The code of the unfinished game that this one took the place of. */
  #left: string | undefined;
  #isNew = true;
  #orders = 0;

  constructor(views: ViewSwitcher) {
    const saved = firstGame();
    const game = gameOf(saved);
    this.#choice = withoutHistory(saved);
    this.#table = new Table(game, () => this.#moved());
    this.#table.begin(game, introducedBy(saved));

    onClick("play-edit", () => views.edit(this.code()));
    onClick("play-back", () => this.#left && this.open(this.#left));
    for (const id of ["play-new", "play-next"]) {
      onClick(id, () =>
        runInBackground(this.#next({ wins: this.#choice.wins + Number(this.#hasWonLevel()) })),
      );
    }
    onStoredElsewhere("games", () => this.#chooser.showGames(this.code()));
  }

  show(): void {
    const { area } = this.#table;
    showPuzzle(area.stage.facts, titleOf(this.#choice, area.stage.facts));
    this.#chooser.show(this.#choice, area.stage.facts);
    element("play-back").hidden = !this.#left;
    this.#table.show();
    if (this.#isNew && area.stage.viewport.fittedPx() < START_ZOOMED_PX) area.zoomIn();
    this.#isNew = false;
  }

  hide(): void {
    this.#table.hide();
  }

  code(): string {
    return this.#choice.code;
  }

  /** Plays a puzzle from a link or from another view. If it was begun before, it goes on from there. */
  open(code: string): void {
    const { kind, level } = this.#choice;
    this.#switchTo(findGame(code) ?? { code, history: "", kind, level, wins: 0, isLevel: false });
    this.#focus();
  }

  /** Goes back to the game that an entry of the browser's history holds. With none, the entry gets the present one. */
  returnTo(remembered: unknown): void {
    const game = savedGameOf(remembered ?? this.#choice);
    this.#switchTo(findGame(game.code) ?? game);
  }

  key(event: KeyboardEvent): boolean {
    const heading = headingOfKey(event, this.#table.area.stage.facts.shape);
    if (heading) {
      // From here on, Enter and Space are the game's, and no longer those of a button.
      this.#table.area.stage.root.focus({ preventScroll: true });
      this.#table.steer(heading, event.shiftKey);
      return true;
    }
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isOnControl = event.target instanceof Element && event.target.matches("button, a, summary, input");
    if (event.key === " " && !isOnControl) return this.#table.chooseBy(event.shiftKey ? -1 : 1);
    const goesOn = event.key === "Enter" && !isOnControl && this.#table.position().status === "won";
    const button = goesOn ? "next" : isChord ? historyStepOf(event) : BUTTON_KEYS[letterOf(event) ?? ""];
    if (button) element(`play-${button}`).click();
    return button !== undefined;
  }

  #saved(): SavedGame {
    return { ...this.#choice, history: this.#table.position().history };
  }

  #hasWonLevel(): boolean {
    return this.#choice.isLevel && this.#table.position().status === "won";
  }

  #moved(): void {
    dismiss();
    this.#left = undefined;
    element("play-back").hidden = true;
    saveGame(this.#saved());
    if (this.#choice.kind === LESSONS && this.#hasWonLevel()) saveLessonsWon(this.#choice.wins + 1);
  }

  #switchTo(saved: SavedGame, isAfresh = false): void {
    this.#making.cancel();
    if (saved.code !== this.code() || isAfresh) {
      const game = gameOf(saved);
      const left = this.#saved();
      // A run of new puzzles still leads back to the game before them.
      if (setAside(findGame(left.code) ?? left)) this.#left = left.code;
      if (this.#left === saved.code) this.#left = undefined;
      [this.#choice, this.#isNew] = [withoutHistory(saved), true];
      this.#table.begin(game, introducedBy(saved));
      saveGame(saved);
      if (!element("play").hidden) this.show();
    }
    rememberGame(this.#choice);
  }

  #focus(): void {
    this.#table.area.stage.root.focus({ preventScroll: true });
    reveal("play");
  }

  async #next(change: Partial<Course>): Promise<void> {
    // After a puzzle from elsewhere comes another of its kind.
    const like = this.#choice.isLevel ? {} : { kind: courseKindOf(this.#table.area.stage.facts) ?? "square" };
    const { kind, level, wins } = { ...this.#choice, ...like, ...change };
    const order = ++this.#orders;
    element("play").classList.add("stale");
    try {
      const code = await this.#making.run("level", [{ kind, level, wins }, randomSeed()]);
      this.#switchTo({ code, history: "", kind, level, wins, isLevel: true }, true);
      this.#focus();
    } finally {
      if (order === this.#orders) element("play").classList.remove("stale");
    }
  }
}

function withoutHistory({ code, kind, level, wins, isLevel }: SavedGame): Choice {
  return { code, kind, level, wins, isLevel };
}
