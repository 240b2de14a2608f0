// The one puzzle that the options give.

import type { Review } from "slipmaze/internal";
import { puzzleOf, quickReview } from "../engine";
import { JobRunner } from "../engine/runner";
import type { Generated } from "../engine/types";
import { t, translated } from "../language";
import { bareBoard } from "../samples";
import { darkMode, element, onClick } from "../ui/dom";
import type { Downloadable } from "../ui/files";
import { noteInWords } from "../ui/messages";
import { type StatusLine, runInBackground } from "../ui/notice";
import { summaryOf } from "../ui/report";
import { Stage } from "../ui/stage";
import { joined, kindName, sentence, sentences, sizeName } from "../ui/words";
import type { Caption } from "./caption";
import { Latest } from "./latest";
import type { PuzzleOrder } from "./orders";

/** What the outline is called. Of several, the one puzzle has the first. */
function outlineName({ settings: { outline, text }, files }: PuzzleOrder): string | undefined {
  if (outline === undefined) return text ?? (files.outline ?? files.mask)?.name.replace(/\.\w+$/, "");
  const [first = "all"] = outline.split(",");
  return first === "all" ? undefined : translated(first);
}

const isShaped = ({ settings, files }: PuzzleOrder) =>
  Boolean(settings.outline ?? settings.text ?? files.outline ?? files.mask);

export class PuzzlePane {
  readonly #stage = new Stage("make-stage", bareBoard("ice"));
  readonly #making = new JobRunner("Making the puzzle");
  readonly #reviewing = new JobRunner("Solving the puzzle");
  readonly #latest = new Latest(
    (order: PuzzleOrder, signal) => this.#make(order, signal),
    () => this.#present(),
  );
  #review: Review | undefined;
  #showsSolution = false;

  constructor(
    private readonly order: () => PuzzleOrder,
    private readonly changed: () => void,
  ) {
    onClick("make-solved", () => {
      this.#showsSolution = !this.#showsSolution;
      element("make-solved").ariaPressed = String(this.#showsSolution);
      this.#draw();
    });
  }

  /** Makes the puzzle anew if the options have changed. */
  update(retry = false): void {
    this.#latest.ask(this.order, retry);
  }

  /** Draws it in the page's colours of the moment. */
  redraw(): void {
    const made = this.#latest.made;
    if (!made) return;
    const quick = quickReview(this.#stage.puzzle, darkMode.matches);
    this.#show(quick);
    if (quick?.report.status === "unsolvable" || quick?.report.difficulty) return;
    const reviewing = this.#reviewing.run("review", [made.result.code, darkMode.matches]);
    runInBackground(reviewing.then((review) => this.#show(review)));
  }

  /** Throws if there is no puzzle. */
  current(): Downloadable {
    const made = this.#latest.made;
    if (!made) throw new Error(t("there is no puzzle for these options yet"));
    const { seed } = made.order.settings;
    const outline = outlineName(made.order);
    const name = joined(outline, outline ? t("Maze") : kindName(this.#stage.facts), String(seed));
    return { code: made.result.code, seed, name };
  }

  caption(): Caption {
    const { made, isBusy } = this.#latest;
    if (!made) {
      const line = this.#latest.failure() ?? [`${t("Making the puzzle")}…`, "plain"];
      return { title: t("Your puzzle"), subtitle: "", line, isBusy, isStale: true };
    }
    const { facts } = this.#stage;
    const { seed } = made.order.settings;
    const subtitle = joined(outlineName(made.order), sizeName(facts), t("seed {seed}", { seed }));
    const title = isShaped(made.order) ? t("Shaped maze") : kindName(facts);
    return { title, subtitle, line: this.#lineFor(made.result), isBusy, isStale: false };
  }

  #lineFor({ notes }: Generated): StatusLine {
    const summary = this.#review ? summaryOf(this.#review) : `${t("Solving the puzzle")}…`;
    return [sentences(summary, ...notes.map(noteInWords).map(sentence)), notes.length > 0 ? "warn" : "plain"];
  }

  #make(order: PuzzleOrder, signal: AbortSignal): Promise<Generated> {
    signal.addEventListener("abort", () => [this.#making, this.#reviewing].forEach((each) => each.cancel()));
    return this.#making.run("generate", [order], isShaped(order) ? "full" : "standard");
  }

  #present(): void {
    const made = this.#latest.made;
    if (!made) return this.changed();
    this.#stage.load(puzzleOf(made.result.code));
    this.redraw();
  }

  #show(review: Review | undefined): void {
    this.#review = review;
    this.#draw();
    this.changed();
  }

  #draw(): void {
    if (this.#latest.made) this.#stage.draw((this.#showsSolution && this.#review?.picture) || undefined);
  }
}
