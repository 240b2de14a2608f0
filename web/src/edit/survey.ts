import type { EditorLevel, Standing } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import { t, translated } from "../language";
import { element, find, html, svg } from "../ui/dom";
import { runInBackground } from "../ui/notice";
import { joined, sentences } from "../ui/words";
import { isSketch } from "./pack";

/** The size of the curve's picture, as in its `viewBox`. */
const [WIDTH, HEIGHT] = [320, 64];
const WIDEST_BAR = 32;

const MOST_FINDINGS = 5;
const MOST_DROPS = 20;

/** A sketch has no standing. */
export type Standings = (Standing | undefined)[];

function findingOf(standing: Standing | undefined, index: number): string | undefined {
  const n = index + 1;
  if (!standing) return t("Level {n} is still a sketch.", { n });
  if (standing.isUnsolvable) return t("Level {n} has no solution.", { n });
  if (standing.repeats !== null) {
    return t("Level {n} repeats level {first}, perhaps turned or mirrored.", {
      n,
      first: standing.repeats + 1,
    });
  }
  return standing.score === null ? t("Level {n} has too many states to be rated here.", { n }) : undefined;
}

/** The pack's repeats and its curve of difficulty, worked out in the background. */
export class Survey {
  readonly #runner = new JobRunner();
  readonly #curve = find("#pack-curve", SVGSVGElement);
  #wanted: readonly EditorLevel[] = [];
  #at = 0;
  #known: { levels: readonly EditorLevel[]; standings: Standings } | undefined;
  #isRunning = false;

  /** @param changed Is called when `standings` has changed. */
  constructor(
    private readonly choose: (at: number) => void,
    private readonly changed: () => void,
  ) {}

  /** Those of the pack as it is now, if they are known. */
  get standings(): Standings | undefined {
    return this.#known?.levels === this.#wanted ? this.#known.standings : undefined;
  }

  show(levels: readonly EditorLevel[], at: number): void {
    [this.#wanted, this.#at] = [levels, at];
    this.#draw();
    if (!this.#isRunning) runInBackground(this.#work());
  }

  /** It lets a survey finish that is out of date, because the worker remembers each level for the next. */
  async #work(): Promise<void> {
    this.#isRunning = true;
    try {
      while (this.#wanted.length > 1 && !this.standings) {
        const levels = this.#wanted;
        const places = levels.flatMap((level, index) => (isSketch(level) ? [] : index));
        const found = await this.#runner.run("survey", [places.map((index) => levels[index]?.code ?? "")]);
        const standings: Standings = levels.map(() => undefined);
        for (const [nth, standing] of found.entries()) {
          standings[places[nth] ?? nth] = { ...standing, repeats: places[standing.repeats ?? -1] ?? null };
        }
        this.#known = { levels, standings };
        this.#draw();
        this.changed();
      }
    } finally {
      this.#isRunning = false;
    }
  }

  #draw(): void {
    const { standings } = this;
    Object.assign(element("pack-survey"), { hidden: this.#wanted.length < 2, ariaBusy: String(!standings) });
    if (!standings) return;
    this.#curve.replaceChildren(...this.#bars(standings));
    const findings = standings.flatMap((standing, index) => {
      const text = findingOf(standing, index);
      return text ? this.#finding(text, index) : [];
    });
    const drops = standings.flatMap((standing, index) => (standing?.falls ? index + 1 : []));
    const levels = drops.slice(0, MOST_DROPS).join(", ") + (drops.length > MOST_DROPS ? ", …" : "");
    const more = findings.length - MOST_FINDINGS;
    const summary = sentences(
      more > 0 && t("And {n} more.", { n: more }),
      drops.length > 0 && t("Clearly easier than an earlier level: {levels}.", { levels }),
      findings.length + drops.length === 0 && t("No repeats, and no drop in difficulty."),
    );
    element("pack-findings").replaceChildren(
      ...findings.slice(0, MOST_FINDINGS),
      html("li", "note", summary),
    );
  }

  #bars(standings: Standings): SVGElement[] {
    const highest = Math.max(1, ...standings.map((standing) => standing?.score ?? 0));
    const width = Math.min(WIDTH / standings.length, WIDEST_BAR);
    return standings.map((standing, index) => {
      const height = Math.max(((standing?.score ?? 0) / highest) * HEIGHT, 2);
      const title = joined(
        t("Level {n}", { n: index + 1 }),
        standing?.level && translated(standing.level),
        standing?.score?.toFixed(1),
      );
      const box = { x: index * width, y: HEIGHT - height, width: width * 0.82, height };
      const bar = svg("rect", box, svg("title", {}, new Text(title)));
      bar.classList.toggle("chosen", index === this.#at);
      bar.classList.toggle("flagged", Boolean(findingOf(standing, index) ?? standing?.falls));
      bar.addEventListener("click", () => this.choose(index));
      return bar;
    });
  }

  #finding(text: string, index: number): HTMLLIElement {
    const button = html("button", "", text);
    button.addEventListener("click", () => this.choose(index));
    return html("li", "", button);
  }
}
