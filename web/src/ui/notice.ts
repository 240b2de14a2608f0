// Telling people what happened: a line under each puzzle, and a notice for anything else.

import { detailsOf } from "slipmaze/internal";
import { element } from "./dom";
import { errorInWords } from "./messages";
import { sentence } from "./words";

export type Tone = "plain" | "good" | "warn" | "bad";
export type StatusLine = readonly [text: string, tone: Tone];

/** Ends a job that is no longer wanted. It is not an error, and gets no notice. */
export class Cancelled extends Error {
  /** @param byUser Whether the cancel button did it, and not a newer job. */
  constructor(readonly byUser: boolean) {
    super("cancelled");
  }
}

export function say(view: string, [text, tone]: StatusLine): void {
  const status = element(`${view}-status`);
  // A screen reader speaks every change, even to the same words.
  if (status.textContent !== text) status.textContent = text;
  element(`${view}-message`).dataset.tone = tone;
}

const NOTE_LASTS_MS = 10_000;
let fading: number | undefined;

/** A plain notice goes away by itself. A warning or an error stays until a button or Escape is pressed. */
export function notify(text: string, tone: Tone = "plain"): void {
  clearTimeout(fading);
  Object.assign(element("notice"), { hidden: false }).dataset.tone = tone;
  element("notice-text").textContent = text;
  if (tone === "plain") fading = setTimeout(dismiss, NOTE_LASTS_MS);
}

export function dismiss(): void {
  element("notice").hidden = true;
}

export function explain(error: unknown): string {
  const details = detailsOf(error);
  if (details) return sentence(errorInWords(details));
  return sentence(error instanceof Error ? error.message : String(error));
}

export function showError(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(explain(error), "bad");
}

/** Lets work run on, and shows its error if it fails. */
export function runInBackground(work: Promise<unknown>): void {
  work.catch(showError);
}
