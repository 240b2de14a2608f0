// The file on show, how it is read, and the way back to what was there before.

import { type ReadOptions, SlipmazeError } from "slipmaze";
import type { ErrorDetails } from "slipmaze/internal";
import { JobRunner } from "../engine/runner";
import { bytesOf } from "../ui/files";
import { Cancelled } from "../ui/notice";
import { type Advice, adviceInHelp } from "./advice";
import type { Answer } from "./jobs";
import { type Photo, photoOf } from "./photo";

/** Each may hold a photo. */
const MOST_KEPT = 20;

/** What to call a file. It is a function, as the language can change. */
export type Name = () => string;

export interface Source {
  name: Name;
  bytes: Uint8Array;
  photo: Photo | undefined;
}

/** One puzzle of a file, read in one way. */
export interface Attempt extends Answer {
  source: Source;
  options: ReadOptions;
  index: number;
  /** Of all puzzles of the file. */
  titles: (string | null)[];
}

/** Why nothing changed. It has a name if it is about another file than the one on show. */
export interface Fault {
  error: unknown;
  name?: Name;
}

export const adviceOf = ({ source, refusal, draft }: Attempt): Advice =>
  adviceInHelp(refusal?.help ?? null, Boolean(source.photo ?? draft));

const namesAnOption = ({ help }: ErrorDetails) => help?.some((part) => typeof part !== "string") ?? false;

export class Attempts {
  current: Attempt | undefined;
  /** A picture that is still being read. */
  arriving: Attempt | undefined;
  fault: Fault | undefined;
  readonly #past: (Attempt | undefined)[] = [];
  readonly #runner = new JobRunner("Reading the puzzle");
  #work: AbortController | undefined;

  constructor(private readonly changed: () => void) {}

  get isBusy(): boolean {
    return this.#work !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** A new file starts with no options. */
  open(file: Blob | Promise<Blob>, name: Name): void {
    void this.#run(name, async (signal) => {
      const bytes = await bytesOf(await file);
      signal.throwIfAborted();
      const preview = await this.#runner.run("previewPicture", [bytes], "full");
      signal.throwIfAborted();
      const source = { name, bytes, photo: preview && photoOf(preview) };
      const attempt = { source, options: {}, index: 0, titles: [] };
      if (preview) this.arriving = attempt;
      this.changed();
      return this.#answered(attempt);
    });
  }

  /** Reads the file on show again. Other lines hold other puzzles, so they start at the first. */
  reread(options: ReadOptions, index = this.current?.index ?? 0): void {
    if (!this.current) return;
    const { source, titles } = this.current;
    const list = options.lines === this.current.options.lines ? { index, titles } : { index: 0, titles: [] };
    void this.#run(undefined, () => this.#answered({ source, options, ...list }));
  }

  /** Work that is under way is the last thing done, so that is what it takes back. */
  undo(): void {
    if (!this.isBusy && this.canUndo) this.current = this.#past.pop();
    this.#stop();
    this.changed();
  }

  clear(): void {
    this.#stop();
    if (this.current) this.#show(undefined);
    this.changed();
  }

  fail(error: unknown): void {
    this.#stop();
    this.fault = { error };
    this.changed();
  }

  async #answered(attempt: Attempt): Promise<Attempt> {
    const { source, options, index, titles } = attempt;
    if (source.photo) {
      return { ...attempt, ...(await this.#runner.run("solvePicture", [source.bytes, options], "full")) };
    }
    const answer = await this.#runner.run("solveText", [source.bytes, { ...options, index }], "full");
    // Options that suit this puzzle may not suit an earlier one, which then ends the list.
    return { ...attempt, ...answer, titles: answer.titles.length < titles.length ? titles : answer.titles };
  }

  async #run(name: Name | undefined, work: (signal: AbortSignal) => Promise<Attempt>): Promise<void> {
    this.#stop();
    const { signal } = (this.#work = new AbortController());
    this.changed();
    try {
      const attempt = await work(signal);
      if (signal.aborted) return;
      if (attempt.refusal && !this.#isWorthShowing(attempt, attempt.refusal)) {
        // The fault is then in the options or in the file as a whole, and a place in the text would mislead.
        throw new SlipmazeError({ ...attempt.refusal, place: null });
      }
      this.#stop();
      this.#show(attempt);
    } catch (error) {
      if (signal.aborted) return;
      this.#stop();
      if (!(error instanceof Cancelled)) this.fault = { error, name };
    }
    this.changed();
  }

  /** A refusal takes the place of what is on show only if there is something to do or to see about it. */
  #isWorthShowing(attempt: Attempt, refusal: ErrorDetails): boolean {
    const { choices, asksForEnds } = adviceOf(attempt);
    if (choices.length > 0 || asksForEnds) return true;
    if (attempt.source === this.current?.source) return attempt.index !== this.current.index;
    return attempt.source.photo !== undefined || namesAnOption(refusal) || refusal.place !== null;
  }

  #show(attempt: Attempt | undefined): void {
    if (this.current ?? this.canUndo) this.#past.push(this.current);
    if (this.#past.length > MOST_KEPT) this.#past.shift();
    this.current = attempt;
  }

  #stop(): void {
    this.#work?.abort();
    this.#runner.cancel();
    this.#work = this.arriving = this.fault = undefined;
  }
}
