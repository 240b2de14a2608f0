import type { BookFile } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import type { LaidOut } from "./jobs";
import type { BookOrder } from "./orders";

/**
 * A worker that holds one laid-out book, so that the preview and the PDFs come from the same pages.
 *
 * Its jobs wait for each other, since a `JobRunner` would end the worker, and the book with it.
 */
export class Printer {
  readonly #runner = new JobRunner("Making the book");
  #queue: Promise<unknown> = Promise.resolve();
  #held: { order: BookOrder; book: LaidOut } | undefined;

  layOut(order: BookOrder, signal: AbortSignal): Promise<LaidOut> {
    return this.#withBook(order, signal, (book) => Promise.resolve(book));
  }

  /** The page as SVG. */
  page(order: BookOrder, index: number, signal: AbortSignal): Promise<string> {
    return this.#withBook(order, signal, () => this.#runner.run("bookPage", [index], "full"));
  }

  pdf(order: BookOrder, file: BookFile, signal: AbortSignal): Promise<Uint8Array> {
    return this.#withBook(order, signal, () => this.#runner.run("bookPdf", [file], "full"));
  }

  #withBook<T>(order: BookOrder, signal: AbortSignal, job: (book: LaidOut) => Promise<T>): Promise<T> {
    const done = this.#queue.then(async () => {
      signal.throwIfAborted();
      try {
        return await job(await this.#hold(order, signal));
      } catch (error) {
        // A job that fails or is cancelled ends its worker.
        this.#held = undefined;
        throw error;
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #hold(order: BookOrder, signal: AbortSignal): Promise<LaidOut> {
    if (this.#held?.order === order) return this.#held.book;
    const cancel = () => this.#runner.cancel();
    signal.addEventListener("abort", cancel);
    try {
      const book = await this.#runner.run("layOutBook", [order], "full");
      this.#held = { order, book };
      return book;
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }
}
