// The ways in: the camera, a file, the text box, what is dropped or pasted, and the examples.

import { t } from "../language";
import { restore, store } from "../storage";
import { find, form, input, onClick } from "../ui/dom";
import { Fields } from "../ui/fields";
import { onFile } from "../ui/files";
import type { Name } from "./attempts";
import { EXAMPLE_ARRAY, examplePhoto } from "./examples";

/** A longer text makes the box slow, and would crowd other work out of the browser's storage. */
const MOST_KEPT_LENGTH = 200_000;

export class Sources {
  readonly #box = find("#solve-text", HTMLTextAreaElement);

  constructor(private readonly open: (file: Blob | Promise<Blob>, name: Name) => void) {
    this.#box.value = restore("solve", ({ text }) => (typeof text === "string" ? text : "")) ?? "";
    this.#box.addEventListener("input", () => this.#keep());
    for (const way of ["camera", "file"]) {
      onClick(`solve-use-${way}`, () => input(`solve-${way}`).click());
      onFile(`solve-${way}`, (file) => this.take(file));
    }
    onClick("solve-use-text", () => this.#box.focus());
    new Fields(form("solve-text-form")).onSubmit(() => {
      if (this.#box.value.trim() === "") this.#box.focus();
      else open(new Blob([this.#box.value]), () => t("Your text"));
    });
    onClick("solve-example-photo", () => open(examplePhoto(), () => t("A maze on paper")));
    onClick("solve-example-array", () => {
      // The example can be changed and solved again, unless that would cost the visitor's own text.
      if (this.#box.value === "") this.#box.value = EXAMPLE_ARRAY;
      open(new Blob([EXAMPLE_ARRAY]), () => t("A Java array"));
    });
  }

  /** A file, or else text. */
  take(source: Blob): void {
    if (source instanceof File) this.open(source, () => source.name);
    else this.open(this.#boxed(source), () => t("Your text"));
  }

  /** Puts the text in the box, where a fault in it can be mended. */
  async #boxed(text: Blob): Promise<Blob> {
    if (text.size > MOST_KEPT_LENGTH) return text;
    this.#box.value = await text.text();
    this.#keep();
    return text;
  }

  #keep(): void {
    const { value } = this.#box;
    store("solve", { text: value.length > MOST_KEPT_LENGTH ? "" : value });
  }
}
