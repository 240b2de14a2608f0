// The two forms: what they remember, which of their parts show, and how one choice changes another.

import { language, t } from "../language";
import { isRecord, restore, store } from "../storage";
import { element, form } from "../ui/dom";
import { Fields } from "../ui/fields";
import { sentences } from "../ui/words";
import { FoldedFields } from "./folded";
import { Gallery } from "./gallery";
import { type Uploads, bookLanguage } from "./orders";
import { listTiles } from "./tiles";

export class Forms {
  readonly puzzle = new Fields(form("make-form"));
  readonly book = new Fields(form("book-form"));
  readonly uploads: Uploads = {};
  readonly #more = new FoldedFields("make-more");
  readonly #parts = [
    this.#more,
    new FoldedFields("book-more"),
    new Gallery("make-outlines", "outlines"),
    new Gallery("book-icons", "icons"),
  ];

  constructor(changed: () => void) {
    listTiles();
    restore("make", ({ puzzle, book }) => {
      if (isRecord(puzzle)) this.puzzle.put(puzzle);
      if (isRecord(book)) this.book.put(book.worksheet === "on" ? { product: "worksheets", ...book } : book);
    });
    // A reload forgets the picture.
    if (this.puzzle.text("outline-from") === "picture") this.puzzle.put({ "outline-from": "" });
    for (const fields of [this.puzzle, this.book]) {
      fields.form.addEventListener("input", ({ target }) => {
        if (target instanceof HTMLInputElement) this.#follow(target.name);
        changed();
      });
    }
  }

  /** Sets a field of the puzzle's form as the visitor would. */
  choose(name: string, value: string): void {
    if (this.puzzle.values()[name] === value) return;
    this.puzzle.put({ [name]: value });
    this.#follow(name);
  }

  save(): void {
    store("make", { puzzle: this.puzzle.values(), book: this.book.values() });
  }

  /** Shows the parts of the view that apply. Each lists in `data-for` what must all hold, such as the pane on show. */
  refresh(pane: string): void {
    const holding = new Set([pane, ...this.#conditions()]);
    for (const part of element("make").querySelectorAll<HTMLElement | SVGElement>("[data-for]")) {
      const applies = part.dataset.for?.split(" ").every((condition) => holding.has(condition));
      part.toggleAttribute("hidden", !applies);
    }
    element("make-width-name").textContent = t(holding.has("rows") ? "Width" : "Rings");
    for (const part of this.#parts) part.refresh();
    this.#writeNotes();
  }

  #conditions(): unknown[] {
    const [puzzle, book] = [this.puzzle.values(), this.book.values()];
    const isMaze = puzzle.kind === "maze";
    return [
      isMaze ? "maze" : "sliding",
      !(isMaze && puzzle.shape === "circle") && "rows",
      puzzle["outline-from"],
      (!isMaze || puzzle["outline-from"]) && "peek",
      book.product === "cover" && "cover",
      book.product === "class" ? "class" : "counted",
      book.icons && "icons",
      book.answers === "separate" && "answers",
      this.uploads.font && "font",
    ];
  }

  /** Where two choices cannot go together, the one just made wins. */
  #follow(name: string): void {
    const { kind, shape, mask, "outline-from": from } = this.puzzle.values();
    if (name === "kind") this.#more.reset();
    if (name === "count") this.book.put({ pages: "" });
    if (name === "pages") this.book.put({ count: "" });
    if (kind !== "maze" && this.book.values().product === "class") this.book.put({ product: "worksheets" });
    // Only a mask can shape a maze of rings.
    if (shape !== "circle" || !from || (from === "picture" && mask)) return;
    if (name !== "shape") this.puzzle.put({ shape: "square" });
    else this.puzzle.put(from === "picture" ? { mask: "on" } : { "outline-from": "" });
  }

  #writeNotes(): void {
    const { picture, font } = this.uploads;
    element("make-picture-note").textContent = picture
      ? t("Picture: {name}", { name: picture.name })
      : t("Or drop one on the page. It needs one thing on a plain background.");
    const fontNote = font
      ? t("Font: {name}.", { name: font.name })
      : t("Chinese and other Asian scripts need a font file (.ttf, .otf or .ttc), such as Noto Sans SC.");
    const lang = bookLanguage(this.book, this.uploads);
    element("make-font-note").textContent = fontNote;
    element("book-font-note").textContent = sentences(
      fontNote,
      !this.book.has("lang") && lang !== language() && t("Until you choose one, the book is in English."),
      lang !== "en" && t("A language model translated the book’s words."),
    );
  }
}
