import type { EditorLevel } from "slipmaze/internal";
import { t } from "../language";
import { bareBoard } from "../samples";
import { element, enable, onChoice, onClick } from "../ui/dom";
import { notify, reveal } from "../ui/notice";
import type { Pack } from "./pack";
import { Strip } from "./strip";
import { Survey } from "./survey";

const blank = (rules: string): EditorLevel => ({ code: bareBoard(rules).code, open: [] });

/** The strip and the card in which the pack's levels are chosen, added, ordered and removed. */
export class Arranger {
  readonly #strip = new Strip((at) => this.#choose(at));
  readonly #survey = new Survey(
    (at) => {
      this.#choose(at);
      reveal("edit");
    },
    () => this.#showStandings(),
  );

  /** @param rules Gives the rules for a new level that is like the chosen one. */
  constructor(
    private readonly pack: Pack,
    private readonly changed: () => void,
    rules: () => string,
  ) {
    onClick("pack-add", () => this.#insert(blank(rules())));
    onChoice("edit-blanks", (chosen) => this.#insert(blank(chosen)));
    onClick("pack-copy", () => this.#insert({ ...pack.level }));
    onClick("pack-earlier", () => this.#shift(-1));
    onClick("pack-later", () => this.#shift(1));
    onClick("pack-remove", () =>
      this.#record(pack.levels.toSpliced(pack.at, 1), Math.min(pack.at, pack.levels.length - 2)),
    );
    onClick("pack-sort", () => this.#sort());
    onClick("pack-new", () => {
      this.#record([blank(rules())], 0);
      const undo = { label: t("Bring it back"), take: () => element("edit-undo").click() };
      notify(t("The new pack has taken the place of the old one."), "plain", undo);
    });
  }

  show(): void {
    const { levels, at } = this.pack;
    element("pack-count").textContent = t("Level {n} of {all}", { n: at + 1, all: levels.length });
    enable("pack-earlier", at > 0);
    enable("pack-later", at < levels.length - 1);
    enable("pack-remove", levels.length > 1);
    this.#strip.show(levels, at);
    this.#survey.show(levels, at);
    this.#showStandings();
  }

  #showStandings(): void {
    this.#strip.showStandings(this.#survey.standings ?? []);
    enable("pack-sort", this.#survey.standings !== undefined);
  }

  #choose(at: number): void {
    this.pack.choose(at);
    this.changed();
  }

  #record(levels: readonly EditorLevel[], at: number): void {
    this.pack.record(levels, at);
    this.changed();
  }

  #insert(level: EditorLevel): void {
    const { levels, at } = this.pack;
    this.#record(levels.toSpliced(at + 1, 0, level), at + 1);
    reveal("edit");
  }

  #shift(by: number): void {
    const { levels, level, at } = this.pack;
    this.#record(levels.toSpliced(at, 1).toSpliced(at + by, 0, level), at + by);
  }

  /** The levels with no score go last. */
  #sort(): void {
    const scoreOf = (index: number) => this.#survey.standings?.[index]?.score ?? Number.MAX_VALUE;
    const sorted = [...this.pack.levels.entries()].toSorted(([a], [b]) => scoreOf(a) - scoreOf(b));
    this.#record(
      sorted.map(([, level]) => level),
      sorted.findIndex(([index]) => index === this.pack.at),
    );
  }
}
