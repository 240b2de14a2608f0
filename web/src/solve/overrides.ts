// The card that shows the options which the file is read with, and lets one type others.

import type { ReadOptions } from "slipmaze";
import { t } from "../language";
import { element, form, onClick } from "../ui/dom";
import { Fields } from "../ui/fields";
import { clearReadOptions, readOptionsOf } from "../ui/read-options";
import { sentence } from "../ui/words";
import type { Attempts } from "./attempts";
import { isEmpty, withChanges } from "./options";
import { optionsInWords } from "./words";

export class Overrides {
  readonly #fields = new Fields(form("solve-options"));

  constructor(attempts: Attempts) {
    onClick("solve-afresh", () => attempts.reread({}));
    this.#fields.onSubmit(() => {
      try {
        attempts.reread(withChanges(attempts.current?.options ?? {}, readOptionsOf(this.#fields)));
      } catch (error) {
        attempts.fail(error);
      }
    });
  }

  /** Replaces what the fields hold. */
  fill(options: ReadOptions): void {
    clearReadOptions(this.#fields);
    this.#fields.put({ ...options, "input-format": options.inputFormat ?? "" });
  }

  describe(options: ReadOptions): void {
    element("solve-chosen").hidden = isEmpty(options);
    const choices = optionsInWords(options);
    element("solve-choices").textContent = sentence(t("You chose: {choices}", { choices }));
  }
}
