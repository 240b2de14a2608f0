import type { Suggestion } from "slipmaze";
import type { EditorLevel, Review } from "slipmaze/internal";
import { quickReview } from "../engine";
import { JobRunner } from "../engine/runner";
import { type Text, t, translated } from "../language";
import { darkMode, element, enable, html, input, onClick } from "../ui/dom";
import { Cancelled, showError, reveal, runInBackground, say } from "../ui/notice";
import { rowsIn, headlineOf, isComplete } from "../ui/report";
import { capital, count, joined, placeName } from "../ui/words";
import type { EditArea } from "./area";
import { lacksEnd } from "./pack";

export function missingEnds({ freeStart, freeGoal }: EditorLevel): string {
  if (freeStart && freeGoal)
    return t("The sketch has no start and no goal yet. Paint them, or Fill in chooses them.");
  return t(
    freeStart
      ? "The sketch has no start yet. Paint one, or Fill in chooses it."
      : "The sketch has no goal yet. Paint one, or Fill in chooses it.",
  );
}

/** The report on the level: at once what a short search proves, and then whatever a worker can add. */
export class Reviewer {
  readonly #reviewing = new JobRunner();
  readonly #suggesting = new JobRunner("Trying every edit");
  #review: Review | undefined;

  constructor(
    private readonly area: EditArea,
    private readonly apply: (suggestion: Suggestion) => void,
  ) {
    input("edit-marks").addEventListener("change", () => this.#draw());
    onClick("edit-suggest", () => runInBackground(this.#suggest()));
  }

  cancel(): void {
    this.#reviewing.cancel();
    this.#suggesting.cancel();
  }

  begin(): void {
    this.cancel();
    element("edit-suggestions").replaceChildren();
    enable("edit-suggest", !lacksEnd(this.area.level));
    if (lacksEnd(this.area.level)) return this.#showNothing(missingEnds(this.area.level));
    const review = quickReview(this.area.stage.puzzle, darkMode.matches);
    if (review) this.#show(review, "This is what is known so far. The search goes on.");
    // The level can be edited while the module that reviews it is still loading.
    else this.#showNothing(t("Checking the level…"));
    if (!review || !isComplete(review)) void this.#reviewInWorker(this.area.level.code);
  }

  #showNothing(status: string): void {
    this.#review = undefined;
    say("edit", [status, "plain"]);
    element("edit-open").hidden = true;
    element("edit-facts").replaceChildren();
    this.#draw();
  }

  async #reviewInWorker(code: string): Promise<void> {
    try {
      const review = await this.#reviewing.run("review", [code, darkMode.matches]);
      this.#show(review, "The level has too many states to establish the rest.");
    } catch (error) {
      if (error instanceof Cancelled) return;
      element("edit-open").textContent = t("The search stopped before it established the rest.");
      if (!this.#review) say("edit", [t("The level has not been checked."), "warn"]);
      showError(error);
    }
  }

  #show(review: Review, ifIncomplete: Text): void {
    this.#review = review;
    say("edit", headlineOf(review));
    const rows = rowsIn(review).map(({ name, value, tone, mark }) => {
      const [term, detail] = [html("dt", "", name), html("dd", "", value)];
      if (mark) term.dataset.mark = mark;
      detail.dataset.tone = tone;
      return html("div", "", term, detail);
    });
    element("edit-facts").replaceChildren(...rows);
    Object.assign(element("edit-open"), { hidden: isComplete(review), textContent: t(ifIncomplete) });
    this.#draw();
  }

  #draw(): void {
    const shown = input("edit-marks").checked ? this.#review : undefined;
    this.area.stage.draw(shown?.picture ?? undefined);
    this.area.marks.showReport(shown?.report);
  }

  async #suggest(): Promise<void> {
    const found = await this.#suggesting.run("suggest", [this.area.stage.puzzle.code]);
    const items = (found.suggestions ?? []).map((suggestion) => html("li", "", this.#offer(suggestion)));
    if (!found.suggestions_complete) items.push(html("li", "note", t("Not every edit could be tried.")));
    else if (items.length === 0) items.push(html("li", "note", t("No edit of one tile helps.")));
    element("edit-suggestions").replaceChildren(...items);
  }

  #offer(suggestion: Suggestion): HTMLButtonElement {
    const { aim, at: cell, tile, moves, shortest_solutions: ways, traps } = suggestion;
    const what = t("{aim}: {tile} at {place}", {
      aim: translated(capital(aim.replace("-", " "))),
      tile: translated(capital(tile)).toLowerCase(),
      place: placeName(cell, this.area.stage.facts),
    });
    const effect = joined(
      count(moves, "move"),
      ways === 1 ? t("unique") : count(ways, "shortest solution"),
      traps === null ? t("traps not established") : count(traps, "trap"),
    );
    const button = html("button", "", html("span", "", what), html("span", "note", effect));
    for (const type of ["pointerenter", "focus"])
      button.addEventListener(type, () => this.area.highlight(cell));
    for (const type of ["pointerleave", "blur"])
      button.addEventListener(type, () => this.area.highlight(undefined));
    button.addEventListener("click", () => {
      element("edit-suggest").focus({ preventScroll: true });
      this.apply(suggestion);
      reveal("edit");
    });
    return button;
  }
}
