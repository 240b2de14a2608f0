// The textbook searches on the puzzle on show: a picture of each, and a table of their work.

import { type Comparison, type MethodRun, spell } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import { type Text, t, translated } from "../language";
import { darkMode, element, html, setAttributes } from "../ui/dom";
import { Cancelled } from "../ui/notice";
import { count, figure } from "../ui/words";
import { svgAddress } from "./photo";

const ENDINGS: Record<MethodRun["ending"], Text> = {
  shortest: "proved shortest",
  solved: "may not be shortest",
  "beyond-limit": "no way within the limit",
  "no-way": "proved that there is no way",
  "walk-repeats": "gave up: it went round in a circle",
  "walk-reached-limit": "gave up: it reached the limit",
  "gave-up": "gave up: it took too long",
};

/** How a search stands beside the others. */
function resultOf({ ending, moves }: MethodRun, runs: MethodRun[]): string {
  if (ending !== "solved" || moves === null) return t(ENDINGS[ending]);
  const extra = moves - Math.min(...runs.flatMap((run) => run.moves ?? []));
  if (extra > 0) return t("{moves} too long", { moves: count(extra, "move") });
  return t(runs.some((run) => run.ending === "shortest") ? "shortest, by luck" : ENDINGS.solved);
}

function panelOf(run: MethodRun, runs: MethodRun[]): HTMLElement {
  const name = translated(run.title);
  const src = svgAddress(run.drawings[darkMode.matches ? 1 : 0]);
  const picture = Object.assign(html("img", ""), { src, alt: t("Where this search went: {name}", { name }) });
  return html("figure", "", picture, html("figcaption", "", html("b", "", name), resultOf(run, runs)));
}

function rowOf({ title, moves, visited, frontier }: MethodRun): HTMLElement {
  const largest = frontier ? t(`{n} in the ${frontier[0]}`, { n: figure(frontier[1]) }) : "–";
  const cells = [moves === null ? "–" : figure(moves), figure(visited), largest];
  const name = Object.assign(html("th", "", translated(title)), { scope: "row" });
  return html("tr", "", name, ...cells.map((text) => html("td", "", text)));
}

function refusalOf({ title, reason }: Comparison["refused"][number]): HTMLElement {
  const need = translated(spell(reason).replace(/^the method \S+ needs /, ""));
  return html("li", "", t("{name} is left out: it needs {need}.", { name: translated(title), need }));
}

export class Comparer {
  readonly #runner = new JobRunner("Comparing the searches");
  /** The puzzle that is compared, or is being. */
  #code: string | undefined;
  #comparison: Comparison | undefined;

  /** Compares, unless that is done, and brings the result on the screen. */
  async open(code: string): Promise<void> {
    if (code !== this.#code || !this.#comparison) {
      [this.#code, this.#comparison] = [code, undefined];
      try {
        this.#comparison = await this.#runner.run("compareSearches", [code], "full");
      } catch (error) {
        if (error instanceof Cancelled) return;
        throw error;
      }
    }
    this.show(code);
    // The card has its height only once its pictures have theirs.
    await Promise.allSettled(
      [...element("solve-panels").querySelectorAll("img")].map((image) => image.decode()),
    );
    element("solve-comparison").scrollIntoView({ block: "start" });
    element("solve-comparison").focus({ preventScroll: true });
  }

  /** `code` is the puzzle on show. A comparison of any other goes. */
  show(code: string | undefined): void {
    if (code !== this.#code) {
      this.#runner.cancel();
      this.#code = this.#comparison = undefined;
    }
    element("solve-comparison").hidden = !this.#comparison;
    setAttributes(element("solve-compare"), { "aria-expanded": Boolean(this.#comparison) });
    if (!this.#comparison) return;
    const { runs, refused, hasQueued, hasFilled, hasRepeatedPlaces } = this.#comparison;
    element("solve-panels").replaceChildren(...runs.map((run) => panelOf(run, runs)));
    element("solve-figures").replaceChildren(...runs.map(rowOf));
    element("solve-left-out").replaceChildren(...refused.map(refusalOf));
    element("solve-key-queued").hidden = !hasQueued;
    element("solve-key-filled").hidden = !hasFilled;
    element("solve-repeats").hidden = !hasRepeatedPlaces;
  }
}
