// Telling people what happened: a line under each puzzle, and a notice for anything else.

import { detailsOf } from "slipmaze/internal";
import { element, find } from "./dom";
import { errorInWords, noteInWords } from "./messages";
import { sentence } from "./words";

export type Tone = "plain" | "good" | "warn" | "bad";
export type StatusLine = readonly [text: string, tone: Tone];

/** A button on a notice. */
export interface Offer {
  label: string;
  take: () => void;
}

/** Ends a job that is no longer wanted. It is not an error, and gets no notice. */
export class Cancelled extends Error {
  /** @param byUser Whether the cancel button did it, and not a newer job. */
  constructor(readonly byUser: boolean) {
    super("cancelled");
  }
}

/** The view whose line the notice repeats. */
let repeatedView: string | undefined;
let offered: Offer | undefined;

/** Sets the line under a view's puzzle. */
export function say(view: string, [text, tone]: StatusLine): void {
  const status = element(`${view}-status`);
  // A screen reader speaks every change, even to the same words.
  if (status.textContent !== text) {
    status.textContent = text;
    if (repeatedView === view) dismiss();
  }
  element(`${view}-message`).dataset.tone = tone;
}

/** As `say`, for what must not be missed. If the line is off the screen, a notice repeats it for as long as it stands. */
export function announce(view: string, line: StatusLine): void {
  say(view, line);
  const { top, bottom, height } = element(`${view}-status`).getBoundingClientRect();
  if (height === 0 || (top >= 0 && bottom <= innerHeight)) return;
  notify(...line);
  repeatedView = view;
}

/** Scrolls as little as brings a view's puzzle, its line and its buttons on the screen. */
export function reveal(view: string): void {
  find(`#${view} .table`, HTMLElement).scrollIntoView({ block: "nearest" });
}

/** The styles keep the page clear of the notice by this height. */
function measureNotice(): void {
  document.documentElement.style.setProperty("--notice", `${element("notice").offsetHeight}px`);
}

/** A notice stays until the visitor does something else. */
export function notify(text: string, tone: Tone = "plain", offer?: Offer): void {
  [repeatedView, offered] = [undefined, offer];
  Object.assign(element("notice"), { hidden: false }).dataset.tone = tone;
  element("notice-text").textContent = text;
  Object.assign(element("notice-action"), { hidden: !offer, textContent: offer?.label ?? "" });
  measureNotice();
  const focused = document.activeElement;
  if (!focused?.matches("button, input, select")) return;
  const [control, notice] = [focused.getBoundingClientRect(), element("notice").getBoundingClientRect()];
  const isCovered = control.bottom > notice.top && control.top < innerHeight && control.right > notice.left;
  if (isCovered) focused.scrollIntoView({ block: "nearest" });
}

export function dismiss(): void {
  [repeatedView, offered] = [undefined, undefined];
  if (element("notice").hidden) return;
  element("notice").hidden = true;
  measureNotice();
}

const onClick = ({ target }: Event) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const offer = button.id === "notice-action" ? offered : undefined;
  dismiss();
  offer?.take();
};

/** Lets any button, and Escape, deal with a notice. What the button does may bring another. */
export function setUpNotices(): void {
  addEventListener("click", onClick, true);
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  addEventListener("resize", measureNotice);
  addEventListener("error", (event) => {
    if (event.error) showError(event.error);
    // A refusal has now been dealt with. A fault in the page's own code, such as a TypeError, also goes to the console.
    if (detailsOf(event.error) ?? event.error?.name === "Error") event.preventDefault();
  });
}

/** An error as a sentence in the page's language, which names the controls that are on show. */
export function explain(error: unknown): string {
  const details = detailsOf(error);
  if (details) return sentence(errorInWords(details));
  return sentence(noteInWords([error instanceof Error ? error.message : String(error)]));
}

export function showError(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(explain(error), "bad");
}

/** Lets work run on, and shows its error if it fails. */
export function runInBackground(work: Promise<unknown>): void {
  work.catch(showError);
}
