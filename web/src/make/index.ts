// Make: two forms, and a table that shows the puzzle or the book which they describe.

import { element, enable, markChoice, onChoice, onClick } from "../ui/dom";
import { randomSeed } from "../ui/fields";
import { offerDownloads } from "../ui/files";
import { announce, dismiss, reveal, runInBackground, say } from "../ui/notice";
import type { View, ViewSwitcher } from "../view";
import { BookPane } from "./book-pane";
import { bookCommand, puzzleCommand, showCommand } from "./command";
import { Forms } from "./forms";
import { bookOrder, puzzleOrder } from "./orders";
import { PuzzlePane } from "./puzzle-pane";
import { drawTiles } from "./tiles";
import { Uploader } from "./uploads";

export class Maker implements View {
  readonly #forms = new Forms(() => this.#change());
  readonly #uploader = new Uploader(this.#forms, () => this.#change());
  readonly #puzzleOrder = () => puzzleOrder(this.#forms.puzzle, this.#forms.uploads);
  readonly #bookOrder = () => bookOrder(this.#forms.puzzle, this.#forms.book, this.#forms.uploads);
  readonly #puzzle = new PuzzlePane(this.#puzzleOrder, () => this.#writeCaption());
  readonly #book = new BookPane(this.#bookOrder, () => this.#writeCaption());
  #pane = "puzzle";
  /** The line that a notice has had its chance to repeat. */
  #announced: string | undefined;

  constructor(views: ViewSwitcher) {
    onChoice("make-panes", (pane) => this.#showPane(pane));
    onChoice("make-tools", (file) => this.#download(file));
    this.#forms.puzzle.onSubmit(() => this.#update(true));
    this.#forms.book.onSubmit((button) => {
      if (button !== "preview") return this.#download(button);
      this.#showPane("book");
      reveal("make");
    });
    onClick("make-another", () => {
      this.#forms.puzzle.put({ seed: randomSeed() });
      this.#change();
    });
    onClick("make-play", () => views.play(this.code()));
    onClick("make-edit", () => views.edit(this.code()));
    offerDownloads("make-files", () => this.#puzzle.current());
  }

  show(): void {
    this.#update();
    this.#puzzle.redraw();
    runInBackground(drawTiles());
  }

  code(): string {
    return this.#puzzle.current().code;
  }

  take(source: Blob): boolean {
    return source instanceof File && this.#uploader.take(source);
  }

  #showPane(pane: string): void {
    this.#pane = pane;
    this.#announced = undefined;
    this.#update(true);
  }

  #download(file: string): void {
    if (file !== "book" && file !== "cover" && file !== "answers") return;
    this.#showPane("book");
    this.#book.download(file);
  }

  /** What was said about the options before no longer holds. */
  #change(): void {
    dismiss();
    this.#announced = undefined;
    this.#forms.save();
    this.#update();
  }

  /** `retry` repeats the order on show if it failed or was cancelled. */
  #update(retry = false): void {
    this.#forms.refresh(this.#pane);
    markChoice("make-panes", this.#pane);
    showCommand("make-command", () => puzzleCommand(this.#puzzleOrder()));
    showCommand("book-command", () => bookCommand(this.#bookOrder()));
    this.#puzzle.update(retry && this.#pane === "puzzle");
    this.#book.update(this.#pane === "book", retry);
    this.#writeCaption();
  }

  #writeCaption(): void {
    const { title, subtitle, line, isBusy, isStale } = (
      this.#pane === "book" ? this.#book : this.#puzzle
    ).caption();
    element("make-title").textContent = title;
    element("make-subtitle").textContent = subtitle;
    element("make").ariaBusy = String(isBusy);
    element("make").classList.toggle("stale", isStale);
    for (const id of ["make-solved", "make-play", "make-edit"]) enable(id, !isStale);
    const [text, tone] = line;
    (tone === "plain" || text === this.#announced ? say : announce)("make", line);
    this.#announced = text;
  }
}
