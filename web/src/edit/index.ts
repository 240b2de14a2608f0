import { type EditorLevel, edited } from "slipmaze/internal";
import { MOST_LEVELS } from "../engine/limits";
import type { PuzzleFacts } from "../engine/types";
import { t } from "../language";
import { firstLevel } from "../samples";
import { onStoredElsewhere } from "../storage";
import { element, enable, historyStepOf, onClick, showOnly } from "../ui/dom";
import { dismiss, reveal } from "../ui/notice";
import { sentences } from "../ui/words";
import type { View, ViewSwitcher } from "../view";
import { EditArea } from "./area";
import { Arranger } from "./arrange";
import { canBeFilled } from "./brushes";
import { Filler } from "./fill";
import type { Destination } from "./import";
import { Pack, isSketch } from "./pack";
import { Reviewer } from "./review";
import { codeOf, lostFromCode, offerSaving } from "./save";
import { Settings } from "./settings";

function helpOf({ kind, shape }: PuzzleFacts): string {
  const keys =
    kind === "maze"
      ? t(
          "Tap a wall to add or remove it, or drag to carve. By keyboard: arrows move, and Shift with an arrow changes that wall.",
        )
      : t(
          "Paint a tile again to rub it out, or to turn an arrow or a mirror. Tap the side of a tile for a fence. By keyboard: arrows move, Space paints, Shift with an arrow paints on or sets a fence, and 1 to 9 choose a brush.",
        );
  return sentences(
    keys,
    shape !== "square" && t("Q, E, Z and C are the arrows for slanting walls."),
    t("Two fingers zoom and move the level, as does the wheel once it is zoomed."),
  );
}

export class Editor implements View, Destination {
  readonly #sample = firstLevel().code;
  readonly #pack = new Pack({ code: this.#sample, open: [] });
  readonly #area: EditArea = new EditArea(this.#pack.level, {
    begun: () => {
      this.#reviewer.cancel();
      this.#filler.cancel();
    },
    painted: (level) => {
      dismiss();
      this.#replace(level);
    },
  });
  readonly #reviewer = new Reviewer(this.#area, ({ at, tile }) =>
    this.#replace(edited(this.#pack.level, (draft) => draft.paint(...at, tile))),
  );
  readonly #filler = new Filler(
    () => this.#pack.level,
    (level) => this.#replace(level),
  );
  readonly #settings = new Settings(this.#pack, () => this.#refresh());
  readonly #arranger = new Arranger(
    this.#pack,
    () => this.#refresh(),
    () => (this.#area.stage.facts.kind === "maze" ? "ice" : this.#area.stage.facts.kind),
  );

  constructor(views: ViewSwitcher) {
    for (const step of ["undo", "redo"] as const) {
      onClick(`edit-${step}`, () => {
        this.#pack[step]();
        this.#refresh();
      });
    }
    onClick("edit-play", () => views.play(this.code()));
    onClick("edit-tiles", () => this.#replace(edited(this.#pack.level, (draft) => draft.turnIntoTiles())));
    offerSaving(this.#pack);
    onStoredElsewhere("pack", () => {
      this.#pack.reload();
      this.#refresh();
    });
  }

  show(): void {
    this.#refresh();
    this.#area.drawBrushes();
  }

  hide(): void {
    this.#reviewer.cancel();
  }

  code(): string {
    return codeOf(this.#pack.level);
  }

  lostFromCode(): string | undefined {
    return lostFromCode(this.#pack.level);
  }

  key(event: KeyboardEvent): boolean {
    const step = historyStepOf(event);
    if (step) element(`edit-${step}`).click();
    if (event.ctrlKey || event.metaKey || event.altKey) return step !== undefined;
    // By its place, as some layouts have other signs on these keys.
    return this.#area.chooseByNumber(Number(/^Digit(\d)$/.exec(event.code)?.[1]));
  }

  /** Chooses the level that is that puzzle, or else adds it to the pack. */
  open(code: string): void {
    const at =
      this.#pack.level.code === code
        ? this.#pack.at
        : this.#pack.levels.findIndex((level) => level.code === code);
    if (at < 0) this.add([{ code, open: [] }], []);
    else this.#pack.choose(at);
  }

  focus(): void {
    this.#area.stage.root.focus({ preventScroll: true });
    reveal("edit");
  }

  room(): number {
    return MOST_LEVELS - this.#ownLevels().length;
  }

  add(levels: EditorLevel[], replaced: EditorLevel[]): number {
    const kept = this.#ownLevels().filter((level) => !replaced.includes(level));
    this.#pack.record([...kept, ...levels], kept.length);
    this.#refresh();
    return kept.length;
  }

  keepOnly(levels: EditorLevel[]): void {
    this.#pack.record(levels, 0);
    this.#refresh();
  }

  /** The sample that the editor begins with is nobody's work, and makes way. */
  #ownLevels(): readonly EditorLevel[] {
    const { levels, level } = this.#pack;
    return levels.length === 1 && level.code === this.#sample && !isSketch(level) ? [] : levels;
  }

  #replace(level: EditorLevel): void {
    this.#pack.replace(level);
    this.#refresh();
  }

  #refresh(): void {
    this.#filler.cancel();
    if (element("edit").hidden) return;
    this.#area.load(this.#pack.level);
    this.#reviewer.begin();
    this.#arranger.show();

    const { facts } = this.#area.stage;
    showOnly("edit", facts.kind === "maze" ? "maze" : "board");
    this.#settings.show(facts);
    element("edit-help").textContent = helpOf(facts);
    element("edit-tiles").hidden = facts.kind !== "maze" || facts.shape !== "square";
    element("fill-form").hidden = !canBeFilled(facts);
    element("fill-absent").hidden = facts.kind !== "walk";
    enable("edit-undo", this.#pack.canUndo);
    enable("edit-redo", this.#pack.canRedo);
  }
}
