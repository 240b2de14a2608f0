// The book that the options give: its preview and its downloads.

import type { BookFile, Phrase } from "slipmaze/internal";
import { t, translated } from "../language";
import { download } from "../ui/files";
import { noteInWords } from "../ui/messages";
import { type StatusLine, showError } from "../ui/notice";
import { count, sentence, sentences } from "../ui/words";
import type { Caption } from "./caption";
import type { LaidOut } from "./jobs";
import { Latest } from "./latest";
import type { BookOrder } from "./orders";
import { Pages } from "./pages";
import { Printer } from "./printer";

/** A book is not begun for every letter of a title that is being typed. */
const PAUSE_MS = 250;

function nameOf({ settings, layout }: BookOrder): string {
  const kind = translated(settings.kind === "maze" ? "Maze" : settings.kind === "ice" ? "Ice" : "Curling");
  return layout.title ?? t(layout.worksheet || layout.names ? "{kind} worksheets" : "{kind} book", { kind });
}

/** Whether it says that a print-on-demand service would not bind so few or so many pages. */
const isAboutBinding = (warning: Phrase) =>
  warning.some((part) => typeof part !== "string" && part.option === "pages");

function lineFor({ puzzles, pages, warnings: all }: LaidOut, { layout }: BookOrder): StatusLine {
  // A book with no cover is printed at home.
  const warnings = all.filter((warning) => layout.cover || !isAboutBinding(warning));
  const own = pages.filter(({ file }) => file === "book");
  const size = t("{puzzles} on {pages}.", {
    puzzles: count(puzzles, "puzzle"),
    pages: count(own.length, "page"),
  });
  return [
    sentences(size, ...warnings.map(noteInWords).map(sentence)),
    warnings.length > 0 ? "warn" : "plain",
  ];
}

export class BookPane {
  readonly #printer = new Printer();
  readonly #pages = new Pages(() => this.changed());
  readonly #latest = new Latest(
    (order: BookOrder, signal) => this.#layOut(order, signal),
    () => this.#present(),
  );
  #isShown = false;
  #isSaving = false;
  #downloads: Promise<void> = Promise.resolve();

  constructor(
    private readonly order: () => BookOrder,
    private readonly changed: () => void,
  ) {}

  /** Only a book that is shown follows the options. A download that has begun is finished first. */
  update(isShown: boolean, retry = false): void {
    this.#isShown = isShown;
    if (this.#isSaving) return;
    if (isShown) this.#latest.ask(this.order, retry);
    else if (!this.#latest.made) this.#latest.forget();
  }

  download(file: BookFile): void {
    this.#downloads = this.#downloads.then(() => this.#save(file)).catch(showError);
  }

  caption(): Caption {
    const { made, isBusy } = this.#latest;
    const subtitle = this.#pages.rename();
    if (made)
      return {
        title: nameOf(made.order),
        subtitle,
        line: lineFor(made.result, made.order),
        isBusy,
        isStale: false,
      };
    const line = this.#latest.failure() ?? [`${t("Making the book")}…`, "plain"];
    return { title: t("Your book"), subtitle: "", line, isBusy, isStale: true };
  }

  async #layOut(order: BookOrder, signal: AbortSignal): Promise<LaidOut> {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return this.#printer.layOut(order, signal);
  }

  #present(): void {
    const made = this.#latest.made;
    if (made) this.#pages.open(made.result, (index) => this.#printer.page(made.order, index, made.signal));
    else this.changed();
  }

  async #save(file: BookFile): Promise<void> {
    this.#latest.ask(this.order);
    this.#isSaving = true;
    try {
      const made = await this.#latest.whenMade();
      if (!made) return;
      const part = { book: undefined, cover: t("cover"), answers: t("answers") }[file];
      download(nameOf(made.order), "pdf", await this.#printer.pdf(made.order, file, made.signal), part);
    } finally {
      this.#isSaving = false;
      this.update(this.#isShown);
      this.changed();
    }
  }
}
