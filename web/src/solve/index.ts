// The view Solve: a photo or a text goes in, and its route comes out over it.

import type { ReadOptions } from "slipmaze";
import { JobRunner } from "../engine/runner";
import { t } from "../language";
import { element, enable, find, onClick, setAttributes, showOnly } from "../ui/dom";
import { download } from "../ui/files";
import { type StatusLine, announce, reveal, runInBackground, say } from "../ui/notice";
import type { View, ViewSwitcher } from "../view";
import { ENDS, type End } from "./advice";
import { showAnswer, showHeading } from "./answer";
import { type Attempt, Attempts, adviceOf } from "./attempts";
import { Comparer } from "./comparison";
import { showDoubts } from "./doubts";
import { showExamples } from "./examples";
import { showExcerpt } from "./excerpt";
import { figureOf } from "./figure";
import { withChanges, withoutEnds } from "./options";
import { Overrides } from "./overrides";
import { EndPicker } from "./picker";
import { Sources } from "./sources";
import { faultInWords, refusalInWords, verdictOf } from "./words";

/** The ends without which a refused file cannot be read. */
function missingEnds(attempt: Attempt | undefined): End[] {
  if (!attempt) return [];
  if (attempt.draft) return attempt.draft.missing;
  return adviceOf(attempt).asksForEnds ? ENDS.filter((end) => !attempt.options[`${end}Pixel`]) : [];
}

function canSetEnds(attempt: Attempt | undefined): boolean {
  if (!attempt) return false;
  const { solution, draft } = attempt;
  return Boolean(solution?.overlay ?? solution?.code ?? draft) || adviceOf(attempt).asksForEnds;
}

/** If the button that was pressed has gone, the keyboard carries on from the picture. */
function keepFocus(): void {
  const focused = document.activeElement;
  if (focused?.closest("#solve") && !focused.closest("[hidden], [inert]")) return;
  element("solve-stage").focus({ preventScroll: true });
}

async function save({ source, options, index }: Attempt): Promise<void> {
  const runner = new JobRunner("Writing the file");
  const writing = runner.run("solvedPng", [source.bytes, { ...options, index }], "full");
  const name = source.name().replace(/\.\w+$/, "");
  download(name, "png", await writing.finally(() => runner.close()), t("solution"));
}

export class Solver implements View {
  readonly #attempts = new Attempts(() => this.#workChanged());
  readonly #sources = new Sources((file, name) => this.#attempts.open(file, name));
  readonly #overrides = new Overrides(this.#attempts);
  readonly #comparer = new Comparer();
  readonly #picker = new EndPicker(
    () => this.#showState(),
    (ends) => this.#readWith(ends),
  );
  /** What the stage and the cards show. */
  #shown: Attempt | undefined;

  constructor(views: ViewSwitcher) {
    for (const end of ENDS) onClick(`solve-set-${end}`, () => this.#toggle(end));
    onClick("solve-undo", () => this.#attempts.undo());
    onClick("solve-new", () => this.#attempts.clear());
    onClick("solve-play", () => views.play(this.code()));
    onClick("solve-edit", () => views.edit(this.code()));
    onClick("solve-compare", () => runInBackground(this.#comparer.open(this.code())));
    onClick("solve-download", () => this.#shown && runInBackground(save(this.#shown)));
    const pack = find("#solve-pack", HTMLSelectElement);
    pack.addEventListener("change", () =>
      this.#attempts.reread(withoutEnds(this.#shown?.options ?? {}), pack.selectedIndex),
    );
  }

  show(): void {
    this.#showAttempt();
    this.#showState();
  }

  code(): string {
    const code = this.#shown?.solution?.code;
    if (code) return code;
    throw new Error(t("there is no puzzle to share; open a maze that has cells first"));
  }

  key({ key }: KeyboardEvent): boolean {
    if (key !== "Escape" || !this.#picker.next) return false;
    this.#ask([]);
    return true;
  }

  take(source: Blob): boolean {
    this.#sources.take(source);
    return true;
  }

  #readWith(changes: ReadOptions): void {
    this.#attempts.reread(withChanges(this.#shown?.options ?? {}, changes));
  }

  #toggle(end: End): void {
    const others = missingEnds(this.#shown).filter((other) => other !== end);
    this.#ask(this.#picker.next === end ? [] : [end, ...others]);
  }

  #ask(ends: End[]): void {
    this.#attempts.fault = undefined;
    this.#picker.ask(ends);
    this.#showState();
  }

  #workChanged(): void {
    const { current, arriving, isBusy, fault } = this.#attempts;
    const hadFocus = element("solve").contains(document.activeElement);
    const isNew = (arriving ?? current) !== this.#shown;
    this.#shown = arriving ?? current;
    if (isNew && !isBusy) this.#overrides.fill(current?.options ?? {});
    if (isNew || !isBusy) this.#showAttempt();
    // Ends that were just set stay marked while they are tried.
    if (isNew || !isBusy || this.#picker.next) this.#picker.ask(isBusy || fault ? [] : missingEnds(current));
    this.#showState();
    if (hadFocus) keepFocus();
    reveal("solve");
    if (fault ?? (this.#shown?.refusal && !isBusy)) announce("solve", this.#status());
  }

  #showAttempt(): void {
    const attempt = this.#shown;
    showOnly("solve", attempt ? "open" : "empty");
    const figure = attempt && figureOf(attempt);
    this.#picker.show(figure);
    showExcerpt(figure ? undefined : attempt);
    showAnswer(attempt?.solution);
    this.#overrides.describe(attempt?.options ?? {});
    this.#comparer.show(attempt?.solution?.code ?? undefined);
    if (attempt) showHeading(attempt);
    else runInBackground(showExamples());
  }

  #showState(): void {
    const { isBusy, canUndo, arriving } = this.#attempts;
    const [attempt, next] = [this.#shown, this.#picker.next];
    element("solve").classList.toggle("stale", isBusy);
    setAttributes(element("solve"), { "aria-busy": isBusy });
    element("solve-undo").hidden = !attempt && !canUndo;
    enable("solve-undo", canUndo);
    enable("solve-compare", !isBusy && Boolean(attempt?.solution?.code));
    for (const end of ENDS) {
      enable(`solve-set-${end}`, !isBusy && canSetEnds(attempt));
      setAttributes(element(`solve-set-${end}`), { "aria-pressed": next === end });
    }
    for (const id of ["solve-answer", "solve-doubts", "solve-comparison"]) element(id).inert = isBusy;
    element("solve-options").inert = arriving !== undefined;
    showDoubts(attempt, next !== undefined, {
      choose: (options) => this.#readWith(options),
      askForEnds: () => this.#ask([...ENDS]),
    });
    say("solve", this.#status());
  }

  #status(): StatusLine {
    const [{ isBusy, fault }, attempt, next] = [this.#attempts, this.#shown, this.#picker.next];
    if (isBusy) return [t("Looking for the route…"), "plain"];
    if (fault) return [faultInWords(fault), "bad"];
    if (next)
      return [
        t(next === "start" ? "Tap or click where the route starts." : "Tap or click where the route ends."),
        "plain",
      ];
    if (attempt?.solution) return verdictOf(attempt.solution);
    if (attempt) return [refusalInWords(attempt), adviceOf(attempt).choices.length > 0 ? "warn" : "bad"];
    return [t("For a photo, lay the maze flat in even light. Nothing is uploaded."), "plain"];
  }
}
