// Choosing built-in outlines or icons from their pictures.

import type { Sample } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import { t, translateTree, translated } from "../language";
import { element, find, html } from "../ui/dom";
import { runInBackground } from "../ui/notice";
import { imageOf, moveByArrows, setTabStop } from "./pictures";

const ALL = "all";

/** The most names that the line under the pictures spells out. */
const MOST_NAMED = 4;

/** A pair of icons is named `start,goal`. */
const labelOf = (name: string) => name.split(",").map(translated).join(" → ");

/** What is chosen is in a hidden field of the form: `all`, or names with spaces between them, the latest first. */
export class Gallery {
  readonly #root: HTMLElement;
  readonly #field: HTMLInputElement;
  readonly #grid = html("div", "samples");
  readonly #note = html("p", "note");
  readonly #several = Object.assign(html("input", ""), { type: "checkbox" });
  readonly #all = Object.assign(html("button", "tight", "All"), { type: "button" });
  readonly #retry = Object.assign(html("button", "", "Load the pictures"), { type: "button", hidden: true });
  #names: string[] = [];
  #hasAsked = false;

  constructor(
    id: string,
    private readonly of: "outlines" | "icons",
  ) {
    this.#root = element(id);
    this.#field = find("input", HTMLInputElement, this.#root);
    const several = html("label", "check", this.#several, " Several, taken in turn");
    this.#root.append(this.#grid, this.#retry, html("div", "row", several, this.#all), this.#note);
    translateTree(this.#root);
    moveByArrows(this.#grid);
    this.#all.addEventListener("click", () => this.#choose([ALL]));
    this.#retry.addEventListener("click", () => runInBackground(this.#load()));
    this.#several.addEventListener("input", () => {
      if (!this.#several.checked && this.#chosen().length > 1) this.#choose(this.#chosen().slice(0, 1));
    });
  }

  /** Shows what is chosen. The pictures need the module `full`, so they are not fetched while it is hidden. */
  refresh(): void {
    if (this.#root.closest("[hidden]")) return;
    if (!this.#hasAsked) runInBackground(this.#load());
    const [chosen, isAll] = [this.#chosen(), this.#field.value === ALL];
    const buttons = [...this.#grid.querySelectorAll("button")];
    for (const button of buttons) {
      const label = labelOf(button.value);
      Object.assign(button, {
        title: label,
        ariaLabel: label,
        ariaPressed: String(chosen.includes(button.value)),
      });
    }
    if (!this.#grid.contains(document.activeElement))
      setTabStop(this.#grid, buttons.find(({ value }) => value === chosen[0]) ?? buttons[0]);
    this.#all.ariaPressed = String(isAll);
    if (!isAll && chosen.length > 1) this.#several.checked = true;
    this.#note.textContent = this.#describe(chosen, isAll);
  }

  #describe(chosen: string[], isAll: boolean): string {
    if (this.#names.length === 0) return this.#retry.hidden ? `${t("Drawing the pictures")}…` : "";
    if (isAll || chosen.length > MOST_NAMED)
      return t("A book takes these {n} in turn.", { n: chosen.length });
    const names = chosen.map(labelOf).join(t(", "));
    return t(chosen.length > 1 ? "A book takes these in turn: {names}." : "Chosen: {names}.", { names });
  }

  #chosen(): string[] {
    return this.#field.value === ALL ? this.#names : this.#field.value.split(" ");
  }

  #choose(names: string[]): void {
    this.#field.value = names.join(" ");
    this.#field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #press(name: string): void {
    const others = this.#several.checked ? this.#chosen().filter((each) => each !== name) : [];
    const isRemoved = others.length > 0 && this.#chosen().includes(name);
    this.#choose(isRemoved ? others : [name, ...others]);
  }

  async #load(): Promise<void> {
    [this.#hasAsked, this.#retry.hidden] = [true, true];
    const runner = new JobRunner("Drawing the pictures");
    try {
      const samples = await runner.run("samples", [this.of], "full");
      this.#names = samples.map(({ name }) => name);
      this.#grid.replaceChildren(...samples.map((sample) => this.#buttonFor(sample)));
    } finally {
      runner.close();
      this.#retry.hidden = this.#names.length > 0;
      this.refresh();
    }
  }

  #buttonFor({ name, picture }: Sample): HTMLButtonElement {
    const button = Object.assign(html("button", "", imageOf(picture)), { type: "button", value: name });
    button.addEventListener("click", () => this.#press(name));
    return button;
  }
}
