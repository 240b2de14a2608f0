import { type EditorLevel, edited } from "slipmaze/internal";
import { checkSize } from "../engine/limits";
import type { PuzzleFacts } from "../engine/types";
import { form } from "../ui/dom";
import { Fields } from "../ui/fields";
import type { Pack } from "./pack";

const isTitle = (target: EventTarget | null) =>
  target instanceof Element && target.matches("#edit-form [name=title]");

const isSetting = (target: EventTarget | null) =>
  target instanceof Element && target.matches("[data-for=board] [name]");

/** The level's title, size and rules. */
export class Settings {
  readonly #fields = new Fields(form("edit-form"));
  /** For a level that this form has made: the one that it was made from, with all that a smaller size cut off. */
  readonly #uncut = new WeakMap<EditorLevel, EditorLevel>();
  /** The level as the last letter of a title left it. A run of typing is one step to undo. */
  #afterTyping: EditorLevel | undefined;

  constructor(
    private readonly pack: Pack,
    changed: () => void,
  ) {
    const handle = (apply: () => void) => {
      try {
        apply();
      } finally {
        changed();
      }
    };
    this.#fields.form.addEventListener(
      "input",
      ({ target }) => isTitle(target) && handle(() => this.#retitle()),
    );
    this.#fields.form.addEventListener(
      "change",
      ({ target }) => isSetting(target) && handle(() => this.#apply()),
    );
    this.#fields.onSubmit(() => {});
  }

  show({ size, rules, title }: PuzzleFacts): void {
    this.#fields.put({ width: size[0], height: size[1], ...rules, limit: rules?.limit ?? "" });
    // The engine trims a title, which would swallow each space as it is typed.
    const isBeingTyped = isTitle(document.activeElement) && this.pack.level === this.#afterTyping;
    if (!isBeingTyped) this.#fields.put({ title: title ?? "" });
  }

  #retitle(): void {
    const before = this.pack.level;
    const level = edited(before, (draft) => draft.setTitle(this.#fields.text("title")));
    this.#uncut.set(level, this.#uncut.get(before) ?? before);
    this.pack.replace(level, before === this.#afterTyping);
    if (this.pack.level === level) this.#afterTyping = level;
  }

  #apply(): void {
    const fields = this.#fields;
    const [width, height] = [fields.number("width") ?? 0, fields.number("height") ?? 0];
    checkSize(width, height);
    const uncut = this.#uncut.get(this.pack.level) ?? this.pack.level;
    const level = edited(uncut, (draft) => {
      draft.resize(width, height);
      draft.setRules(fields.text("edge"), fields.text("finish"), fields.number("limit"));
      draft.setTitle(fields.text("title"));
    });
    this.#uncut.set(level, uncut);
    this.pack.replace(level);
  }
}
