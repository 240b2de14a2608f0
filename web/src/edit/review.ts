import type { Suggestion } from "slipmaze";
import type { Review } from "slipmaze/internal";
import { quickReview } from "../engine";
import { JobRunner } from "../engine/runner";
import { darkMode, element, html, input, onClick } from "../ui/dom";
import { Cancelled, showError, runInBackground, say } from "../ui/notice";
import { rowsIn, headlineOf, isComplete } from "../ui/report";
import { capital, count, joined, placeName } from "../ui/words";
import type { EditArea } from "./area";

/** The report on the level: at once what a short search proves, and then whatever a worker can add. */
export class Reviewer {
  readonly #reviewing = new JobRunner("Checking the level");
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

  begin(code: string): void {
    this.cancel();
    element("edit-suggestions").replaceChildren();
    const review = quickReview(this.area.stage.puzzle, darkMode.matches);
    if (review) this.#show(review, "This is what is known so far. The search goes on.");
    else this.#showWaiting();
    if (!review || !isComplete(review)) void this.#reviewInWorker(code);
  }

  /** The level can be edited while the module that reviews it is still loading. */
  #showWaiting(): void {
    this.#review = undefined;
    say("edit", ["Checking the level…", "plain"]);
    element("edit-facts").replaceChildren();
    this.#draw();
  }

  async #reviewInWorker(code: string): Promise<void> {
    try {
      const review = await this.#reviewing.run("review", [code, darkMode.matches]);
      this.#show(review, "The level has too many states to establish the rest.");
    } catch (error) {
      if (error instanceof Cancelled && !error.byUser) return;
      element("edit-open").textContent = "The search stopped before it established the rest.";
      if (!this.#review) say("edit", ["The level has not been checked.", "warn"]);
      showError(error);
    }
  }

  #show(review: Review, ifIncomplete: string): void {
    this.#review = review;
    say("edit", headlineOf(review));
    const rows = rowsIn(review).map(({ name, value, tone, mark }) => {
      const [term, detail] = [html("dt", "", name), html("dd", "", value)];
      if (mark) term.dataset.mark = mark;
      detail.dataset.tone = tone;
      return html("div", "", term, detail);
    });
    element("edit-facts").replaceChildren(...rows);
    Object.assign(element("edit-open"), { hidden: isComplete(review), textContent: ifIncomplete });
    this.#draw();
  }

  #draw(): void {
    const shown = input("edit-marks").checked ? this.#review : undefined;
    this.area.stage.draw(shown?.picture ?? undefined);
    // With no solution every resting place is a trap, and marking them shows how far the stone gets.
    this.area.mark("traps", shown?.report.trap_tiles ?? []);
    this.area.mark("idle", shown?.report.idle_obstacles ?? []);
  }

  async #suggest(): Promise<void> {
    const found = await this.#suggesting.run("suggest", [this.area.stage.puzzle.code]);
    const items = (found.suggestions ?? []).map((suggestion) => html("li", "", this.#offer(suggestion)));
    if (!found.suggestions_complete) items.push(html("li", "note", "Not every edit could be tried."));
    else if (items.length === 0) items.push(html("li", "note", "No edit of one tile helps."));
    element("edit-suggestions").replaceChildren(...items);
  }

  #offer(suggestion: Suggestion): HTMLButtonElement {
    const { aim, at: cell, tile, moves, shortest_solutions: ways, traps } = suggestion;
    const what = `${capital(aim.replace("-", " "))}: ${tile} at ${placeName(cell, this.area.stage.facts)}`;
    const effect = joined(
      count(moves, "move"),
      ways === 1 ? "unique" : count(ways, "shortest solution"),
      traps === null ? "traps not established" : count(traps, "trap"),
    );
    const button = html("button", "", html("span", "", what), html("span", "note", effect));
    for (const type of ["pointerenter", "focus"])
      button.addEventListener(type, () => this.area.highlight(cell));
    for (const type of ["pointerleave", "blur"])
      button.addEventListener(type, () => this.area.highlight(undefined));
    button.addEventListener("click", () => {
      element("edit-suggest").focus();
      this.apply(suggestion);
    });
    return button;
  }
}
