import type { Review } from "slipmaze/internal";
import { puzzleOf, quickReview } from "../engine";
import { JobRunner } from "../engine/runner";
import { moduleFor } from "../engine/modules";
import type { Generated, GeneratorSettings } from "../engine/types";
import { bareBoard } from "../samples";
import { isRecord, restore, store } from "../storage";
import { darkMode, element, form, html, input, onClick, showOnly } from "../ui/dom";
import { Fields, randomSeed } from "../ui/fields";
import { bytesOf, offerDownloads, onFile } from "../ui/files";
import { noteInWords } from "../ui/messages";
import { Cancelled, explain, runInBackground, say } from "../ui/notice";
import { Stage } from "../ui/stage";
import { summaryOf } from "../ui/report";
import { joined, kindName, sentence, sizeName } from "../ui/words";
import type { ViewSwitcher, View } from "../view";
import { offerBooks } from "./book";
import { commandOf, settingsOf } from "./settings";

interface Mask {
  name: string;
  bytes: Uint8Array;
}

/** The puzzle that is shown. */
interface Shown extends Generated {
  seed: number;
  review?: Review;
}

export class Maker implements View {
  readonly #fields = new Fields(form("make-form"));
  readonly #book = offerBooks(() => ({ settings: settingsOf(this.#fields), mask: this.#maskInUse()?.bytes }));
  readonly #stage = new Stage("make-stage", bareBoard("ice"));
  readonly #making = new JobRunner("Making the puzzle");
  readonly #reviewing = new JobRunner("Solving the puzzle");
  readonly #masking = new JobRunner("Reading the mask");
  readonly #maskHelp = element("make-mask-note").textContent;
  #mask: Mask | undefined;
  #shown: Shown | undefined;

  constructor(views: ViewSwitcher) {
    restore("make", ({ puzzle, book }) => {
      if (isRecord(puzzle)) this.#fields.put(puzzle);
      if (isRecord(book)) this.#book.put(book);
    });
    this.#fields.form.addEventListener(
      "input",
      ({ target }) => target === input("make-mask") || this.#remake(),
    );
    this.#fields.onSubmit(() => this.#remake());
    this.#book.form.addEventListener("input", () => this.#save());
    input("make-solved").addEventListener("change", () => this.#draw());
    onClick("make-another", () => {
      this.#fields.put({ seed: randomSeed() });
      this.#remake();
    });
    onClick("make-play", () => views.play(this.code()));
    onClick("make-edit", () => views.edit(this.code()));
    onClick("make-unmask", () => {
      this.#setMask(undefined);
      input("make-mask").focus();
    });
    onFile("make-mask", (file) => this.useMask(file));
    offerDownloads("make-files", () => {
      const { code, seed } = this.#made();
      return { code, seed, name: `${kindName(this.#stage.facts)} ${seed}` };
    });
  }

  show(): void {
    if (this.#shown) runInBackground(this.#review(this.#shown));
    else this.#remake();
  }

  code(): string {
    return this.#made().code;
  }

  take(source: Blob): boolean {
    if (source instanceof File) this.useMask(source);
    return source instanceof File;
  }

  /** A file that gives no maze leaves the form and the puzzle as they are. */
  useMask(file: File): void {
    const attempt = async () => {
      const bytes = await bytesOf(file);
      await this.#masking.run("generate", [{ kind: "maze", seed: 0 }, bytes], moduleFor(bytes));
      this.#fields.put({ kind: "maze" });
      this.#setMask({ name: file.name, bytes });
    };
    runInBackground(attempt());
  }

  #made(): Shown {
    if (!this.#shown) throw new Error("there is no puzzle for these options yet");
    return this.#shown;
  }

  #maskInUse(): Mask | undefined {
    return this.#fields.text("kind") === "maze" ? this.#mask : undefined;
  }

  #setMask(mask: Mask | undefined): void {
    this.#mask = mask;
    element("make-unmask").hidden = !mask;
    element("make-mask-note").textContent = mask ? `Mask: ${mask.name}` : this.#maskHelp;
    this.#remake();
  }

  #save(): void {
    store("make", { puzzle: this.#fields.values(), book: this.#book.values() });
  }

  #remake(): void {
    showOnly("make", this.#fields.text("kind") === "maze" ? "maze" : "sliding");
    const isCircle = this.#fields.text("shape") === "circle";
    element("make-height").hidden = isCircle;
    element("make-width-name").textContent = isCircle ? "Rings" : "Width";
    this.#save();
    // From here on, the picture is not what the form and the command describe.
    this.#shown = undefined;
    this.#making.cancel();
    this.#reviewing.cancel();
    element("make").ariaBusy = "true";
    this.#make().catch((error: unknown) => this.#fail(error));
  }

  async #make(): Promise<void> {
    const settings = settingsOf(this.#fields);
    const mask = this.#maskInUse();
    // Each flag is a box of its own, or a line would break between its hyphens.
    const parts = commandOf(settings, mask?.name).flatMap((part) => [" ", html("span", "", part)]);
    element("make-command").replaceChildren(...parts.slice(1));
    const made = await this.#making.run("generate", [settings, mask?.bytes], moduleFor(mask?.bytes));
    this.#present(made, settings);
  }

  #present(made: Generated, { seed }: GeneratorSettings): void {
    this.#stage.load(puzzleOf(made.code));
    this.#shown = { ...made, seed };
    const { facts } = this.#stage;
    element("make-title").textContent = kindName(facts);
    element("make-subtitle").textContent = joined(sizeName(facts), `seed ${seed}`);
    this.#endBusy(false);

    runInBackground(this.#review(this.#shown));
  }

  #fail(error: unknown): void {
    if (error instanceof Cancelled && !error.byUser) return;
    this.#endBusy(true);
    say(
      "make",
      error instanceof Cancelled
        ? ["Cancelled. Change an option to go on.", "warn"]
        : [explain(error), "bad"],
    );
  }

  #endBusy(isStale: boolean): void {
    element("make").classList.toggle("stale", isStale);
    element("make").ariaBusy = "false";
  }

  async #review(shown: Shown): Promise<void> {
    const show = (review: Review) => {
      shown.review = review;
      this.#draw();
      const words = [summaryOf(review), ...shown.notes.map(noteInWords).map(sentence)];
      say("make", [words.join(" "), shown.notes.length > 0 ? "warn" : "plain"]);
    };
    const first = quickReview(this.#stage.puzzle, darkMode.matches);
    if (first) show(first);
    else this.#draw();
    if (first?.report.status === "unsolvable" || first?.report.difficulty) return;
    show(await this.#reviewing.run("review", [shown.code, darkMode.matches]));
  }

  #draw(): void {
    if (!this.#shown) return;
    this.#stage.draw((input("make-solved").checked && this.#shown.review?.picture) || undefined);
  }
}
