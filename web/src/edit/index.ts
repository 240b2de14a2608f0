import type { Draft } from "slipmaze/internal";
import { changed, puzzleOf } from "../engine";
import { checkSize } from "../engine/limits";
import { type EditorLevel, sameCell } from "../engine/types";
import { bareBoard, firstLevel } from "../samples";
import { onStoredElsewhere } from "../storage";
import { element, enable, form, onChoice, onClick, showOnly } from "../ui/dom";
import { Fields } from "../ui/fields";
import { offerDownloads } from "../ui/files";
import type { ViewSwitcher, View } from "../view";
import { EditArea } from "./area";
import { Filler } from "./fill";
import { History } from "./history";
import { Reviewer } from "./review";

const HELP = {
  board:
    "Paint a tile again to rub it out. By keyboard: arrows move, Space paints, and 1 to 9 choose a brush.",
  maze: "Tap a wall to add or remove it, or drag to carve. By keyboard: arrows move, and Shift with an arrow changes that wall.",
};

export class Editor implements View {
  readonly #history = new History({ code: firstLevel().code, open: [] });
  readonly #fields = new Fields(form("edit-form"));
  readonly #area: EditArea = new EditArea(puzzleOf(this.code()), {
    begun: () => {
      this.#reviewer.cancel();
      this.#filler.cancel();
    },
    painted: (level) => this.open(level),
  });
  readonly #reviewer = new Reviewer(this.#area, ({ at: cell, tile }) => {
    const open = this.#history.present.open.filter((other) => !sameCell(other, cell));
    this.open({ code: this.#edited((puzzle) => puzzle.paint(...cell, tile)).code, open });
  });
  readonly #filler = new Filler(
    this.#area.stage,
    () => this.#history.present,
    (level) => this.open(level),
  );
  /** The level as the last letter of a title left it. A run of typing is one step to undo. */
  #afterTyping: EditorLevel | undefined;

  constructor(views: ViewSwitcher) {
    for (const step of ["undo", "redo"] as const) {
      onClick(`edit-${step}`, () => {
        this.#history[step]();
        this.#refresh();
      });
    }
    onClick("edit-play", () => views.play(this.code()));
    onClick("edit-tiles", () => this.open(this.#edited((puzzle) => puzzle.turnIntoTiles())));
    onChoice("edit-blanks", (rules) => this.open({ code: bareBoard(rules).code, open: [] }));
    this.#fields.form.addEventListener("input", ({ target }) => isTitle(target) && this.#retitle());
    this.#fields.form.addEventListener("change", ({ target }) => isSetting(target) && this.#applySettings());
    this.#fields.onSubmit(() => {});
    offerDownloads("edit-files", () => ({
      code: this.code(),
      name: this.#area.stage.facts.title ?? "level",
      seed: null,
    }));
    onStoredElsewhere("edit", () => {
      this.#history.reload();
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
    return this.#history.present.code;
  }

  key({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
    if (!ctrlKey && !metaKey) return !altKey && this.#area.chooseByKey(key);
    const step = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    if (step) element(`edit-${step}`).click();
    return step !== undefined;
  }

  /** Makes `level` the level, as a step that can be undone. */
  open(level: EditorLevel): void {
    this.#history.record(level);
    this.#refresh();
  }

  focus(): void {
    this.#area.stage.root.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }

  /** The level after an edit. If the edit throws, nothing has changed. */
  #edited(edit: (puzzle: Draft) => void): EditorLevel {
    const puzzle = changed(puzzleOf(this.code()), edit);
    const layout = puzzle.layout();
    return { code: puzzle.code, open: this.#history.present.open.filter((cell) => layout.centre(cell)) };
  }

  #retitle(): void {
    const level = this.#edited((puzzle) => puzzle.setTitle(this.#fields.text("title")));
    this.#history.record(level, this.#history.present === this.#afterTyping);
    this.#afterTyping = this.#history.present;
    this.#refresh();
  }

  #applySettings(): void {
    const fields = this.#fields;
    const apply = (puzzle: Draft) => {
      const [width, height] = [fields.number("width") ?? 0, fields.number("height") ?? 0];
      checkSize(width, height);
      puzzle.resize(width, height);
      puzzle.setRules(fields.text("edge"), fields.text("finish"), fields.number("limit"));
    };
    try {
      this.#history.record(this.#edited(apply));
    } finally {
      this.#refresh();
    }
  }

  #refresh(): void {
    this.#filler.cancel();
    if (element("edit").hidden) return;
    const { code, open } = this.#history.present;
    this.#area.load(puzzleOf(code), open);
    this.#reviewer.begin(code);

    const { kind, shape, size, rules, title } = this.#area.stage.facts;
    const group = kind === "maze" ? "maze" : "board";
    showOnly("edit", group);
    element("edit-help").textContent = HELP[group];
    element("edit-tiles").hidden = kind !== "maze" || shape !== "square";
    this.#fields.put({ width: size[0], height: size[1], ...rules, limit: rules?.limit ?? "" });
    // The engine trims a title, which would swallow each space as it is typed.
    if (!isTitle(document.activeElement)) this.#fields.put({ title: title ?? "" });
    enable("edit-undo", this.#history.canUndo);
    enable("edit-redo", this.#history.canRedo);
  }
}

const isTitle = (target: EventTarget | null) => target instanceof Element && target.matches("[name=title]");

const isSetting = (target: EventTarget | null) =>
  target instanceof Element && target.matches("[data-for=board] [name]");
