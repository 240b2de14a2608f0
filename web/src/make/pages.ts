// A book's pages on the screen: one large, and all of them small to choose from.

import type { BookSummary } from "slipmaze/internal";
import { t } from "../language";
import { element, find, html, markChoice, onChoice } from "../ui/dom";
import { runInBackground } from "../ui/notice";
import { addressOf, moveByArrows, setTabStop } from "./pictures";

type Page = BookSummary["pages"][number];

const hasCover = (all: Page[]) => all[0]?.file === "cover";

export class Pages {
  readonly #large = find("#book-page", HTMLImageElement);
  readonly #list = element("book-pages");
  /** A page is drawn only when it comes into view, as a book may have hundreds. */
  readonly #watcher = new IntersectionObserver((entries) => this.#drawInView(entries), {
    root: this.#list,
    rootMargin: "100px",
  });
  #pages: Page[] = [];
  #addressOf: (index: number) => Promise<string> = () => Promise.resolve("");
  #shown = 0;
  /** The page that the visitor turned to. The next book opens there too. */
  #chosen: Page | undefined;

  constructor(private readonly turned: () => void) {
    const choose = (value: string) => {
      this.#chosen = this.#pages[Number(value)];
      this.#turnTo(Number(value));
    };
    onChoice("book-pages", choose);
    moveByArrows(this.#list, ({ value }) => choose(value));
  }

  /** Takes another book. `draw` gives the SVG of a page. */
  open({ pages, firstPuzzle }: BookSummary, draw: (index: number) => Promise<string>): void {
    if (hasCover(pages) && !hasCover(this.#pages)) [this.#chosen] = pages;
    const drawn: Promise<string>[] = [];
    this.#addressOf = (index) => (drawn[index] ??= draw(index).then(addressOf));
    this.#pages = pages;
    this.#large.classList.add("old");
    this.#watcher.disconnect();
    this.#list.replaceChildren(...pages.map((page, index) => this.#buttonFor(page, index)));
    const kept = pages.findIndex(
      ({ file, number }) => file === this.#chosen?.file && number === this.#chosen.number,
    );
    this.#turnTo(kept < 0 ? firstPuzzle : kept);
    // `scrollIntoView` would move the whole page, away from the field that is being changed.
    const { offsetLeft, offsetTop } = find("[aria-pressed=true]", HTMLElement, this.#list);
    this.#list.scrollTo(offsetLeft - this.#list.clientWidth / 2, offsetTop - this.#list.clientHeight / 2);
  }

  /** Names the pages in the page's language, and gives the name of the large one. */
  rename(): string {
    const totals = new Map(this.#pages.map(({ file, number }) => [file, number]));
    const names = this.#pages.map(({ file, number }) => {
      const values = { number, total: totals.get(file) ?? number };
      if (file === "cover") return t("Cover");
      return t(file === "book" ? "Page {number} of {total}" : "Answers, page {number} of {total}", values);
    });
    const buttons = this.#list.querySelectorAll("button");
    for (const [index, { file, number }] of this.#pages.entries()) {
      const short = { cover: t("Cover"), book: String(number), answers: t("A{number}", { number }) }[file];
      buttons[index]?.setAttribute("aria-label", names[index] ?? "");
      buttons[index]?.lastElementChild?.replaceChildren(short);
    }
    return names[this.#shown] ?? "";
  }

  #buttonFor({ file }: Page, index: number): HTMLButtonElement {
    const image = Object.assign(html("img", ""), { alt: "" });
    const button = html("button", file, image, html("span", ""));
    button.value = String(index);
    this.#watcher.observe(button);
    return button;
  }

  #turnTo(index: number): void {
    this.#shown = index;
    const [button, address] = [this.#list.querySelectorAll("button")[index], this.#addressOf];
    markChoice("book-pages", String(index));
    setTabStop(this.#list, button);
    const show = (src: string) => {
      if (this.#shown === index && this.#addressOf === address)
        Object.assign(this.#large, { src, hidden: false, className: "" });
    };
    runInBackground(address(index).then(show));
    this.turned();
  }

  #drawInView(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !target.isConnected || !(target instanceof HTMLButtonElement)) continue;
      this.#watcher.unobserve(target);
      const image = find("img", HTMLImageElement, target);
      runInBackground(this.#addressOf(Number(target.value)).then((src) => (image.src = src)));
    }
  }
}
